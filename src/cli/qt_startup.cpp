#include "cli/qt_startup.hpp"

#include "io/system.hpp"

#include <array>
#include <string>

namespace skn {
namespace {

/// Qt keeps references to its arguments, and must not read the user's as options of its own.
template <class Application>
std::unique_ptr<Application> startWithoutArguments() {
    static int argc = 1;
    static std::string name = "sknkit";
    static std::array<char*, 2> argv{name.data(), nullptr};
    return std::make_unique<Application>(argc, argv.data());
}

} // namespace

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
