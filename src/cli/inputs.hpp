#pragma once

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "levels/level_document.hpp"
#include "slicing/art_source.hpp"

/// What a command reads, each with the options that say how. Loading reports the warnings.
namespace skn {

struct LevelsInput {
    QString source;
    LevelOptions options;

    /// As the word LEVELS.
    void describe(Syntax& syntax, Need need = Need::Required);
    Result<Collection> load(UsesText usesText = UsesText::Yes) const;
    /// For a command that writes the file again.
    Result<LevelDocument> open() const;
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
    QString encoding;
    /// By the name of the source that each is for, in lower case. That with no name is for all.
    std::map<QString, QSize> cells;
    std::map<QString, int> margins;
    std::map<QString, int> spacings;

    /// As the word SOURCE.
    void describe(Syntax& syntax);
    /// SOURCE and any further ones, each cut into sprites if it can be. A guessed grid is said on standard
    /// error.
    Result<std::vector<ArtSource>> load(const QStringList& further = {}) const;
};

} // namespace skn
