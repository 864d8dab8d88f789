#include "authoring/packing.hpp"

#include <tuple>

namespace skn {
namespace {

Status changeBothImages(SknFile& file, Status (SknFile::*change)(ImageRole)) {
    SKN_CHECK((file.*change)(ImageRole::Strip));
    // Reading the skin has warned of a background that fails here.
    std::ignore = (file.*change)(ImageRole::Background);
    return {};
}

} // namespace

Status pack(SknFile& file) {
    return changeBothImages(file, &SknFile::embed);
}

Status unpack(SknFile& file) {
    return changeBothImages(file, &SknFile::extract);
}

} // namespace skn
