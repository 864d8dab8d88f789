#include "io/ledger.hpp"

#include "io/files.hpp"

#include <QDir>
#include <QFile>
#include <algorithm>
#include <cstring>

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
    std::call_once(loaded_, [this] {
        for (const QString& path : {ledgerPath(), olderLedgerPath()}) {
            const QByteArray entries = readFile(path).value_or(QByteArray());
            for (qsizetype at = 0; at + digestBytes <= entries.size(); at += digestBytes)
                sorted_.push_back(digestAt(entries.constData() + at));
        }
        std::ranges::sort(sorted_);
    });
    return digest.size() == digestBytes && std::ranges::binary_search(sorted_, digestAt(digest.constData()));
}

Ledger::Digest Ledger::digestAt(const char* bytes) {
    Digest digest{};
    std::memcpy(digest.data(), bytes, digestBytes);
    return digest;
}

} // namespace skn
