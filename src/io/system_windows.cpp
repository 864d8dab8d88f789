#include "io/system.hpp"

#ifdef Q_OS_WIN

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QFont>
#include <QProcess>
#include <QStandardPaths>
#include <QThread>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#include <span>

// The C runtime's own parser of the command line, which its headers do not declare.
extern "C" int __wgetmainargs(int* argc, wchar_t*** argv, wchar_t*** environment, int expandWildcards,
                              int* startInfo);

namespace skn::os {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// In the form that lifts the limit of 260 characters, and in which CON is a name like any other.
std::wstring nativePath(const QString& path) {
    const QString full = QDir::toNativeSeparators(absoluteName(path));
    if (full.startsWith(R"(\\?\)"))
        return full.toStdWString();
    return (full.startsWith(R"(\\)") ? R"(\\?\UNC)" + full.sliced(1) : R"(\\?\)" + full).toStdWString();
}

/// Null on failure.
Handle openHandle(const QString& path, DWORD access, DWORD sharing) {
    const HANDLE handle = CreateFileW(nativePath(path).c_str(), access, sharing, nullptr, OPEN_EXISTING,
                                      FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

std::optional<std::array<DWORD, 3>> identityOf(const QString& path) {
    const Handle handle = openHandle(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE);
    BY_HANDLE_FILE_INFORMATION info{};
    if (!handle || GetFileInformationByHandle(handle.get(), &info) == 0)
        return std::nullopt;
    return std::array{info.dwVolumeSerialNumber, info.nFileIndexHigh, info.nFileIndexLow};
}

HANDLE handleOf(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

} // namespace

void startProgram(int& argc, char**& argv) {
    // main() gets its arguments in the ANSI code page, with "?" for most of the world's letters.
    wchar_t** wide = nullptr;
    wchar_t** environment = nullptr;
    int startInfo = 0;
    // The runtime expands wildcards even in quotes, but "sets/*" is the name of a collection.
    const bool expands = !QString::fromWCharArray(GetCommandLineW()).contains("*\"");
    __wgetmainargs(&argc, &wide, &environment, expands ? 1 : 0, &startInfo);
    static std::vector<QByteArray> words;
    static std::vector<char*> pointers;
    for (const wchar_t* word : std::span(wide, argc))
        pointers.push_back(words.emplace_back(QString::fromWCharArray(word).toUtf8()).data());
    pointers.push_back(nullptr);
    argv = pointers.data();
    for (std::FILE* stream : {stdin, stdout, stderr})
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
    // Qt's compiled regular expressions keep a thread_local object, and MinGW frees its memory before its
    // destructor runs. Any thread that had matched one could crash as it ended.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
    // wine names its font by this alias. Qt would take the first font of all, which may be for formulas.
    QFont::insertSubstitution("MS Shell Dlg", "DejaVu Sans");
}

Result<int> handOverTo(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForStarted(-1))
        return fail(Code::NoDesktopApp, {program}, process.errorString());
    process.waitForFinished(-1);
    // A program with windows cannot write to our console by itself.
    writeText(stderr, QString::fromUtf8(process.readAllStandardError()));
    return process.exitCode();
}

bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

void writeText(std::FILE* stream, const QString& text) {
    if (isTerminal(stream)) {
        // A console would read bytes in its own code page.
        std::fflush(stream);
        DWORD written = 0;
        WriteConsoleW(handleOf(stream), text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr);
        return;
    }
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    // Into a pipe or a file, this runtime holds back even standard error.
    if (stream == stderr)
        std::fflush(stream);
}

void showStartError(const QString& text) {
    if (const DWORD kind = GetFileType(handleOf(stderr)); kind == FILE_TYPE_PIPE || kind == FILE_TYPE_DISK)
        writeText(stderr, text + '\n');
    else
        MessageBoxW(nullptr, text.toStdWString().c_str(), L"SknKit", MB_OK | MB_ICONERROR);
}

FileKind kindOfFile(const QString& path) {
    const DWORD attributes =
        path.isEmpty() ? INVALID_FILE_ATTRIBUTES : GetFileAttributesW(nativePath(path).c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return FileKind::Missing;
    return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileKind::Folder : FileKind::Regular;
}

QStringList folderEntries(const QString& folder) {
    constexpr auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    return folder.isEmpty() ? QStringList() : QDir(folder).entryList(everything, QDir::Unsorted);
}

QString absoluteName(const QString& path) {
    return QFileInfo(path).absoluteFilePath();
}

QString resolvedName(const QString& path) {
    return QFileInfo(path).canonicalFilePath();
}

bool areOneFile(const QString& one, const QString& other) {
    const auto identity = identityOf(one);
    return identity && identity == identityOf(other);
}

Stream openToRead(const QString& path) {
    return {_wfopen(nativePath(path).c_str(), L"rb"), std::fclose};
}

bool isHeldOpen(const QString& path) {
    // Virus scanners and indexers open each new file for a moment.
    for (const QDeadlineTimer patience(2000); !patience.hasExpired(); QThread::msleep(20))
        if (openHandle(path, DELETE, 0) || GetLastError() != ERROR_SHARING_VIOLATION)
            return false;
    return true;
}

QString dataHome() {
    return QDir::fromNativeSeparators(qEnvironmentVariable("APPDATA"));
}

QString settingsHome() {
    return dataHome();
}

int pcScanCode(quint32 native) {
    return static_cast<int>(native);
}

void pointQtAtFonts() {
    qputenv("QT_QPA_FONTDIR", QStandardPaths::writableLocation(QStandardPaths::FontsLocation).toLocal8Bit());
}

QStringList ownFontFiles() {
    QStringList files;
    for (const QFileInfo& file :
         QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"*.ttf"}))
        files << file.filePath();
    return files;
}

} // namespace skn::os

#endif
