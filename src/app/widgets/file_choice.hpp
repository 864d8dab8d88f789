#pragma once

#include <QMimeData>
#include <QStringList>

namespace skn {

/// The local files of a drop or a paste.
QStringList localFilesOf(const QMimeData& data);

/// For a file dialog: the files of every format that can be read.
QString filterOrAllFiles(const QString& kind, const QString& patterns);
QString skinFileFilter();
QString levelFileFilter();

} // namespace skn
