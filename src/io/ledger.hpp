#pragma once

#include <QByteArray>
#include <QSet>
#include <mutex>

namespace skn {

/// The digests of the files that SknKit has written for this user. It tells our unchanged output from other
/// files without a mark in them, which an unpacked image could not have.
class Ledger {
public:
    static constexpr qsizetype digestBytes = 16;

    /// If the data folder cannot be written, the file will merely count as a stranger's.
    static void note(const QByteArray& digest);
    /// The disk is read at the first question. Several threads may ask.
    bool has(const QByteArray& digest) const;

private:
    mutable std::once_flag loaded_;
    mutable QSet<QByteArray> digests_;
};

} // namespace skn
