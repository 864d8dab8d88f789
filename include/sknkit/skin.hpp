#pragma once

#include <sknkit/board.hpp>

#include <QImage>

#include <optional>

namespace sknkit {

/// As `sknkit build` takes them; docs/art.md explains each.
struct BuildOptions {
    /// Such as "Floor=0,0" or "Walls=0,1-2,3".
    QStringList picks;
    /// Of a sheet. It is guessed if it is clear.
    std::optional<QSize> cell;
    int margin = 0;
    int spacing = 0;
    /// The path or name of a skin that supplies what is not picked.
    QString base;
    bool joinsWalls = false;
};

/// A skin of any format that SknKit reads. A value that is cheap to copy; its const functions are
/// thread-safe. Elements are named by their .skn keys, such as "Floor", "Wall_A" or "Push_Up_Goal", in any
/// letter case. Nothing here needs a QGuiApplication or a display.
class SKNKIT_API Skin {
public:
    /// A .skn, a Common Skin Format sheet, a JSoko skin, or the name of a bundled or installed skin.
    /// `encoding` is needed only for text that is neither Unicode nor Latin-1; `grid` only if a sheet's is
    /// guessed wrongly, or the picture does not look like a sheet.
    static Result<Skin> load(const QString& pathOrName = QStringLiteral("warehouse"),
                             const QString& encoding = {}, std::optional<QSize> grid = std::nullopt);

    /// Makes a skin from a sheet, an atlas, a folder or a zip of art.
    static Result<Skin> build(const QString& art, const BuildOptions& options = {});
    /// Every error and warning about a skin's text and art, also of one that does not load.
    static std::vector<Diagnostic> check(const QString& pathOrName, const QString& encoding = {});

    /// What loading, building or setTile() found that may change how the skin looks, and what saving it as
    /// .skn would lose.
    std::vector<Diagnostic> warnings() const;

    enum class Field { Title, Copyright, Email, Url };
    QString text(Field field) const;
    QSize tileSize() const;

    /// What is drawn for an element, after fallbacks and the colour key. Null if there is nothing, or no such
    /// key.
    QImage tile(const QString& key) const;
    /// The index of that tile in the strip.
    std::optional<int> tileIndex(const QString& key) const;
    /// The element on top at a cell, counted from 0: a wall such as "Wall_6", a box, the man in his pose,
    /// "Goal", "Floor", or "Outside". A box or the man lies over Floor and Goal, which draw() paints first.
    static QString keyAt(const Board& board, QPoint cell);
    QImage tileAt(const Board& board, QPoint cell) const { return tile(keyAt(board, cell)); }

    /// The whole board, as `sknkit render` draws it. Without a width, tiles have the skin's own size.
    Result<QImage> draw(const Board& board, std::optional<int> tileWidth = std::nullopt) const;

    /// Changes a .skn's own lines and no others. A skin of another format becomes a .skn at its first change.
    Result<void> setText(Field field, const QString& text);
    /// The image is fitted to the tile size. As with `sknkit build --base`, what showed the old element goes:
    /// a new Wall stands for all joined walls, and a new Man for all his poses. What setTile() has set before
    /// stays.
    Result<void> setTile(const QString& key, const QImage& image);
    /// Writes a .skn whole or not at all. External images are written beside it. It refuses a name that says
    /// another kind of file, such as a.json, and to copy an image from outside the skin's own folder.
    Result<void> save(const QString& path) const;
    /// A stranger's skin can name any picture of the user's, so ask before you allow that it is copied.
    enum class OutsideImages { Refuse, Copy };
    Result<void> save(const QString& path, OutsideImages outside) const;
    /// Writes the skin in the format of the name's extension, or in the one that `sknkit convert --to` calls
    /// `format`. Gives a warning for each thing that the format cannot hold.
    Result<std::vector<Diagnostic>> convert(const QString& path, const QString& format = {},
                                            std::optional<int> tileWidth = std::nullopt,
                                            Existing existing = Existing::Refuse,
                                            OutsideImages outside = OutsideImages::Refuse) const;

private:
    friend struct Access;
    struct Data;
    explicit Skin(Data data);

    std::shared_ptr<const Data> data_;
};

} // namespace sknkit
