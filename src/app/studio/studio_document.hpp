#pragma once

#include "app/studio/recovery.hpp"
#include "app/widgets/file_watcher.hpp"
#include "authoring/check.hpp"

#include <QUndoStack>

namespace skn {

/// The skin in the studio: its undo history, its files on disk, and what `check` finds in it.
class StudioDocument : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<Status(SknFile&)>;

    StudioDocument();
    ~StudioDocument() override;
    Q_DISABLE_COPY_MOVE(StudioDocument)

    /// Any format, also with errors. Of a .skn whose editing was cut off by a crash, the unsaved work comes
    /// back.
    Status open(const QString& pathOrName, const ReadOptions& options, Diagnostics& diagnostics);
    /// A skin that is not on disk yet.
    void startWith(SknFile file);
    /// Brings back the newest unsaved work that a crash left, and says whether there was any.
    bool recover(const QString& skinPath = {});

    const SknFile& file() const { return draft_.file; }
    const Skin& skin() const { return checked_.skin; }
    const std::vector<Diagnostic>& problems() const { return checked_.diagnostics; }
    bool hasErrors() const;
    bool hasHome() const { return draft_.hasHome; }
    bool isModified() const { return !history_.isClean(); }
    QUndoStack& history() { return history_; }

    /// The one way to change the skin. Edits in a row with the same `mergeKey` are undone together.
    void apply(const QString& name, const Edit& edit, const QString& mergeKey = {});

    /// The files that save() would destroy without the studio having seen them.
    QStringList conflicts(const QString& path) const;
    Status save(const QString& path);

Q_SIGNALS:
    void changed();
    /// Before and after another skin takes the place of the last.
    void aboutToBeReplaced();
    void replaced();
    void failed(const skn::Diagnostic& cause);
    void notice(const QString& text);

private:
    class Command;

    void replace(Draft draft);
    void setFile(const SknFile& file);
    void followDisk();
    void followImage(ImageRole role);
    void keepForRecovery();

    Draft draft_;
    CheckedSkin checked_;
    QUndoStack history_;
    FileWatcher watcher_;
    Recovery recovery_;
    QTimer recoveryTimer_;
};

} // namespace skn
