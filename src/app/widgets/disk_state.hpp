#pragma once

#include "formats/skn/skn_file.hpp"

#include <QCborMap>
#include <QMap>

namespace skn {

/// What a document's files held when its window last read or wrote them.
class DiskState {
public:
    /// As a draft stores it.
    static DiskState fromCbor(const QCborMap& map);
    QCborMap toCbor() const;

    void note(const QString& path, const QByteArray& bytes);
    /// The file and all its external images.
    void note(const SknFile& file);
    bool holds(const QString& path, const QByteArray& bytes) const;

    /// The files whose present content the window has never seen, and which writing would destroy.
    QStringList conflicts(const FileSet& files) const;

private:
    QMap<QString, QByteArray> hashes_;
};

} // namespace skn
