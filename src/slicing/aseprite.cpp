#include "slicing/aseprite.hpp"

#include "io/limits.hpp"
#include "io/message.hpp"

#include <QJsonArray>

namespace skn {

void nameFramesByTags(ArtSource& source, const QJsonValue& tags) {
    // Tags may overlap, so a small file could ask for any number of names.
    qint64 namesLeft = limits::sprites;
    for (const QJsonValue tag : tags.toArray()) {
        const QString name = tag["name"].toString();
        const int first = std::max(tag["from"].toInt(), 0);
        const int last = std::min(tag["to"].toInt(), static_cast<int>(source.sprites.size()) - 1);
        for (int index = first; index <= last && namesLeft > 0; ++index, --namesLeft)
            source.sprites[index].aliases << (first == last ? name : qformat("{}_{}", name, index - first));
    }
}

Status addSlices(ArtSource& source, const std::vector<PackedFrame>& frames, const QJsonValue& slices) {
    for (const QJsonValue slice : slices.toArray()) {
        const QJsonValue key = slice["keys"][0];
        const int index = key["frame"].toInt();
        if (index < 0 || index >= std::ssize(frames))
            continue;
        // The bounds count from the frame's corner before trimming, so part of them may not be in the sheet.
        const PackedFrame& frame = frames[index];
        const QRect whole = rectOfJson(key["bounds"]).translated(frame.area.topLeft() - frame.offset);
        if (const QRect kept = whole & frame.area; !kept.isEmpty())
            SKN_CHECK(addFrame(source, source.sheet,
                               {.name = slice["name"].toString(),
                                .area = kept,
                                .offset = kept.topLeft() - whole.topLeft(),
                                .fullSize = whole.size()},
                               {source.path}));
    }
    return {};
}

} // namespace skn
