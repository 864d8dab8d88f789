#include "formats/common/common_format.hpp"

namespace skn {

const SkinFormat& commonFormat() {
    using enum Feature;
    static const SkinFormat format{.name = "common",
                                   .label = "Common Skin Format",
                                   .extensions = {"png", "bmp", "jpg", "jpeg", "gif"},
                                   .recognises = recognisesCommon,
                                   .read = readCommon,
                                   .write = writeCommon,
                                   .features = {Trimming, Frames, StandingPose, PaintedCredits},
                                   .writtenCount = 2};
    return format;
}

} // namespace skn
