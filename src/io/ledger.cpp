#include "io/ledger.hpp"

#include "io/files.hpp"

#include <QDir>
#include <QFile>

namespace skn {
namespace {

// Two files take turns, which bounds the ledger and still holds the last half a million outputs.
constexpr qint64 fullLedgerBytes = 8 << 20;

QString ledgerPath() {
    return userDataFolder() + "/written";
}

QString olderLedgerPath() {
    return ledgerPath() + ".old";
}

QByteArray wholeEntries(const QString& path) {
    QByteArray entries = readFile(path).value_or(QByteArray());
    entries.chop(entries.size() % Ledger::digestBytes);
    return entries;
}

} // namespace

void Ledger::note(const QByteArray& digest) {
    if (!isFolder(userDataFolder()))
        QDir().mkpath(userDataFolder());
    // On Unix one small append is atomic. On Windows two programs at once may lose an entry, which costs no
    // more than a refusal to overwrite.
    static std::mutex oneThread;
    const std::scoped_lock lock(oneThread);
    QFile file(ledgerPath());
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered) || file.write(digest) < 0)
        return;
    // After a write that a full disk cut short, further entries would be out of step.
    if (file.size() >= fullLedgerBytes || file.size() % digestBytes != 0) {
        QFile::remove(olderLedgerPath());
        file.rename(olderLedgerPath());
    }
}

bool Ledger::has(const QByteArray& digest) const {
    const std::scoped_lock lock(asking_);
    if (!entries_) {
        entries_ = wholeEntries(olderLedgerPath()) + wholeEntries(ledgerPath());
        unseenBytes_ = entries_->size();
    }
    // What is written again is mostly recent, so the entries are taken up newest first and only as needed.
    bool found = seen_.contains(digest);
    while (!found && unseenBytes_ > 0) {
        unseenBytes_ -= digestBytes;
        const QByteArrayView entry = QByteArrayView(*entries_).sliced(unseenBytes_, digestBytes);
        seen_.insert(entry);
        found = entry == digest;
    }
    return found;
}

} // namespace skn
