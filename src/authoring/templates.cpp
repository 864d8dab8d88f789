#include "authoring/templates.hpp"

#include "io/images.hpp"

#include <QPainter>

namespace skn {
namespace {

constexpr QColor outlineColour(40, 46, 58);
constexpr QColor wallColour(112, 128, 152);
constexpr QColor manColour(58, 130, 224);
constexpr QColor boxColour(226, 164, 74);

/// Paints one tile in coordinates from 0 to 16.
class TemplatePainter {
public:
    explicit TemplatePainter(int side) : image_(blankImage({side, side})), painter_(&image_) {
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.scale(side / 16.0, side / 16.0);
        painter_.setPen(QPen(outlineColour, 0.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }

    QImage paint(Slot slot) && {
        if (const std::optional<WallMask> mask = wallMaskOf(slot))
            wall(*mask, 1);
        else if (const std::optional<PoseParts> pose = posePartsOf(slot))
            man(pose->onGoal, pose);
        else
            other(slot);
        painter_.end();
        return image_;
    }

    QImage shape(WallMask mask) && {
        wall(mask, 4);
        painter_.end();
        return image_;
    }

private:
    void other(Slot slot) {
        const QRectF all(0, 0, 16, 16);
        switch (slot) {
        case Slot::Floor:
            return painter_.fillRect(all, QColor(226, 220, 204));
        case Slot::Outside:
            return painter_.fillRect(all, QColor(58, 66, 82));
        case Slot::Goal:
            return disc({8, 8}, 3.5, QColor(206, 70, 62));
        case Slot::Pack:
        case Slot::PackGoal:
            return box(slot == Slot::PackGoal);
        case Slot::Man:
        case Slot::ManGoal:
            return man(slot == Slot::ManGoal, std::nullopt);
        case Slot::Wall:
            return wall({0}, 0);
        case Slot::WallTop:
            return painter_.fillRect(QRectF(4, 4, 8, 8), wallColour);
        default:
            return disc({8, 8}, 2, slot == Slot::ManMarker ? manColour : boxColour);
        }
    }

    void disc(QPointF centre, double radius, QColor colour) {
        painter_.setBrush(colour);
        painter_.drawEllipse(centre, radius, radius);
    }

    void wall(WallMask mask, double inset) {
        // Without anti-aliasing, the two bars leave no faint line where they cross.
        painter_.setRenderHint(QPainter::Antialiasing, false);
        for (const auto& [margin, colour] : {std::pair(inset, outlineColour), {inset + 1, wallColour}}) {
            const auto reach = [&, from = margin](Side side) { return mask.joins(side) ? -1 : from; };
            painter_.fillRect(
                QRectF(QPointF(reach(Side::Left), margin), QPointF(16 - reach(Side::Right), 16 - margin)),
                colour);
            painter_.fillRect(
                QRectF(QPointF(margin, reach(Side::Up)), QPointF(16 - margin, 16 - reach(Side::Down))),
                colour);
        }
    }

    void box(bool onGoal) {
        painter_.setBrush(onGoal ? QColor(46, 134, 92) : boxColour);
        painter_.drawRoundedRect(QRectF(2, 2, 12, 12), 1, 1);
        if (onGoal) {
            disc({8, 8}, 3.5, Qt::white);
        } else {
            painter_.drawLine(QPointF(4, 4), QPointF(12, 12));
            painter_.drawLine(QPointF(12, 4), QPointF(4, 12));
        }
    }

    /// Seen from above, and drawn facing down.
    void man(bool onGoal, std::optional<PoseParts> pose) {
        painter_.translate(8, 8);
        painter_.rotate(pose ? 90.0 * (static_cast<int>(pose->facing) - 2) : 0);
        const bool pushing = pose && pose->action == Action::Push;
        if (pose)
            for (const double x : {-3.5, 3.5})
                disc({x, pushing ? 5.8 : 4}, 1.6, pushing ? boxColour : QColor(Qt::white));
        disc({0, 0}, 5.2, onGoal ? QColor(136, 84, 200) : manColour);
        for (const double x : {-1.9, 1.9})
            disc({x, pose ? 2 : -0.5}, 1.3, Qt::white);
    }

    QImage image_;
    QPainter painter_;
};

bool isInTemplate(Template kind, Slot slot) {
    if (slot == Slot::Wall)
        return kind == Template::Simple;
    if (wallMaskOf(slot) || slot == Slot::WallTop)
        return kind != Template::Simple;
    const bool extra =
        posePartsOf(slot) || slot == Slot::Outside || slot == Slot::ManMarker || slot == Slot::PackMarker;
    return !extra || kind == Template::Full;
}

} // namespace

Skin templateSkin(Template kind, int tileSide, const QString& title) {
    Skin skin{.description = {.title = title, .copyright = Description::placeholder},
              .tileSize = {tileSide, tileSide}};
    for (const Slot slot : allSlots) {
        if (isInTemplate(kind, slot)) {
            skin.indices[slot] = static_cast<int>(skin.tiles.size());
            skin.tiles.push_back({TemplatePainter(tileSide).paint(slot)});
        }
    }
    skin.wallTopOffset = skin.halfTile();
    return skin;
}

QImage wallShape(WallMask mask, int side) {
    return TemplatePainter(side).shape(mask);
}

} // namespace skn
