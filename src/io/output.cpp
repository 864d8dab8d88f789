#include "io/output.hpp"

#include "io/files.hpp"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace skn {
namespace {

Failure unwritable(const QString& path, const QString& cause) {
    return fail("cannot-write", {path == "-" ? "<stdout>" : path}, "cannot write the file: " + cause);
}

} // namespace

Result<Output> Output::open(const QString& path) {
    if (path == "-") {
        auto stream = std::make_unique<QFile>();
        if (!stream->open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered))
            return unwritable(path, stream->errorString());
        return Output(path, std::move(stream));
    }
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        return unwritable(path,
                          "it exists and is not a regular file; to write to a pipe or a device, use -o -");
    if (!QDir().mkpath(info.path()))
        return unwritable(path, qformat("cannot make the folder {}", info.path()));
    auto file = std::make_unique<QSaveFile>(path);
    if (!file->open(QIODevice::WriteOnly))
        return unwritable(path, file->errorString());
    return Output(path, std::move(file));
}

Status Output::flush() {
    if (file_->error() != QFileDevice::NoError || !file_->flush())
        return unwritable(path_, file_->errorString());
    return {};
}

Status Output::commit() {
    // QSaveFile::commit() itself overlooks a disk that fills during its last flush.
    SKN_CHECK(flush());
    if (auto* file = qobject_cast<QSaveFile*>(file_.get()); file != nullptr && !file->commit())
        return unwritable(path_, file->errorString());
    return {};
}

Status writeFile(const QString& path, const std::function<Status(QIODevice&)>& fill) {
    SKN_TRY(output, Output::open(path));
    Status filled = fill(output.device());
    // The device knows the cause better than an encoder does.
    SKN_CHECK(output.flush());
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
                return fail("would-overwrite-input", {path},
                            "this is an input and would be overwritten; choose another name with -o");
    return {};
}

Status writeFiles(const FileSet& files, const QStringList& inputs) {
    std::vector<Output> outputs;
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
        SKN_TRY(output, Output::open(file.path));
        output.device().write(file.bytes);
        SKN_CHECK(output.flush());
        outputs.push_back(std::move(output));
    }
    for (Output& output : outputs)
        SKN_CHECK(output.commit());
    return {};
}

} // namespace skn
