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

    /// What goes with an edit outside the skin's file, such as a sheet's grid.
    struct SideEffect {
        std::function<void()> undo;
        std::function<void()> redo;
    };

    static constexpr int mostUndoSteps = 500;
    static constexpr qint64 mostUndoBytes = 256 << 20;

    StudioDocument();
    ~StudioDocument() override;
    Q_DISABLE_COPY_MOVE(StudioDocument)

    /// Any format, also with errors. Of a skin whose editing was cut off by a crash, the unsaved work comes
    /// back.
    Status open(const QString& pathOrName, const ReadOptions& options, Diagnostics& diagnostics);
    /// A skin that is not on disk yet.
    void startWith(SknFile file);
    /// Brings back the newest unsaved work that a crash left, and says whether there was any.
    bool recover(const QString& skinPath = {});

    const SknFile& file() const { return draft_.file; }
    const Skin& skin() const { return skin_; }
    /// Those of the art follow an edit after a pause, so that a held key is not slowed by the checks.
    const std::vector<Diagnostic>& problemsSoFar() const { return problems_; }
    /// Without that pause.
    const std::vector<Diagnostic>& problems();
    bool hasErrors() const;
    bool isOpen() const { return !file().path().isEmpty(); }
    bool hasHome() const { return draft_.hasHome; }
    bool isModified() const { return !history_.isClean(); }
    QUndoStack& history() { return history_; }

    /// The one way to change the skin. Edits in a row with the same `mergeKey` are undone together. Says
    /// whether the edit succeeded; if not, failed() has told why.
    bool apply(const QString& name, const Edit& edit, const QString& mergeKey = {},
               const SideEffect& effect = {});

    /// The strip goes to a paint program as it is now: as a working copy, or with no path as the skin's own
    /// file.
    void notePainting(const QString& copy);
    const QString& paintCopy() const { return draft_.paintCopy; }
    bool hasSeen(const QString& path, const QByteArray& bytes) const {
        return draft_.disk.holds(path, bytes);
    }
    void noteSeen(const QString& path, const QByteArray& bytes) { draft_.disk.note(path, bytes); }
    /// An image as a paint program has saved it.
    void takePainting(ImageRole role, const QByteArray& bytes);

    /// The files that save() would destroy without the studio having seen them.
    QStringList conflicts(const QString& path) const;
    Status save(const QString& path);

Q_SIGNALS:
    void changed();
    /// Before changed(), if more than the text has changed.
    void artChanged();
    void problemsChanged();
    void aboutToEdit();
    /// Another skin has taken the place of the last.
    void replaced();
    /// After replaced(), if that skin is unsaved work from before a crash.
    void recovered();
    void failed(const skn::Diagnostic& cause);
    void notice(const QString& text);

private:
    class Command;
    void boundHistory();

    void replace(Draft draft);
    void setFile(const SknFile& file);
    void checkArtNow();
    void listProblems();
    void followDisk();
    void followImage(ImageRole role);
    void keepForRecovery();

    Draft draft_;
    Skin skin_;
    Diagnostics ofReading_;
    std::vector<Diagnostic> ofArt_;
    std::vector<Diagnostic> problems_;
    QTimer artTimer_;
    /// The strip as a paint program last had it.
    QByteArray lastPainted_;
    QUndoStack history_;
    FileWatcher watcher_;
    Recovery recovery_;
    QTimer recoveryTimer_;
};

} // namespace skn
