#include "app/widgets/system_scheme.hpp"

#include <QGuiApplication>
#include <QPalette>
#include <QSettings>

#ifndef Q_OS_WIN
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#endif

#include <optional>
#include <utility>

namespace skn {
namespace {

#ifdef Q_OS_WIN

std::optional<bool> desktopPrefersDark() {
    const QVariant isLight =
        QSettings(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                  QSettings::NativeFormat)
            .value("AppsUseLightTheme");
    return isLight.isValid() ? std::optional(!isLight.toBool()) : std::nullopt;
}

// The user comes back from changing it.
void followDesktop(QObject& scheme) {
    QObject::connect(qGuiApp, SIGNAL(applicationStateChanged(Qt::ApplicationState)), &scheme, SLOT(look()));
}

#else

constexpr const char* portalService = "org.freedesktop.portal.Desktop";
constexpr const char* portalPath = "/org/freedesktop/portal/desktop";
constexpr const char* portalSettings = "org.freedesktop.portal.Settings";

std::optional<bool> desktopPrefersDark() {
    // A portal that is only starting must not hold up the window.
    constexpr int patienceMs = 300;
    QDBusMessage question = QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "Read");
    question << "org.freedesktop.appearance"
             << "color-scheme";
    QVariant answer =
        QDBusConnection::sessionBus().call(question, QDBus::Block, patienceMs).arguments().value(0);
    while (answer.userType() == qMetaTypeId<QDBusVariant>())
        answer = answer.value<QDBusVariant>().variant();
    enum Scheme : std::uint8_t { NoPreference, Dark };
    return answer.toUInt() == NoPreference ? std::nullopt : std::optional(answer.toUInt() == Dark);
}

void followDesktop(QObject& scheme) {
    QDBusConnection::sessionBus().connect(portalService, portalPath, portalSettings, "SettingChanged",
                                          {"org.freedesktop.appearance"}, {}, &scheme, SLOT(look()));
}

#endif

} // namespace

SystemScheme::SystemScheme(QObject* parent)
    : QObject(parent), hasDarkPalette_(QGuiApplication::palette().window().color().lightness() < 128) {
    followDesktop(*this);
    look();
}

void SystemScheme::look() {
    const bool isDark = desktopPrefersDark().value_or(hasDarkPalette_);
    if (std::exchange(isDark_, isDark) != isDark)
        Q_EMIT changed();
}

} // namespace skn
