#include "app/launch.hpp"

#include "app/editor/editor_window.hpp"
#include "app/player/devices/devices.hpp"
#include "app/player/player_window.hpp"
#include "app/studio/studio_window.hpp"
#include "formats/common/sheet_layout.hpp"
#include "io/image_types.hpp"
#include "io/native_paths.hpp"

#include <QProcess>

namespace skn {
namespace {

// Each window is a process of its own, so that one's crash never takes the other's work.
void startAnotherWindow(const QStringList& words) {
    QProcess::startDetached(QCoreApplication::applicationFilePath(), words);
}

/// What the command line says of a file comes before what is remembered of it.
Source sourceOf(const QCommandLineParser& parser, Settings::List list, const QString& pathOrName,
                const char* encodingOption) {
    Source source = Settings().recall(list, pathOrName);
    if (parser.isSet(encodingOption))
        source.options.encoding = parser.value(encodingOption);
    if (list == Settings::List::Skins && parser.isSet("grid"))
        source.options.grid = sheet::parseGrid(parser.value("grid"));
    if (list == Settings::List::Collections && parser.isSet("legend"))
        source.legend = parser.value("legend");
    return source;
}

Source levelsOf(const QCommandLineParser& parser) {
    return sourceOf(parser, Settings::List::Collections, parser.positionalArguments().value(1), "encoding");
}

Source skinOptionOf(const QCommandLineParser& parser) {
    return sourceOf(parser, Settings::List::Skins, parser.value("skin"), "skin-encoding");
}

Result<int> levelIndexOf(const Collection& collection, const QString& text) {
    const int number = text.toInt();
    if (number < 1)
        return fail(Code::Usage, {}, qformat("--level is {}; expected one number from 1", quoted(text)));
    if (number > std::ssize(collection.levels))
        return fail(Code::NoSuchLevel, {collection.file},
                    qformat("there is no level {}; the file has {}", number,
                            counted(std::ssize(collection.levels), "level")));
    return number - 1;
}

Result<std::unique_ptr<QMainWindow>> playerFor(const QCommandLineParser& parser) {
    auto window = std::make_unique<PlayerWindow>();
    QObject::connect(window.get(), &PlayerWindow::studioWanted, [](const QString& skin) {
        startAnotherWindow(skin.isEmpty() ? QStringList("studio") : QStringList{"studio", "--", skin});
    });
    QObject::connect(window.get(), &PlayerWindow::editorWanted, startEditor);
    const QStringList words = parser.positionalArguments();
    const bool fromTerminal = words.value(0) == "play";
    if (fromTerminal && hasImageExtension(words.value(1)))
        window->scanner().scanFile(words.value(1));
    else if (fromTerminal && !words.value(1).isEmpty())
        SKN_CHECK(window->openLevels(levelsOf(parser)));
    if (parser.isSet("skin"))
        SKN_CHECK(window->openSkin(skinOptionOf(parser)));
    // From a file manager there is no terminal, so these show their errors in the window.
    if (!fromTerminal)
        window->openFiles(words);
    // Last, so that it loads only what is still missing.
    window->resume();
    if (parser.isSet("level")) {
        SKN_TRY(index, levelIndexOf(window->session().collection(), parser.value("level")));
        window->session().goTo(index);
    }
    if (words.size() <= (fromTerminal ? 1 : 0) && !parser.isSet("level") && !parser.isSet("skin"))
        window->showHome();
    else if (!window->isAtHome())
        window->showBoard();
    new Devices(*window);
    return window;
}

Result<std::unique_ptr<QMainWindow>> studioFor(const QCommandLineParser& parser) {
    auto window = std::make_unique<StudioWindow>();
    QObject::connect(window.get(), &StudioWindow::playWanted, [](const QString& path) {
        startAnotherWindow({"play", "--skin=" + path});
    });
    if (const QString skin = parser.positionalArguments().value(1); skin.isEmpty())
        window->document().recover();
    else
        SKN_CHECK(
            window->files().open(skin, sourceOf(parser, Settings::List::Skins, skin, "encoding").options));
    return window;
}

Result<std::unique_ptr<QMainWindow>> editorFor(const QCommandLineParser& parser) {
    auto window = std::make_unique<EditorWindow>();
    if (parser.isSet("skin"))
        SKN_CHECK(window->openSkin(skinOptionOf(parser)));
    else
        window->openLastSkin();
    if (const Source levels = levelsOf(parser); levels.path.isEmpty())
        window->document().recover();
    else if (hasImageExtension(levels.path))
        window->scanner().scanFile(levels.path);
    else
        SKN_CHECK(window->files().open(levels.path, levels.levelOptions()));
    if (parser.isSet("level")) {
        SKN_TRY(index, levelIndexOf(window->document().collection(), parser.value("level")));
        window->document().goTo(index);
    }
    return window;
}

} // namespace

void startEditor(const QString& levelsPath, int levelNumber) {
    startAnotherWindow(levelsPath.isEmpty()
                           ? QStringList("edit")
                           : QStringList{"edit", qformat("--level={}", levelNumber), "--", levelsPath});
}

QStringList argumentsOf(std::span<char* const> argv) {
    QStringList arguments;
    for (const char* argument : argv)
        arguments << fromNativeBytes(argument);
    return arguments;
}

Status parseCommandLine(QCommandLineParser& parser, const QStringList& arguments) {
    parser.setApplicationDescription("The game, the level editor and the skin studio of SknKit.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("arguments", "What to open.",
                                 "[play [LEVELS] | edit [LEVELS] | studio [SKIN | ART] | FILE...]");
    parser.addOptions({{"skin", "The skin to play or edit in.", "SKIN"},
                       {"level", "The level's number.", "N"},
                       {"encoding", "The file's text encoding.", "NAME"},
                       {"legend", "What the level file's own symbols mean, as in 'X=#,*=$'.", "LEGEND"},
                       {"skin-encoding", "The text encoding of --skin.", "NAME"},
                       {"grid", "The grid of a sheet.", "COLSxROWS"}});
    if (!parser.parse(arguments))
        return fail(Code::Usage, {}, parser.errorText());
    return {};
}

Result<std::unique_ptr<QMainWindow>> windowFor(const QCommandLineParser& parser) {
    const QString command = parser.positionalArguments().value(0);
    if (command == "edit")
        return editorFor(parser);
    return command == "studio" ? studioFor(parser) : playerFor(parser);
}

} // namespace skn
