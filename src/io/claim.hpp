#pragma once

#include "io/ledger.hpp"
#include "io/result.hpp"

#include <QSet>
#include <QStringList>
#include <memory>

namespace skn {

/// What a file is for. An output replaces only one of its own kind, so that a picture of a level never takes
/// the place of a sheet that we converted.
enum class OutputKind : char {
    Work, ///< The user's own, such as a skin saved in the studio. No later write counts it as ours.
    Picture,
    Skin,
    Levels,
    Page,
};

/// What a write may replace. This is the one rule that keeps every writer from destroying what is not its
/// own.
struct Claim {
    OutputKind kind = OutputKind::Work;
    /// Files that were read for this output.
    QStringList inputs;
    /// Files that the user has given up, by editing them in place or by answering a question. These may be
    /// inputs.
    QStringList granted;
    /// The user gives up whatever is there.
    bool force = false;
    /// Files that a site's own list of digests shows to be unchanged, where the ledger may not know them.
    QSet<QString> listedAsOurs;
    /// Whether the new file counts as our output from now on. A plain copy of the user's file must not,
    /// because its original has the same digest.
    bool entersLedger = true;
    std::shared_ptr<const Ledger> ledger = std::make_shared<Ledger>();

    static Claim over(const QString& path) { return {.granted = {path}}; }
    static Claim ofPicture(QStringList inputs, bool force) {
        return {.kind = OutputKind::Picture, .inputs = std::move(inputs), .force = force};
    }

    bool grants(const QString& path) const;
    /// Succeeds if nothing would be lost at `path`: it is free, empty, given up, or our own unchanged output
    /// and no input.
    Status check(const QString& path) const;
};

/// The digest by which the ledger knows a file of one kind: its size and two checksums. It guards against
/// accidents, not forgers, and a cryptographic one would take a quarter of a batch's time.
class OutputDigest {
public:
    explicit OutputDigest(OutputKind kind) : kind_(kind) {}
    void add(QByteArrayView bytes);
    QByteArray result() const;

    /// Empty if the file cannot be read.
    static QByteArray ofFile(const QString& path, OutputKind kind);

private:
    OutputKind kind_;
    quint64 size_ = 0;
    quint32 crc_ = 0;
    quint32 adler_ = 1;
};

} // namespace skn
