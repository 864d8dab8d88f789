#pragma once

#include "io/result.hpp"

#include <QStringList>
#include <cstdio>
#include <memory>

/// All that differs between Unix and Windows. system_unix.cpp and system_windows.cpp each have one side.
namespace skn::os {

/// Call it first. Afterwards the arguments are what fromNativeBytes() takes, with wildcards expanded, and the
/// standard streams pass bytes unchanged.
void startProgram(int& argc, char**& argv);
/// Gives the user another program in place of this one. Where it returns, the value is that one's status.
Result<int> handOverTo(const QString& program, const QStringList& arguments);

bool isTerminal(std::FILE* stream);
/// As UTF-8, or as a terminal needs it. A failure shows in ferror().
void writeText(std::FILE* stream, const QString& text);
/// Says why a program with windows cannot start, even if nothing reads its standard error.
void showStartError(const QString& text);

enum class FileKind { Missing, Regular, Folder, Other };
using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

// These see every name that the system allows, and follow links.
FileKind kindOfFile(const QString& path);
QStringList folderEntries(const QString& folder);
QString absoluteName(const QString& path);
/// The absolute name with no link in it. Empty if there is no such file.
QString resolvedName(const QString& path);
bool areOneFile(const QString& one, const QString& other);
/// Null on failure, with the cause in errno.
Stream openToRead(const QString& path);

/// Whether a file that another program has open cannot be replaced, even after a moment's wait.
bool isHeldOpen(const QString& path);

/// The folders under which programs keep a user's data and settings.
QString dataHome();
QString settingsHome();

/// The place of a key as a PC keyboard numbers it, from Qt's native scan code.
int pcScanCode(quint32 native);

/// Call it before Qt starts without a display, so that it finds fonts.
void pointQtAtFonts();
/// Font files that come with the program, because the system lacks them.
QStringList ownFontFiles();

} // namespace skn::os
