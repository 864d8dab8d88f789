#include "app/driving.hpp"
#include "app/widgets/theme.hpp"
#include "support/program.hpp"

#ifndef Q_OS_WIN

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QDBusVirtualObject>
#include <QThread>

#include <atomic>

namespace skn::test {
namespace {

/// Answers as a desktop's portal does.
class MockPortal final : public QDBusVirtualObject {
public:
    QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& bus) override {
        const QVariant nested =
            QVariant::fromValue(QDBusVariant(QVariant::fromValue(QDBusVariant(scheme.load()))));
        return message.arguments() == QVariantList{"org.freedesktop.appearance", "color-scheme"} &&
               bus.send(message.createReply(nested));
    }

    std::atomic<uint> scheme = 1;
};

using SystemColours = WithProgram;

TEST_F(SystemColours, FollowTheDesktopsPortal) {
    // A program keeps the bus that it started with, so the test runs again on a private one.
    if (!qEnvironmentVariableIsSet("SKNKIT_OWN_BUS")) {
        const Outcome outcome = run(
            "env",
            {"SKNKIT_OWN_BUS=yes", "dbus-run-session", "--config-file",
             write(
                 "bus.conf",
                 "<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen><policy context='default'>"
                 "<allow send_destination='*'/><allow receive_sender='*'/><allow "
                 "own='*'/></policy></busconfig>"),
             QCoreApplication::applicationFilePath(), "--gtest_filter=SystemColours.*"});
        EXPECT_EQ(outcome.status, 0) << outcome.out.toStdString() << outcome.err.toStdString();
        return;
    }
    QThread thread;
    MockPortal portal;
    portal.moveToThread(&thread);
    thread.start();
    QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "portal");
    EXPECT_TRUE(bus.registerVirtualObject("/org/freedesktop/portal/desktop", &portal) &&
                bus.registerService("org.freedesktop.portal.Desktop"));
    for (const uint scheme : {1U, 2U}) {
        portal.scheme = scheme;
        QDBusMessage change = QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                                         "org.freedesktop.portal.Settings", "SettingChanged");
        change << "org.freedesktop.appearance"
               << "color-scheme" << QVariant::fromValue(QDBusVariant(scheme));
        // A signal counts only once the program has learnt who the portal is.
        EXPECT_TRUE(eventually(
            [&] { return bus.send(change) && (themeColours().window.lightness() < 128) == (scheme == 1); }));
    }
    bus.unregisterObject("/org/freedesktop/portal/desktop");
    thread.quit();
    thread.wait();
}

} // namespace
} // namespace skn::test

#endif
