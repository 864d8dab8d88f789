#pragma once

#include "app/studio/studio_document.hpp"

namespace skn {

/// Hands the strip to a paint program, and brings each save of a working copy back as an edit.
class PaintLink : public QObject {
    Q_OBJECT

public:
    explicit PaintLink(StudioDocument& document);

    /// The file to paint: the skin's own if it is on disk as it is here, else a working copy.
    /// A copy is never overwritten or deleted, since the paint program may outlive the studio.
    Result<QString> fileToPaint();

private:
    void takeSave();

    StudioDocument& document_;
    FileWatcher watcher_;
};

} // namespace skn
