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

/// Gets a file's bytes, which are none if it is missing, and gives its new bytes.
using FileChange = std::function<Result<QByteArray>(const QByteArray&)>;
/// Changes a file of the user's as it stands now, under a lock that other runs of SknKit respect. If another
/// program saves the file meanwhile, `change` is called again with that. A file that cannot be written is
/// an error even if there is no change.
Status updateFile(const QString& path, const FileChange& change);

/// Refuses a name whose extension promises another kind of file than one with any of these `extensions`, as
/// .zip does for a skin's text. A name that promises nothing, such as a.tmp, passes.
Status refuseMisleadingName(const QString& path, const QStringList& extensions);

} // namespace skn
