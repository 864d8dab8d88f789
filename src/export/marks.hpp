#pragma once

#include "io/claim.hpp"

namespace skn {

/// The claim of a drawn picture or animation. It knows those of ours by traits that no paint program keeps
/// when it saves.
Claim pictureClaim(QStringList inputs, bool force);

} // namespace skn
