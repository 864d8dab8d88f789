#pragma once

#include "formats/skn/skn_file.hpp"

#include <QMap>

namespace skn {

/// What a skin's files held when the studio last read or wrote them.
class DiskState {
public:
    using Hashes = QMap<QString, QByteArray>;

    DiskState() = default;
    explicit DiskState(Hashes hashes) : hashes_(std::move(hashes)) {}
    const Hashes& hashes() const { return hashes_; }

    void note(const QString& path, const QByteArray& bytes);
    /// The file and all its external images.
    void note(const SknFile& file);
    bool holds(const QString& path, const QByteArray& bytes) const;

    /// The files whose present content the studio has never seen, and which writing would destroy.
    QStringList conflicts(const FileSet& files) const;

private:
    Hashes hashes_;
};

} // namespace skn
