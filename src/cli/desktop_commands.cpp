#include "cli/commands.hpp"
#include "cli/qt_startup.hpp"
#include "io/native_paths.hpp"

#include <QFile>
#include <QProcess>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace skn {
namespace {

Result<ExitCode> runInPlace(const QString& program, const QStringList& words) {
#ifdef Q_OS_UNIX
    std::vector<QByteArray> encoded{QFile::encodeName(program)};
    std::ranges::transform(words, std::back_inserter(encoded),
                           [](const QString& word) { return toNativeBytes(word); });
    std::vector<char*> argv;
    std::ranges::transform(encoded, std::back_inserter(argv), [](QByteArray& word) { return word.data(); });
    argv.push_back(nullptr);
    execv(argv.front(), argv.data());
    return fail(Code::NoDesktopApp, {program}, "cannot start the desktop app: " + qt_error_string());
#else
    return QProcess::execute(program, words) == 0 ? ExitCode::Done : ExitCode::Failed;
#endif
}

Result<ExitCode> startDesktopApp(const char* mode, const QString& file, const Arguments& arguments) {
    const auto application = startCoreApplication();
    QString program = QStandardPaths::findExecutable("sknkit-gui", {QCoreApplication::applicationDirPath()});
    if (program.isEmpty())
        program = QStandardPaths::findExecutable("sknkit-gui");
    if (program.isEmpty())
        return fail(Code::NoDesktopApp, {},
                    "the desktop app is not installed; install the package sknkit-gui, or draw pictures with "
                    "`sknkit render`");
    QStringList words(mode);
    const QString grid = arguments.grid ? qformat("{}", *arguments.grid) : QString();
    const QString skin = file == arguments.skin ? QString() : arguments.skin;
    for (const auto& [option, value] : {std::pair("skin", skin),
                                        {"level", arguments.level.value_or("")},
                                        {"encoding", arguments.encoding},
                                        {"skin-encoding", arguments.skinEncoding},
                                        {"grid", grid}})
        if (!value.isEmpty())
            words << qformat("--{}={}", option, value);
    if (!file.isEmpty())
        words << "--" << file;
    return runInPlace(program, words);
}

} // namespace

Result<ExitCode> playCommand(const Arguments& arguments) {
    return startDesktopApp("play", arguments.levels, arguments);
}

Result<ExitCode> editCommand(const Arguments& arguments) {
    return startDesktopApp("edit", arguments.levels, arguments);
}

Result<ExitCode> studioCommand(const Arguments& arguments) {
    return startDesktopApp("studio", arguments.skin, arguments);
}

} // namespace skn
