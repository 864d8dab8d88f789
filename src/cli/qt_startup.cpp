#include "cli/qt_startup.hpp"

#include "io/system.hpp"

#include <array>

namespace skn {
namespace {

std::array<char*, 2> programNameAlone{};

/// Qt keeps references to its arguments, and must not read the user's as options of its own.
template <class Application>
std::unique_ptr<Application> startWithoutArguments() {
    static int argc = 1;
    return std::make_unique<Application>(argc, programNameAlone.data());
}

} // namespace

void rememberProgramName(char* name) {
    programNameAlone.front() = name;
}

std::unique_ptr<QGuiApplication> startTextDrawing() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme plug-in would connect to the display.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    os::pointQtAtFonts();
    return startWithoutArguments<QGuiApplication>();
}

std::unique_ptr<QCoreApplication> startCoreApplication() {
    return startWithoutArguments<QCoreApplication>();
}

} // namespace skn
