#pragma once

#include "app/widgets/message_bar.hpp"

#include <QFileDialog>
#include <QMimeData>
#include <QStringList>

namespace skn {

/// The local files of a drop or a paste.
QStringList localFilesOf(const QMimeData& data);

/// For a file dialog: the files of every format that can be read.
QString filterOrAllFiles(const QString& kind, const QString& patterns);
QString skinFileFilter();
QString levelFileFilter();
QString levelOrPictureFilter();

/// Dialogs for the same kind of file open in the folder where the last of them chose one.
enum class FileKind { Levels, Skins, Art, Solutions, Pictures, Sites };

/// Empty if the user gives up. A suggestion with a folder of its own starts there.
QStringList chooseIn(QFileDialog& dialog, FileKind kind, const QString& suggestion = {});
QString askForFile(QWidget& parent, FileKind kind, const QString& title, const QString& filter);
QStringList askForFiles(QWidget& parent, FileKind kind, const QString& title, const QString& filter);
QString askForFolder(QWidget& parent, FileKind kind, const QString& title);

/// A path to write, or an empty one if the user gives up. A name without an extension gets the first of
/// `extensions`, and one that promises another kind of file is refused in the bar. The dialog itself asks
/// before that file is replaced.
QString askForSavePath(MessageBar& messages, FileKind kind, const QString& title, const QString& suggestion,
                       const QStringList& extensions);

} // namespace skn
