#include "app/studio/recovery.hpp"

#include "io/files.hpp"

#include <QCborArray>
#include <QCborMap>
#include <QStringConverter>

namespace skn {
namespace {

constexpr int draftVersion = 1;

QCborMap encodeDraft(const Draft& draft) {
    QCborMap images;
    for (const ImageRole role : allImageRoles)
        if (const std::optional<ExternalImage>& image = draft.file.external(role); image && image->bytes)
            images[QString(sectionOf(role))] = *image->bytes;
    return {{"version", draftVersion},     {"path", draft.file.path()},   {"encoding", draft.encoding},
            {"hasHome", draft.hasHome},    {"bytes", draft.file.bytes()}, {"images", images},
            {"disk", draft.disk.toCbor()}, {"origin", draft.origin},      {"paintCopy", draft.paintCopy}};
}

std::optional<Draft> decodeDraft(const QCborValue& map) {
    const QByteArray bytes = map["bytes"].toByteArray();
    // Text that the named encoding could not hold was stored with a BOM.
    const QString encoding =
        QStringConverter::encodingForData(bytes) ? QString() : map["encoding"].toString();
    Result<SknFile> file = SknFile::open(map["path"].toString(), bytes, encoding);
    if (map["version"] != draftVersion || !file)
        return std::nullopt;
    for (const ImageRole role : allImageRoles)
        if (const QCborValue image = map["images"][QString(sectionOf(role))]; image.isByteArray())
            file->overrideExternal(role, image.toByteArray());
    return Draft{*file,
                 encoding,
                 map["hasHome"].toBool(),
                 DiskState::fromCbor(map["disk"].toMap()),
                 map["origin"].toString(),
                 map["paintCopy"].toString()};
}

} // namespace

Status Recovery::keep(const Draft& draft) {
    return file_.keep(encodeDraft(draft));
}

std::optional<Draft> Recovery::adopt(const QString& skinPath) {
    std::optional<Draft> draft;
    const bool found = file_.adopt([&](const QCborValue& stored) {
        draft = decodeDraft(stored);
        return draft && (skinPath.isEmpty() ||
                         isSameFile(draft->hasHome ? draft->file.path() : draft->origin, skinPath));
    });
    return found ? draft : std::nullopt;
}

} // namespace skn
