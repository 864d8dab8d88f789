#pragma once

#include "app/editor/level_draft.hpp"
#include "app/widgets/draft_file.hpp"
#include "sokoban/sketch.hpp"

#include <QTimer>
#include <QUndoStack>

namespace skn {

/// The collection in the editor. It always has a level, and changes only by steps that can be undone.
class EditorDocument : public QObject {
    Q_OBJECT

public:
    enum class Field { Title, Author, Notes, CollectionTitle, CollectionAuthor, CollectionNotes };

    EditorDocument();
    ~EditorDocument() override;
    Q_DISABLE_COPY_MOVE(EditorDocument)

    void startNew();
    /// A path or a bundled name. Unsaved work on it that a dead editor left is taken up instead.
    Status open(const QString& source, const QString& encoding, Diagnostics& diagnostics);
    /// Takes up what a dead editor left, for this file or, with no path, for any.
    bool recover(const QString& path = {});
    /// The caller has written these bytes there.
    void markSaved(const QString& path, const QByteArray& bytes);

    const LevelDraft& draft() const { return draft_; }
    const Collection& collection() const { return draft_.document.collection; }
    int count() const { return static_cast<int>(collection().levels.size()); }
    int index() const { return draft_.index; }
    const Level& level() const { return collection().levels[index()]; }
    const Sketch& sketch() const { return sketch_; }
    QString text(Field field) const;
    /// Equal for two levels that are the same, and nearly never otherwise.
    std::size_t keyHashOf(int index);
    QUndoStack& history() { return history_; }
    bool isModified() const { return !history_.isClean(); }

    void goTo(int index);
    /// Until endGesture(), all changes of the board are one step.
    void beginGesture();
    void endGesture() { gesture_.clear(); }
    void undoGesture();
    bool isInGesture() const { return !gesture_.isEmpty(); }
    /// Refuses a board that is past the limit, and says so.
    bool setSketch(const QString& what, const Sketch& sketch);
    void setSaves(const QString& what, std::vector<SavedMoves> saves);
    /// Levels by the collection's author follow a change of that name.
    void setText(Field field, const QString& text);
    void addRoom();
    /// After the current level, or in place of the sample that a new collection starts with.
    void addLevels(std::vector<Level> levels);
    void copyLevel();
    void removeLevel();
    void moveLevel(int from, int to);

Q_SIGNALS:
    /// Levels have come, gone or moved.
    void listChanged();
    /// Another level is the current one. boardChanged() and textChanged() follow.
    void levelChosen();
    /// The current level's board or saved moves.
    void boardChanged();
    void textChanged();
    void notice(const QString& text);

private:
    struct Run {
        std::vector<Level> levels;
        std::vector<LevelTrace> traces;
    };

    void take(LevelDraft draft);
    void show(int index);
    Level& levelToEdit(int index);
    void splice(const QString& what, int at, int removed, Run added);
    void setCollectionAuthor(const QString& author);
    void keepForRecovery();

    LevelDraft draft_;
    Sketch sketch_;
    QUndoStack history_;
    QString gesture_;
    int gestures_ = 0;
    /// The levels that follow the collection's author while that name is being typed.
    std::vector<int> followers_;
    DraftFile recovery_{"levels"};
    QTimer recoveryTimer_;
};

} // namespace skn
