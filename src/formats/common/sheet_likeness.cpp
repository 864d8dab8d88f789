#include "formats/common/sheet_likeness.hpp"

#include "formats/common/settings_tile.hpp"
#include "formats/common/sheet_layout.hpp"
#include "formats/common/tile_sample.hpp"
#include "io/message.hpp"

#include <algorithm>

namespace skn {
namespace {

using sheet::TileSample;
using Zone = TileSample::Zone;

// PNG text fields.
constexpr const char* layoutField = "Layout";
constexpr const char* layoutName = "Common Skin Format";
constexpr const char* gridField = "Grid";

/// Colours that are nearer than this, a tenth of the scale, are one colour after scaling or JPEG.
constexpr double sameColour = 24;

QRect areaOfTile(const QImage& picture, QSize grid, QPoint at) {
    const QSize tile(picture.width() / grid.width(), picture.height() / grid.height());
    return {QPoint(at.x() * tile.width(), at.y() * tile.height()), tile};
}

/// Holds a picture's art against what the format's tiles mean.
class SheetJudge {
public:
    SheetJudge(const QImage& picture, QSize grid) : picture_(picture), grid_(grid) {}

    /// Why the picture is no sheet; empty if it is one.
    QString objection() const {
        if (QString broken = brokenRule(); !broken.isEmpty())
            return broken;
        if (isPlainColours())
            return {};
        // Many a tile set breaks no rule, so a sheet must also show what hardly comes by chance. No sign is
        // in every sheet: a man may change his look on a goal, and a box may hide its floor.
        const int repeats =
            countOf({isSamePiece(man_, manOnGoal_), isSamePiece(box_, boxOnGoal_), hasManInRows()});
        const int standing = countOf({standsOnGround(man_), standsOnGround(box_), standsOnGround(goal_)});
        constexpr int enoughSigns = 4;
        // A skin of letters has another one for each piece on a goal. It must then show every other sign.
        if (repeats == 0 && (standing < 3 || cross_.isPlain()))
            return i18n("neither the man nor the box is there again on a goal");
        if (repeats + standing + (wallsJoin() ? 2 : 0) < enoughSigns)
            return i18n("too little of it looks like pieces on a floor, above walls that join");
        return {};
    }

    /// Earlier releases wrote no layout field. They gave a title, and left the tiles beside the boxes empty.
    bool isFromEarlierRelease() const {
        return !picture_.text("Title").isEmpty() && floor_.cover() + box_.cover() > 0 && cross_.cover() > 0 &&
               at({3, 0}).cover() + at({3, 1}).cover() == 0;
    }

private:
    static int countOf(std::initializer_list<bool> signs) {
        return static_cast<int>(std::ranges::count(signs, true));
    }

    TileSample at(QPoint tile) const { return {picture_, areaOfTile(picture_, grid_, tile)}; }
    bool hasRows() const { return grid_.height() >= sheet::firstExtraRow + 2; }

    /// A sheet with directions may leave its standing man out.
    TileSample manAt(int row) const {
        const bool isLeftOut = hasRows() && at({1, 0}).isPlain() && !at({0, sheet::firstExtraRow}).isPlain();
        return at(isLeftOut ? QPoint(0, sheet::firstExtraRow + row) : QPoint(1, row));
    }

    /// How far two tiles are apart as the board shows them.
    double gapOnBoard(const TileSample& one, const TileSample& other, Zone zone = Zone::Middle) const {
        return one.on(floor_).gapTo(other.on(floor_), zone);
    }

    bool looksTheSame(const TileSample& one, const TileSample& other) const {
        return std::max(gapOnBoard(one, other), gapOnBoard(one, other, Zone::Whole)) < sameColour / 2;
    }

    /// What a skin needs to be played with.
    QString brokenRule() const {
        const std::array pieces{&man_, &manOnGoal_, &box_, &boxOnGoal_};
        const auto anyPiece = [&](auto test) { return std::ranges::any_of(pieces, test); };
        const auto isLikeWall = [&](const TileSample* tile) {
            return looksTheSame(*tile, cross_) || looksTheSame(*tile, horizontal_);
        };
        if (hasArtBesideLayout())
            return i18n("it has more columns than a sheet uses");
        if (std::min({cross_.cover(), horizontal_.cover(), vertical_.cover(), alone_.cover()}) < sameColour)
            return i18n("a wall's tile is empty");
        // The lone wall has edges all round, which may give it another tone.
        if (std::max({cross_.toneGapTo(horizontal_), cross_.toneGapTo(vertical_),
                      cross_.toneGapTo(alone_) / 2}) > 2 * sameColour)
            return i18n("the walls are unlike each other");
        // A goal may be a small dot.
        if (gapOnBoard(goal_, floor_, Zone::Whole) < 1 ||
            anyPiece([&](const TileSample* piece) { return gapOnBoard(*piece, floor_) < sameColour / 2; }))
            return i18n("the man, the box or the goal would not show on the floor");
        if (isLikeWall(&floor_) || anyPiece(isLikeWall))
            return i18n("the walls look like the floor or a piece");
        return {};
    }

    /// Only frames make a sheet wider, and they leave its first four rows empty.
    bool hasArtBesideLayout() const {
        if (grid_.width() > 5 && grid_.height() <= sheet::creditRow)
            return true;
        const int columns = std::min(grid_.width() - 4, 8);
        const TileSample outside = at(sheet::outside);
        int painted = 0;
        for (int column = 4; column < 4 + columns; ++column)
            for (int row = 0; row < sheet::firstExtraRow; ++row)
                if (const TileSample tile = at({column, row});
                    !tile.isPlain() && !looksTheSame(tile, floor_) && !looksTheSame(tile, outside))
                    ++painted;
        return painted > 2 * columns;
    }

