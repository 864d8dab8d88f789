#pragma once

#include "app/widgets/worker.hpp"
#include "game/session.hpp"

namespace skn {

struct LevelFilter {
    enum class Size { Any, Small, Medium, Large };
    enum class State { Any, Unsolved, Solved };

    /// Each must be in the title or the author, in any letter case, or be the level's number.
    QStringList words;
    Size size = Size::Any;
    State state = State::Any;
};

/// Finds the levels of the collection in play that pass a filter, off the window's thread.
class LevelSearch : public QObject {
    Q_OBJECT

public:
    LevelSearch(Session& session, QObject* parent);

    void setFilter(LevelFilter filter);
    bool isBusy() const { return worker_.isBusy(); }

Q_SIGNALS:
    /// Indices into the collection, in its order.
    void found(const std::vector<int>& levels);

private:
    void search();

    Session& session_;
    LevelFilter filter_;
    /// Each level's key in the database, once a search has needed them. They cost far more than a search.
    QStringList keys_;
    Worker worker_;
};

} // namespace skn
