#pragma once

#include "io/output.hpp"

#include <QDir>
#include <QHash>

namespace skn {

/// Lines for the end of a site's page, with the name and digest of each of its other files. By them the next
/// run knows those files, on any machine.
QByteArray fileListOf(const FileSet& files, const QDir& folder);

/// What the index.html in a folder says of the files that were written with it. Read it before it is
/// replaced.
class EarlierPage {
public:
    explicit EarlierPage(const QString& folder);

    /// The claim of a page, which also knows the listed files while they are unchanged.
    Claim claim(QStringList inputs, bool force) const;
    /// Removes the listed files that are unchanged and not among `kept`.
    void removeSiteFiles(const FileSet& kept, const QStringList& inputs) const;
    /// Removes the unchanged pictures of a static gallery.
    void removePictures(const QStringList& inputs) const;

private:
    void remove(const QString& name, const Claim& claim) const;

    QDir folder_;
    QHash<QString, QByteArray> digestOfName_;
    QStringList pictures_;
};

} // namespace skn
