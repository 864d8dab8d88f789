#pragma once

#include "export/batch.hpp"
#include "levels/level.hpp"
#include "skin/skin.hpp"

#include <QStringList>

#include <span>
#include <stop_token>

namespace skn {

struct SiteOptions {
    QString folder;
    QStringList inputs;
    bool force = false;
    bool withHints = true;
};

/// False in a program that was built without a compiler for WebAssembly.
bool sitesCanHaveHints();

/// Writes a site on which the collection is played in any of the skins; the first is the default. Removes
/// what an earlier site or gallery there no longer needs. If it is refused or stopped, no file changes.
/// Returns the errors; `warnings` is told what an atlas cannot hold.
std::vector<Diagnostic> writeSite(const Collection& collection, std::span<const Skin> skins,
                                  const SiteOptions& options, Diagnostics& warnings,
                                  const std::stop_token& stop = {}, const Progress& progress = {});

} // namespace skn
