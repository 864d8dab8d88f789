#include "app/widgets/file_choice.hpp"

#include "app/settings.hpp"
#include "formats/registry.hpp"
#include "io/files.hpp"
#include "io/message.hpp"
#include "io/output.hpp"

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
    return filterOrAllFiles(i18n("Levels"), "*.xsb *.sok *.txt *.slc *.zip");
}

QString levelOrPictureFilter() {
    return filterOrAllFiles(i18n("Levels and screenshots"),
                            "*.xsb *.sok *.txt *.slc *.zip *.png *.jpg *.jpeg *.bmp *.gif");
}

QStringList chooseIn(QFileDialog& dialog, FileKind kind, const QString& suggestion) {
    constexpr std::array names{"levels", "skins", "art", "solutions", "pictures", "sites"};
    const char* name = names.at(static_cast<std::size_t>(kind));
    Settings settings;
    const QFileInfo suggested(suggestion);
    const QString folder = suggested.isAbsolute() ? suggested.path() : settings.lastFolder(name);
    if (isFolder(folder))
        dialog.setDirectory(folder);
    if (!suggestion.isEmpty())
        dialog.selectFile(suggested.fileName());
    QStringList paths = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
    if (!paths.isEmpty())
        settings.setLastFolder(name,
                               isFolder(paths.front()) ? paths.front() : QFileInfo(paths.front()).path());
    return paths;
}

QString askForFile(QWidget& parent, FileKind kind, const QString& title, const QString& filter) {
    QFileDialog dialog(&parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chooseIn(dialog, kind).value(0);
}

QStringList askForFiles(QWidget& parent, FileKind kind, const QString& title, const QString& filter) {
    QFileDialog dialog(&parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return chooseIn(dialog, kind);
}

QString askForFolder(QWidget& parent, FileKind kind, const QString& title) {
    QFileDialog dialog(&parent, title);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return chooseIn(dialog, kind).value(0);
}

QString askForSavePath(MessageBar& messages, FileKind kind, const QString& title, const QString& suggestion,
                       const QStringList& extensions) {
    QFileDialog dialog(messages.window(), title, {}, "*." + extensions.join(" *."));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extensions.front());
    const QString path = chooseIn(dialog, kind, suggestion).value(0);
    if (path.isEmpty())
        return {};
    const Status fitting = refuseMisleadingName(path, extensions);
    if (!fitting)
        messages.showUntilDismissed(fitting.error());
    return fitting ? path : QString();
}

} // namespace skn
