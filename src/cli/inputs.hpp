#pragma once

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "levels/level.hpp"
#include "slicing/art_source.hpp"

/// What a command reads, each with the options that say how. Loading reports the warnings.
namespace skn {

struct LevelsInput {
    QString source;
    LevelOptions options;

    /// As the word LEVELS.
    void describe(Syntax& syntax, Need need = Need::Required);
    Result<Collection> load(UsesText usesText = UsesText::Yes) const;
};

struct SkinInput {
    QString name; ///< Empty for the default skin.
    ReadOptions options;
    bool allowOutside = false;

    /// As the word SKIN.
    void describe(Syntax& syntax, Need need = Need::Required);
    /// As --skin, in a command that names levels first.
    void describeAsOption(Syntax& syntax);
    /// Only the options that go with --skin.
    void describeReading(Syntax& syntax);

    Result<LoadedSkin> loadToDraw(UsesText usesText) const;
    /// For a command whose output holds the skin's images. It needs addAllowOutside().
    Result<LoadedSkin> loadToCopy(UsesText usesText = UsesText::Yes) const;
};

struct ArtInput {
    QString path;
    SliceOptions options;

    /// As the word SOURCE.
    void describe(Syntax& syntax);
    /// Cut into sprites. A guessed grid is said on standard error.
    Result<ArtSource> load() const;
};

} // namespace skn
