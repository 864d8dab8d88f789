#pragma once

#include "app/widgets/worker.hpp"
#include "game/playfield.hpp"
#include "solver/lost_position_check.hpp"

namespace skn {

/// Adds the solver's deadlock tests to the playfield's own quick ones, off the window's thread.
class LostBoxMarker : public QObject {
    Q_OBJECT

public:
    explicit LostBoxMarker(Playfield& field);

    bool isBusy() const { return worker_.isBusy(); }

private:
    /// Made by the first job that needs it, and used by one job at a time.
    struct Watch {
        Board level;
        std::optional<LostPositionCheck> tests;
    };

    void look();

    Playfield& field_;
    std::shared_ptr<Watch> watch_;
    /// The boxes have moved since the running test began.
    bool outdated_ = false;
    Worker worker_;
};

} // namespace skn
