#pragma once

#include "formats/skn/skn_file.hpp"

namespace skn {

/// Embeds the external images and removes their keys. A broken background is left as it is.
Status pack(SknFile& file);
/// Makes both images files beside the skin, named after it. A broken background is left as it is.
Status unpack(SknFile& file);

} // namespace skn
