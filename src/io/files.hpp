#pragma once

#include "io/result.hpp"

#include <QByteArray>
#include <QStringList>

namespace skn {

/// A regular file's bytes, within the size limit.
Result<QByteArray> readFile(const QString& path);
Result<QByteArray> readStandardInput();

/// These see every name, where QFileInfo and QDir see only those in UTF-8. Links are followed.
bool pathExists(const QString& path);
bool isRegularFile(const QString& path);
bool isFolder(const QString& path);
/// The names in a folder, sorted without regard to letter case.
QStringList namesIn(const QString& folder);
QString absolutePath(const QString& path);

/// A text that is another once the file has changed.
QString changeMarkOf(const QString& path);

bool isSameFile(const QString& one, const QString& other);

/// The path of a file named `name` in the folder of `path`.
QString pathBeside(const QString& path, const QString& name);
/// The file's name without its folder and last extension.
QString stemOf(const QString& path);
/// The last extension in lower case, without the dot.
QString extensionOf(const QString& path);

/// A user's text as one file name that is valid on every common system and stays in its folder.
QString safeFileName(const QString& text);

/// `sknkit` in the user's standard data folder.
QString userDataFolder();

} // namespace skn
