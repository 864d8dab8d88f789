#pragma once

#include "app/widgets/message_bar.hpp"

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

/// A path to write, or an empty one if the user gives up. A name without an extension gets the first of
/// `extensions`, and one that promises another kind of file is refused in the bar. The dialog itself asks
/// before that file is replaced.
QString askForSavePath(MessageBar& messages, const QString& title, const QString& suggestion,
                       const QStringList& extensions);

} // namespace skn
