#pragma once

#include "app/widgets/worker.hpp"
#include "game/session.hpp"

namespace skn {

/// Lets the solver look at each level that has a par, since an edit may have made the note false.
class ParCheck : public QObject {
public:
    explicit ParCheck(Session& session);

private:
    Worker worker_;
};

} // namespace skn
