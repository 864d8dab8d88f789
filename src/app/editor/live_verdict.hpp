#pragma once

#include "app/widgets/worker.hpp"
#include "levels/level.hpp"
#include "solving/solving.hpp"

namespace skn {

/// What the solver says of the level as it is now. Any solution comes first, and shorter ones follow.
class LiveVerdict : public QObject {
    Q_OBJECT

public:
    enum class State { Incomplete, Searching, Solvable, Unsolvable, Unknown };

    /// Drops the search before.
    void check(const Level& level);

    State state() const { return state_; }
    const Verdict& verdict() const { return verdict_; }
    /// Empty unless the level is solvable.
    const Moves& solution() const { return verdict_.moves; }
    QString headline() const;
    QString detail() const;

Q_SIGNALS:
    void changed();

private:
    void take(const Verdict& verdict);
    void shortenFrom(const Moves& solution);

    Board board_;
    QString problems_;
    State state_ = State::Incomplete;
    Verdict verdict_;
    Worker worker_;
};

} // namespace skn
