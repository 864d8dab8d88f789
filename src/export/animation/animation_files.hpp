#pragma once

#include "export/animation/frames.hpp"
#include "io/claim.hpp"

#include <QIODevice>

namespace skn {

enum class AnimationType { Gif, Apng };

/// By the path's extension: gif, or apng or png. "-" is GIF.
std::optional<AnimationType> animationTypeOf(const QString& path);

/// Writes a looping animation. One that is too large is reported at `source`.
Status writeAnimation(const QString& path, AnimationType type, const Animation& animation, const Claim& claim,
                      const Place& source, const Progress& progress = {});

Status encodeGif(QIODevice& device, const Animation& animation, const Progress& progress);
Status encodeApng(QIODevice& device, const Animation& animation, const Progress& progress);

} // namespace skn
