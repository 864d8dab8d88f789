#include "app/editor/editor_document.hpp"

#include "app/editor/added_moves.hpp"
#include "app/editor/kept_figures.hpp"
#include "app/editor/kept_moves.hpp"
#include "authoring/screenshot.hpp"
#include "formats/catalog.hpp"
#include "io/files.hpp"
#include "levels/budget.hpp"
#include "levels/level_files.hpp"
#include "sokoban/same_level.hpp"

#include <algorithm>
#include <numeric>

namespace skn {
namespace {

constexpr const char* newCollectionName = "my-levels.sok";

/// A step that holds the other state of what it changes, and swaps it in to do and to undo.
class SwapCommand : public QUndoCommand {
public:
    /// Steps in a row with the same `group` are one.
    SwapCommand(const QString& what, QString group, std::function<void()> swap)
        : QUndoCommand(what), group_(std::move(group)), swap_(std::move(swap)) {}

    const QString& group() const { return group_; }
    void redo() override { swap_(); }
    void undo() override { swap_(); }
    int id() const override { return group_.isEmpty() ? -1 : 1; }
    // The first of a group holds the state before them all already.
    bool mergeWith(const QUndoCommand* next) override {
        return static_cast<const SwapCommand*>(next)->group_ == group_;
    }

private:
    QString group_;
    std::function<void()> swap_;
};

/// Of the step that was done last.
QString lastGroupOf(const QUndoStack& history) {
    const auto* last = dynamic_cast<const SwapCommand*>(history.command(history.index() - 1));
    return last == nullptr ? QString() : last->group();
}

/// A level's board in the history. Compressed, a thousand steps on the largest board still fit in memory.
struct PackedSketch {
    PackedSketch(const Sketch& sketch, std::string whyUnread)
        : corner(sketch.bounds().first), fault(std::move(whyUnread)) {
        rows = qCompress(QByteArray::fromStdString(fmt::format("{}", fmt::join(sketch.board().rows(), "\n"))),
                         1);
    }

    Sketch unpacked() const {
        std::vector<std::string> lines;
        for (const QByteArray& line : qUncompress(rows).split('\n'))
            lines.push_back(line.toStdString());
        return Sketch(lines, corner);
    }

