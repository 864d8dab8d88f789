#include "conversions.hpp"

PYBIND11_MODULE(_native, module) {
    using namespace sknkit::python;
    module.attr("__version__") = SKNKIT_VERSION;
    bindErrors(module);
    bindBoards(module);
    bindSearches(module);
    bindSkins(module);
    bindEpisodes(module);
}
