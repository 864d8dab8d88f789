#include "formats/sokobanpp/sokobanpp_format.hpp"

namespace skn {

const SkinFormat& sokobanppFormat() {
    static const SkinFormat format{.name = "sokobanpp",
                                   .label = "Sokoban++",
                                   .extensions = {"ini"},
                                   .recognises = recognisesSokobanpp,
                                   .read = readSokobanpp,
                                   .features = {Feature::Background, Feature::Markers}};
    return format;
}

} // namespace skn
