#include "app/language.hpp"
#include "app/widgets/keys.hpp"
#include "app/widgets/theme.hpp"
#include "io/system.hpp"

#include <QApplication>
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    skn::os::startProgram(argc, argv);
    testing::InitGoogleTest(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_AUDIODRIVER", "dummy");
    // The desktop of whoever runs the tests must not colour them.
    if (!qEnvironmentVariableIsSet("SKNKIT_OWN_BUS"))
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication application(argc, argv);
    const skn::InLanguage english("en");
    skn::applyTheme(application);
    skn::installLatinShortcuts(application);
    return RUN_ALL_TESTS();
}
