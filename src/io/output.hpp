#pragma once

#include "io/result.hpp"

#include <QFileDevice>
#include <QStringList>

#include <functional>
#include <memory>
#include <span>

namespace skn {

/// A file that appears whole on commit() or not at all. The path "-" is standard output.
class Output {
public:
    /// Makes missing folders, and refuses to replace anything but a regular file.
    static Result<Output> open(const QString& path);

    /// A failed write need not be checked: flush() and commit() report it.
    QIODevice& device() { return *file_; }
    Status flush();
    Status commit();

private:
    Output(QString path, std::unique_ptr<QFileDevice> file)
        : path_(std::move(path)), file_(std::move(file)) {}

    QString path_;
    std::unique_ptr<QFileDevice> file_;
};

/// Opens, fills and commits one Output.
Status writeFile(const QString& path, const std::function<Status(QIODevice&)>& fill);
Status writeFile(const QString& path, const QByteArray& bytes);

struct FileContent {
    QString path;
    QByteArray bytes;
    friend bool operator==(const FileContent&, const FileContent&) = default;
};
/// Files that belong together. The last one is the main file, which refers to the others.
using FileSet = std::vector<FileContent>;

/// Writes all the files before it puts any in place, so that a full disk changes none of them.
/// Only the main file may replace one of `inputs`; a side file that would change an input is refused.
Status writeFiles(const FileSet& files, const QStringList& inputs = {});

/// Refuses `path` if it is one of `inputs`.
Status refuseInput(const QString& path, const QStringList& inputs);

} // namespace skn
