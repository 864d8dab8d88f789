#include "app/widgets/theme.hpp"

#include "app/settings.hpp"
#include "app/widgets/system_scheme.hpp"

#include <QApplication>
#include <QStyle>
#include <QWidget>

namespace skn {
namespace {

const ThemeColours darkColours{0x242830, 0x1b1e24, 0x343a46, 0x434b5a, 0x454d5c, 0xe8ebf0, 0xa3acba,
                               0x78808d, 0x2f6fd0, 0x86b7ff, 0xffd640, 0xff8f85, 0x7fdc96};
const ThemeColours lightColours{0xf1f3f6, 0xffffff, 0xdfe3ea, 0xcfd6e1, 0xc3cad6, 0x1c2027, 0x525b69,
                                0x8a93a1, 0x2a66c4, 0x1d5bbd, 0xa86400, 0xbd261b, 0x16753a};

constexpr const char* themeStyles = R"(
QToolButton, .QPushButton { padding: 5px 9px; border: 1px solid transparent; border-radius: 6px; background: @button; }
QToolButton { padding: 5px 4px 5px 6px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QDialogButtonBox > .QPushButton { min-width: 64px; }
QToolButton:hover, .QPushButton:hover { background: @hover; }
QToolButton:checked, QToolButton:pressed, .QPushButton:checked, .QPushButton:pressed, .QPushButton:default,
.QPushButton[role="primary"] { background: @primary; color: white; }
QToolButton:focus, .QPushButton:focus { border-color: @link; outline: none; }
QToolButton:disabled, .QPushButton:disabled { background: transparent; border-color: @button; color: @dim; }
/* The buttons of Qt's own file dialog have a fixed size and dark icons. */
QFileDialog QToolButton { padding: 2px; background: #b4bcc9; }
QAbstractItemView { border: 1px solid @button; border-radius: 4px; }
QAbstractItemView:focus { border-color: @primary; }
QAbstractItemView[role="bare"], QHeaderView { border: none; background: @window; }
QHeaderView::section { padding: 4px 3px; border: none; border-bottom: 1px solid @line; background: @window; color: @soft; }
QTreeView[role="table"]::item { padding: 2px 3px; }
QLineEdit[role="search"] { padding: 5px; border: 1px solid @line; border-radius: 6px; }
QLineEdit[role="search"]:focus { border-color: @primary; }
QProgressBar { max-height: 6px; border: none; border-radius: 3px; background: @button; }
QProgressBar::chunk { border-radius: 3px; background: @good; }
QSlider::groove:horizontal { height: 4px; border-radius: 2px; background: @line; }
QSlider::sub-page:horizontal { border-radius: 2px; background: @primary; }
QSlider::handle:horizontal { width: 14px; margin: -5px 0; border-radius: 7px; background: @link; }
QScrollBar:vertical { width: 12px; background: transparent; }
QScrollBar:horizontal { height: 12px; background: transparent; }
QScrollBar::handle { margin: 2px; min-width: 24px; min-height: 24px; border-radius: 4px; background: @line; }
QScrollBar::handle:vertical { min-width: 0; }
QScrollBar::handle:horizontal { min-height: 0; }
QScrollBar::handle:hover { background: @dim; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QLabel[role="banner"] { font-size: 18pt; font-weight: bold; }
QLabel[role$="title"] { font-size: 13pt; font-weight: bold; }
QLabel[role="warning-title"] { color: @accent; }
QLabel[role="heading"] { font-weight: bold; }
QLabel[role="soft"] { color: @soft; }
QLabel[role^="alarm"] { color: @alarm; font-weight: bold; }
QLabel[role^="good"] { color: @good; font-weight: bold; }
QLabel[role="triumph"] { font-size: 22pt; font-weight: bold; color: @accent; }
QFrame[role$="card"] { background: @window; border: 1px solid @line; border-radius: 10px; }
QFrame[role="good-card"] { border: 2px solid @good; }
QFrame[role="warning-card"] { border: 2px solid @accent; }
)";

QString styleSheetIn(const ThemeColours& colours) {
    QString styles = themeStyles;
    for (const auto& [name, colour] : {std::pair("@window", colours.window),
                                       {"@button", colours.button},
                                       {"@hover", colours.hover},
                                       {"@line", colours.line},
                                       {"@soft", colours.soft},
                                       {"@dim", colours.dim},
                                       {"@primary", colours.primary},
                                       {"@link", colours.link},
                                       {"@accent", colours.accent},
                                       {"@alarm", colours.alarm},
                                       {"@good", colours.good}})
        styles.replace(name, colour.name());
    return styles;
}

QPalette paletteIn(const ThemeColours& colours) {
    QPalette palette(colours.button, colours.window);
    for (const auto& [role, colour] : {std::pair(QPalette::Base, colours.base),
                                       {QPalette::AlternateBase, colours.window},
                                       {QPalette::Highlight, colours.primary},
                                       {QPalette::HighlightedText, Qt::white},
                                       {QPalette::Link, colours.link},
                                       {QPalette::PlaceholderText, colours.dim}})
        palette.setColor(role, colour);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.dim);
    }
    return palette;
}

} // namespace

const ThemeColours& themeColours() {
    return QApplication::palette().window().color() == darkColours.window ? darkColours : lightColours;
}

void applyTheme(QApplication& application) {
    // First, while the palette is still the system's.
    auto* system = new SystemScheme(&application);
    QObject::connect(system, &SystemScheme::changed, refreshTheme);
    QApplication::setStyle("Fusion");
    QApplication::setWindowIcon(QIcon(":/sknkit/icon/sknkit.png"));
    refreshTheme();
}

void refreshTheme() {
    const QString chosen = Settings().appearance();
    const bool isDark = chosen == "dark" || (chosen != "light" && qApp->findChild<SystemScheme*>()->isDark());
    const ThemeColours& colours = isDark ? darkColours : lightColours;
    // Widgets under a style sheet keep the palette that they had when it was set.
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteIn(colours));
    qApp->setStyleSheet(styleSheetIn(colours));
}

void setRole(QWidget& widget, const char* role) {
    if (widget.property("role").toString() == role)
        return;
    widget.setProperty("role", role);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    widget.update();
}

QIcon untintedIcon(const QPixmap& pixmap) {
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace skn
