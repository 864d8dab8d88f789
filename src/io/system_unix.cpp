#include "io/system.hpp"

#ifndef Q_OS_WIN

#include "io/native_paths.hpp"

#include <QStandardPaths>
#include <algorithm>
#include <csignal>
#include <filesystem>
#include <unistd.h>

namespace skn::os {
namespace {

std::filesystem::path nativePath(const QString& path) {
    return toNativeBytes(path).toStdString();
}

} // namespace

void startProgram(int& /*argc*/, char**& /*argv*/) {
    // A file size limit then fails the write, as a full disk does, instead of killing the program.
    std::signal(SIGXFSZ, SIG_IGN);
}

Result<int> handOverTo(const QString& program, const QStringList& arguments) {
    std::vector<QByteArray> words{toNativeBytes(program)};
    std::ranges::transform(arguments, std::back_inserter(words), toNativeBytes);
    std::vector<char*> argv;
    std::ranges::transform(words, std::back_inserter(argv), [](QByteArray& word) { return word.data(); });
    argv.push_back(nullptr);
    execv(argv.front(), argv.data());
    return fail(Code::NoDesktopApp, {program}, qt_error_string());
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void writeText(std::FILE* stream, const QString& text) {
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
}

void showStartError(const QString& text) {
    writeText(stderr, text + '\n');
}

FileKind kindOfFile(const QString& path) {
    std::error_code failed;
    const std::filesystem::file_status status = std::filesystem::status(nativePath(path), failed);
    if (failed)
        return FileKind::Missing;
    if (is_regular_file(status))
        return FileKind::Regular;
    return is_directory(status) ? FileKind::Folder : FileKind::Other;
}

QStringList folderEntries(const QString& folder) {
    QStringList names;
    std::error_code failed;
    for (std::filesystem::directory_iterator entry(nativePath(folder), failed), end; entry != end;
         entry.increment(failed))
        names << fromNativeBytes(entry->path().filename().native());
    return names;
}

QString absoluteName(const QString& path) {
    std::error_code failed;
    return fromNativeBytes(std::filesystem::absolute(nativePath(path), failed).native());
}

QString resolvedName(const QString& path) {
    std::error_code failed;
    return fromNativeBytes(std::filesystem::canonical(nativePath(path), failed).native());
}

bool areOneFile(const QString& one, const QString& other) {
    std::error_code failed;
    return std::filesystem::equivalent(nativePath(one), nativePath(other), failed);
}

Stream openToRead(const QString& path) {
    return {std::fopen(toNativeBytes(path).constData(), "rb"), std::fclose};
}

bool isHeldOpen(const QString& /*path*/) {
    return false;
}

QString dataHome() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
}

QString settingsHome() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
}

int pcScanCode(quint32 native) {
    // X11 and Wayland start 8 higher.
    return static_cast<int>(native) - 8;
}

// Fontconfig knows the system's fonts, and the packages depend on the one for labels.
void pointQtAtFonts() {}

QStringList ownFontFiles() {
    return {};
}

} // namespace skn::os

#endif
