#include "formats/boxman/boxman_format.hpp"
#include "formats/common/sheet_likeness.hpp"
#include "formats/common/tile_sample.hpp"

#include <algorithm>

namespace skn {
namespace {

/// Holds a picture's art against what BoxMan's tiles mean.
class BoxManJudge {
public:
    explicit BoxManJudge(const QImage& picture) : picture_(picture) {}

    bool isConvinced() const {
        // A tile set has no reason to hold one tile twice.
        const bool wallRepeats = picture_.copy(boxman::areaOf(Part::Wall, picture_)) ==
                                 picture_.copy(boxman::areaOf(Part::InnerCorners, picture_));
        const std::array signs{wallRepeats, liesOnFloor(goal_), liesOnFloor(man_),
                               isThereAgain(man_, manOnGoal_), isThereAgain(box_, boxOnGoal_)};
        return canBePlayed() && std::ranges::count(signs, false) <= 1;
    }

private:
    using Part = boxman::Part;
    using Sample = sheet::TileSample;
    using Zone = Sample::Zone;

    /// Tiles that are nearer than this, on a scale to 255, look the same.
    static constexpr double sameLook = 12;

    Sample sampleOf(Part part) const { return {picture_, boxman::areaOf(part, picture_)}; }

    /// Both walls are of one material, and all else can be told apart.
    bool canBePlayed() const {
        const std::array things{&floor_, &man_, &box_, &wall_};
        for (std::size_t one = 0; one < things.size(); ++one)
            for (std::size_t other = 0; other < one; ++other)
                if (things[one]->gapTo(*things[other], Zone::Middle) < sameLook)
                    return false;
        return floor_.cover() > 255 - sameLook && goal_.gapTo(floor_, Zone::Whole) >= 1 &&
               manOnGoal_.gapTo(boxOnGoal_, Zone::Middle) >= sameLook &&
               wall_.gapTo(sampleOf(Part::InnerCorners).on(floor_), Zone::Middle) < sameLook;
    }

    bool liesOnFloor(const Sample& thing) const {
        return thing.shareWithin(sameLook, floor_, Zone::Rim) > 0.6;
    }

    /// With the same outline, which is not just that of every tile, as a frame or a texture would be.
    bool isThereAgain(const Sample& piece, const Sample& onGoal) const {
        return piece.shapeLikeness(onGoal) >
               std::max(0.6, std::max(piece.shapeLikeness(floor_), man_.shapeLikeness(box_)) + 0.2);
    }

    const QImage& picture_;
    Sample floor_ = sampleOf(Part::Floor);
    Sample goal_ = sampleOf(Part::Goal).on(floor_);
    Sample man_ = sampleOf(Part::Man).on(floor_);
    Sample manOnGoal_ = sampleOf(Part::ManOnGoal).on(goal_);
    Sample box_ = sampleOf(Part::Box).on(floor_);
    Sample boxOnGoal_ = sampleOf(Part::BoxOnGoal).on(goal_);
    Sample wall_ = sampleOf(Part::Wall).on(floor_);
};

} // namespace

bool looksLikeBoxManSkin(const QImage& picture) {
    // Smaller tiles have too few pixels to show anything.
    if (!boxman::fitsGrid(picture.size()) || picture.height() < 2 * sheet::TileSample::side)
        return false;
    const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32);
    return BoxManJudge(pixels).isConvinced() && !looksLikeCommonSheet(pixels);
}

} // namespace skn
