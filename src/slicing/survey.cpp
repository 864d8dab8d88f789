#include "slicing/survey.hpp"

#include "io/message.hpp"

#include <algorithm>

namespace skn {
namespace {

qint64 pixelCountOf(const Result<QSize>& size) {
    return size ? qint64{size->width()} * size->height() : 0;
}

} // namespace

std::vector<SpriteSurvey> surveySprites(const ArtSource& source) {
    std::vector<SpriteSurvey> surveys;
    std::vector<std::pair<qint64, std::size_t>> bySize;
    for (const ArtSprite& sprite : source.sprites) {
        surveys.push_back({sprite.size()});
        bySize.emplace_back(pixelCountOf(surveys.back().size), bySize.size());
    }
    std::ranges::sort(bySize);
    qint64 total = 0;
    for (const auto& [pixels, index] : bySize) {
        total += pixels;
        surveys[index].mayBeShown = total <= mostPixelsLoaded;
    }
    return surveys;
}

Status checkPixelsLoaded(const ArtSource& source, const std::vector<Pick>& picks) {
    qint64 total = 0;
    for (const Pick& pick : picks) {
        total += pixelCountOf(source.sprites[pick.sprite].size());
        if (total > mostPixelsLoaded)
            return fail(Code::ImageTooLarge, {source.path},
                        i18n("the sprites for the skin are together past the limit of {} megapixels; use "
                             "fewer frames, or smaller pictures",
                             mostPixelsLoaded / 1'000'000));
    }
    return {};
}

} // namespace skn
