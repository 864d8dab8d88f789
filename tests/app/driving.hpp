#pragma once

#include "app/board/board_view.hpp"
#include "support/skins.hpp"

#include <QDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QTest>
#include <QTreeWidget>

/// Works a window as a user does.
namespace skn::test {

void showAndActivate(QWidget& window);
/// Sends a key to whatever has the focus.
void press(QKeyCombination key);
void typeMoves(std::string_view lurd);
/// Chooses a menu entry by its name.
void choose(QWidget& window, const char* name);
void clickCell(BoardView& view, Cell cell);
void dragMouse(QWidget& widget, QPoint from, QPoint to, const std::function<void()>& beforeRelease = {});
void turnWheel(QWidget& widget, int notches, Qt::KeyboardModifiers modifiers = {});
void dropOn(QWidget& widget, QPoint at, const QMimeData& data);
void dropFiles(QWidget& widget, QPoint at, const QStringList& paths);

/// Waits for something that must come. The limit is far beyond any need, so that a slow machine fails no
/// test.
bool eventually(const std::function<bool()>& condition);

using Answer = std::function<void(QDialog&)>;
/// Runs `action`, and gives each dialog that it opens the next answer. Any other number of dialogs fails the
/// test.
void answering(const std::vector<Answer>& answers, const std::function<void()>& action);
Answer withPath(const QString& path);
/// The box's text must hold `part`.
Answer withButton(QMessageBox::StandardButton button, const QString& part);
Answer withText(const QString& text);
/// Clicks the button that a message offers, whose caption must hold `part`.
void acceptOffer(QWidget& messageBar, const QString& part);
/// In the order shown, with "|" between the fields.
QStringList rowsOf(const QTreeWidget& table);
/// Waits for a window's draft, and leaves a copy as a crash would: with no living owner. Returns its bytes.
QByteArray orphanDraft(const QString& extension);

/// Receives the links that would have gone to the desktop.
class OpenedLinks : public QObject {
    Q_OBJECT

public:
    OpenedLinks();
    ~OpenedLinks() override;
    Q_DISABLE_COPY_MOVE(OpenedLinks)

    QList<QUrl> links;

private Q_SLOTS:
    void take(const QUrl& link) { links << link; }
};

} // namespace skn::test
