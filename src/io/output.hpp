#pragma once

#include "io/result.hpp"

#include <QIODevice>
#include <QStringList>

#include <functional>

namespace skn {

/// Writes a file whole or not at all; "-" is standard output. Makes missing folders, and refuses to replace
/// anything but a regular file. `fill` need not check its writes.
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

/// Refuses a side file that would replace something else: a different file, while the main one is not there
/// yet.
Status refuseStrangers(const FileSet& files);

/// Refuses `path` if it is one of `inputs`.
Status refuseInput(const QString& path, const QStringList& inputs);

} // namespace skn
