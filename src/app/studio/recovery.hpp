#pragma once

#include "app/widgets/disk_state.hpp"
#include "app/widgets/draft_file.hpp"

namespace skn {

/// A skin that is being worked on.
struct Draft {
    SknFile file;
    QString encoding;
    /// If not, the file's path is only a suggestion.
    bool hasHome = false;
    DiskState disk;
    /// What was opened, which differs from the file's path for a bundled skin or another format.
    QString origin;
    /// The working copy of the strip that a paint program has, if any.
    QString paintCopy;
};

/// A copy of unsaved work in the user's data folder. It outlives this object only if the program dies.
class Recovery {
public:
    Status keep(const Draft& draft);
    void discard() { file_.discard(); }
    /// Takes over the newest work that a dead studio left, for this skin or, with no path, for any.
    std::optional<Draft> adopt(const QString& skinPath);

private:
    DraftFile file_{"draft"};
};

} // namespace skn
