#include "cli/solution_file.hpp"

#include "io/files.hpp"

#include <QDateTime>
#include <condition_variable>

namespace skn {
namespace {

Failure holdsNoMoves(const QString& path) {
    return fail(Code::Usage, {path}, "an SLC file holds no moves; expected a .sok file after -o");
}

} // namespace

Result<std::unique_ptr<SolutionFile>>
SolutionFile::open(const OutputOption& output, const LevelsInput& source, const LevelDocument& input) {
    auto file = std::make_unique<SolutionFile>(output.path, input);
    SKN_CHECK(file->start(output, source));
    if (!output.isStandardOutput())
        file->writer_ = std::jthread(std::bind_front(&SolutionFile::keepWriting, file.get()));
    return file;
}

Status SolutionFile::start(const OutputOption& output, const LevelsInput& source) {
    const bool inPlace = !output.isStandardOutput() && isSameFile(source.source, path_);
    if (inPlace ? input_.format() == LevelFormat::Slc : levelFormatOf(path_) == LevelFormat::Slc)
        return holdsNoMoves(path_);
    if (!inPlace)
        SKN_CHECK(refuseMisleadingName(path_, {"sok", "xsb", "txt"}));
    // A copy of a text keeps its encoding.
    if (input_.format() == LevelFormat::Sok)
        encoding_ = source.options.encoding;
    Diagnostics ignored;
    SKN_TRY(copy, input_.bytes(LevelFormat::Sok, path_, ignored));
    lastBytes_ = copy;
    if (output.isStandardOutput())
        return {};
    return updateFile(path_, [&](const QByteArray& bytes) -> Result<QByteArray> {
        if (bytes.isEmpty() || bytes == copy)
            return copy;
        Result<LevelDocument> document = documentOf(bytes, inPlace ? source.options.legend : QString());
        if (!document || !takesSolutionsOf(document->collection, input_.collection)) {
            if (output.force && !inPlace)
                return copy;
            return fail(Code::FileExists, {path_},
                        "this file exists, and is no SOK file with any of these levels");
        }
        LevelFinder finder(document->collection);
        for (const Level& level : input_.collection.levels)
            if (const auto index = finder.find(level);
                index && document->collection.levels[*index].firstSolution())
                solvedBefore_.insert(&level);
        if (!inPlace)
            addWhatIsMissing(document->collection, input_.collection);
        return document->bytes(LevelFormat::Sok, path_, ignored);
    });
}

// Once the levels are written they have the usual symbols, so a legend is needed only at the start.
Result<LevelDocument> SolutionFile::documentOf(const QByteArray& bytes, const QString& legend) const {
    Diagnostics toldAtTheStart;
    Result<LevelDocument> document = LevelDocument::open(bytes, {encoding_, legend}, path_, toldAtTheStart);
    if (document && document->format() == LevelFormat::Slc)
        return holdsNoMoves(path_);
    return document;
}

void SolutionFile::add(const Level& level, const Moves& moves) {
    const std::scoped_lock lock(mutex_);
    waiting_[&level] = moves;
}

Status SolutionFile::writeWaiting(const QString& path) {
    std::unique_lock lock(mutex_);
    std::vector<FoundSolution> solutions;
    for (auto& [level, moves] : std::exchange(waiting_, {}))
        solutions.push_back({level, std::move(moves), added_[level]});
    lock.unlock();
    if (solutions.empty() && path != "-")
        return {};

    std::vector<Addition> additions;
    const auto withSolutions = [&](const QByteArray& bytes) -> Result<QByteArray> {
        SKN_TRY(document, documentOf(bytes.isEmpty() ? lastBytes_ : bytes));
        additions = addSolutions(document.collection, solutions);
        Diagnostics toldAtTheStart;
        SKN_TRY(changed, document.bytes(LevelFormat::Sok, path, toldAtTheStart));
        return lastBytes_ = changed;
    };
    Status status = path == "-" ? withSolutions({}).and_then(std::bind_front(replaceFile, path))
                                : updateFile(path, withSolutions);
    lock.lock();
    for (std::size_t index = 0; index < solutions.size(); ++index) {
        const Level* level = solutions[index].level;
        if (!status)
            waiting_.try_emplace(level, solutions[index].moves);
        else if (additions[index] == Addition::Added)
            added_[level] = solutions[index].moves;
        else if (additions[index] == Addition::LevelIsGone)
            report({Severity::Warning,
                    Code::ChangedOnDisk,
                    {path},
                    qformat("level {} ({}) has been changed or removed, so its solution is not added",
                            level->number, quoted(level->title))});
    }
    return status;
}

void SolutionFile::keepWriting(const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    constexpr Clock::duration shortestPause = std::chrono::seconds(1);
    std::mutex alone;
    std::condition_variable_any stopped;
    bool wasFailing = false;
    for (Clock::duration pause = shortestPause;;) {
        std::unique_lock lock(alone);
        if (stopped.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); }))
            return;
        const Clock::time_point began = Clock::now();
        // What fails now is tried again, as a file may be unreadable only while it is being edited.
        Status status = writeWaiting(path_);
        if (!status && !wasFailing) {
            status.error().severity = Severity::Warning;
            report(status.error());
        }
        wasFailing = !status;
        // A huge file takes a while to write, which must leave most of the time to the search.
        pause = std::max(shortestPause, 2 * (Clock::now() - began));
    }
}

Status SolutionFile::finish() {
    writer_ = {};
    Status status = writeWaiting(path_);
    const QString rescue = qformat("{}/solutions-{}.sok", userDataFolder(),
                                   QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss-zzz"));
    if (!status && writeWaiting(rescue))
        status.error().message += "; the solutions are kept in " + rescue;
    return status;
}

} // namespace skn
