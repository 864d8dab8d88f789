#pragma once

#include "cli/found_solutions.hpp"
#include "cli/inputs.hpp"
#include "levels/level_document.hpp"

#include <map>
#include <mutex>
#include <set>
#include <thread>

namespace skn {

/// The output of `solve` and `optimize`. Solutions are a user's work, so they are added to the file as it
/// then stands, soon after they are found, and nothing in it is ever replaced.
class SolutionFile {
public:
    /// Finds now, and not after an hour of searching, whatever would keep the solutions from being written.
    /// `input` was read from `source`, and must outlive this.
    static Result<std::unique_ptr<SolutionFile>> open(const OutputOption& output, const LevelsInput& source,
                                                      const LevelDocument& input);
    SolutionFile(QString path, const LevelDocument& input) : path_(std::move(path)), input_(input) {}

    /// Whether the file held a solution of this level of the input when it was opened.
    bool wasSolved(const Level& level) const { return solvedBefore_.contains(&level); }
    /// Any thread may call it. A further solution of the level takes the place of the earlier one.
    void add(const Level& level, const Moves& moves);
    /// Writes what is left. If that fails, the solutions are kept in the user's data folder.
    Status finish();

private:
    Status start(const OutputOption& output, const LevelsInput& source);
    Result<LevelDocument> documentOf(const QByteArray& bytes, const QString& legend = {}) const;
    /// Writes the solutions that are waiting to `path`. If that fails, they wait on.
    Status writeWaiting(const QString& path);
    void keepWriting(const std::stop_token& stop);

    QString path_;
    const LevelDocument& input_;
    QString encoding_;
    /// The file as it was last seen whole, for the case that it is deleted meanwhile.
    QByteArray lastBytes_;
    std::set<const Level*> solvedBefore_;
    std::map<const Level*, Moves> added_;

    std::mutex mutex_;
    std::map<const Level*, Moves> waiting_;
    std::jthread writer_;
};

} // namespace skn