    /// The simplest sheet: one colour for the four walls, and others for the rest.
    bool isPlainColours() const {
        const auto differ = [&](const TileSample& one, const TileSample& other) {
            return gapOnBoard(one, other) > sameColour;
        };
        const auto isCross = [&](const TileSample* wall) {
            return gapOnBoard(*wall, cross_) < sameColour / 4;
        };
        return std::ranges::all_of(
                   std::array{&floor_, &goal_, &man_, &manOnGoal_, &box_, &boxOnGoal_, &cross_},
                   &TileSample::isPlain) &&
               std::ranges::all_of(std::array{&horizontal_, &vertical_, &alone_}, isCross) &&
               differ(floor_, goal_) && differ(man_, box_) && differ(floor_, man_) && differ(floor_, box_) &&
               differ(goal_, manOnGoal_) && differ(goal_, boxOnGoal_);
    }

    /// The two have the same pixels or, if recoloured, the same outline. In a texture or a character sheet
    /// all tiles are alike, so the two must be far more alike than they are to the ground and the walls.
    bool isSamePiece(const TileSample& piece, const TileSample& again) const {
        if (piece.isPlain() || again.isPlain())
            return false;
        const double gapToOthers =
            std::min({gapOnBoard(piece, floor_), gapOnBoard(again, goal_), gapOnBoard(again, horizontal_)});
        const double likenessToOthers = std::max(
            {piece.shapeLikeness(floor_), again.shapeLikeness(goal_), piece.shapeLikeness(horizontal_)});
        return gapOnBoard(piece, again) < gapToOthers / 3 ||
               piece.shapeLikeness(again) > std::max(0.6, likenessToOthers + 0.3);
    }

    /// The next two rows, of directions or of frames, show both men again.
    bool hasManInRows() const {
        for (int column = 0; column < 4 && hasRows(); ++column)
            if (isSamePiece(man_, at({column, sheet::firstExtraRow})) &&
                isSamePiece(manOnGoal_, at({column, sheet::firstExtraRow + 1})))
                return true;
        return false;
    }

    /// The floor shows around the thing, or else the colour that the sheet has behind its man.
    bool standsOnGround(const TileSample& thing) const {
        const auto standsOn = [&](const TileSample& ground) {
            const TileSample drawn = thing.on(ground);
            return drawn.shareWithin(sameColour, ground, Zone::Rim) > 0.5 &&
                   drawn.gapTo(ground, Zone::Middle) >
                       std::max(sameColour / 2, 2 * drawn.gapTo(ground, Zone::Rim));
        };
        return floor_.cover() > 255 - sameColour && (standsOn(floor_) || standsOn(man_.backdrop()));
    }

    /// Other walls are made of quarters of these four. So a straight wall's open ends are like the cross's,
    /// and its closed sides, more loosely, like the lone wall's.
    bool wallsJoin() const {
        return std::max(cross_.gapTo(horizontal_, Zone::LeftAndRight),
                        cross_.gapTo(vertical_, Zone::TopAndBottom)) < sameColour &&
               std::max(alone_.gapTo(horizontal_, Zone::TopAndBottom),
                        alone_.gapTo(vertical_, Zone::LeftAndRight)) < 2 * sameColour;
    }

    const QImage& picture_;
    QSize grid_;
    TileSample floor_ = at({0, 0});
    TileSample goal_ = at({0, 1});
    TileSample man_ = manAt(0);
    TileSample manOnGoal_ = manAt(1);
    TileSample box_ = at({2, 0});
    TileSample boxOnGoal_ = at({2, 1});
    TileSample cross_ = at(sheet::wallCross);
    TileSample horizontal_ = at(sheet::wallHorizontal);
    TileSample vertical_ = at(sheet::wallVertical);
    TileSample alone_ = at(sheet::wallAlone);
};

} // namespace

Result<QSize> recogniseSheet(const QImage& picture, const Place& place) {
    if (const std::optional<QSize> grid = declaredGridOf(picture))
        return *grid;
    const std::vector<QSize> grids = sheet::possibleGrids(picture.size());
    for (const QSize grid : grids)
        if (holdsSettings(picture, areaOfTile(picture, grid, sheet::settings)))
            return grid;
    for (const QSize grid : grids)
        if (SheetJudge(picture, grid).objection().isEmpty())
            return grid;
    SKN_TRY(usual, sheet::guessGrid(picture.size(), place));
    const SheetJudge judge(picture, usual);
    if (picture.text(layoutField) == layoutName || judge.isFromEarlierRelease())
        return usual;
    return fail(Code::NotASheet, place,
                i18n("this picture does not look like a Common Skin Format sheet (as {} tiles, {})", usual,
                     judge.objection()));
}

bool looksLikeCommonSheet(const QImage& picture) {
    return !picture.isNull() &&
           recogniseSheet(picture.convertToFormat(QImage::Format_ARGB32), {}).has_value();
}

void declareSheet(QImage& image, QSize grid) {
    image.setText(layoutField, layoutName);
    image.setText(gridField, qformat("{} in {}", grid, image.size()));
}

std::optional<QSize> declaredGridOf(const QImage& picture) {
    // A paint program keeps the field when rows are added, so it counts only at the size that it names.
    const QStringList parts = picture.text(gridField).split(" in ");
    const std::optional<QSize> grid = sheet::parseGrid(parts.front());
    const bool fits = grid && sheet::parseGrid(parts.back()) == picture.size() &&
                      sheet::checkGrid(picture.size(), *grid, {});
    return fits && picture.text(layoutField) == layoutName ? grid : std::nullopt;
}

} // namespace skn
