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

QString skinFileFilter() {
    return qformat("Skins (*.{});;All files (*)", readableExtensions().join(" *."));
}

QString levelFileFilter() {
    return "Levels (*.xsb *.sok *.txt *.slc);;All files (*)";
}

} // namespace skn
