#include "app/widgets/disk_state.hpp"

#include "io/files.hpp"

#include <QCryptographicHash>
#include <QFileInfo>

namespace skn {
namespace {

QByteArray contentHash(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

} // namespace

DiskState DiskState::fromCbor(const QCborMap& map) {
    DiskState state;
    for (const auto& [path, hash] : map)
        state.hashes_[path.toString()] = hash.toByteArray();
    return state;
}

QCborMap DiskState::toCbor() const {
    QCborMap map;
    for (const auto& [path, hash] : hashes_.asKeyValueRange())
        map[path] = hash;
    return map;
}

void DiskState::note(const QString& path, const QByteArray& bytes) {
    hashes_[QFileInfo(path).absoluteFilePath()] = contentHash(bytes);
}

void DiskState::note(const SknFile& file) {
    note(file.path(), file.bytes());
    for (const ImageRole role : allImageRoles)
        if (const std::optional<ExternalImage>& image = file.external(role); image && image->bytes)
            note(image->path, *image->bytes);
}

bool DiskState::holds(const QString& path, const QByteArray& bytes) const {
    return hashes_.value(QFileInfo(path).absoluteFilePath()) == contentHash(bytes);
}

QStringList DiskState::conflicts(const FileSet& files) const {
    QStringList paths;
    for (const FileContent& file : files) {
        const Result<QByteArray> present = readFile(file.path);
        if (QFileInfo::exists(file.path) &&
            (!present || (*present != file.bytes && !holds(file.path, *present))))
            paths << file.path;
    }
    return paths;
}

} // namespace skn
