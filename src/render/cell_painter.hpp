#pragma once

#include "render/scene.hpp"

#include <unordered_map>

namespace skn {

/// Paints cells of many small boards into RGB bytes. Starting a QPainter costs more than such a cell does, so
/// the pixels of each distinct scene are kept, and a cell is mostly a copy.
class CellPainter {
public:
    explicit CellPainter(const TileSet& tiles) : tiles_(tiles) {}

    /// `picture` starts at the cell 0, 0, and has rows of `rowBytes`.
    void paint(const Stage& stage, Cell cell, std::uint8_t* picture, std::size_t rowBytes);

private:
    const std::string& pixelsOf(const Scene& scene);

    const TileSet& tiles_;
    std::unordered_map<std::string, std::string> pixelsByScene_;
    std::size_t bytesKept_ = 0;
    std::string key_;
};

} // namespace skn
