#include "app/driving.hpp"

#include <QAction>
#include <QApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QToolButton>

namespace skn::test {
namespace {

constexpr std::array handledSchemes{"http", "https", "mailto", "file"};

} // namespace

void showAndActivate(QWidget& window) {
    window.show();
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window, 60'000));
}

void press(QKeyCombination key) {
    QTest::keyClick(QApplication::focusWidget(), key.key(), key.keyboardModifiers());
}

void typeMoves(std::string_view lurd) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    for (const char letter : lurd)
        press(arrows[static_cast<std::size_t>(directionOf(letter).value())]);
}

void choose(QWidget& window, const char* name) {
    auto* action = window.findChild<QAction*>(name);
    ASSERT_TRUE(action != nullptr && action->isEnabled()) << name;
    action->trigger();
}

void clickCell(BoardView& view, Cell cell) {
    QTest::mouseClick(&view, Qt::LeftButton, {}, view.centreOf(cell).toPoint());
}

void dragMouse(QWidget& widget, QPoint from, QPoint to, const std::function<void()>& beforeRelease) {
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    QTest::mouseMove(&widget, to);
    if (beforeRelease)
        beforeRelease();
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
}

void turnWheel(QWidget& widget, int notches, Qt::KeyboardModifiers modifiers) {
    QWheelEvent event({}, {}, {}, {0, 120 * notches}, Qt::NoButton, modifiers, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &event);
}

void dropOn(QWidget& widget, QPoint at, const QMimeData& data) {
    // Qt 6.4 takes only a QPoint here, which Qt 6.12 deprecates.
    using Place = std::conditional_t < QT_VERSION<QT_VERSION_CHECK(6, 12, 0), QPoint, QPointF>;
    QDragEnterEvent enter(Place(at), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &enter);
    ASSERT_TRUE(enter.isAccepted());
    QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&widget, &drop);
}

void dropFiles(QWidget& widget, QPoint at, const QStringList& paths) {
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
    QMimeData data;
    data.setUrls(urls);
    dropOn(widget, at, data);
}

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 30'000);
}

void answering(const std::vector<Answer>& answers, const std::function<void()>& action) {
    std::size_t given = 0;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog != nullptr && given++ < answers.size())
            answers[given - 1](*dialog);
        else if (dialog != nullptr)
            dialog->reject();
    });
    timer.start(10);
    QWidget* window = QApplication::activeWindow();
    action();
    EXPECT_EQ(given, answers.size());
    if (window != nullptr && window->isVisible())
        showAndActivate(*window);
}

Answer withPath(const QString& path) {
    return [path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        ASSERT_NE(name, nullptr);
        // A suggested file that exists is selected in the list, and would win over the name.
        dialog.findChild<QListView*>("listView")->clearSelection();
        name->setText(path);
        dialog.accept();
    };
}

Answer withButton(QMessageBox::StandardButton button, const QString& part) {
    return [button, part](QDialog& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        ASSERT_NE(box, nullptr);
        EXPECT_THAT(box->text(), HasText(part));
        QTest::mouseClick(box->button(button), Qt::LeftButton);
    };
}

Answer withText(const QString& text) {
    return [text](QDialog& dialog) {
        dynamic_cast<QInputDialog&>(dialog).setTextValue(text);
        dialog.accept();
    };
}

void acceptOffer(QWidget& messageBar, const QString& part) {
    auto* button = messageBar.findChild<QToolButton*>("offer");
    ASSERT_TRUE(button->isVisible());
    EXPECT_THAT(button->text(), HasText(part));
    button->click();
}

QStringList rowsOf(const QTreeWidget& table) {
    QStringList rows;
    for (int row = 0; row < table.topLevelItemCount(); ++row) {
        QStringList fields;
        for (int column = 0; column < table.columnCount(); ++column)
            fields << table.topLevelItem(row)->text(column);
        rows << fields.join('|');
    }
    return rows;
}

QByteArray orphanDraft(const QString& extension) {
    const QString folder = userDataFolder() + "/recovery";
    EXPECT_TRUE(eventually([&] { return !pathsIn(folder, {"*." + extension}).isEmpty(); }));
    QByteArray draft = must(readFile(pathsIn(folder, {"*." + extension}).value(0)));
    must(replaceFile(folder + "/orphan." + extension, draft));
    return draft;
}

OpenedLinks::OpenedLinks() {
    for (const char* scheme : handledSchemes)
        QDesktopServices::setUrlHandler(scheme, this, "take");
}

OpenedLinks::~OpenedLinks() {
    for (const char* scheme : handledSchemes)
        QDesktopServices::unsetUrlHandler(scheme);
}

} // namespace skn::test
