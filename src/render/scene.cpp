#include "render/scene.hpp"

#include "skin/pixels.hpp"

#include <QRegion>

#include <algorithm>
#include <cmath>

namespace skn {
namespace {

class SceneBuilder {
public:
    SceneBuilder(const Stage& stage, const TileSet& tiles, Scene& scene)
        : stage_(stage), board_(stage.board), tiles_(tiles), scene_(scene), size_(tiles.tileSize()),
          trim_(tiles.trim()) {}

    void build() {
        forEachCell(scene_.area, [this](Cell cell) { addGround(cell); });
        const QPoint offset = tiles_.wallTopOffset();
        forEachCell(scene_.area.translated(-offset), [&](Cell cell) {
            if (startsWallBlock(board_, cell))
                add(tiles_.tile(Slot::WallTop), cornerOf(cell) + offset);
        });
        forEachCell(scene_.area, [this](Cell cell) { addPiece(cell); });
        if (stage_.glide)
            addGlidingPieces(*stage_.glide);
    }

private:
    template <class Visit>
    void forEachCell(QRect area, Visit visit) const {
        area &= areaOf(board_, size_);
        if (area.isEmpty())
            return;
        for (int y = area.top() / size_.height(); y <= area.bottom() / size_.height(); ++y)
            for (int x = area.left() / size_.width(); x <= area.right() / size_.width(); ++x)
                visit(Cell{x, y});
    }

    QPoint cornerOf(Cell cell) const { return areaOf(cell, size_).topLeft(); }

    void add(const QImage* image, QPoint at) {
        addPart(image, at, image == nullptr ? QRect() : image->rect());
    }

    void addPart(const QImage* image, QPoint corner, QRect part) {
        if (image != nullptr && !part.isEmpty())
            scene_.sprites.push_back({image, part, corner + part.topLeft()});
    }

    void addGround(Cell cell) {
        if (board_.isFloor(cell))
            add(tiles_.tile(Slot::Floor), cornerOf(cell));
        if (board_.isGoal(cell))
            add(tiles_.tile(Slot::Goal), cornerOf(cell));
        if (board_.isWall(cell) && trim_.isNull())
            addWallPart(cell, {QPoint(), size_});
        else if (board_.isWall(cell))
            for (const QRect& part : untrimmedPart(cell))
                addWallPart(cell, part);
    }

    void addWallPart(Cell cell, QRect part) {
        const QImage* wall = tiles_.tile(wallSlot(wallMaskAt(board_, cell)));
        if (wall == nullptr || wall->hasAlphaChannel())
            addFloorUnderWall(cell, part);
        addPart(wall, cornerOf(cell), part);
    }

    void addFloorUnderWall(Cell cell, QRect part) {
        const std::array<bool, 4> hasFloor = floorUnderWall(board_, cell);
        if (std::ranges::count(hasFloor, true) == 4) {
            addPart(tiles_.tile(Slot::Floor), cornerOf(cell), part);
            return;
        }
        const std::array<QRect, 4> quarters = quartersOf(size_);
        for (std::size_t index = 0; index < quarters.size(); ++index)
            if (hasFloor[index])
                addPart(tiles_.tile(Slot::Floor), cornerOf(cell), quarters[index] & part);
    }

    /// The wall's tile without the sides and corners that face the outside.
    QRegion untrimmedPart(Cell cell) const {
        const std::array lefts{0, 0, size_.width() - trim_.right()};
        const std::array widths{trim_.left(), size_.width(), trim_.right()};
        const std::array tops{0, 0, size_.height() - trim_.bottom()};
        const std::array heights{trim_.top(), size_.height(), trim_.bottom()};
        QRegion kept(QRect(QPoint(), size_));
        for (int row = 0; row < 3; ++row)
            for (int column = 0; column < 3; ++column)
                if (board_.isOutside({cell.x + column - 1, cell.y + row - 1}))
                    kept -= QRect(lefts[column], tops[row], widths[column], heights[row]);
        return kept;
    }

    bool isGliding(Cell cell) const {
        const std::optional<Glide>& glide = stage_.glide;
        return glide &&
               (cell == board_.man() || (glide->move.push && cell - glide->move.direction == board_.man()));
    }

    void addPiece(Cell cell) {
        const std::optional<Marks>& marks = stage_.marks;
        const bool selected = marks && marks->selected == cell;
        if (const std::optional<Slot> piece = pieceAt(board_, cell, stage_.pose); piece && !isGliding(cell)) {
            const std::optional<int> tick = selected ? marks->tick : stage_.winTick;
            const QImage* frame = tick ? tiles_.frame(*pieceAt(board_, cell, {}), *tick) : nullptr;
            // A selected man without frames stands, while a winner keeps his last pose.
            add(frame != nullptr ? frame : tiles_.tile(selected ? *pieceAt(board_, cell, {}) : *piece),
                cornerOf(cell));
        }
        // Over the man too, because a box can reach the cell that he stands on.
        if (marks && !selected && marks->reachable->valueAt(cell))
            addCentred(tiles_.tile(board_.hasBox(marks->selected) ? Slot::PackMarker : Slot::ManMarker),
                       cell);
    }

    void addCentred(const QImage* image, Cell cell) {
        if (image != nullptr)
            add(image, cornerOf(cell) + QPoint((size_.width() - image->width()) / 2,
                                               (size_.height() - image->height()) / 2));
    }

    // A piece has its look for a goal only while goals are all that it covers.
    void addGlidingPieces(Glide glide) {
        const Direction direction = glide.move.direction;
        const auto staysOnGoal = [&](Cell to) { return board_.isGoal(to) && board_.isGoal(to - direction); };
        const auto positionOf = [&](Cell to) {
            return cornerOf(to) + (cornerOf(to - direction) - cornerOf(to)) * (1 - glide.progress);
        };
        const Cell man = *board_.man();
        if (glide.move.push)
            add(tiles_.movingTile(boxSlot(staysOnGoal(man + direction)), glide.progress),
                positionOf(man + direction));
        add(tiles_.movingTile(manSlot(Pose::after(glide.move), staysOnGoal(man)), glide.progress),
            positionOf(man));
    }

    const Stage& stage_;
    const Board& board_;
    const TileSet& tiles_;
    Scene& scene_;
    QSize size_;
    QMargins trim_;
};

} // namespace

Scene sceneOf(const Stage& stage, const TileSet& tiles, QRect area, Backdrop backdrop) {
    Scene scene{.area = area, .pattern = backdrop == Backdrop::Skin ? tiles.pattern() : nullptr};
    SceneBuilder(stage, tiles, scene).build();
    return scene;
}

QRect areaOf(Cell cell, QSize tile) {
    return {QPoint(cell.x * tile.width(), cell.y * tile.height()), tile};
}

QRect areaOf(const Board& board, QSize tile, int marginCells) {
    return areaOf(Cell{-marginCells, -marginCells}, tile) |
           areaOf(Cell{board.width() - 1 + marginCells, board.height() - 1 + marginCells}, tile);
}

QRect areaOfMove(const Board& after, Move move, QSize tile) {
    const Cell man = *after.man();
    return areaOf(man - move.direction, tile) | areaOf(move.push ? man + move.direction : man, tile);
}

} // namespace skn
