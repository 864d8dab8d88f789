#pragma once

#include "app/studio/studio_document.hpp"

#include <QTemporaryDir>

namespace skn {

/// Hands the strip to a paint program, and brings each of its saves back as an edit.
class PaintLink : public QObject {
    Q_OBJECT

public:
    explicit PaintLink(StudioDocument& document);

    /// The file to paint: the skin's own if it is on disk as it is here, else a working copy.
    Result<QString> fileToPaint();

private:
    void takeSave();
    void updateCopy();

    StudioDocument& document_;
    std::optional<QTemporaryDir> folder_;
    QString copy_; ///< Empty while there is none.
    QImage copied_;
    FileWatcher watcher_;
};

} // namespace skn
