#pragma once

#include "cli/findings.hpp"
#include "cli/inputs.hpp"
#include "cli/repeater.hpp"
#include "levels/level_document.hpp"

#include <map>
#include <mutex>
#include <optional>
#include <set>

namespace skn {

/// The refusal of an SLC file after -o.
Failure holdsNoMoves(const QString& path);
/// A new file in the user's data folder, for results that their own file would not take.
QString rescuePath(const char* kind);

/// The output of `solve`, `optimize` and `rate`. What they find is added to the file as it then stands, soon
/// after it is found, and none of the user's work in it is ever replaced.
class FindingsFile {
public:
    /// Finds now, and not after an hour of searching, whatever would keep the findings from being written.
    /// `input` was read from `source`, and must outlive this.
    static Result<std::unique_ptr<FindingsFile>> open(const OutputOption& output, const LevelsInput& source,
                                                      const LevelDocument& input);
    FindingsFile(QString path, const LevelDocument& input) : path_(std::move(path)), input_(input) {}

    /// Whether the file held a solution of this level of the input when it was opened.
    bool wasSolved(const Level& level) const { return solvedBefore_.contains(&level); }
    /// Any thread may call it. A further finding on the level takes the place of the earlier one.
    void add(Finding finding);
    /// Writes what is left. If that fails, it is kept in the user's data folder.
    Status finish();

private:
    Status start(const OutputOption& output, const LevelsInput& source);
    Result<LevelDocument> documentOf(const QByteArray& bytes, const QString& legend = {}) const;
    /// Writes the findings that are waiting to `path`. If that fails, they wait on.
    Status writeWaiting(const QString& path);
    /// Gives the pause before its next turn.
    Repeater::Pause writeMeanwhile();

    QString path_;
    const LevelDocument& input_;
    QString encoding_;
    /// The file as it was last seen whole, for the case that it is deleted meanwhile.
    QByteArray lastBytes_;
    std::set<const Level*> solvedBefore_;
    std::map<const Level*, Moves> added_;

    std::mutex mutex_;
    std::map<const Level*, Finding> waiting_;
    bool wasFailing_ = false;
    std::optional<Repeater> writer_;
};

} // namespace skn
