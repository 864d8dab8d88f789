#include "levels/level_document.hpp"
#include "levels/level_files.hpp"
#include "levels/move_text.hpp"
#include "support/files.hpp"

#include <QDirIterator>

#include <algorithm>
#include <functional>
#include <random>

namespace skn::test {
namespace {

struct SampleFile {
    QString path;
    QString encoding;
    QByteArray bytes;
    LevelDocument document;
};

/// Every file below the folders that holds levels.
std::vector<SampleFile> samplesIn(const QStringList& folders, qsizetype largest) {
    QStringList paths;
    for (const QString& folder : folders)
        for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
            paths << each.next();
    paths.sort();
    std::vector<SampleFile> samples;
    for (const QString& path : paths) {
        const QString encoding = path.contains("shiftjis") ? "CP932" : "";
        const QByteArray bytes = must(readFile(path));
        Diagnostics diagnostics;
        if (bytes.size() > largest)
            continue;
        if (Result<LevelDocument> document = LevelDocument::open(bytes, {encoding}, path, diagnostics))
            samples.push_back({path, encoding, bytes, std::move(*document)});
    }
    return samples;
}

/// Makes the changes that an editor can, with texts that are easily taken for something else.
class RandomEditor {
public:
    RandomEditor(Collection& collection, unsigned seed) : collection_(collection), random_(seed) {}

    void edit() {
        std::vector<Level>& levels = collection_.levels;
        const auto place = [&] { return levels.begin() + pick(levels.size()); };
        Level& level = *place();
        const std::vector<std::function<void()>> edits{
            [&] { level.title = text(); },
            [&] { level.author = text(); },
            [&] { level.notes = notes(level.notes); },
            [&] { level.board = board(); },
            [&] { addMoves(level); },
            [&] { level.saves.resize(level.saves.size() / 2); },
            [&] { std::ranges::reverse(level.saves); },
            [&] { levels.insert(place(), Level(level)); },
            [&] {
                levels.insert(place() + pick(2),
                              {.title = text(), .author = text(), .board = board(), .notes = notes({})});
            },
            [&] { levels.erase(place() + 1, levels.end()); },
            [&] { levels.size() > 1 ? levels.erase(place()) : levels.end(); },
            [&] { std::swap(level, *place()); },
            [&] { std::ranges::reverse(levels); },
            [&] { collection_.title = text(); },
            [&] { collection_.author = text(); },
            [&] { collection_.notes = notes(collection_.notes); }};
        edits[pick(edits.size())]();
    }

private:
    std::ptrdiff_t pick(std::size_t count) { return static_cast<std::ptrdiff_t>(random_() % count); }

    QString text() {
        static const QStringList texts{"Plain", "Two words", "Café",   "日本 <&\"'>", "700",      "Dull",
                                       "; a",   ":: a",      "> ##",   "Title: X",    "Solution", "#####",
                                       "'a'",   "RR",        "[code]", "Set: Y"};
        return texts[pick(texts.size())];
    }

    QString notes(const QString& old) {
        QStringList lines = old.isEmpty() || pick(4) == 0 ? QStringList() : old.split('\n');
        if (!lines.isEmpty() && pick(2) == 0)
            lines.removeAt(pick(lines.size()));
        for (auto count = pick(3); count > 0; --count)
            lines.insert(pick(lines.size() + 1), text());
        return lines.join('\n').trimmed();
    }

    Board board() {
        static const QStringList boards{"#####|#@$.#|#####", "######|#@ $.#|#    #|######",
                                        "  ###|###.#|#@$  |#####", "###||###|#@#|###"};
        return boardOf(boards[pick(boards.size())]);
    }

    void addMoves(Level& level) {
        static const std::vector<std::string> blocks{"R", "rR", "ud*l", "[]L"};
        SavedMoves save = must(readMoves(blocks[pick(blocks.size())], level.board, {}));
        save.name = "Snapshot mine";
        save.notes = notes({});
        level.saves.insert(level.saves.begin() + pick(level.saves.size() + 1), save);
    }

