#pragma once

#include "export/site/site_skin.hpp"
#include "levels/level.hpp"

/// A page on file:// may load neither modules nor JSON, so a site's code and data are all classic scripts.
namespace skn {

QByteArray siteDataScript(const Collection& collection, std::span<const SiteSkin> skins);
/// Hands the atlas to the player under the script's own address.
QByteArray atlasScript(const QByteArray& atlasJson);
/// Tells the player where its solver is. With an empty path it gives no hints.
QByteArray playerScript(const QByteArray& player, const QString& solverPath);
/// Tells web/offline.js which addresses make up the edition.
QByteArray offlineScript(const QByteArray& worker, const QString& edition, const QStringList& addresses);
/// What a browser needs to install the site as an app.
QByteArray siteManifest(const Collection& collection);

} // namespace skn
