#include "app/player/file_dialogs.hpp"

#include "app/widgets/layouts.hpp"
#include "io/text.hpp"
#include "levels/level_files.hpp"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QInputDialog>
#include <QLabel>
#include <QPlainTextEdit>

namespace skn {
namespace {

QString notesSection(const QString& heading, const QString& author, const QString& notes) {
    QString text = singleLine(heading) + '\n';
    if (!author.isEmpty())
        text += i18n("By {}", singleLine(author)) + '\n';
    return text + '\n' + (notes.trimmed().isEmpty() ? i18n("The file has no notes on it.") : notes.trimmed());
}

QStringList usualEncodings() {
    const auto used = [](const char* name, const QString& where) { return qformat("{} ({})", name, where); };
    return {"UTF-8",
            "UTF-16LE",
            "UTF-16BE",
            used("CP1252", i18n("Western European")),
            used("CP1250", i18n("Central European")),
            used("CP1251", i18n("Cyrillic")),
            used("KOI8-R", i18n("Cyrillic")),
            used("CP1253", i18n("Greek")),
            used("CP1254", i18n("Turkish")),
            "CP437 (DOS)",
            used("CP932", i18n("Japanese")),
            used("GB18030", i18n("Simplified Chinese")),
            used("BIG5", i18n("Traditional Chinese")),
            used("CP949", i18n("Korean"))};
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

std::optional<QString> askForEncoding(QWidget& window, const QString& file, const QString& current) {
    const QString automatic = i18n("Automatic");
    QInputDialog dialog(&window);
    dialog.setWindowTitle(i18n("Text encoding"));
    dialog.setComboBoxItems(QStringList(automatic) + usualEncodings());
    dialog.setComboBoxEditable(true);
    dialog.setTextValue(current.isEmpty() ? automatic : current);
    dialog.setLabelText(i18n("Choose or type the encoding of {}:", singleLine(QFileInfo(file).fileName())));
    // The file's name must not be taken for HTML.
    dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const QString chosen = dialog.textValue().trimmed();
    return chosen == automatic ? QString() : chosen.section('(', 0, 0).trimmed();
}

} // namespace skn