    Collection& collection_;
    std::mt19937 random_;
};

QString wordsOf(QString notes) {
    return notes.replace("- Comment", "Comment").simplified();
}

void expectLevel(const Level& read, const Level& edited, const Collection& original, const Collection& saved,
                 LevelFormat format) {
    const auto old = std::ranges::find(original.levels, edited.line, &Level::line);
    const bool known = old != original.levels.end();
    EXPECT_EQ(read.board, edited.board);
    // A default that was left alone may follow the level's new place, or the collection's new author.
    if (!known || edited.title != QString::number(edited.number) ||
        read.title != QString::number(read.number)) {
        EXPECT_EQ(read.title, edited.title);
    }
    if (!known || edited.author != original.author || read.author != saved.author) {
        EXPECT_EQ(read.author, edited.author);
    }
    if (format == LevelFormat::Slc)
        return;
    EXPECT_EQ(wordsOf(read.notes), wordsOf(edited.notes));
    ASSERT_EQ(read.saves.size(), edited.saves.size());
    for (std::size_t index = 0; index < read.saves.size(); ++index) {
        EXPECT_STRCASEEQ(read.saves[index].lurd.c_str(), edited.saves[index].lurd.c_str());
        EXPECT_EQ(read.saves[index].played, edited.saves[index].played);
        EXPECT_EQ(wordsOf(read.saves[index].notes), wordsOf(edited.saves[index].notes));
    }
}

void expectEditsReadBack(const SampleFile& sample, unsigned seed) {
    SCOPED_TRACE(qformat("{}, seed {}", sample.path, seed).toStdString());
    LevelDocument document = sample.document;
    const Collection& edited = document.collection;
    RandomEditor editor(document.collection, seed);
    for (unsigned count = 0; count <= seed % 5; ++count)
        editor.edit();
    Diagnostics diagnostics;
    const Result<QByteArray> bytes = document.bytes(document.format(), "out", diagnostics);
    ASSERT_TRUE(bytes) << bytes.error().message.toStdString();
    const Collection read = must(
        parseLevels(*bytes, {bytes->startsWith("\xEF\xBB\xBF") ? "" : sample.encoding}, "out", diagnostics));
    EXPECT_EQ(read.title, edited.title);
    EXPECT_EQ(read.author, edited.author);
    EXPECT_EQ(wordsOf(read.notes), wordsOf(edited.notes));
    ASSERT_EQ(read.levels.size(), edited.levels.size());
    for (std::size_t index = 0; index < read.levels.size(); ++index)
        expectLevel(read.levels[index], edited.levels[index], sample.document.collection, read,
                    document.format());
}

/// The size of the stretch of `before` that `after` does not share, in lines.
qsizetype linesTouched(const QByteArray& before, const QByteArray& after) {
    const auto front = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto back =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    return before.mid(front, std::max<qsizetype>(0, before.size() - back - front)).count('\n') + 1;
}

void expectSmallEditsStaySmall(const SampleFile& sample) {
    const std::vector<std::function<void(Level&)>> edits{
        [](Level& level) { level.title = "New name"; }, [](Level& level) { level.author = "New author"; },
        [](Level& level) { level.notes = (level.notes + "\nOne more line").trimmed(); },
        [](Level& level) { level.saves.push_back(must(readMoves("udud*ud", level.board, {}))); },
        [](Level& level) {
            std::vector<std::string> rows = level.board.rows();
            char& square = rows.back().back();
            square = square == '#' ? '*' : '#';
            level.board = Board::fromRows(rows);
        }};
    for (std::size_t kind = 0; kind < edits.size(); ++kind) {
        LevelDocument document = sample.document;
        Level& level = document.collection.levels[document.collection.levels.size() / 2];
        if (!level.fault.empty())
            return;
        edits[kind](level);
        Diagnostics diagnostics;
        const QByteArray saved = must(document.bytes(document.format(), "out", diagnostics));
        // A title may stand on two lines, and a board with run lengths is respelled whole.
        EXPECT_LE(linesTouched(sample.bytes, saved), kind + 1 < edits.size() ? 2 : level.board.height() + 1)
            << sample.path.toStdString() << ", edit " << kind;
    }
}

void expectKept(const SampleFile& sample) {
    Diagnostics diagnostics;
    EXPECT_EQ(must(sample.document.bytes(sample.document.format(), "out", diagnostics)), sample.bytes);
}

constexpr qsizetype anySize = 1 << 20;

QStringList ownFolders() {
    return {dataPath("conformance"), dataPath("faults"), dataPath("fuzz/levels"), dataPath("fuzz/slc"),
            sourcePath("data/levels")};
}

unsigned seedCount(unsigned usual) {
    return std::max<unsigned>(usual, qEnvironmentVariableIntValue("SKNKIT_SEEDS"));
}

TEST(OwnDocuments, AnyEditsReadBack) {
    const std::vector<SampleFile> samples = samplesIn(ownFolders(), 20'000);
    ASSERT_GT(samples.size(), 20U);
    unsigned seed = 0;
    for (const SampleFile& sample : samples) {
        expectKept(sample);
        for (unsigned round = 0; round < seedCount(10); ++round)
            expectEditsReadBack(sample, ++seed);
    }
}

TEST(RealDocuments, UntouchedGiveTheSameBytes) {
    SKIP_WITHOUT_SHARED_FILES();
    const std::vector<SampleFile> samples = samplesIn({sharedPath("levels"), sharedPath("cases")}, anySize);
    ASSERT_GT(samples.size(), 40U);
    for (const SampleFile& sample : samples)
        expectKept(sample);
}

TEST(RealDocuments, OneEditTouchesOnlyItsLines) {
    SKIP_WITHOUT_SHARED_FILES();
    for (const SampleFile& sample : samplesIn({sharedPath("levels")}, anySize))
        expectSmallEditsStaySmall(sample);
}

TEST(RealDocuments, AnyEditsReadBack) {
    SKIP_WITHOUT_SHARED_FILES();
    unsigned seed = 0;
    for (const SampleFile& sample : samplesIn({sharedPath("levels"), sharedPath("cases")}, anySize))
        for (unsigned round = 0; round < (sample.bytes.size() > 40'000 ? 1 : seedCount(5)); ++round)
            expectEditsReadBack(sample, ++seed);
}

} // namespace
} // namespace skn::test
