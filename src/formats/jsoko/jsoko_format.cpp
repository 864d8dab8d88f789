#include "formats/jsoko/jsoko_format.hpp"

namespace skn {

const SkinFormat& jsokoFormat() {
    using enum Feature;
    static const SkinFormat format{.name = "jsoko",
                                   .label = "JSoko",
                                   .extensions = {"ini"},
                                   .recognises = recognisesJSoko,
                                   .read = readJSoko,
                                   .write = writeJSoko,
                                   .features = {Trimming, Frames}};
    return format;
}

} // namespace skn
