#include "app/studio/live_board.hpp"

#include "app/board/board_controls.hpp"
#include "app/studio/tile_drops.hpp"
#include "authoring/edits.hpp"
#include "authoring/placing.hpp"
#include "authoring/sample_board.hpp"

#include "io/limits.hpp"

#include <QApplication>
#include <QScopedValueRollback>

#include <cmath>

namespace skn {
namespace {

/// The elements that share a foot with this one: all poses of the man, both boxes, or all walls.
std::vector<Slot> sharingFootWith(const Skin& skin, Slot slot) {
    std::vector<Slot> sharing;
    for (const Slot other : allSlots)
        if (standsOnCell(other) && pieceShownBy(other) == pieceShownBy(slot) &&
            (skin.indices[other] || skin.frames.contains(other)))
            sharing.push_back(other);
    return sharing;
}

/// A quick picture of what a move will give.
Skin shiftedSkin(Skin skin, const std::vector<Slot>& moved, QPoint by) {
    const auto shifted = [&](int index) {
        Tile tile = skin.tiles[index].unkeyed();
        tile.large = {tile.figure().image, tile.figure().offset + by};
        skin.tiles.push_back(tile);
        return static_cast<int>(skin.tiles.size()) - 1;
    };
    for (const Slot slot : moved) {
        if (slot == Slot::WallTop)
            skin.wallTopOffset += by;
        else if (std::optional<int>& index = skin.indices[slot])
            index = shifted(*index);
    }
    return skin;
}

} // namespace

LiveBoard::LiveBoard(StudioDocument& document) : document_(document), view_(new BoardView(field_)) {
    load(sampleBoard());
    view_->setObjectName("liveBoard");
    // Its marks would hide the art.
    view_->setShowsDeadlocks(false);
    connect(new BoardControls(*view_, field_), &BoardControls::clicked, this, [this](Cell cell) {
        Q_EMIT picked(topSlotAt(field_.game().board(), cell, view_->stage().pose));
    });
    // Installed after the controls, so it sees the mouse first.
    view_->installEventFilter(this);
    connect(&document, &StudioDocument::artChanged, view_,
            [this] { view_->setSkin(withStandIns(document_.skin())); });
    acceptTileDrops(
        *view_,
        [this](const QMimeData& data, QPoint position) { Q_EMIT dropped(elementToSetAt(position), data); },
        [](const QStringList& /*files*/) { return false; });
}

/// The piece or wall that is seen there, which may be reaching over from another cell.
std::optional<Slot> LiveBoard::figureAt(QPointF position) const {
    const Skin& skin = document_.skin();
    const Cell under = view_->cellAt(position);
    const QPoint point = (view_->skinPointAt(position) - QPointF(0.5, 0.5)).toPoint();
    for (int y = under.y + limits::overlapCells; y >= under.y - limits::overlapCells; --y) {
        for (int x = under.x + limits::overlapCells; x >= under.x - limits::overlapCells; --x) {
            const Slot slot = topSlotAt(field_.game().board(), {x, y}, view_->stage().pose);
            const std::optional<int> tile = skin.resolvedIndex(slot);
            if (!tile || !standsOnCell(slot) || (!skin.tiles[*tile].isLarge() && Cell{x, y} != under))
                continue;
            const Figure figure = skin.tiles[*tile].figure();
            const QPoint pixel = point - areaOf(Cell{x, y}, skin.tileSize).topLeft() - figure.offset;
            if (figure.image.valid(pixel) && qAlpha(figure.image.pixel(pixel)) >= 128)
                return slot;
        }
    }
    return std::nullopt;
}

// One who points at a wall or at the man means all of them, not one of sixteen.
Slot LiveBoard::elementToSetAt(QPointF position) const {
    const Slot slot = figureAt(position).value_or(
        topSlotAt(field_.game().board(), view_->cellAt(position), view_->stage().pose));
    if (wallMaskOf(slot))
        return Slot::Wall;
    return posePartsOf(slot) ? document_.skin().resolve(slot).value_or(Slot::Man) : slot;
}

std::optional<Slot> LiveBoard::movableAt(QPointF position) const {
    const std::optional<Slot> figure = figureAt(position);
    const bool isLarge = figure && document_.skin().tileOf(*figure).isLarge();
    if (!(isLarge && pieceShownBy(*figure)) && isOnWallTop(position))
        return Slot::WallTop;
    return isLarge ? document_.skin().resolve(*figure) : std::nullopt;
}

bool LiveBoard::isOnWallTop(QPointF position) const {
    const Skin& skin = document_.skin();
    if (!skin.indices[Slot::WallTop])
        return false;
    const QPointF point = view_->skinPointAt(position) - skin.wallTopOffset;
    return startsWallBlock(field_.game().board(),
                           {static_cast<int>(std::floor(point.x() / skin.tileSize.width())),
                            static_cast<int>(std::floor(point.y() / skin.tileSize.height()))});
}

void LiveBoard::nudge(std::optional<Slot> slot, QPoint by) {
    const Skin& skin = document_.skin();
    if (slot && slot != Slot::WallTop && standsOnCell(*slot) && skin.resolve(*slot) &&
        (pieceShownBy(*slot) || skin.tileOf(*slot).isLarge()))
        move(sharingFootWith(skin, *slot), by, qformat("foot {}", keyOf(*slot)));
    else
        move({Slot::WallTop}, by, keys::wallTopX.name);
}

void LiveBoard::move(const std::vector<Slot>& moved, QPoint by, const QString& mergeKey) {
    const bool isWallTop = moved == std::vector{Slot::WallTop};
    const auto edit = [&](SknFile& file) {
        return isWallTop ? setWallTopOffset(file, document_.skin().wallTopOffset + by)
                         : moveFeet(file, moved, by);
    };
    document_.apply(isWallTop ? i18n("Move the wall top") : i18n("Move the foot"), edit, mergeKey);
}

void LiveBoard::grab(Slot slot, const QMouseEvent& press) {
    const bool isAlone = slot == Slot::WallTop || press.modifiers().testFlag(Qt::ShiftModifier);
    grab_ = {slot, isAlone ? std::vector{slot} : sharingFootWith(document_.skin(), slot), press.position(),
             (view_->skinPointAt({1, 0}) - view_->skinPointAt({})).x()};
    Q_EMIT picked(slot);
}

void LiveBoard::drag(const QMouseEvent& mouse) {
    const QPointF way = mouse.position() - grab_->position;
    grab_->hasMoved = grab_->hasMoved || grab_->slot == Slot::WallTop || way.manhattanLength() > 3;
    const QSize most = document_.skin().tileSize * limits::overlapCells;
    const QPoint wanted = (way * grab_->scale).toPoint();
    const QPoint by(std::clamp(wanted.x(), -most.width(), most.width()),
                    std::clamp(wanted.y(), -most.height(), most.height()));
    if (mouse.type() == QEvent::MouseMove) {
        if (grab_->hasMoved)
            view_->setSkin(shiftedSkin(withStandIns(document_.skin()), grab_->moved, by));
        return;
    }
    const Grab ended = *std::exchange(grab_, std::nullopt);
    if (!ended.hasMoved) {
        passOnClick(mouse);
        return;
    }
    view_->setSkin(withStandIns(document_.skin()));
    if (!by.isNull())
        move(ended.moved, by);
}

// A large sprite that was only clicked is played like any other.
void LiveBoard::passOnClick(const QMouseEvent& release) {
    const QScopedValueRollback passing(isPassingOn_, true);
    for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
        QMouseEvent click(type, release.position(), release.globalPosition(), Qt::LeftButton,
                          type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton,
                          release.modifiers());
        QApplication::sendEvent(view_, &click);
    }
}

bool LiveBoard::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (isPassingOn_ ||
        (type != QEvent::MouseButtonPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease))
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const bool isPress = type == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton;
    if (isPress && holdsSprites_()) {
        isPointing_ = true;
        Q_EMIT pointed(elementToSetAt(mouse->position()));
    } else if (isPointing_) {
        isPointing_ = type != QEvent::MouseButtonRelease;
    } else if (grab_) {
        drag(*mouse);
    } else if (const std::optional<Slot> movable = movableAt(mouse->position()); movable && isPress) {
        grab(*movable, *mouse);
    } else {
        view_->setCursor(movable ? Qt::SizeAllCursor : Qt::ArrowCursor);
        return false;
    }
    return true;
}

} // namespace skn
