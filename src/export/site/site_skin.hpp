#pragma once

#include "skin/skin.hpp"

namespace skn {

/// A skin that a site offers.
struct SiteSkin {
    QString atlasPath; ///< Relative to the page.
    Description description;
};

} // namespace skn
