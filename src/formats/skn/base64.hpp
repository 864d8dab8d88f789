#pragma once

#include "formats/skn/skn_text.hpp"
#include "io/result.hpp"

namespace skn {

/// The bytes of a Base64 section, with lines of any length, with or without padding.
Result<QByteArray> decodeBase64(const SknText::Section& section, const QString& file);

} // namespace skn
