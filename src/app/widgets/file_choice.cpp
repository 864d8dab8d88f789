#include "app/widgets/file_choice.hpp"

#include "formats/registry.hpp"
#include "io/message.hpp"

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

} // namespace skn
