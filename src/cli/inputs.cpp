#include "cli/inputs.hpp"

#include "io/files.hpp"
#include "io/image_types.hpp"
#include "levels/level_files.hpp"

namespace skn {
namespace {

Result<LoadedSkin> loadReporting(const Arguments& arguments, const QString& encoding, UsesText usesText) {
    Diagnostics diagnostics;
    Result<LoadedSkin> loaded = loadDrawableSkin(arguments.skin, {encoding, arguments.grid}, diagnostics);
    report(diagnostics, usesText);
    // In `convert my.skn -o my.png`, nobody means to lose the strip.
    if (loaded)
        SKN_CHECK(refuseInput(arguments.output, loaded->imageFiles));
    return loaded;
}

/// Qt keeps references to its arguments, and must not read the user's as options of its own.
template <class Application>
std::unique_ptr<Application> startWithoutArguments() {
    static int argc = 1;
    static std::string name = "sknkit";
    static std::array<char*, 2> argv{name.data(), nullptr};
    return std::make_unique<Application>(argc, argv.data());
}

} // namespace

Result<LoadedSkin> skinArgument(const Arguments& arguments, UsesText usesText) {
    return loadReporting(arguments, arguments.encoding, usesText);
}

Result<LoadedSkin> skinOption(const Arguments& arguments, UsesText usesText) {
    return loadReporting(arguments, arguments.skinEncoding, usesText);
}

Result<Collection> levelsArgument(const Arguments& arguments, UsesText usesText) {
    Diagnostics diagnostics;
    Result<Collection> collection = loadLevels(arguments.levels, arguments.encoding, diagnostics);
    report(diagnostics, usesText);
    return collection;
}

Status checkOutputName(const QString& output, const SkinFormat& format) {
    const QString extension = extensionOf(output);
    if (extension != format.extension &&
        (hasImageExtension(output) || formatWithExtension(extension) != nullptr))
        return wrongUsage(qformat("-o is {}, but a .{} file is written; expected a name that ends so",
                                  quoted(output), format.extension));
    return {};
}

void applyDescription(const Arguments& arguments, Description& description) {
    if (!arguments.title.isEmpty())
        description.title = arguments.title;
    if (!arguments.copyright.isEmpty())
        description.copyright = arguments.copyright;
}

Result<ExitCode> writeResult(const Result<FileSet>& files, const Diagnostics& diagnostics,
                             const QStringList& inputs) {
    report(diagnostics);
    SKN_CHECK(files);
    SKN_CHECK(refuseStrangers(*files));
    SKN_CHECK(writeFiles(*files, inputs));
    return ExitCode::Done;
}

std::unique_ptr<QGuiApplication> startTextDrawing() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme plug-in would connect to the display.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    return startWithoutArguments<QGuiApplication>();
}

std::unique_ptr<QCoreApplication> startCoreApplication() {
    return startWithoutArguments<QCoreApplication>();
}

} // namespace skn
