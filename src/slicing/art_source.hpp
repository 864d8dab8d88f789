#pragma once

#include "io/result.hpp"
#include "skin/sprite_edits.hpp"

#include <QImage>
#include <QStringList>
#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace skn {

/// How a sheet is cut, as in Tiled: a margin around the cells, and spacing between them.
struct SheetGrid {
    QSize cell;
    int margin = 0;
    int spacing = 0;

    /// The columns and rows of whole cells in a sheet of this size.
    QSize countIn(QSize sheet) const;
    QRect areaOf(QPoint columnAndRow) const;
    friend bool operator==(const SheetGrid&, const SheetGrid&) = default;
};

/// One thing that can be picked.
struct ArtSprite {
    /// "3,4" for a cell of a plain sheet; else a frame's name, or a file's path in its folder.
    QString name;
    std::optional<QPoint> cell;
    /// Where it lies in ArtSource::sheet; empty for a file of its own.
    QRect area;
    /// Gives it upright, untrimmed and as Format_ARGB32. It is cut or decoded anew at each call, on any
    /// thread.
    std::function<Result<QImage>()> load;
    /// The size of what `load` gives, found without decoding a pixel.
    std::function<Result<QSize>()> size;
    /// Further names, which a tile set or the tags of an atlas may give.
    QStringList aliases;
    /// All its frames, the first included, each as a viewer shows it and of the size that `size` gives;
    /// `load` gives only the first. Call it when the sprite is picked for a key that can have frames. It is
    /// empty for a part of a still picture. A file in a folder always has it, as the file is not read until
    /// then, and gives one frame unless it is an animated GIF or APNG. An animation that is past the limits
    /// is an error.
    std::function<Result<std::vector<QImage>>()> frames;
};

/// A sprite of a source, with what is to be done to it.
struct Pick {
    int sprite = 0;
    std::vector<Turn> turns;
    /// The columns and rows of a cell or a block of them; not valid for any other sprite.
    QSize cells;
};

/// The terrain of a Tiled tile set that is likeliest to be its walls.
struct Terrain {
    static constexpr int solid = 16;

    QString name;
    /// Each wall by its neighbours (up 1, right 2, down 4, left 8), and at `solid` the middle of a block.
    std::map<int, Pick> walls;
    bool isNamedForWalls = false;
    QStringList rivals; ///< Further terrains that are named for walls.
};

/// Any source of art, as named sprites.
struct ArtSource {
    enum class Kind { Sheet, Atlas, TileSet, Folder };

    Kind kind = Kind::Sheet;
    /// The file or folder that the user named. For loose files, the folder that holds them all.
    QString path;
    /// The one picture of a sheet, an atlas or a tile set; null if each sprite is a file.
    QImage sheet;
    /// A Kind::Sheet has none, and then no sprites, until one is given or can be guessed.
    std::optional<SheetGrid> grid;
    std::vector<ArtSprite> sprites;
    Terrain terrain;
    /// The files of a folder that give no sprite.
    QStringList otherFiles;
    /// A folder's skin.ini, as its path and bytes.
    std::optional<std::pair<QString, QByteArray>> notes;
    /// Every file that it is read from. Call refuseOutsideFiles(path, inputs) before its art is copied
    /// anywhere.
    QStringList inputs;
    /// The sources that this one was joined from, if any; see slicing/sources.hpp. Each of those needs that
    /// call by itself.
    std::vector<ArtSource> parts;
};

struct SliceOptions {
    std::optional<QSize> cell;
    int margin = 0;
    int spacing = 0;
    QString encoding; ///< Of the names in a zip.
};

/// Reads a picture, an atlas, an Aseprite file, a Tiled tile set, a folder or a zip, told by content. A
/// picture with no cell size is cut by the grid that it clearly shows, or else left uncut.
Result<ArtSource> loadArt(const QString& path, const SliceOptions& options, Diagnostics& diagnostics);
/// A picture that is in memory, as loadArt() would read it without options.
ArtSource artOfPicture(const QImage& picture, const QString& name);
/// Loose picture files as one Kind::Folder.
ArtSource artOfFiles(const QStringList& paths);
/// Cuts a Kind::Sheet anew. What is left over at the right and the bottom is ignored.
Status cutSheet(ArtSource& source, const SheetGrid& grid);

} // namespace skn
