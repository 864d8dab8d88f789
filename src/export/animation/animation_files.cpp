#include "export/animation/animation_files.hpp"

#include "io/files.hpp"
#include "io/limits.hpp"
#include "io/output.hpp"

namespace skn {

std::optional<AnimationType> animationTypeOf(const QString& path) {
    const QString extension = extensionOf(path);
    if (extension == "gif" || path == "-")
        return AnimationType::Gif;
    if (extension == "apng" || extension == "png")
        return AnimationType::Apng;
    return std::nullopt;
}

Status writeAnimation(const QString& path, AnimationType type, const Animation& animation, const Claim& claim,
                      const Place& source, const Progress& progress) {
    // Unlike a still, an animation needs its whole canvas in memory.
    SKN_CHECK(checkPictureSize(animation.firstPicture(), {limits::pictureSide, limits::imagePixels}, source));
    return writeFile(path, claim, [&](QIODevice& device) {
        return (type == AnimationType::Gif ? encodeGif : encodeApng)(device, animation, progress);
    });
}

} // namespace skn
