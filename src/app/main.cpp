#include "app/player/player_window.hpp"
#include "app/studio/studio_window.hpp"
#include "app/widgets/theme.hpp"
#include "formats/common/sheet_layout.hpp"
#include "formats/skin_files.hpp"

#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>

#include <cstdio>

namespace {

using namespace skn;

constexpr int failed = 1;
constexpr int wrongUsage = 2;

int exitWith(const Diagnostic& error) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(error.toString()));
    return error.code == Code::Usage ? wrongUsage : failed;
}

/// Qt aborts if it cannot reach a display, with advice to reinstall the program.
std::unique_ptr<QApplication> startApplication(int& argc, char** argv) {
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString&) {
        if (type == QtFatalMsg)
            std::_Exit(exitWith(
                fail(Code::NoDisplay, {},
                     "cannot open a display, which the game and the studio need; "
                     "`sknkit render` draws levels without one, as in `sknkit render starter -o level.png`")
                    .value()));
    });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(nullptr);
    QApplication::setApplicationName("sknkit");
    QApplication::setApplicationVersion(SKNKIT_VERSION);
    QApplication::setDesktopFileName("sknkit");
    applyTheme(*application);
    return application;
}

// Each window is a process of its own, so that one's crash never takes the other's work.
void startAnotherWindow(const QStringList& words) {
    QProcess::startDetached(QCoreApplication::applicationFilePath(), words);
}

ReadOptions readOptions(const QCommandLineParser& parser, const char* encodingOption) {
    return {parser.value(encodingOption), sheet::parseGrid(parser.value("grid"))};
}

Source sourceOf(PlayerWindow& window, Settings::List list, const QString& pathOrName,
                const ReadOptions& options) {
    Source source = window.settings().recall(list, pathOrName);
    if (!options.encoding.isEmpty() || options.grid)
        source.options = options;
    return source;
}

Status chooseLevel(Session& session, const QString& text) {
    const int number = text.toInt();
    const Collection& collection = session.collection();
    if (number < 1)
        return fail(Code::Usage, {}, qformat("--level is {}; expected one number from 1", quoted(text)));
    if (number > std::ssize(collection.levels))
        return fail(Code::NoSuchLevel, {collection.file},
                    qformat("there is no level {}; the file has {}", number,
                            counted(std::ssize(collection.levels), "level")));
    session.goTo(number - 1);
    return {};
}

Result<int> play(const QCommandLineParser& parser, const QString& levels) {
    using enum Settings::List;
    PlayerWindow window;
    QObject::connect(&window, &PlayerWindow::studioWanted, [](const QString& skin) {
        startAnotherWindow(skin.isEmpty() ? QStringList("studio") : QStringList{"studio", "--", skin});
    });
    if (levels.isEmpty())
        window.resume(Collections);
    else
        SKN_CHECK(window.openLevels(sourceOf(window, Collections, levels, {parser.value("encoding")})));
    if (parser.isSet("level"))
        SKN_CHECK(chooseLevel(window.session(), parser.value("level")));
    if (parser.isSet("skin"))
        SKN_CHECK(window.openSkin(
            sourceOf(window, Skins, parser.value("skin"), readOptions(parser, "skin-encoding"))));
    else
        window.resume(Skins);
    // From a file manager there is no terminal, so these show their errors in the window.
    if (const QStringList words = parser.positionalArguments(); words.value(0) != "play")
        for (const QString& file : words)
            window.openFile(file);
    window.show();
    return QApplication::exec();
}

Result<int> studio(const QCommandLineParser& parser, const QString& skin) {
    StudioWindow window;
    QObject::connect(&window, &StudioWindow::playWanted, [](const QString& path) {
        startAnotherWindow({"play", "--skin=" + path});
    });
    if (skin.isEmpty())
        window.document().recover();
    else
        SKN_CHECK(window.files().open(skin, readOptions(parser, "encoding")));
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    const std::unique_ptr<QApplication> application = startApplication(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("The game and the skin studio of SknKit.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("arguments", "What to open.", "[play [LEVELS] | studio [SKIN] | FILE...]");
    parser.addOptions({{"skin", "The skin to play in.", "SKIN"},
                       {"level", "The level's number.", "N"},
                       {"encoding", "The file's text encoding.", "NAME"},
                       {"skin-encoding", "The text encoding of --skin.", "NAME"},
                       {"grid", "The grid of a sheet.", "COLSxROWS"}});
    if (!parser.parse(QApplication::arguments()))
        return exitWith(fail(Code::Usage, {}, parser.errorText()).value());
    parser.process(*application);
    const QStringList words = parser.positionalArguments();
    const Result<int> status = words.value(0) == "studio"
                                   ? studio(parser, words.value(1))
                                   : play(parser, words.value(0) == "play" ? words.value(1) : QString());
    return status ? *status : exitWith(status.error());
}
