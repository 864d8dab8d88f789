#include "app/player/notes_dialog.hpp"

#include "app/widgets/layouts.hpp"
#include "io/text.hpp"
#include "levels/level_files.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>

namespace skn {
namespace {

QString notesSection(const QString& heading, const QString& author, const QString& notes) {
    QString text = singleLine(heading) + '\n';
    if (!author.isEmpty())
        text += i18n("By {}", singleLine(author)) + '\n';
    return text + '\n' + (notes.trimmed().isEmpty() ? i18n("The file has no notes on it.") : notes.trimmed());
}

} // namespace

void showNotes(QWidget& window, const Session& session) {
    const Collection& collection = session.collection();
    const Level& level = session.level();
    auto* text = new QPlainTextEdit(
        notesSection(i18n("Level: {}", level.title), level.author, level.notes) + "\n\n\n" +
        notesSection(i18n("Collection: {}", displayTitle(collection)), collection.author, collection.notes));
    text->setReadOnly(true);
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(i18n("Notes and licence"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    resizeWithinScreen(*dialog, {680, 520});
    dialog->open();
}

} // namespace skn
