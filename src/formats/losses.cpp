#include "formats/losses.hpp"

namespace skn {
namespace {

bool hasPushPoses(const Skin& skin) {
    for (const Side side : allSides)
        for (const bool onGoal : {false, true})
            if (skin.imageOf(poseSlot(Action::Push, side, onGoal)) !=
                skin.imageOf(poseSlot(Action::Walk, side, onGoal)))
                return true;
    return false;
}

bool hasStandingPose(const Skin& skin) {
    return skin.imageOf(Slot::Man) != skin.imageOf(poseSlot(Action::Walk, Side::Down, false)) ||
           skin.imageOf(Slot::ManGoal) != skin.imageOf(poseSlot(Action::Walk, Side::Down, true));
}

bool hasFrames(const Skin& skin, bool ofPoses) {
    return std::ranges::any_of(
        skin.frames, [&](const auto& entry) { return posePartsOf(entry.first).has_value() == ofPoses; });
}

/// What the feature is called, if the skin has it.
const char* nameIfPresent(const Skin& skin, Feature feature) {
    switch (feature) {
    case Feature::Trimming:
        return skin.trim.isNull() ? nullptr : "the trimming of outer walls";
    case Feature::Frames:
        return hasFrames(skin, false) ? "the animation frames" : nullptr;
    case Feature::WalkFrames:
        return hasFrames(skin, true) ? "the frames of walking and pushing" : nullptr;
    case Feature::Background:
        return skin.background.isNull() ? nullptr : "the background image";
    case Feature::PushPoses:
        return hasPushPoses(skin) ? "the pushing poses" : nullptr;
    case Feature::StandingPose:
        return hasStandingPose(skin) ? "the standing pose (the man will stand facing down)" : nullptr;
    case Feature::PaintedCredits:
        return skin.paintedCredits.isEmpty() ? nullptr
                                             : "the title or credit that is painted into the sheet; see that "
                                               "the skin's text names its author";
    case Feature::Maps:
        return nullptr;
    case Feature::Markers:
        return skin.indices[Slot::ManMarker] || skin.indices[Slot::PackMarker] ? "the markers" : nullptr;
    }
    return nullptr;
}

} // namespace

void warnOfLosses(const Skin& skin, const SkinFormat& format, const QString& path, Diagnostics& diagnostics) {
    for (const Feature feature : allFeatures)
        if (const char* name = format.holds(feature) ? nullptr : nameIfPresent(skin, feature))
            diagnostics.warn(Code::LostInConversion, {path},
                             qformat("the {} format cannot hold {}", format.name, name));
}

} // namespace skn