    Cell corner;
    std::string fault;
    QByteArray rows;
};

template <class SomeCollection>
auto& fieldIn(SomeCollection& collection, int index, EditorDocument::Field field) {
    auto& level = collection.levels[index];
    const std::array fields{&level.title,      &level.author,      &level.notes,
                            &collection.title, &collection.author, &collection.notes};
    return *fields[static_cast<std::size_t>(field)];
}

/// Swaps `count` items from `at` on with all of `other`.
template <class T>
void swapRun(std::vector<T>& items, int at, int count, std::vector<T>& other) {
    const auto first = items.begin() + at;
    std::vector<T> taken(std::make_move_iterator(first), std::make_move_iterator(first + count));
    items.insert(items.erase(first, first + count), std::make_move_iterator(other.begin()),
                 std::make_move_iterator(other.end()));
    other = std::move(taken);
}

template <class T>
void moveItem(std::vector<T>& items, int from, int to) {
    const auto first = items.begin();
    if (from < to)
        std::rotate(first + from, first + from + 1, first + to + 1);
    else
        std::rotate(first + to, first + from, first + from + 1);
}

} // namespace

EditorDocument::EditorDocument() : Document("levels", 1000) {
    startNew();
}

void EditorDocument::take(LevelDraft draft, Home home) {
    draft_ = std::move(draft);
    onDisk_ = draft_.original;
    if (home.path.isEmpty())
        home.path = newCollectionName;
    begin(std::move(home));
    Q_EMIT listChanged();
    show(draft_.index);
}

void EditorDocument::startNew() {
    const std::vector<std::string> sample{"########", "#      #", "# @$ . #", "#  ##  #",
                                          "# .  $ #", "#      #", "########"};
    LevelDraft draft{.traces = {LevelTrace()}};
    draft.document.collection.levels.push_back({.title = "Level 1", .board = Board::fromRows(sample)});
    take(std::move(draft), {});
}

Status EditorDocument::open(const QString& source, const LevelOptions& options, Diagnostics& diagnostics) {
    const bool isName = !isRegularFile(source) && bundledCollections().contains(source, Qt::CaseInsensitive);
    const QString file = isName ? bundledCollectionPath(source) : source;
    const QString home = isBundled(file) ? file : absolutePath(file);
    if (recover(home))
        return {};
    SKN_TRY(bytes, readLevelSource(source));
    SKN_TRY(opened, LevelDraft::open(bytes, options, home, diagnostics));
    take(std::move(opened), {home, !isBundled(file) && isRegularFile(file), home});
    noteSeen(home, bytes);
    return {};
}

bool EditorDocument::restore(const QCborValue& draft, Home home) {
    std::optional<LevelDraft> found = LevelDraft::fromCbor(draft);
    if (!found)
        return false;
    // If its file could not be read with it, the draft is only a part, and must not take that file's place.
    if (found->original != draft["original"].toByteArray())
        home = {.origin = home.path};
    take(std::move(*found), std::move(home));
    return true;
}

bool EditorDocument::reload(const QByteArray& bytes) {
    Diagnostics ignored;
    Result<LevelDraft> fresh = LevelDraft::open(bytes, draft_.options, path(), ignored);
    if (!fresh)
        return false;
    onDisk_ = bytes;
    history().push(new SwapCommand(i18n("Reload from disk"), {}, [this, other = std::move(*fresh)]() mutable {
        std::swap(draft_, other);
        draft_.index = std::min(other.index, count() - 1);
        Q_EMIT listChanged();
        show(draft_.index);
    }));
    return true;
}

// The solver adds solutions to a file while it is open here. They join their levels outside the history, so
// that no undo takes them away.
bool EditorDocument::merge(const QByteArray& bytes) {
    Diagnostics ignored;
    const Result<Collection> before = parseLevels(onDisk_, draft_.options, path(), ignored);
    const Result<Collection> after = parseLevels(bytes, draft_.options, path(), ignored);
    if (!before || !after || !hasSeen(path(), onDisk_) || !onlyAddsMoves(*before, *after))
        return false;
    const AddedMoves added = addNewMoves(*before, *after, draft_.document.collection);
    for (const int each : added.levels)
        draft_.traces[each].edited = true;
    keepDraftSoon();
    if (!added.areAll)
        return false;
    onDisk_ = bytes;
    Q_EMIT news(i18n("Another program has added solutions to {}. They are kept.", name()));
    return true;
}

LevelFormat EditorDocument::formatAt(const QString& path) const {
    // The file that was opened keeps its format, whatever its name.
    if (isSameFile(path, collection().file))
        return draft_.document.format();
    return extensionOf(path) == "xml" ? LevelFormat::Slc
                                      : levelFormatOf(path).value_or(draft_.document.format());
}

Result<FileSet> EditorDocument::filesAt(const QString& path, Diagnostics& diagnostics) const {
    if (!isSameFile(path, collection().file))
        SKN_CHECK(refuseMisleadingName(path, {"sok", "xsb", "txt", "slc", "xml"}));
    warnOfFigures(draft_, path, diagnostics);
    SKN_TRY(bytes, draft_.document.bytes(formatAt(path), path, diagnostics));
    for (int index = 0; index < count(); ++index) {
        if (!draft_.traces[index].edited)
            continue;
        if (const QStringList broken = brokenMovesOf(collection().levels[index]); !broken.isEmpty())
            diagnostics.warn(
                Code::NotASolution, {path},
                i18n("level {} has saved moves that no longer fit it: {}", index + 1, broken.join(", ")));
    }
    return FileSet{{path, bytes}};
}

QString EditorDocument::text(Field field) const {
    return fieldIn(collection(), index(), field);
}

std::size_t EditorDocument::keyHashOf(int index) {
    std::optional<std::size_t>& hash = factsOf(index).keyHash;
    if (!hash)
        hash = std::hash<std::string>()(levelKeyOf(collection().levels[index].board));
    return *hash;
}

void EditorDocument::show(int index) {
    draft_.index = std::clamp(index, 0, count() - 1);
    sketch_ = Sketch(level().board.rows(), draft_.traces[draft_.index].corner);
    Q_EMIT levelChosen();
    Q_EMIT boardChanged();
    Q_EMIT textChanged();
}

void EditorDocument::goTo(int index) {
    if (index != draft_.index && index >= 0 && index < count())
        show(index);
}

// An undo turns to the level that it changes, so that nothing happens out of sight.
Level& EditorDocument::levelToEdit(int index) {
    goTo(index);
    draft_.traces[index].edited = true;
    return draft_.document.collection.levels[index];
}

void EditorDocument::beginGesture() {
    gesture_ = qformat("gesture {}", ++gestures_);
}

void EditorDocument::undoGesture() {
    if (isInGesture() && lastGroupOf(history()) == gesture_)
        history().undo();
}

bool EditorDocument::setSketch(const QString& what, const Sketch& sketch) {
    if (std::max(sketch.board().width(), sketch.board().height()) > limits::boardSide) {
        Q_EMIT notice(i18n("Not done: {}.", boardTooLarge({}).value().message));
        return false;
    }
    if (sketch == sketch_)
        return true;
    auto swap = [this, at = index(), other = PackedSketch(sketch, {}), redrawn = true]() mutable {
        Level& edited = levelToEdit(at);
        std::swap(draft_.traces[at].redrawn, redrawn);
        factsOf(at) = {};
        const PackedSketch wanted = std::exchange(other, PackedSketch(sketch_, edited.fault));
        sketch_ = wanted.unpacked();
        draft_.traces[at].corner = sketch_.bounds().first;
        edited.board = sketch_.board();
        edited.fault = wanted.fault;
        Q_EMIT boardChanged();
    };
    history().push(new SwapCommand(what, gesture_, std::move(swap)));
    return true;
}

void EditorDocument::setSaves(const QString& what, std::vector<SavedMoves> saves) {
    history().push(new SwapCommand(
        what, {},
        [this, at = index(), known = std::ssize(level().saves), other = std::move(saves)]() mutable {
            std::vector<SavedMoves>& present = levelToEdit(at).saves;
            // Those past the ones that this step knows have come from disk since, and stay.
            const auto mine = std::min(std::exchange(known, std::ssize(other)), std::ssize(present));
            other.insert(other.end(), present.begin() + mine, present.end());
            present.resize(mine);
            std::swap(present, other);
            Q_EMIT boardChanged();
        }));
}

void EditorDocument::setText(Field field, const QString& text) {
    if (text == this->text(field))
        return;
    if (field == Field::CollectionAuthor) {
        setCollectionAuthor(text);
        return;
    }
    const QString group = qformat("field {} of {}", static_cast<int>(field), index());
    history().push(new SwapCommand(i18n("Type"), group, [this, field, at = index(), other = text]() mutable {
        if (field < Field::CollectionTitle)
            levelToEdit(at);
        std::swap(fieldIn(draft_.document.collection, at, field), other);
        Q_EMIT textChanged();
    }));
}

void EditorDocument::setNotes(const QString& what, std::map<int, QString> notes) {
    if (notes.empty())
        return;
    history().push(new SwapCommand(what, {}, [this, others = std::move(notes)]() mutable {
        for (auto& [at, other] : others) {
            std::swap(draft_.document.collection.levels[at].notes, other);
            draft_.traces[at].edited = true;
        }
        Q_EMIT textChanged();
    }));
}

void EditorDocument::setCollectionAuthor(const QString& author) {
    const QString group = "collection's author";
    // They are found at the first letter only: half a name may be someone else's whole name.
    if (lastGroupOf(history()) != group || history().canRedo()) {
        followers_.clear();
        for (int each = 0; each < count(); ++each)
            if (collection().levels[each].author == collection().author)
                followers_.push_back(each);
    }
    history().push(
        new SwapCommand(i18n("Type"), group, [this, followers = followers_, other = author]() mutable {
            for (const int each : followers) {
                draft_.document.collection.levels[each].author = other;
                draft_.traces[each].edited = true;
            }
            std::swap(draft_.document.collection.author, other);
            Q_EMIT textChanged();
        }));
}

void EditorDocument::splice(const QString& what, int at, int removed, Run added) {
    history().push(new SwapCommand(
        what, {}, [this, at, present = removed, other = std::move(added), shown = at]() mutable {
            const int coming = static_cast<int>(other.levels.size());
            swapRun(draft_.document.collection.levels, at, present, other.levels);
            swapRun(draft_.traces, at, present, other.traces);
            present = coming;
            std::swap(draft_.index, shown);
            draft_.index = std::min(draft_.index, count() - 1);
            Q_EMIT listChanged();
            show(draft_.index);
        }));
}

void EditorDocument::addRoom() {
    std::vector<std::string> rows(7, "#      #");
    rows.front() = rows.back() = "########";
    const Level room{.title = qformat("Level {}", count() + 1),
                     .author = collection().author,
                     .board = Board::fromRows(rows)};
    splice(i18n("Add a level"), index() + 1, 0, {{room}, {LevelTrace()}});
}

void EditorDocument::addLevels(const QString& what, std::vector<Level> levels, Sample sample,
                               const LevelTrace& trace) {
    // Their lines are those of another text.
    for (Level& each : levels) {
        each.line = 0;
        for (SavedMoves& save : each.saves)
            save.line = 0;
    }
    const bool replaces = sample == Sample::Goes && holdsOnlySample();
    std::vector<LevelTrace> traces(levels.size(), trace);
    splice(what, replaces ? 0 : index() + 1, replaces ? 1 : 0, {std::move(levels), std::move(traces)});
}

void EditorDocument::addScan(const Level& level, Underlay underlay) {
    addLevels(i18n("Read a picture"), {level}, Sample::Goes,
              {.underlay = std::make_shared<Underlay>(std::move(underlay))});
}

void EditorDocument::removeUnderlay() {
    auto swap = [this, at = index(), other = std::shared_ptr<const Underlay>(),
                 notes = withoutDoubts(level().notes)]() mutable {
        std::swap(levelToEdit(at).notes, notes);
        std::swap(draft_.traces[at].underlay, other);
        Q_EMIT textChanged();
    };
    history().push(new SwapCommand(i18n("Remove the picture"), {}, std::move(swap)));
}

void EditorDocument::copyLevel() {
    Level copy = level();
    copy.title += " (copy)";
    LevelTrace trace = draft_.traces[index()];
    trace.edited = true;
    splice(i18n("Copy the level"), index() + 1, 0, {{copy}, {trace}});
}

void EditorDocument::removeLevel() {
    if (count() == 1)
        Q_EMIT notice(i18n("A collection needs one level. Add another before you remove this one."));
    else
        splice(i18n("Remove the level"), index(), 1, {});
}

void EditorDocument::moveLevel(int from, int to) {
    if (from == to || to < 0 || to >= count())
        return;
    history().push(new SwapCommand(i18n("Move the level"), {}, [this, from, to]() mutable {
        moveItem(draft_.document.collection.levels, from, to);
        moveItem(draft_.traces, from, to);
        draft_.index = to;
        std::swap(from, to);
        Q_EMIT listChanged();
        show(draft_.index);
    }));
}

bool EditorDocument::sortLevels(std::span<const int> ranks) {
    if (std::ranges::is_sorted(ranks))
        return false;
    std::vector<int> order(ranks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int each) { return ranks[each]; });
    history().push(new SwapCommand(i18n("Sort the levels"), {}, [this, order = std::move(order)]() mutable {
        Run sorted;
        std::vector<int> wayBack(order.size());
        for (int to = 0; const int from : order) {
            sorted.levels.push_back(std::move(draft_.document.collection.levels[from]));
            sorted.traces.push_back(std::move(draft_.traces[from]));
            wayBack[from] = to++;
        }
        draft_.document.collection.levels = std::move(sorted.levels);
        draft_.traces = std::move(sorted.traces);
        draft_.index = wayBack[draft_.index];
        order = std::move(wayBack);
        Q_EMIT listChanged();
        show(draft_.index);
    }));
    return true;
}

} // namespace skn
