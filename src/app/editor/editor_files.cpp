#include "app/editor/editor_files.hpp"

#include "app/editor/kept_moves.hpp"
#include "app/widgets/file_choice.hpp"
#include "io/files.hpp"
#include "io/output.hpp"

#include <QFileDialog>

namespace skn {

bool EditorFiles::agrees(const QString& question) {
    return ask(window_, question, QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) ==
           QMessageBox::Yes;
}

QString EditorFiles::name() const {
    const QString& path = document_.draft().path;
    return path.isEmpty() ? "my-levels.sok" : QFileInfo(path).fileName();
}

bool EditorFiles::mayLeave() {
    if (!document_.isModified())
        return true;
    const auto answer =
        ask(window_, i18n("Save the changes to {}?", name()),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

Status EditorFiles::open(const QString& source, const QString& encoding) {
    Diagnostics diagnostics;
    SKN_CHECK(document_.open(source, encoding, diagnostics));
    messages_.showUntilDismissed(diagnostics);
    return {};
}

void EditorFiles::openChosen() {
    const QString path =
        mayLeave() ? QFileDialog::getOpenFileName(&window_, i18n("Open levels"), {}, levelFileFilter())
                   : QString();
    if (const Status opened = path.isEmpty() ? Status() : open(path); !opened)
        messages_.showUntilDismissed(opened.error());
}

void EditorFiles::warnOfBrokenMoves(const QString& path, Diagnostics& diagnostics) const {
    for (int index = 0; index < document_.count(); ++index) {
        if (!document_.draft().traces[index].edited)
            continue;
        if (const QStringList broken = brokenMovesOf(document_.collection().levels[index]); !broken.isEmpty())
            diagnostics.warn(
                Code::NotASolution, {path},
                i18n("level {} has saved moves that no longer fit it: {}", index + 1, broken.join(", ")));
    }
}

Result<bool> EditorFiles::write(const QString& path, bool mayReplace) {
    const LevelDocument& levels = document_.draft().document;
    Diagnostics warnings;
    SKN_TRY(bytes, levels.bytes(levelFormatOf(path).value_or(levels.format()), path, warnings));
    QStringList losses;
    for (const Diagnostic& warning : warnings.all())
        if (warning.code == Code::LostInConversion)
            losses << "• " + warning.message;
    if (!losses.isEmpty() && !agrees(i18n("The file will lack something:\n\n{}\n\nSave it all the same?",
                                          losses.mid(0, 10).join('\n'))))
        return false;
    // Asked last, so that no other question leaves time for a further change.
    const FileSet files{{path, bytes}};
    if (!mayReplace && !document_.draft().disk.conflicts(files).isEmpty() &&
        !agrees(i18n("{} has changed on disk, and those changes would be lost.\n\nOverwrite it?", path)))
        return false;
    SKN_CHECK(writeFiles(files, Claim::over(path)));
    document_.markSaved(path, bytes);
    warnOfBrokenMoves(path, warnings);
    messages_.showBriefly(i18n("Saved {}", path));
    const QString plainNews = messages_.text();
    messages_.showUntilDismissed(warnings);
    if (messages_.text() != plainNews)
        messages_.showUntilDismissed(i18n("Saved, with a warning. {}", messages_.text()));
    return true;
}

bool EditorFiles::saveTo(const QString& path, bool mayReplace) {
    const Result<bool> written = write(path, mayReplace);
    if (!written)
        messages_.showUntilDismissed(written.error());
    return written.value_or(false);
}

bool EditorFiles::save() {
    return document_.draft().hasHome ? saveTo(QString(document_.draft().path), false) : saveAs();
}

bool EditorFiles::saveAs() {
    const LevelDraft& draft = document_.draft();
    QFileDialog dialog(&window_, i18n("Save the levels"),
                       draft.hasHome ? draft.path : QDir::current().filePath(name()));
    const QStringList filters{"SOK (*.sok *.xsb *.txt)", "SLC (*.slc)"};
    const auto follow = [&](const QString& filter) {
        dialog.setDefaultSuffix(filter == filters[1] ? "slc" : "sok");
    };
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filters[levelFormatOf(name()) == LevelFormat::Slc ? 1 : 0]);
    follow(dialog.selectedNameFilter());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, follow);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    // The dialog has asked before replacing a file, but knows nothing of changes to the one that is open.
    const QString path = dialog.selectedFiles().value(0);
    return saveTo(path, !isSameFile(path, draft.path));
}

void EditorFiles::publish(const Skin& skin, const QString& skinPath) {
    Collection collection = document_.collection();
    collection.file = name();
    for (int number = 0; Level & level : collection.levels) {
        // In the editor a level keeps the number that it had in the file, which ties it to its text.
        level.number = ++number;
        // A site must not offer a solution that an edit has broken.
        std::erase_if(level.saves, [&](const SavedMoves& save) { return isBroken(save, level.board); });
    }
    publisher_->publish(collection, skin, {document_.draft().path, skinPath});
}

} // namespace skn
