#include "render/scene.hpp"

#include "skin/large_sprites.hpp"
#include "skin/pixels.hpp"

#include <QRegion>

#include <algorithm>
#include <cmath>

namespace skn {
namespace {

/// A piece that is between two cells.
struct Glider {
    const Figure* figure;
    QPoint at;
    Cell nearest;
};

bool isPartOfWalls(Slot slot) {
    return slot == Slot::Wall || slot == Slot::WallTop || wallMaskOf(slot);
}

class SceneBuilder {
public:
    SceneBuilder(const Stage& stage, const TileSet& tiles, Scene& scene)
        : stage_(stage), board_(stage.board), tiles_(tiles), scene_(scene), size_(tiles.tileSize()),
          trim_(tiles.trim()) {}

    void build() { tiles_.hasLargeSprites() ? buildInDepth() : buildFlat(); }

private:
    void buildFlat() {
        forEachCell(scene_.area, [this](Cell cell) {
            addGround(cell);
            addWall(cell);
        });
        forEachCell(scene_.area.translated(-tiles_.wallTopOffset()), [this](Cell cell) { addWallTop(cell); });
        forEachCell(scene_.area, [this](Cell cell) { addPiece(cell); });
        for (const Glider& glider : gliders())
            add(glider.figure, glider.at);
    }

    // What stands is drawn in reading order, so that the nearer covers the farther.
    void buildInDepth() {
        const QMargins reach = tiles_.reach();
        const QRect reaching =
            scene_.area + QMargins(reach.right(), reach.bottom(), reach.left(), reach.top());
        forEachCell(reaching, [this](Cell cell) { addGround(cell); });
        const std::vector<Glider> moving = gliders();
        // A gliding piece is up to a cell from its own, and a wall top is drawn with the last wall of its
        // block.
        const QMargins oneCell(size_.width(), size_.height(), size_.width(), size_.height());
        forEachCell((reaching | reaching.translated(-tiles_.wallTopOffset())) + oneCell, [&](Cell cell) {
            addWall(cell);
            addWallTop({cell.x - 1, cell.y - 1});
            addPiece(cell);
            for (const Glider& glider : moving)
                if (glider.nearest == cell)
                    add(glider.figure, glider.at);
        });
    }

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

    void add(const Figure* figure, QPoint corner) {
        if (figure != nullptr)
            scene_.sprites.push_back({&figure->image, figure->image.rect(), corner + figure->offset});
    }

    /// `part` is measured from the cell's corner.
    void addPart(const Figure* figure, QPoint corner, QRect part) {
        if (figure != nullptr && part.intersects(figure->area())) {
            part &= figure->area();
            scene_.sprites.push_back(
                {&figure->image, part.translated(-figure->offset), corner + part.topLeft()});
        }
    }

    const Figure* wallAt(Cell cell) const { return tiles_.tile(wallSlot(wallMaskAt(board_, cell))); }

    /// Only a wall that is no larger than its cell is trimmed.
    template <class Visit>
    void forEachUntrimmedPart(Cell cell, const Figure* wall, Visit visit) const {
        const QRect whole({}, size_);
        if (const QRect area = wall == nullptr ? whole : wall->area(); trim_.isNull() || area != whole)
            visit(area | whole);
        else
            std::ranges::for_each(untrimmedPart(cell), visit);
    }

    void addGround(Cell cell) {
        if (board_.isFloor(cell))
            add(tiles_.tile(Slot::Floor), cornerOf(cell));
        if (board_.isGoal(cell))
            add(tiles_.tile(Slot::Goal), cornerOf(cell));
        if (!board_.isWall(cell))
            return;
        const Figure* wall = wallAt(cell);
        if (wall == nullptr || wall->image.hasAlphaChannel() || !wall->area().contains(QRect({}, size_)))
            forEachUntrimmedPart(cell, wall,
                                 [&](QRect part) { addFloorUnderWall(cell, part & QRect({}, size_)); });
    }

    void addWall(Cell cell) {
        if (!board_.isWall(cell))
            return;
        const Figure* wall = wallAt(cell);
        forEachUntrimmedPart(cell, wall, [&](QRect part) { addPart(wall, cornerOf(cell), part); });
    }

    void addWallTop(Cell first) {
        if (startsWallBlock(board_, first))
            add(tiles_.tile(Slot::WallTop), cornerOf(first) + tiles_.wallTopOffset());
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
            const Figure* frame = tick ? tiles_.frame(*pieceAt(board_, cell, {}), *tick) : nullptr;
            // A selected man without frames stands, while a winner keeps his last pose.
            add(frame != nullptr ? frame : tiles_.tile(selected ? *pieceAt(board_, cell, {}) : *piece),
                cornerOf(cell));
        }
        // Over the man too, because a box can reach the cell that he stands on.
        if (marks && !selected && marks->reachable->valueAt(cell))
            add(tiles_.tile(board_.hasBox(marks->selected) ? Slot::PackMarker : Slot::ManMarker),
                cornerOf(cell));
    }

    // A piece has its look for a goal only while goals are all that it covers.
    std::vector<Glider> gliders() const {
        if (!stage_.glide)
            return {};
        const Glide glide = *stage_.glide;
        const Direction direction = glide.move.direction;
        const auto staysOnGoal = [&](Cell to) { return board_.isGoal(to) && board_.isGoal(to - direction); };
        const auto gliderTo = [&](Cell to, Slot slot) {
            return Glider{tiles_.movingTile(slot, glide.progress),
                          cornerOf(to) + (cornerOf(to - direction) - cornerOf(to)) * (1 - glide.progress),
                          glide.progress < 0.5 ? to - direction : to};
        };
        const Cell man = *board_.man();
        std::vector<Glider> found;
        if (glide.move.push)
            found.push_back(gliderTo(man + direction, boxSlot(staysOnGoal(man + direction))));
        found.push_back(gliderTo(man, manSlot(Pose::after(glide.move), staysOnGoal(man))));
        return found;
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
    // Enough for a cell or two, which is what most scenes are.
    scene.sprites.reserve(8);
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

QRect overhangingAreaOf(const Board& board, const Skin& skin) {
    if (!skin.hasLargeSprites())
        return {};
    QRect area;
    const QRect ofWall =
        reachOf(skin, [](Slot slot) { return isPartOfWalls(slot) && slot != Slot::WallTop; });
    const QRect ofWallTop = reachOf(skin, [](Slot slot) { return slot == Slot::WallTop; });
    const QRect ofFloor =
        reachOf(skin, [](Slot slot) { return !isPartOfWalls(slot) && slot != Slot::Outside; });
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            const QPoint corner = areaOf(Cell{x, y}, skin.tileSize).topLeft();
            if (!board.isOutside({x, y}))
                area |= (board.isWall({x, y}) ? ofWall : ofFloor).translated(corner);
            if (startsWallBlock(board, {x, y}))
                area |= ofWallTop.translated(corner);
        }
    }
    return area;
}

QRect areaOfMove(const Board& after, Move move, QSize tile) {
    const Cell man = *after.man();
    return areaOf(man - move.direction, tile) | areaOf(move.push ? man + move.direction : man, tile);
}

} // namespace skn
