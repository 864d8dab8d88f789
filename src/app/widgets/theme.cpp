#include "app/widgets/theme.hpp"

#include <QApplication>
#include <QIcon>
#include <QPalette>

namespace skn {
namespace {

constexpr const char* themeStyles = R"(
QToolButton { padding: 5px 10px; border: none; border-radius: 5px; background: #343a46; }
QToolButton:hover { background: #434b5a; }
QToolButton:checked, QToolButton:pressed { background: #2f6fd0; }
QToolButton:disabled { background: #292e37; }
/* The buttons of Qt's own file dialog have a fixed size and dark icons. */
QFileDialog QToolButton { padding: 2px; background: #8a93a3; }
QAbstractItemView { border: 1px solid #1b1e24; }
QAbstractItemView:focus { border-color: #2f6fd0; }
QLabel[role="title"] { font-size: 13pt; font-weight: bold; }
QLabel[role="heading"] { font-weight: bold; }
QLabel[role="soft"] { color: #a3acba; }
QLabel[role="alarm"] { color: #ff8f85; font-weight: bold; }
QLabel[role="triumph"] { font-size: 22pt; font-weight: bold; color: #ffd640; }
QFrame[role="card"] { background: rgba(22, 25, 31, 235); border: 2px solid #ffd640; border-radius: 12px; }
)";

} // namespace

void applyTheme(QApplication& application) {
    const QColor text(232, 235, 240);
    const QColor dim(120, 128, 141);
    QPalette palette(QColor(52, 58, 70), QColor(36, 40, 48));
    palette.setColor(QPalette::Base, QColor(27, 30, 36));
    palette.setColor(QPalette::Highlight, QColor(47, 111, 208));
    palette.setColor(QPalette::Link, QColor(134, 183, 255));
    palette.setColor(QPalette::PlaceholderText, dim);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, dim);
    }
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(QIcon(":/sknkit/icon/sknkit.png"));
    application.setStyleSheet(themeStyles);
}

QIcon untintedIcon(const QPixmap& pixmap) {
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace skn
