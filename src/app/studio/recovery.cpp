#include "app/studio/recovery.hpp"

#include "io/files.hpp"

#include <QCborArray>
#include <QCborMap>
#include <QDir>
#include <QUuid>

namespace skn {
namespace {

constexpr int draftVersion = 1;

QString recoveryFolder() {
    return userDataFolder() + "/recovery";
}

QByteArray encodeDraft(const Draft& draft) {
    QCborMap images;
    for (const ImageRole role : allImageRoles)
        if (const std::optional<ExternalImage>& image = draft.file.external(role); image && image->bytes)
            images[QString(sectionOf(role))] = *image->bytes;
    QCborMap disk;
    for (const auto& [path, hash] : draft.disk.hashes().asKeyValueRange())
        disk[path] = hash;
    return QCborValue(QCborMap{{"version", draftVersion},
                               {"path", draft.file.path()},
                               {"encoding", draft.encoding},
                               {"hasHome", draft.hasHome},
                               {"bytes", draft.file.bytes()},
                               {"images", images},
                               {"disk", disk},
                               {"origin", draft.origin},
                               {"paintCopy", draft.paintCopy}})
        .toCbor();
}

std::optional<Draft> readDraft(const QString& path) {
    // Not readFile(): with its images, a draft may be past the limit for one file.
    QFile stored(path);
    const QCborValue map =
        QCborValue::fromCbor(stored.open(QIODevice::ReadOnly) ? stored.readAll() : QByteArray());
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
    DiskState::Hashes hashes;
    for (const auto& [key, hash] : map["disk"].toMap())
        hashes[key.toString()] = hash.toByteArray();
    return Draft{*file,
                 encoding,
                 map["hasHome"].toBool(),
                 DiskState(hashes),
                 map["origin"].toString(),
                 map["paintCopy"].toString()};
}

std::unique_ptr<QLockFile> tryToOwn(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // Only the death of its owner makes a lock stale, not its age.
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

Recovery::Recovery()
    : path_(qformat("{}/{}.draft", recoveryFolder(), QUuid::createUuid().toString(QUuid::Id128))) {}

Recovery::~Recovery() {
    discard();
}

Status Recovery::keep(const Draft& draft) {
    QDir().mkpath(recoveryFolder());
    if (!lock_)
        lock_ = tryToOwn(path_);
    return replaceFile(path_, encodeDraft(draft));
}

void Recovery::discard() {
    QFile::remove(path_);
    lock_.reset();
}

std::optional<Draft> Recovery::adopt(const QString& skinPath) {
    for (const QFileInfo& entry :
         QDir(recoveryFolder()).entryInfoList({"*.draft"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<QLockFile> lock = tryToOwn(entry.filePath());
        std::optional<Draft> draft = lock ? readDraft(entry.filePath()) : std::nullopt;
        if (draft && (skinPath.isEmpty() ||
                      isSameFile(draft->hasHome ? draft->file.path() : draft->origin, skinPath))) {
            discard();
            path_ = entry.filePath();
            lock_ = std::move(lock);
            return draft;
        }
    }
    return std::nullopt;
}

} // namespace skn
