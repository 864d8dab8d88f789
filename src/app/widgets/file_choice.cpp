#include "app/widgets/file_choice.hpp"

#include "formats/registry.hpp"
#include "io/message.hpp"
#include "io/output.hpp"

#include <QFileDialog>
#include <QUrl>

namespace skn {

QStringList localFilesOf(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile() && url.host().isEmpty())
            files << url.toLocalFile();
    return files;
}

QString filterOrAllFiles(const QString& kind, const QString& patterns) {
    return qformat("{} ({});;{} (*)", kind, patterns, i18n("All files"));
}

QString skinFileFilter() {
    return filterOrAllFiles(i18n("Skins"), "*." + readableExtensions().join(" *."));
}

QString levelFileFilter() {
    return filterOrAllFiles(i18n("Levels"), "*.xsb *.sok *.txt *.slc");
}

QString levelOrPictureFilter() {
    return filterOrAllFiles(i18n("Levels and screenshots"),
                            "*.xsb *.sok *.txt *.slc *.png *.jpg *.jpeg *.bmp *.gif");
}

QString askForSavePath(MessageBar& messages, const QString& title, const QString& suggestion,
                       const QStringList& extensions) {
    QFileDialog dialog(messages.window(), title, suggestion, "*." + extensions.join(" *."));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extensions.front());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString path = dialog.selectedFiles().value(0);
    const Status fitting = refuseMisleadingName(path, extensions);
    if (!fitting)
        messages.showUntilDismissed(fitting.error());
    return fitting ? path : QString();
}

} // namespace skn
