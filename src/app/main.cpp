#include "app/language.hpp"
#include "app/launch.hpp"
#include "app/settings.hpp"
#include "app/widgets/keys.hpp"
#include "app/widgets/theme.hpp"
#include "cli/option_advice.hpp"
#include "io/system.hpp"

#include <QApplication>

namespace {

using namespace skn;

constexpr int failed = 1;
constexpr int wrongUsage = 2;

int exitWith(const Diagnostic& error) {
    os::showStartError(withAdvice(error).toString());
    return error.code == Code::Usage ? wrongUsage : failed;
}

/// Qt aborts if it cannot reach a display, with advice to reinstall the program.
std::unique_ptr<QApplication> startApplication(int& argc, char** argv) {
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString&) {
        if (type == QtFatalMsg)
            std::_Exit(exitWith(
                fail(Code::NoDisplay, {},
                     "cannot open a display, which the game, the editor and the studio need; "
                     "`sknkit render` draws levels without one, as in `sknkit render starter -o level.png`")
                    .value()));
    });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(nullptr);
    QApplication::setApplicationName("sknkit");
    QApplication::setApplicationVersion(SKNKIT_VERSION);
    QApplication::setDesktopFileName("sknkit");
    applyTheme(*application);
    installLatinShortcuts(*application);
    return application;
}

/// A terminal's messages are English, for scripts. So a window that fails in another language is tried again.
Diagnostic inEnglish(const Diagnostic& error, const QCommandLineParser& parser) {
    const Result<std::unique_ptr<QMainWindow>> again = windowFor(parser);
    return !again && again.error().code == error.code ? again.error() : error;
}

} // namespace

int main(int argc, char** argv) {
    os::startProgram(argc, argv);
    const std::unique_ptr<QApplication> application = startApplication(argc, argv);
    // Qt has taken its own options out of argv by now.
    const QStringList arguments = argumentsOf({argv, static_cast<std::size_t>(argc)});
    QCommandLineParser parser;
    if (const Status parsed = parseCommandLine(parser, arguments); !parsed)
        return exitWith(parsed.error());
    // Answers --help and --version, and then exits.
    parser.process(arguments);
    std::optional<InLanguage> language(Settings().language());
    const Result<std::unique_ptr<QMainWindow>> window = windowFor(parser);
    if (!window) {
        const bool wasEnglish = language->isEnglish();
        language.reset();
        return exitWith(wasEnglish ? window.error() : inEnglish(window.error(), parser));
    }
    (*window)->show();
    return QApplication::exec();
}
