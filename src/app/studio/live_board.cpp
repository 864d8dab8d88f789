#include "app/studio/live_board.hpp"

#include "app/board/board_controls.hpp"
#include "app/studio/tile_drops.hpp"
#include "authoring/edits.hpp"
#include "authoring/placing.hpp"
#include "authoring/sample_board.hpp"

#include <QMouseEvent>

#include <cmath>

namespace skn {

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

// One who points at a wall or at the man means all of them, not one of sixteen.
Slot LiveBoard::elementToSetAt(QPointF position) const {
    const Slot slot = topSlotAt(field_.game().board(), view_->cellAt(position), view_->stage().pose);
    if (wallMaskOf(slot))
        return Slot::Wall;
    return posePartsOf(slot) ? document_.skin().resolve(slot).value_or(Slot::Man) : slot;
}

void LiveBoard::nudgeWallTop(QPoint by) {
    document_.apply(
        i18n("Move the wall top"),
        [&](SknFile& file) { return setWallTopOffset(file, document_.skin().wallTopOffset + by); },
        keys::wallTopX.name);
}

bool LiveBoard::isOnWallTop(QPointF position) const {
    const Skin& skin = document_.skin();
    if (!skin.indices[Slot::WallTop])
        return false;
    const QPointF inTiles = (view_->skinPointAt(position) - skin.wallTopOffset) / skin.tileSize.width();
    return startsWallBlock(field_.game().board(), {static_cast<int>(std::floor(inTiles.x())),
                                                   static_cast<int>(std::floor(inTiles.y()))});
}

QPoint LiveBoard::draggedOffset(QPointF position) const {
    return document_.skin().wallTopOffset + (view_->skinPointAt(position) - *grabbed_).toPoint();
}

bool LiveBoard::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease)
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const bool isPress = type == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton;
    if (isPress && holdsSprites_()) {
        isPointing_ = true;
        Q_EMIT pointed(elementToSetAt(mouse->position()));
    } else if (isPointing_) {
        isPointing_ = type != QEvent::MouseButtonRelease;
    } else if (isPress && isOnWallTop(mouse->position())) {
        grabbed_ = view_->skinPointAt(mouse->position());
        Q_EMIT picked(Slot::WallTop);
    } else if (!grabbed_) {
        view_->setCursor(isOnWallTop(mouse->position()) ? Qt::SizeAllCursor : Qt::ArrowCursor);
        return false;
    } else if (type == QEvent::MouseMove) {
        Skin preview = view_->skin();
        preview.wallTopOffset = draggedOffset(mouse->position());
        view_->setSkin(std::move(preview));
    } else {
        const QPoint offset = draggedOffset(mouse->position());
        grabbed_.reset();
        view_->setSkin(withStandIns(document_.skin()));
        document_.apply(i18n("Move the wall top"),
                        [offset](SknFile& file) { return setWallTopOffset(file, offset); });
    }
    return true;
}

} // namespace skn
