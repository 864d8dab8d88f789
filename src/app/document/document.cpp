#include "app/document/document.hpp"

#include "io/files.hpp"

#include <QCryptographicHash>
#include <QDir>
#include <QUuid>

namespace skn {
namespace {

constexpr int draftVersion = 1;

QByteArray contentHash(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

QString recoveryFolder() {
    return userDataFolder() + "/recovery";
}

std::unique_ptr<QLockFile> tryToOwn(const QString& draftPath) {
    auto lock = std::make_unique<QLockFile>(draftPath + ".lock");
    // Only the death of its owner makes a lock stale, not its age.
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

Document::Document(const QString& draftExtension, int mostUndoSteps)
    : draftPath_(
          qformat("{}/{}.{}", recoveryFolder(), QUuid::createUuid().toString(QUuid::Id128), draftExtension)) {
    history_.setUndoLimit(mostUndoSteps);
    draftTimer_.setSingleShot(true);
    draftTimer_.setInterval(300);
    connect(&draftTimer_, &QTimer::timeout, this, &Document::keepDraft);
    connect(&history_, &QUndoStack::indexChanged, this, &Document::keepDraftSoon);
    connect(&watcher_, &FileWatcher::changed, this, &Document::followDisk);
}

Document::~Document() {
    discardDraft();
    // A stack that is destroyed clears itself, and would tell those who are gone already.
    history_.disconnect();
}

QString Document::name() const {
    return QFileInfo(path()).fileName();
}

void Document::begin(Home home) {
    home_ = std::move(home);
    history_.clear();
    keepDraftSoon();
    watch();
    Q_EMIT homeChanged();
}

void Document::watch(const QStringList& otherFiles) {
    watcher_.watch(hasHome() ? QStringList(path()) + otherFiles : QStringList());
}

// The timer is never restarted, so that one who works without a pause is covered too.
void Document::keepDraftSoon() {
    if (!draftTimer_.isActive())
        draftTimer_.start();
}

void Document::keepDraft() {
    if (!isModified()) {
        discardDraft();
        return;
    }
    QCborMap draft{{"version", draftVersion},
                   {"path", home_.path},
                   {"hasHome", home_.exists},
                   {"origin", home_.origin},
                   {"disk", home_.seen}};
    for (const auto& [key, value] : toDraft())
        draft.insert(key, value);
    QDir().mkpath(recoveryFolder());
    if (!draftLock_)
        draftLock_ = tryToOwn(draftPath_);
    if (const Status kept = replaceFile(draftPath_, QCborValue(draft).toCbor()); !kept)
        Q_EMIT notice(i18n("Unsaved work would not survive a crash: {}", kept.error().message));
}

void Document::discardDraft() {
    QFile::remove(draftPath_);
    draftLock_.reset();
}

bool Document::restoreFrom(const QString& draftPath, const QString& source) {
    // Not readFile(): a draft holds more than its file, and so may be past the limit for one.
    QFile stored(draftPath);
    const QCborValue draft =
        QCborValue::fromCbor(stored.open(QIODevice::ReadOnly) ? stored.readAll() : QByteArray());
    const QString place = draft["path"].toString();
    const Home home{place, draft["hasHome"].toBool(), draft["origin"].toString(place), draft["disk"].toMap()};
    const QString& its = home.exists ? home.path : home.origin;
    return draft["version"] == draftVersion &&
           (source.isEmpty() || its == source || isSameFile(its, source)) && restore(draft, home);
}

bool Document::recover(const QString& source) {
    for (const QFileInfo& entry :
         QDir(recoveryFolder()).entryInfoList({"*." + extensionOf(draftPath_)}, QDir::Files, QDir::Time)) {
        std::unique_ptr<QLockFile> lock = tryToOwn(entry.filePath());
        if (!lock || !restoreFrom(entry.filePath(), source))
            continue;
        discardDraft();
        draftPath_ = entry.filePath();
        draftLock_ = std::move(lock);
        history_.resetClean();
        followDisk();
        Q_EMIT recovered();
        Q_EMIT notice(
            i18n("This is your unsaved work from a window that did not close. Save it to keep it."));
        return true;
    }
    return false;
}

void Document::followDisk() {
    if (!hasHome())
        return;
    const Result<QByteArray> bytes = readFile(path());
    if (!bytes || hasSeen(path(), *bytes))
        return;
    if (merge(*bytes)) {
        noteSeen(path(), *bytes);
    } else if (!isModified() && reload(*bytes)) {
        noteSeen(path(), *bytes);
        history_.setClean();
        Q_EMIT news(i18n("{} has changed on disk, and was read again.", name()));
    } else {
        Q_EMIT notice(i18n("{} has changed on disk. Saving will ask before it overwrites that.", name()));
    }
}

QStringList Document::conflicts(const FileSet& files, const QStringList& givenUp) const {
    QStringList paths;
    for (const FileContent& file : files) {
        const Result<QByteArray> present = readFile(file.path);
        if (pathExists(file.path) && !givenUp.contains(file.path) &&
            (!present || (*present != file.bytes && !hasSeen(file.path, *present))))
            paths << file.path;
    }
    return paths;
}

Status Document::save(const FileSet& files, const QStringList& givenUp) {
    const FileContent& main = files.back();
    // Under the lock that the solver takes too, so that it cannot write between the last look and the saving.
    SKN_CHECK(updateFile(main.path, [&](const QByteArray& present) -> Result<QByteArray> {
        if (const QStringList changed = conflicts(files, givenUp); !changed.isEmpty())
            return fail(Code::ChangedOnDisk, {changed.front()},
                        i18n("it has just changed on disk; save again"));
        if (files.size() == 1)
            return main.bytes;
        // Several files are written together or not at all, which leaves nothing to update.
        Claim claim;
        for (const FileContent& file : files)
            claim.granted << file.path;
        return writeFiles(files, claim).map([&] { return present; });
    }));
    for (const FileContent& file : files)
        noteSeen(file.path, file.bytes);
    home_.path = absolutePath(main.path);
    home_.exists = true;
    history_.setClean();
    discardDraft();
    watch();
    saved(main.bytes);
    Q_EMIT homeChanged();
    return {};
}

bool Document::hasSeen(const QString& path, const QByteArray& bytes) const {
    return home_.seen.value(QFileInfo(path).absoluteFilePath()).toByteArray() == contentHash(bytes);
}

void Document::noteSeen(const QString& path, const QByteArray& bytes) {
    home_.seen.insert(QFileInfo(path).absoluteFilePath(), contentHash(bytes));
}

} // namespace skn
