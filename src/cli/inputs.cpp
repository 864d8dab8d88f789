#include "cli/inputs.hpp"

#include "formats/skin_files.hpp"
#include "levels/level_files.hpp"

namespace skn {
namespace {

Result<LoadedSkin> loadReporting(const QString& skin, const ReadOptions& options, UsesText usesText) {
    Diagnostics diagnostics;
    Result<LoadedSkin> loaded = loadDrawableSkin(skin, options, diagnostics);
    report(diagnostics, usesText);
    return loaded;
}

} // namespace

Result<LoadedSkin> skinArgument(const Arguments& arguments, UsesText usesText) {
    return loadReporting(arguments.skin, {arguments.encoding, arguments.grid}, usesText);
}

Result<LoadedSkin> skinOption(const Arguments& arguments, UsesText usesText) {
    return loadReporting(arguments.skin, {arguments.skinEncoding, arguments.grid}, usesText);
}

Result<std::vector<LoadedSkin>> skinOptions(const Arguments& arguments) {
    std::vector<LoadedSkin> skins;
    // The default skin is the one without a name.
    for (const QString& name : arguments.skins.isEmpty() ? QStringList(QString()) : arguments.skins) {
        SKN_TRY(loaded, loadReporting(name, {arguments.skinEncoding, arguments.grid}, UsesText::Yes));
        skins.push_back(std::move(loaded));
    }
    return skins;
}

Result<Collection> levelsArgument(const Arguments& arguments, UsesText usesText) {
    Diagnostics diagnostics;
    Result<Collection> collection = loadLevels(arguments.levels, {arguments.encoding}, diagnostics);
    report(diagnostics, usesText);
    return collection;
}

} // namespace skn
