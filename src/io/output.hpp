#pragma once

#include "io/claim.hpp"

#include <QIODevice>
#include <functional>
#include <vector>

namespace skn {

/// Writes a file whole or not at all; "-" is standard output. Makes missing folders, and replaces only a
/// regular file that the claim allows or that has the same bytes. `fill` need not check its writes.
Status writeFile(const QString& path, const Claim& claim, const std::function<Status(QIODevice&)>& fill);
/// For a file that is the program's own to keep, or that the user has just agreed to replace.
Status replaceFile(const QString& path, const QByteArray& bytes);

struct FileContent {
    QString path;
    QByteArray bytes;

    friend bool operator==(const FileContent&, const FileContent&) = default;
};

/// Files that belong together. The last one is the main file, which refers to the others.
using FileSet = std::vector<FileContent>;

/// Why each of the files may not be written; empty if all may.
std::vector<Diagnostic> refusalsOf(const FileSet& files, const Claim& claim);
/// Writes all the files before it puts any in place, so that a refusal or a full disk changes none of them.
Status writeFiles(const FileSet& files, const Claim& claim);
/// Removes a file that is no longer wanted, if it is our own unchanged output. Says whether it did.
bool removeIfOurs(const QString& path, Claim claim);

} // namespace skn
