#pragma once

#include "io/result.hpp"

#include <QStringList>
#include <memory>

namespace skn {

/// Where the files of a skin or of some art are: on the disk, or in a zip. A path in a zip is the zip's own
/// path, a slash and the entry's name, so the zip is a folder to its readers and messages say where a fault
/// is. Several threads may read one tree.
class FileTree {
public:
    virtual ~FileTree() = default;

    virtual Result<QByteArray> read(const QString& path) const = 0;
    virtual bool exists(const QString& path) const = 0;
    virtual bool isFolder(const QString& path) const = 0;
    /// Sorted without regard to letter case.
    virtual QStringList namesIn(const QString& folder) const = 0;
};

using SharedTree = std::shared_ptr<const FileTree>;

SharedTree diskTree();

bool isZip(const QByteArray& bytes);
/// Whether the file on disk starts as a zip does.
bool isZipFile(const QString& path);
/// The zip that the path names or leads into, as "a.zip/inner/x.ini" does. Empty if there is none.
QString zipOnPath(const QString& path);
/// The zip is read in memory, and never unpacked to the disk. `encoding` is that of names which are not
/// UTF-8.
Result<SharedTree> openZip(const QString& path, const QByteArray& bytes, const QString& encoding = {});

} // namespace skn
