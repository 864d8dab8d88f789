#include "app/widgets/draft_file.hpp"

#include "io/files.hpp"
#include "io/output.hpp"

#include <QDir>
#include <QUuid>

namespace skn {
namespace {

QString recoveryFolder() {
    return userDataFolder() + "/recovery";
}

// Not readFile(): a draft holds more than its file, and so may be past the limit for one.
QCborValue readDraft(const QString& path) {
    QFile stored(path);
    return QCborValue::fromCbor(stored.open(QIODevice::ReadOnly) ? stored.readAll() : QByteArray());
}

std::unique_ptr<QLockFile> tryToOwn(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // Only the death of its owner makes a lock stale, not its age.
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

DraftFile::DraftFile(QString extension)
    : extension_(std::move(extension)),
      path_(qformat("{}/{}.{}", recoveryFolder(), QUuid::createUuid().toString(QUuid::Id128), extension_)) {}

DraftFile::~DraftFile() {
    discard();
}

Status DraftFile::keep(const QCborMap& draft) {
    QDir().mkpath(recoveryFolder());
    if (!lock_)
        lock_ = tryToOwn(path_);
    return replaceFile(path_, QCborValue(draft).toCbor());
}

void DraftFile::discard() {
    QFile::remove(path_);
    lock_.reset();
}

bool DraftFile::adopt(const std::function<bool(const QCborValue&)>& wants) {
    for (const QFileInfo& entry :
         QDir(recoveryFolder()).entryInfoList({"*." + extension_}, QDir::Files, QDir::Time))
        if (std::unique_ptr<QLockFile> lock = tryToOwn(entry.filePath());
            lock && wants(readDraft(entry.filePath()))) {
            discard();
            path_ = entry.filePath();
            lock_ = std::move(lock);
            return true;
        }
    return false;
}

} // namespace skn
