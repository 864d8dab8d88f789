#include "io/output.hpp"

#include "io/files.hpp"
#include "io/native_paths.hpp"
#include "io/system.hpp"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLockFile>
#include <QMimeDatabase>
#include <QSaveFile>

#include <deque>

namespace skn {
namespace {

Failure unwritable(const QString& path, const QString& cause) {
    return fail(Code::CannotWrite, {path == "-" ? "<stdout>" : path},
                i18n("cannot write the file: {}", cause));
}

/// Stands in front of a QSaveFile, which takes a write that a full disk cuts short for a success.
class Output : public QIODevice {
public:
    // What is edited in place may be the user's only copy, so it does not become ours.
    Output(QString path, const Claim& claim)
        : path_(std::move(path)), kind_(claim.kind), digest_(kind_),
          entersLedger_(path_ != "-" && kind_ != OutputKind::Work && claim.entersLedger &&
                        !claim.grants(path_)) {}

    Status start() {
        open(WriteOnly | Unbuffered);
        if (path_ == "-") {
            file_ = &standardOutput_;
            return standardOutput_.open(fileno(stdout), openMode()) ? Status()
                                                                    : unwritable(path_, file_->errorString());
        }
        if (hasRawBytes(path_))
            return unwritable(path_, i18n("its name is not valid UTF-8; choose another"));
        if (const os::FileKind kind = os::kindOfFile(path_);
            kind != os::FileKind::Missing && kind != os::FileKind::Regular)
            return unwritable(
                path_, i18n("it exists and is not a regular file; to write to a pipe or a device, use -o -"));
        if (const QString folder = QFileInfo(path_).path(); !isFolder(folder) && !QDir().mkpath(folder))
            return unwritable(path_, i18n("cannot make the folder {}", folder));
        saveFile_.setFileName(path_);
        return saveFile_.open(openMode()) ? Status() : unwritable(path_, file_->errorString());
    }

    Status written() const { return failure_ ? unwritable(path_, *failure_) : Status(); }

    Status replaceable() const {
        return file_ == &saveFile_ && os::isHeldOpen(path_)
                   ? unwritable(path_,
                                i18n("another program has it open; close it there, or choose another name"))
                   : Status();
    }

    Status commit() {
        SKN_CHECK(written());
        SKN_CHECK(replaceable());
        if (file_ == &saveFile_ && !saveFile_.commit())
            return unwritable(path_, file_->errorString());
        if (entersLedger_)
            Ledger::note(digest_.result());
        return {};
    }

    bool isSameAsBefore() const { return digest_.result() == OutputDigest::ofFile(path_, kind_); }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char* data, qint64 size) override {
        if (!failure_ && file_->write(data, size) != size)
            failure_ = qt_error_string();
        digest_.add({data, size});
        return failure_ ? -1 : size;
    }

private:
    QString path_;
    OutputKind kind_;
    OutputDigest digest_;
    bool entersLedger_;
    QSaveFile saveFile_;
    QFile standardOutput_;
    QFileDevice* file_ = &saveFile_;
    std::optional<QString> failure_;
};

} // namespace

Status writeFile(const QString& path, const Claim& claim, const std::function<Status(QIODevice&)>& fill) {
    Status allowed = path == "-" ? Status() : claim.check(path);
    if (!allowed && allowed.error().code == Code::WouldOverwriteInput)
        return allowed;
    Output output(path, claim);
    SKN_CHECK(output.start());
    Status filled = fill(output);
    // The device knows the cause better than an encoder does.
    SKN_CHECK(output.written());
    if (!filled && filled.error().place.file.isEmpty())
        filled.error().place.file = path;
    SKN_CHECK(filled);
    // A stranger's file may still turn out to be what we would write, as in a fresh clone of a project.
    return allowed || output.isSameAsBefore() ? output.commit() : allowed;
}

Status replaceFile(const QString& path, const QByteArray& bytes) {
    return writeFiles({{path, bytes}}, Claim::over(path));
}

std::vector<Diagnostic> refusalsOf(const FileSet& files, const Claim& claim) {
    std::vector<Diagnostic> refusals;
    for (const FileContent& file : files)
        if (const Status allowed = claim.check(file.path);
            !allowed && file.path != "-" && readFile(file.path) != file.bytes)
            refusals.push_back(allowed.error());
    return refusals;
}

Status writeFiles(const FileSet& files, const Claim& claim) {
    const QString& main = files.back().path;
    if (files.size() > 1 && main == "-")
        return unwritable("-", i18n("the result is more than one file, so it needs a file's name"));
    if (std::ranges::count(files, main, &FileContent::path) > 1)
        return unwritable(main, i18n("its image would have the same name; choose another extension"));
    if (const std::vector<Diagnostic> refusals = refusalsOf(files, claim); !refusals.empty())
        return Failure(refusals.front());
    std::deque<Output> outputs;
    for (const FileContent& file : files) {
        // An image that stays as it is keeps its date, and a paint program that has it open is not alarmed.
        if (file.path != main && readFile(file.path) == file.bytes)
            continue;
        Output& output = outputs.emplace_back(file.path, claim);
        SKN_CHECK(output.start());
        output.write(file.bytes);
        SKN_CHECK(output.written());
    }
    for (const Output& output : outputs)
        SKN_CHECK(output.replaceable());
    for (Output& output : outputs)
        SKN_CHECK(output.commit());
    return {};
}

Status updateFile(const QString& path, const FileChange& change) {
    // Also if nothing changes now, the caller learns whether it could. An output that is not committed leaves
    // nothing behind.
    SKN_CHECK(Output(path, {}).start());
    // Two names of one file must come to one lock.
    const QString real = pathExists(path) ? os::resolvedName(path) : absolutePath(path);
    QLockFile lock(pathBeside(real, '.' + QFileInfo(real).fileName() + ".lock"));
    constexpr std::chrono::minutes patience(2);
    if (!lock.tryLock(patience))
        return unwritable(path, lock.error() == QLockFile::LockFailedError
                                    ? i18n("another program keeps it locked")
                                    : i18n("cannot make a lock file beside it"));
    const auto standing = [&] { return pathExists(path) ? readFile(path) : Result<QByteArray>(); };
    // Text editors know nothing of the lock, so the file is looked at again just before it is replaced.
    constexpr int attempts = 5;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        SKN_TRY(before, standing());
        SKN_TRY(after, change(before));
        if (after == before)
            return {};
        Output output(path, {});
        SKN_CHECK(output.start());
        output.write(after);
        if (standing() == before)
            return output.commit();
    }
    return unwritable(path, i18n("another program keeps changing it"));
}

Status refuseMisleadingName(const QString& path, const QStringList& extensions) {
    static const QStringList ofSokoban{"skn", "ini", "tsx", "tmx", "tmj", "sok", "xsb", "slc"};
    static const QStringList ofAnyContent{"application/octet-stream", "application/x-trash", "text/plain"};
    const QString extension = extensionOf(path);
    if (extension.isEmpty() || extensions.contains(extension))
        return {};
    const QMimeType kind = QMimeDatabase().mimeTypeForFile("a." + extension, QMimeDatabase::MatchExtension);
    if (!ofSokoban.contains(extension) && (!kind.isValid() || ofAnyContent.contains(kind.name())))
        return {};
    return fail(Code::Usage, {path},
                i18n("a .{} file is written, but this name says another kind; expected one that ends in .{}",
                     extensions.front(), extensions.join(", .")));
}

} // namespace skn
