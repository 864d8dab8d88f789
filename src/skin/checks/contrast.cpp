#include "skin/checks/rules.hpp"
#include "skin/pixels.hpp"
#include "skin/scaling.hpp"

#include <QVector3D>

#include <algorithm>
#include <cmath>
#include <set>

namespace skn {
namespace {

using ColourMatrix = std::array<QVector3D, 3>;

struct Vision {
    const char* who;
    ColourMatrix fromLinearRgb;
};

// The matrices for full dichromacy by Machado, Oliveira and Fernandes (2009).
constexpr std::array<Vision, 4> visions{{
    {nullptr, {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {QT_TR_NOOP("green-blind players (deuteranopia)"),
     {{{0.367F, 0.861F, -0.228F}, {0.280F, 0.673F, 0.047F}, {-0.012F, 0.043F, 0.969F}}}},
    {QT_TR_NOOP("red-blind players (protanopia)"),
     {{{0.152F, 1.053F, -0.205F}, {0.115F, 0.786F, 0.099F}, {-0.004F, -0.048F, 1.052F}}}},
    {QT_TR_NOOP("blue-blind players (tritanopia)"),
     {{{1.256F, -0.077F, -0.179F}, {-0.078F, 0.931F, 0.148F}, {0.005F, 0.691F, 0.304F}}}},
}};

QVector3D times(const ColourMatrix& matrix, QVector3D colour) {
    const auto row = [&](std::size_t index) {
        return std::clamp(QVector3D::dotProduct(matrix[index], colour), 0.0F, 1.0F);
    };
    return {row(0), row(1), row(2)};
}

/// The colour in CIE L*a*b*, as someone with this vision sees it.
QVector3D perceived(QRgb pixel, const Vision& vision) {
    constexpr ColourMatrix toRelativeXyz{
        {{0.434F, 0.376F, 0.190F}, {0.213F, 0.715F, 0.072F}, {0.018F, 0.109F, 0.873F}}};
    const auto linear = [](int channel) { return std::pow(static_cast<float>(channel) / 255, 2.2F); };
    const auto curve = [](float value) {
        return value > 0.008856F ? std::cbrt(value) : 7.787F * value + 0.1379F;
    };
    const QVector3D xyz =
        times(toRelativeXyz, times(vision.fromLinearRgb,
                                   {linear(qRed(pixel)), linear(qGreen(pixel)), linear(qBlue(pixel))}));
    const float y = curve(xyz.y());
    return {116 * y - 16, 500 * (curve(xyz.x()) - y), 200 * (y - curve(xyz.z()))};
}

// Judged at 16 px, where a mark must be about the size at which a player notices it.
bool lookAlike(const QImage& one, const QImage& other, const Vision& vision) {
    constexpr QSize size(16, 16);
    constexpr float clearDifference = 12;
    constexpr int enoughPixels = 3;
    const QImage first = scaledForDrawing(one, size, Filter::Smooth);
    const QImage second = scaledForDrawing(other, size, Filter::Smooth);
    int differing = 0;
    for (int y = 0; y < size.height() && differing < enoughPixels; ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const QRgb a = constRow(first, y)[x];
            const QRgb b = constRow(second, y)[x];
            if (a == b)
                continue;
            if (perceived(a, vision).distanceToPoint(perceived(b, vision)) > clearDifference ||
                std::abs(qAlpha(a) - qAlpha(b)) > 64)
                ++differing;
        }
    }
    return differing < enoughPixels;
}

/// To whom the two images look the same, as the end of a sentence; nothing if everyone can tell them apart.
std::optional<QString> confusedBy(const QImage& one, const QImage& other) {
    for (const Vision& vision : visions)
        if (lookAlike(one, other, vision))
            return vision.who == nullptr ? QString() : translated(vision.who);
    return std::nullopt;
}

bool marksBeyondCell(const Skin& skin) {
    const Tile goal = skin.tileOf(Slot::Goal);
    return goal.isLarge() && goal.large.area() != skin.tileOf(Slot::Floor).large.area();
}

} // namespace

void checkPiecesShow(const Skin& skin, Findings& findings) {
    if (!skin.indices[Slot::Floor])
        return;
    const QImage floor = skin.imageOf(Slot::Floor);
    const QImage goal = blended(floor, skin.imageOf(Slot::Goal));
    std::set<std::pair<int, bool>> seen;
    for (const Slot slot : allSlots) {
        const std::optional<PoseParts> pose = posePartsOf(slot);
        const bool onGoal = slot == Slot::PackGoal || slot == Slot::ManGoal || (pose && pose->onGoal);
        // One wall speaks for all: the lone one has the most outline to show.
        const bool isPiece =
            pose || onGoal || slot == Slot::Pack || slot == Slot::Man || slot == wallSlot({0});
        const std::optional<int> index = skin.resolvedIndex(slot);
        // An empty tile has a message of its own.
        if (!isPiece || !index || !seen.emplace(*index, onGoal).second || isInvisible(skin.imageOf(slot)))
            continue;
        const QImage& ground = onGoal ? goal : floor;
        if (const std::optional<QString> who = confusedBy(ground, blended(ground, skin.imageOf(slot)))) {
            const char* piece = keyOf(skin.resolve(slot).value_or(slot));
            const char* bare = onGoal ? "Goal" : "Floor";
            findings.add(
                Code::PieceLikeFloor, slot,
                who->isEmpty()
                    ? i18n("{} looks like the bare {}; make it lighter or darker, or give it an outline",
                           piece, bare)
                    : i18n(
                          "{} looks like the bare {} to {}; make it lighter or darker, or give it an outline",
                          piece, bare, *who));
            // One message for a tile, though it may stand on both grounds.
            seen.emplace(*index, !onGoal);
        }
    }
}

void checkContrast(const Skin& skin, Findings& findings) {
    if (!skin.indices[Slot::Floor] || !skin.indices[Slot::Goal])
        return;
    const QImage floor = skin.imageOf(Slot::Floor);
    const QImage goal = blended(floor, skin.imageOf(Slot::Goal));
    // A large goal may show its mark beyond its cell.
    if (const std::optional<QString> who = confusedBy(floor, goal); who && !marksBeyondCell(skin))
        findings.add(
            Code::GoalLikeFloor, Slot::Goal,
            who->isEmpty()
                ? i18n("Goal looks like Floor; give it a mark that is lighter or darker than the floor")
                : i18n("Goal looks like Floor to {}; give it a mark that is lighter or darker than the floor",
                       *who));
    if (!skin.indices[Slot::Pack])
        return;
    if (const std::optional<QString> who =
            confusedBy(blended(floor, skin.imageOf(Slot::Pack)), blended(goal, skin.imageOf(Slot::PackGoal))))
        findings.add(Code::BoxSameOnGoal, Slot::PackGoal,
                     who->isEmpty() ? i18n("a box looks the same on and off a goal; give Pack_Goal another "
                                           "shape or brightness than Pack")
                                    : i18n("a box looks the same on and off a goal to {}; give Pack_Goal "
                                           "another shape or brightness than Pack",
                                           *who));
}

} // namespace skn
