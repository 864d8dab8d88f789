#include "cli/findings_file.hpp"

#include "io/files.hpp"

#include <QDateTime>
#include <QElapsedTimer>

namespace skn {
namespace {

constexpr Repeater::Pause shortestPauseInWriting(1000);

} // namespace

Failure holdsNoMoves(const QString& path) {
    return fail(Code::Usage, {path}, "an SLC file holds no moves or notes; expected a .sok file after -o");
}

QString rescuePath(const char* kind) {
    return qformat("{}/{}-{}.sok", userDataFolder(), kind,
                   QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss-zzz"));
}

Result<std::unique_ptr<FindingsFile>>
FindingsFile::open(const OutputOption& output, const LevelsInput& source, const LevelDocument& input) {
    auto file = std::make_unique<FindingsFile>(output.path, input);
    SKN_CHECK(file->start(output, source));
    if (!output.isStandardOutput())
        file->writer_.emplace(shortestPauseInWriting,
                              std::bind_front(&FindingsFile::writeMeanwhile, file.get()));
    return file;
}

Status FindingsFile::start(const OutputOption& output, const LevelsInput& source) {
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
Result<LevelDocument> FindingsFile::documentOf(const QByteArray& bytes, const QString& legend) const {
    Diagnostics toldAtTheStart;
    Result<LevelDocument> document = LevelDocument::open(bytes, {encoding_, legend}, path_, toldAtTheStart);
    if (document && document->format() == LevelFormat::Slc)
        return holdsNoMoves(path_);
    return document;
}

void FindingsFile::add(Finding finding) {
    const std::scoped_lock lock(mutex_);
    const Level* level = finding.level;
    waiting_[level] = std::move(finding);
}

Status FindingsFile::writeWaiting(const QString& path) {
    std::unique_lock lock(mutex_);
    std::vector<Finding> findings;
    for (auto& [level, finding] : std::exchange(waiting_, {})) {
        finding.supersedes = added_[level];
        findings.push_back(std::move(finding));
    }
    lock.unlock();
    if (findings.empty() && path != "-")
        return {};

    std::vector<Addition> additions;
    const auto withFindings = [&](const QByteArray& bytes) -> Result<QByteArray> {
        SKN_TRY(document, documentOf(bytes.isEmpty() ? lastBytes_ : bytes));
        additions = addFindings(document.collection, findings);
        Diagnostics toldAtTheStart;
        SKN_TRY(changed, document.bytes(LevelFormat::Sok, path, toldAtTheStart));
        return lastBytes_ = changed;
    };
    Status status = path == "-" ? withFindings({}).and_then(std::bind_front(replaceFile, path))
                                : updateFile(path, withFindings);
    lock.lock();
    for (std::size_t index = 0; index < findings.size(); ++index) {
        const Level* level = findings[index].level;
        if (!status)
            waiting_.try_emplace(level, findings[index]);
        else if (additions[index] == Addition::Added)
            added_[level] = findings[index].moves;
        else if (additions[index] == Addition::LevelIsGone)
            report(
                {Severity::Warning,
                 Code::ChangedOnDisk,
                 {path},
                 qformat("level {} ({}) has been changed or removed, so its {} is not added", level->number,
                         quoted(level->title), findings[index].rating ? "difficulty" : "solution")});
    }
    return status;
}

Repeater::Pause FindingsFile::writeMeanwhile() {
    QElapsedTimer writing;
    writing.start();
    // What fails now is tried again, as a file may be unreadable only while it is being edited.
    Status status = writeWaiting(path_);
    if (!status && !wasFailing_) {
        status.error().severity = Severity::Warning;
        report(status.error());
    }
    wasFailing_ = !status;
    // A huge file takes a while to write, which must leave most of the time to the search.
    return std::max(shortestPauseInWriting, Repeater::Pause(2 * writing.elapsed()));
}

Status FindingsFile::finish() {
    writer_.reset();
    Status status = writeWaiting(path_);
    const QString rescue = rescuePath("solutions");
    if (!status && writeWaiting(rescue))
        status.error().message += "; the results are kept in " + rescue;
    return status;
}

} // namespace skn
