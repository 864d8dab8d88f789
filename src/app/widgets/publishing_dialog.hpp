#pragma once

#include "levels/level.hpp"
#include "skin/skin.hpp"

#include <QWidget>

#include <optional>

namespace skn {

struct PublishingChoice {
    bool withSolutions = true;
    bool withHints = true;
};

/// Shows all that a site would make public besides the boards. Empty if the author cancels.
std::optional<PublishingChoice> askWhatToPublish(QWidget& window, const Collection& collection,
                                                 const Description& skin, PublishingChoice last);

} // namespace skn
