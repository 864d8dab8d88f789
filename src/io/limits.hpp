#pragma once

#include <cstdint>

/// Input past one of these is refused. docs/limits.md lists them for users.
namespace skn::limits {

inline constexpr std::int64_t fileBytes = std::int64_t{64} << 20;
inline constexpr std::int64_t imagePixels = 64'000'000;
inline constexpr int tileSide = 2048;
inline constexpr int tiles = 4096;
/// How many cells a large sprite may reach past each side of its own.
inline constexpr int overlapCells = 8;
/// Of one element.
inline constexpr int frames = tiles;
inline constexpr int zipEntries = 10'000;
inline constexpr int zipNameLength = 1024;
inline constexpr int zipDepth = 32;
/// All that is read from one zip.
inline constexpr std::int64_t zipBytes = std::int64_t{256} << 20;
/// In a folder of levels, with the folders in it.
inline constexpr int folderEntries = 100'000;
/// Of one source of art.
inline constexpr int sprites = 65'536;

inline constexpr int boardSide = 1000;
inline constexpr std::int64_t movesInBlock = 10'000'000;
inline constexpr int groupDepth = 32;
/// In one file, which then stays within its limit of bytes unless the solutions are long.
inline constexpr int generatedLevels = 200'000;

inline constexpr int pictureSide = 32'000;
inline constexpr int webpSide = 16'383;
/// The lossless encoder takes about 30 bytes a pixel, so this is about 2 GB.
inline constexpr std::int64_t webpPixels = 64'000'000;
inline constexpr std::int64_t picturePixels = 400'000'000;

/// Of each severity, for one file. Further ones are counted.
inline constexpr int diagnostics = 1000;

} // namespace skn::limits
