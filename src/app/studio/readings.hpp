#pragma once

#include "app/studio/hand.hpp"
#include "authoring/standing.hpp"
#include "formats/skn/skn_file.hpp"

/// The ways in which what is in hand can be meant.
namespace skn {

/// What a block of cells can give at once.
enum class BlockUse { Walls, Walk };

/// "Walls" or "Walk", as on the command line.
const char* keyOf(BlockUse use);

struct Reading {
    QString caption;
    std::function<Status(SknFile&, Sizing)> edit;
    /// The caption in words, if it is in signs.
    QString description;
};

struct Readings {
    /// What the artist is told, or asked.
    QString remark;
    /// The likeliest first. There is at least one.
    std::vector<Reading> choices;
};

/// Each layout or order of rows that the block may have. A rectangle of pixels is first cut into cells.
Result<Readings> readingsOfBlock(BlockUse use, const Hand& hand, const Skin& skin);

/// A block that is given to a wall or to the man on the board is meant for all of them, if it is too large
/// for one sprite.
std::optional<BlockUse> useOnBoard(Slot slot, const Hand& hand, const Skin& skin);

} // namespace skn
