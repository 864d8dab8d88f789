#include "io/image_paths.hpp"

#include "io/files.hpp"
#include "io/native_paths.hpp"
#include "io/system.hpp"

#include <QDir>
#include <QRegularExpression>

namespace skn {
namespace {

/// The entry of `folder` with this name, in whatever letter case it has.
QString entryIgnoringCase(const FileTree& tree, const QDir& folder, const QString& name) {
    // A Latin-1 name in the text may be Latin-1 on disk too, as old archives unpack.
    const QString asLatin1 = fromNativeBytes(name.toLatin1());
    if (!tree.exists(folder.filePath(name)))
        for (const QString& entry : tree.namesIn(folder.path()))
            if (entry.compare(name, Qt::CaseInsensitive) == 0 ||
                entry.compare(asLatin1, Qt::CaseInsensitive) == 0)
                return entry;
    return name;
}

QString resolveIgnoringCase(const FileTree& tree, QString path, const QString& relative) {
    for (const QString& part : relative.split('/', Qt::SkipEmptyParts)) {
        const QDir folder(path);
        path = folder.filePath(entryIgnoringCase(tree, folder, part));
    }
    return QDir::cleanPath(path);
}

bool leadsOutOf(const QString& folder, const QString& file) {
    const QString home = os::resolvedName(folder);
    return isRegularFile(file) && !os::resolvedName(file).startsWith(home.endsWith('/') ? home : home + '/');
}

} // namespace

ExternalImage readExternalImage(const QString& skinPath, const QString& name, const FileTree& tree) {
    static const QRegularExpression network(R"(^(//|[A-Za-z][\w+.-]+://))");
    static const QRegularExpression drive(R"(^[A-Za-z]:)");
    constexpr qsizetype longestPath = 4096;
    QString relative = QString(name).replace('\\', '/');
    if (relative.contains(network))
        return {.bytes =
                    fail(Code::NetworkPath, {},
                         i18n("it is a network path, which is never opened; put the image beside the skin"))};
    if (relative.size() > longestPath || relative.contains(QChar::Null))
        return {.bytes = fail(Code::FileNotFound, {}, i18n("no file can have this name"))};
    const QString asWritten = relative;
    const bool onWindowsDrive = relative.contains(drive) || name.startsWith('\\');
    if (onWindowsDrive)
        relative = relative.remove(drive).section('/', -1);
    const QString folder = QFileInfo(skinPath).path();
    QString path = resolveIgnoringCase(tree, relative.startsWith('/') ? "/" : folder, relative);
    // An image beside the skin comes first, so that the skin looks the same on a system without drives.
    if (asWritten.contains(drive) && QDir::isAbsolutePath(asWritten) && !tree.exists(path) &&
        tree.exists(asWritten))
        path = asWritten;
    const QString fromFolder =
        QDir(QDir(folder).absolutePath()).relativeFilePath(QFileInfo(path).absoluteFilePath());
    return {path, tree.read(path),
            fromFolder.startsWith("../") || QDir::isAbsolutePath(fromFolder) || leadsOutOf(folder, path)};
}

Status refuseOutsideFiles(const QString& source, const QStringList& files) {
    const QString folder = isFolder(source) ? source : QFileInfo(source).path();
    QStringList outside;
    for (const QString& file : files)
        if (!isSameFile(file, source) && leadsOutOf(folder, file))
            outside << os::resolvedName(file);
    if (outside.isEmpty())
        return {};
    outside.removeDuplicates();
    constexpr qsizetype mostNamed = 5;
    return fail(Code::OutsideFile, {source},
                i18n("it uses a file from outside its own folder, which would be copied too: {}",
                     shortList(outside, mostNamed)));
}

} // namespace skn
