#include "io/files.hpp"

#include "io/limits.hpp"
#include "io/text.hpp"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace skn {
namespace {

Failure fileTooLarge(const QString& name) {
    return fail("file-too-large", {name},
                qformat("the file is larger than the limit of {} MiB", limits::fileBytes >> 20));
}

Failure unreadable(const QString& name, const QString& cause) {
    return fail("cannot-read", {name}, "cannot read the file: " + cause);
}

// Reads in pieces, as a stream has no size to check first.
Result<QByteArray> readWithinLimit(QFile& file, const QString& name) {
    constexpr qint64 piece = 1 << 18;
    QByteArray bytes;
    for (QByteArray more; !(more = file.read(std::max(piece, file.size() - bytes.size()))).isEmpty();) {
        bytes += more;
        if (bytes.size() > limits::fileBytes)
            return fileTooLarge(name);
    }
    if (file.error() != QFile::NoError)
        return unreadable(name, file.errorString());
    return bytes;
}

} // namespace

Result<QByteArray> readFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        return fail("file-not-found", {path}, "no such file");
    if (!info.isFile())
        return fail(
            "not-a-file", {path},
            qformat("this is {}; expected a regular file", info.isDir() ? "a folder" : "a device or a pipe"));
    if (info.size() > limits::fileBytes)
        return fileTooLarge(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return unreadable(path, file.errorString());
    return readWithinLimit(file, path);
}

Result<QByteArray> readStandardInput() {
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return unreadable("<stdin>", input.errorString());
    if (input.size() > limits::fileBytes)
        return fileTooLarge("<stdin>");
    return readWithinLimit(input, "<stdin>");
}

bool isSameFile(const QString& one, const QString& other) {
    const QString canonical = QFileInfo(one).canonicalFilePath();
    return !canonical.isEmpty() && canonical == QFileInfo(other).canonicalFilePath();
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
    static const QRegularExpression windowsDevice(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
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
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sknkit";
}

} // namespace skn
