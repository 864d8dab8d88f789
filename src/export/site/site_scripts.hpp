#pragma once

#include "export/site/site_skin.hpp"
#include "levels/level.hpp"

/// A page on file:// may load neither modules nor JSON, so a site's code and data are all classic scripts.
namespace skn {

QByteArray siteDataScript(const Collection& collection, std::span<const SiteSkin> skins);
/// Hands the atlas to the player under the script's own address.
QByteArray atlasScript(const QByteArray& atlasJson);

} // namespace skn
