#pragma once

#include "slicing/art_source.hpp"

namespace skn {

/// What stands before the slash in a pick: the name of the source's file or folder, without an extension.
QString sourceNameOf(const QString& path);

/// Several sources as one, which keeps them as its parts. Two of one name are an error.
Result<ArtSource> joinSources(std::vector<ArtSource> parts);

/// A source that was read from one file or folder, and where its sprites begin among those of the whole.
struct SourcePart {
    const ArtSource* source = nullptr;
    int firstSprite = 0;
};

/// The source itself, unless it was joined.
std::vector<SourcePart> partsOf(const ArtSource& source);

} // namespace skn
