#include "formats/skn/skn_format.hpp"

namespace skn {

const SkinFormat& sknFormat() {
    using enum Feature;
    static const SkinFormat format{.name = "skn",
                                   .label = "Sokoban for Windows",
                                   .extensions = {"skn"},
                                   .recognises = recognisesSkn,
                                   .read = readSkn,
                                   .write = writeSkn,
                                   .features = {Trimming, LargeSprites, Frames, WalkFrames, Background,
                                                PushPoses, StandingPose, Markers}};
    return format;
}

} // namespace skn
