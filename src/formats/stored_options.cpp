#include "formats/stored_options.hpp"

#include "formats/catalog.hpp"
#include "formats/common/sheet_layout.hpp"
#include "io/files.hpp"
#include "io/message.hpp"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace skn {
namespace {

QString storedOptionsPath(const QString& skinPath) {
    return skinPath + ".options";
}

} // namespace

FileContent storedOptionsFile(const QString& skinPath, const ReadOptions& options) {
    const QJsonObject object{{"version", 1},
                             {"encoding", options.encoding},
                             {"grid", options.grid ? qformat("{}", *options.grid) : QString()}};
    return {storedOptionsPath(skinPath), QJsonDocument(object).toJson()};
}

ReadOptions withStoredOptions(const QString& skinPath, ReadOptions options) {
    const QJsonObject stored =
        QJsonDocument::fromJson(readFile(storedOptionsPath(skinPath)).value_or("")).object();
    if (options.encoding.isEmpty())
        options.encoding = stored["encoding"].toString();
    if (!options.grid)
        options.grid = sheet::parseGrid(stored["grid"].toString());
    // To install a picture is to say that it is a sheet.
    options.isSheet = options.isSheet || isSameFile(QFileInfo(skinPath).path(), installedSkinFolder());
    return options;
}

} // namespace skn
