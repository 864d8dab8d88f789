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
        text += "By " + singleLine(author) + '\n';
    return text + '\n' + (notes.trimmed().isEmpty() ? "The file has no notes on it." : notes.trimmed());
}

} // namespace

void showNotes(QWidget& window, const Session& session) {
    const Collection& collection = session.collection();
    const Level& level = session.level();
    auto* text = new QPlainTextEdit(
        notesSection("Level: " + level.title, level.author, level.notes) + "\n\n\n" +
        notesSection("Collection: " + displayTitle(collection), collection.author, collection.notes));
    text->setReadOnly(true);
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Notes and licence");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    resizeWithinScreen(*dialog, {680, 520});
    dialog->open();
}

std::optional<QString> askForEncoding(QWidget& window, const QString& file, const QString& current) {
    const QString automatic = "Automatic";
    QInputDialog dialog(&window);
    dialog.setWindowTitle("Text encoding");
    dialog.setComboBoxItems({automatic, "UTF-8", "UTF-16LE", "UTF-16BE", "CP1252 (Western European)",
                             "CP1250 (Central European)", "CP1251 (Cyrillic)", "KOI8-R (Cyrillic)",
                             "CP1253 (Greek)", "CP1254 (Turkish)", "CP437 (DOS)", "CP932 (Japanese)",
                             "GB18030 (Simplified Chinese)", "BIG5 (Traditional Chinese)", "CP949 (Korean)"});
    dialog.setComboBoxEditable(true);
    dialog.setTextValue(current.isEmpty() ? automatic : current);
    dialog.setLabelText(
        qformat("Choose or type the encoding of {}:", singleLine(QFileInfo(file).fileName())));
    // The file's name must not be taken for HTML.
    dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const QString name = dialog.textValue().section('(', 0, 0).trimmed();
    return name == automatic ? QString() : name;
}

} // namespace skn
