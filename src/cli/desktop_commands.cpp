#include "cli/commands.hpp"
#include "cli/qt_startup.hpp"
#include "io/system.hpp"

#include <QStandardPaths>

namespace skn {
namespace {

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
    const Result<int> status = os::handOverTo(program, words);
    if (!status)
        return fail(Code::NoDesktopApp, {program}, "cannot start the desktop app: " + status.error().message);
    return static_cast<ExitCode>(*status);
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
