#include "io/file_tree.hpp"

#include "io/files.hpp"
#include "io/system.hpp"

namespace skn {
namespace {

class DiskTree final : public FileTree {
public:
    Result<QByteArray> read(const QString& path) const override { return readFile(path); }
    bool exists(const QString& path) const override { return pathExists(path); }
    bool isFolder(const QString& path) const override { return skn::isFolder(path); }
    QStringList namesIn(const QString& folder) const override { return skn::namesIn(folder); }
};

} // namespace

SharedTree diskTree() {
    static const SharedTree tree = std::make_shared<DiskTree>();
    return tree;
}

bool isZip(const QByteArray& bytes) {
    // An entry, the end of an empty zip, or the mark of a split one.
    return bytes.startsWith("PK\3\4") || bytes.startsWith("PK\5\6") || bytes.startsWith("PK\7\10");
}

bool isZipFile(const QString& path) {
    // Opening a pipe would wait, and reading it would use it up.
    if (!isRegularFile(path))
        return false;
    QByteArray start(4, '\0');
    const os::Stream stream = os::openToRead(path);
    return stream && std::fread(start.data(), start.size(), 1, stream.get()) == 1 && isZip(start);
}

QString zipOnPath(const QString& path) {
    QString start = path;
    while (!start.isEmpty() && !pathExists(start))
        start.truncate(std::max<qsizetype>(start.lastIndexOf('/'), 0));
    return isZipFile(start) ? start : QString();
}

} // namespace skn
