#include "app/document/document_files.hpp"

#include "app/widgets/plain_text.hpp"
#include "app/widgets/question.hpp"
#include "io/files.hpp"

#include <QEvent>

namespace skn {
namespace {

QString lossesIn(const Diagnostics& warnings) {
    QStringList losses;
    for (const Diagnostic& warning : warnings.all())
        if (warning.code == Code::LostInConversion)
            losses << "• " + warning.message;
    return losses.mid(0, 10).join('\n');
}

} // namespace

DocumentFiles::DocumentFiles(QWidget& window, Document& document, MessageBar& messages,
                             const QString& program)
    : window_(window), document_(document), messages_(messages) {
    const auto showTitle = [this, program] {
        const QString name = document_.name();
        window_.setWindowTitle((name.isEmpty() ? QString() : literalTitle(name) + "[*] - ") + program +
                               " - SknKit");
        window_.setWindowModified(document_.isModified());
    };
    connect(&document, &Document::homeChanged, this, showTitle);
    connect(&document.history(), &QUndoStack::cleanChanged, this, showTitle);
    connect(&document, &Document::notice, &messages,
            qOverload<const QString&>(&MessageBar::showUntilDismissed));
    connect(&document, &Document::news, &messages, &MessageBar::showBriefly);
    window.installEventFilter(this);
    showTitle();
}

bool DocumentFiles::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close)
        return false;
    event->setAccepted(mayLeave());
    return true;
}

bool DocumentFiles::succeeded(const Status& status) {
    if (!status)
        messages_.showUntilDismissed(status.error());
    return status.has_value();
}

bool DocumentFiles::mayLeave() {
    if (!document_.isModified())
        return true;
    const auto answer =
        ask(window_, i18n("Save the changes to {}?", document_.name()),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool DocumentFiles::mayOverwrite(const QStringList& paths) {
    return paths.isEmpty() ||
           agrees(window_, i18n("This was written or changed on disk by something else, and would be lost:"
                                "\n\n{}\n\nOverwrite it?",
                                paths.join('\n')));
}

bool DocumentFiles::save() {
    return document_.hasHome() ? saveTo(QString(document_.path()), {}) : saveAs();
}

bool DocumentFiles::saveAs() {
    const QString path = askForPath();
    // The dialog has asked before replacing a file, but knows nothing of changes to the one that is open.
    const bool isHome = document_.hasHome() && isSameFile(path, document_.path());
    return !path.isEmpty() && saveTo(path, isHome ? QStringList() : QStringList(path));
}

bool DocumentFiles::saveTo(const QString& path, QStringList givenUp) {
    QString agreedLosses;
    // The disk may change while a question is open, so each answer is followed by a fresh look.
    while (true) {
        if (isSameFile(path, document_.path()))
            document_.followDisk();
        Diagnostics warnings;
        prepareSaving(path, warnings);
        const Result<FileSet> files = document_.filesAt(path, warnings);
        if (!files)
            return succeeded(Failure(files.error()));
        const QString losses = lossesIn(warnings);
        const QStringList conflicts = document_.conflicts(*files, givenUp);
        if (losses == agreedLosses && conflicts.isEmpty()) {
            const bool isSaved = succeeded(document_.save(*files, givenUp));
            if (isSaved)
                reportSaving(path, warnings);
            return isSaved;
        }
        if (losses != agreedLosses && !losses.isEmpty() &&
            !agrees(window_, i18n("The file will lack something:\n\n{}\n\nSave it all the same?", losses)))
            return false;
        if (!mayOverwrite(conflicts))
            return false;
        agreedLosses = losses;
        givenUp << conflicts;
    }
}

void DocumentFiles::reportSaving(const QString& path, const Diagnostics& warnings) {
    if (const QString text = MessageBar::describe(warnings); text.isEmpty())
        messages_.showBriefly(i18n("Saved {}", path));
    else
        messages_.showUntilDismissed(i18n("Saved, with a warning. {}", text));
}

} // namespace skn
