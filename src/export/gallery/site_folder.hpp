#pragma once

#include "io/claim.hpp"

#include <QDir>

namespace skn {

/// The folder of a gallery or a playable site. Such a folder is often kept in a repository and written again
/// on another machine, whose ledger does not know it, so it holds its own list of digests.
class SiteFolder {
public:
    /// Reads the list, so make it before the first file is replaced.
    SiteFolder(const QString& path, QStringList inputs, bool force);

    const Claim& claim() const { return claim_; }
    /// Call it when these files are written. It lists them, and removes the earlier ones that are unchanged
    /// and not among them.
    Status finish(const QStringList& written) const;

private:
    void admit(const QString& name, const QByteArray& listedDigest);
    void admitFilesListedInPage();

    QDir folder_;
    Claim claim_;
};

} // namespace skn
