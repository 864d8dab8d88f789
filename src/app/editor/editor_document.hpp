#pragma once

#include "app/document/document.hpp"
#include "app/editor/level_draft.hpp"
#include "sokoban/sketch.hpp"

#include <map>

namespace skn {

/// The collection in the editor. It always has a level, and changes only by steps that can be undone.
class EditorDocument : public Document {
    Q_OBJECT

public:
    enum class Field { Title, Author, Notes, CollectionTitle, CollectionAuthor, CollectionNotes };

    EditorDocument();

    void startNew();
    /// A path or a bundled name. Unsaved work on it that a dead editor left is taken up instead.
    Status open(const QString& source, const LevelOptions& options, Diagnostics& diagnostics);
    /// The format in which saving there would write.
    LevelFormat formatAt(const QString& path) const;
    Result<FileSet> filesAt(const QString& path, Diagnostics& diagnostics) const override;

    const LevelDraft& draft() const { return draft_; }
    const Collection& collection() const { return draft_.document.collection; }
    int count() const { return static_cast<int>(collection().levels.size()); }
    int index() const { return draft_.index; }
    const Level& level() const { return collection().levels[index()]; }
    const Sketch& sketch() const { return sketch_; }
    /// Of the current level, if it has one.
    const Underlay* underlay() const { return draft_.traces[index()].underlay.get(); }
    QString text(Field field) const;
    /// Equal for two levels that are the same, and nearly never otherwise.
    std::size_t keyHashOf(int index);
    /// These are no part of the content, and go when the board changes.
    BoardFacts& factsOf(int index) { return draft_.traces[index].facts; }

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
    /// For several levels, by their indices.
    void setNotes(const QString& what, std::map<int, QString> notes);
    void addRoom();
    /// Whether it is a new collection that is as it started.
    bool holdsOnlySample() {
        return !hasHome() && draft_.original.isEmpty() && history().index() == 0 && !isModified();
    }
    enum class Sample { Goes, Stays };
    /// After the current level, or in place of the sample.
    void addLevels(const QString& what, std::vector<Level> levels, Sample sample = Sample::Goes,
                   const LevelTrace& trace = {});
    void addScan(const Level& level, Underlay underlay);
    /// The author has compared the two, so the notes of doubt go too.
    void removeUnderlay();
    void copyLevel();
    void removeLevel();
    void moveLevel(int from, int to);
    /// By one number for each level, the lowest first. Says whether any has moved.
    bool sortLevels(std::span<const int> ranks);

Q_SIGNALS:
    /// Levels have come, gone or moved.
    void listChanged();
    /// Another level is the current one. boardChanged() and textChanged() follow.
    void levelChosen();
    /// The current level's board or saved moves.
    void boardChanged();
    void textChanged();

private:
    struct Run {
        std::vector<Level> levels;
        std::vector<LevelTrace> traces;
    };

    QCborMap toDraft() const override { return draft_.toCbor(); }
    bool restore(const QCborValue& draft, Home home) override;
    bool merge(const QByteArray& bytes) override;
    bool reload(const QByteArray& bytes) override;
    void saved(const QByteArray& bytes) override { onDisk_ = bytes; }

    void take(LevelDraft draft, Home home);
    void show(int index);
    Level& levelToEdit(int index);
    void splice(const QString& what, int at, int removed, Run added);
    void setCollectionAuthor(const QString& author);

    LevelDraft draft_;
    /// The file as it was last read or written, to tell what another program has added to it since.
    QByteArray onDisk_;
    Sketch sketch_;
    QString gesture_;
    int gestures_ = 0;
    /// The levels that follow the collection's author while that name is being typed.
    std::vector<int> followers_;
};

} // namespace skn
