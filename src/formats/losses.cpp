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

/// Empty if the skin does not have the feature.
QString lossOf(const Skin& skin, Feature feature, const char* format) {
    switch (feature) {
    case Feature::Trimming:
        return skin.trim.isNull() ? QString()
                                  : i18n("the {} format cannot hold the trimming of outer walls", format);
    case Feature::LargeSprites:
        return skin.hasLargeSprites() ? i18n("the {} format cannot hold sprites that are larger than a cell, "
                                             "so they are made to fit",
                                             format)
                                      : QString();
    case Feature::Frames:
        return hasFrames(skin, false) ? i18n("the {} format cannot hold the animation frames", format)
                                      : QString();
    case Feature::WalkFrames:
        return hasFrames(skin, true)
                   ? i18n("the {} format cannot hold the frames of walking and pushing", format)
                   : QString();
    case Feature::Background:
        return skin.background.isNull() ? QString()
                                        : i18n("the {} format cannot hold the background image", format);
    case Feature::PushPoses:
        return hasPushPoses(skin) ? i18n("the {} format cannot hold the pushing poses", format) : QString();
    case Feature::StandingPose:
        return hasStandingPose(skin)
                   ? i18n("the {} format cannot hold the standing pose (the man will stand facing down)",
                          format)
                   : QString();
    case Feature::PaintedCredits:
        return skin.paintedCredits.isEmpty()
                   ? QString()
                   : i18n("the {} format cannot hold the title or credit that is painted into the sheet; see "
                          "that the skin's text names its author",
                          format);
    case Feature::Maps:
        return QString();
    case Feature::Markers:
        return skin.indices[Slot::ManMarker] || skin.indices[Slot::PackMarker]
                   ? i18n("the {} format cannot hold the markers", format)
                   : QString();
    }
    return {};
}

} // namespace

void warnOfLosses(const Skin& skin, const SkinFormat& format, const QString& path, Diagnostics& diagnostics) {
    for (const Feature feature : allFeatures)
        if (const QString loss = format.holds(feature) ? QString() : lossOf(skin, feature, format.name);
            !loss.isEmpty())
            diagnostics.warn(Code::LostInConversion, {path}, loss);
}

} // namespace skn
