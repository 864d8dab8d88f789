#pragma once

#include <QByteArray>
#include <QSet>
#include <mutex>
#include <optional>

namespace skn {

/// The digests of the files that SknKit has written for this user. It tells our unchanged output from all
/// other files, among them one of ours that the user has changed by as little as a comment.
class Ledger {
public:
    static constexpr qsizetype digestBytes = 16;

    /// If the data folder cannot be written, the file will merely count as a stranger's.
    static void note(const QByteArray& digest);
    /// The disk is read at the first question. Several threads may ask.
    bool has(const QByteArray& digest) const;

private:
    mutable std::mutex asking_;
    mutable std::optional<QByteArray> entries_;
    mutable qsizetype unseenBytes_ = 0;
    mutable QSet<QByteArrayView> seen_;
};

} // namespace skn
