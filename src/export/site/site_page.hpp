#pragma once

#include "export/site/site_skin.hpp"
#include "io/result.hpp"
#include "levels/level.hpp"

namespace skn {

/// What a page refers to, from its folder.
struct SitePaths {
    QString style;
    QString data;
    QString script;
    /// A name that changes whenever any of the site's files does.
    QString edition;
};

/// web/index.html with its fields filled.
Result<QByteArray> sitePage(const Collection& collection, std::span<const SiteSkin> skins,
                            const SitePaths& paths);

} // namespace skn
