#include "io/output.hpp"

#include "io/files.hpp"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <deque>

namespace skn {
namespace {

Failure unwritable(const QString& path, const QString& cause) {
    return fail(Code::CannotWrite, {path == "-" ? "<stdout>" : path}, "cannot write the file: " + cause);
}

/// Stands in front of a QSaveFile, which takes a write that a full disk cuts short for a success.
class Output : public QIODevice {
public:
    explicit Output(QString path) : path_(std::move(path)) {}

    Status start() {
        open(WriteOnly | Unbuffered);
        if (path_ == "-") {
            file_ = &standardOutput_;
            return standardOutput_.open(fileno(stdout), openMode()) ? Status()
                                                                    : unwritable(path_, file_->errorString());
        }
        const QFileInfo info(path_);
        if (info.exists() && !info.isFile())
            return unwritable(
                path_, "it exists and is not a regular file; to write to a pipe or a device, use -o -");
        if (!QDir().mkpath(info.path()))
            return unwritable(path_, qformat("cannot make the folder {}", info.path()));
        saveFile_.setFileName(path_);
        return saveFile_.open(openMode()) ? Status() : unwritable(path_, file_->errorString());
    }

    Status written() const { return failure_ ? unwritable(path_, *failure_) : Status(); }

    Status commit() {
        SKN_CHECK(written());
        return file_ != &saveFile_ || saveFile_.commit() ? Status() : unwritable(path_, file_->errorString());
    }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char* data, qint64 size) override {
        if (!failure_ && file_->write(data, size) != size)
            failure_ = qt_error_string();
        return failure_ ? -1 : size;
    }

private:
    QString path_;
    QSaveFile saveFile_;
    QFile standardOutput_;
    QFileDevice* file_ = &saveFile_;
    std::optional<QString> failure_;
};

} // namespace

Status writeFile(const QString& path, const std::function<Status(QIODevice&)>& fill) {
    Output output(path);
    SKN_CHECK(output.start());
    Status filled = fill(output);
    // The device knows the cause better than an encoder does.
    SKN_CHECK(output.written());
    if (!filled && filled.error().place.file.isEmpty())
        filled.error().place.file = path;
    return filled ? output.commit() : filled;
}

Status writeFile(const QString& path, const QByteArray& bytes) {
    return writeFiles({{path, bytes}});
}

Status refuseInput(const QString& path, const QStringList& inputs) {
    if (QFileInfo::exists(path))
        for (const QString& input : inputs)
            if (isSameFile(path, input))
                return fail(Code::WouldOverwriteInput, {path},
                            "this is an input and would be overwritten; choose another name with -o");
    return {};
}

Status refuseStrangers(const FileSet& files) {
    const QString& main = files.back().path;
    for (const FileContent& file : files)
        if (!QFileInfo::exists(main) && QFileInfo::exists(file.path) && readFile(file.path) != file.bytes)
            return fail(
                Code::FileExists, {file.path},
                qformat(
                    "this file exists, and writing {} would replace it; move it away, or choose another name",
                    main));
    return {};
}

Status writeFiles(const FileSet& files, const QStringList& inputs) {
    std::deque<Output> outputs;
    for (const FileContent& file : files) {
        if (&file != &files.back()) {
            if (files.back().path == "-")
                return unwritable("-", "the result is more than one file; give -o a file name");
            if (file.path == files.back().path)
                return unwritable(file.path, "its image would have the same name; choose another extension");
            if (readFile(file.path) == file.bytes)
                continue;
            SKN_CHECK(refuseInput(file.path, inputs));
        }
        Output& output = outputs.emplace_back(file.path);
        SKN_CHECK(output.start());
        output.write(file.bytes);
        SKN_CHECK(output.written());
    }
    for (Output& output : outputs)
        SKN_CHECK(output.commit());
    return {};
}

} // namespace skn
