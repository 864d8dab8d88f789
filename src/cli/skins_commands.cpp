#include "authoring/install.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "formats/catalog.hpp"
#include "io/files.hpp"

#include <QJsonArray>

namespace skn {
namespace {

QJsonObject catalogJson(const CatalogEntry& entry, const Result<LoadedSkin>& loaded) {
    QJsonObject object{{"name", entry.name},
                       {"source", entry.bundled ? "bundled" : "installed"},
                       {"path", entry.bundled ? QString() : entry.path}};
    if (!loaded) {
        object["error"] = loaded.error().message;
        return object;
    }
    object["format"] = loaded->format->name;
    object["title"] = loaded->skin.description.title;
    object["copyright"] = loaded->skin.description.credit();
    object["tile_width"] = loaded->skin.tileSize.width();
    object["tile_height"] = loaded->skin.tileSize.height();
    return object;
}

QString catalogLine(const CatalogEntry& entry, const Result<LoadedSkin>& loaded) {
    const QString about = loaded
                              ? qformat("{:<7} {:<9} {}", loaded->format->name,
                                        qformat("{}", loaded->skin.tileSize), loaded->skin.description.title)
                              : "broken: " + loaded.error().message;
    return qformat("{:<16} {:<10} {}", entry.name, entry.bundled ? "bundled" : "installed", about);
}

} // namespace

Result<ExitCode> listSkinsCommand(const Arguments& arguments) {
    QJsonArray skins;
    for (const CatalogEntry& entry : skinCatalog()) {
        Diagnostics ignored;
        const Result<LoadedSkin> loaded = loadDrawableSkin(entry.path, {}, ignored);
        if (arguments.json)
            skins.append(catalogJson(entry, loaded));
        else
            printLine(catalogLine(entry, loaded));
    }
    if (arguments.json)
        printJson({{"skins", skins}});
    return ExitCode::Done;
}

Result<ExitCode> installSkinCommand(const Arguments& arguments) {
    SKN_TRY(loaded, skinArgument(arguments));
    Diagnostics diagnostics;
    SKN_TRY(name, installSkin(loaded, {arguments.encoding, arguments.grid}, arguments.force, diagnostics));
    report(diagnostics);
    printLine(qformat("Installed as {} in {}", quoted(name), installedSkinFolder()));
    return ExitCode::Done;
}

} // namespace skn
