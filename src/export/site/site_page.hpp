#pragma once

#include "export/site/site_skin.hpp"
#include "io/result.hpp"
#include "levels/level.hpp"

namespace skn {

/// web/index.html with its fields filled.
Result<QByteArray> sitePage(const Collection& collection, std::span<const SiteSkin> skins);

} // namespace skn
