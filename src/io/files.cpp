#include "io/files.hpp"

#include "io/limits.hpp"
#include "io/system.hpp"
#include "io/text.hpp"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace skn {
namespace {

Failure fileTooLarge(const QString& name) {
    return fail(Code::FileTooLarge, {name},
                i18n("the file is larger than the limit of {} MiB", limits::fileBytes >> 20));
}

Failure unreadable(const QString& name, const QString& cause) {
    return fail(Code::CannotRead, {name}, i18n("cannot read the file: {}", cause));
}

Result<QByteArray> readWithinLimit(QFile& file, const QString& name) {
    // A pipe has no size to check first, and on Windows it is an error to ask. So it is read in pieces.
    const qint64 size = file.isSequential() ? 0 : file.size();
    if (size > limits::fileBytes)
        return fileTooLarge(name);
    constexpr qint64 piece = 1 << 18;
    QByteArray bytes;
    for (QByteArray more; !(more = file.read(std::max(piece, size - bytes.size()))).isEmpty();) {
        bytes += more;
        if (bytes.size() > limits::fileBytes)
            return fileTooLarge(name);
    }
    if (file.error() != QFile::NoError)
        return unreadable(name, file.errorString());
    return bytes;
}

// Only Qt knows the files that are built into the program.
bool isBuiltIn(const QString& path) {
    return path.startsWith(":/");
}

os::FileKind kindAt(const QString& path) {
    using enum os::FileKind;
    if (isBuiltIn(path))
        return QFileInfo(path).isDir() ? Folder : (QFileInfo::exists(path) ? Regular : Missing);
    return os::kindOfFile(path);
}

} // namespace

bool pathExists(const QString& path) {
    return kindAt(path) != os::FileKind::Missing;
}

bool isRegularFile(const QString& path) {
    return kindAt(path) == os::FileKind::Regular;
}

bool isFolder(const QString& path) {
    return kindAt(path) == os::FileKind::Folder;
}

QStringList namesIn(const QString& folder) {
    QStringList names = isBuiltIn(folder) ? QDir(folder).entryList() : os::folderEntries(folder);
    // Twice, so that names which differ only in case have an order too.
    names.sort();
    std::ranges::stable_sort(names, {}, [](const QString& name) { return name.toCaseFolded(); });
    return names;
}

QString absolutePath(const QString& path) {
    return isBuiltIn(path) ? path : QDir::cleanPath(os::absoluteName(path));
}

Result<QByteArray> readFile(const QString& path) {
    if (!pathExists(path))
        return fail(Code::FileNotFound, {path}, i18n("no such file"));
    if (!isRegularFile(path))
        return fail(Code::NotAFile, {path},
                    isFolder(path) ? i18n("this is a folder; expected a regular file")
                                   : i18n("this is a device or a pipe; expected a regular file"));
    const bool builtIn = isBuiltIn(path);
    const os::Stream stream = builtIn ? os::Stream(nullptr, std::fclose) : os::openToRead(path);
    if (!builtIn && !stream)
        return unreadable(path, qt_error_string());
    QFile file(path);
    if (!(builtIn ? file.open(QIODevice::ReadOnly) : file.open(stream.get(), QIODevice::ReadOnly)))
        return unreadable(path, file.errorString());
    return readWithinLimit(file, path);
}

Result<QByteArray> readStandardInput() {
    QFile input;
    // Given the stream instead of its number, Qt on Windows reports the end of a pipe as an error.
    if (!input.open(fileno(stdin), QIODevice::ReadOnly))
        return unreadable("<stdin>", input.errorString());
    return readWithinLimit(input, "<stdin>");
}

QString changeMarkOf(const QString& path) {
    const QFileInfo info(path);
    const auto time = [&](QFile::FileTime kind) { return info.fileTime(kind).toMSecsSinceEpoch(); };
    return qformat("{} {} {}", info.size(), time(QFile::FileModificationTime),
                   time(QFile::FileMetadataChangeTime));
}

bool isSameFile(const QString& one, const QString& other) {
    if (one == other)
        return pathExists(one);
    return !isBuiltIn(one) && !isBuiltIn(other) && os::areOneFile(one, other);
}

QString pathBeside(const QString& path, const QString& name) {
    return path.left(path.size() - QFileInfo(path).fileName().size()) + name;
}

QString stemOf(const QString& path) {
    return QFileInfo(path).completeBaseName();
}

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

QString safeFileName(const QString& text) {
    static const QRegularExpression forbidden(R"([/\\:*?"<>|])");
    static const QRegularExpression badEnds(R"(^[.\s-]+|[.\s]+$)");
    static const QRegularExpression windowsDevice(
        R"(^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$))",
        QRegularExpression::CaseInsensitiveOption);
    // File systems allow 255 bytes; this leaves room for the rest of the name.
    constexpr qsizetype mostBytes = 160;
    QString name = singleLine(text.left(mostBytes));
    while (name.toUtf8().size() > mostBytes || (!name.isEmpty() && name.back().isHighSurrogate()))
        name.chop(1);
    name.replace(forbidden, "_").remove(badEnds);
    return name.isEmpty() || name.contains(windowsDevice) ? '_' + name : name;
}

QString userDataFolder() {
    return os::dataHome() + "/sknkit";
}

} // namespace skn
