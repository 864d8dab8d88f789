#include "formats/skn/frame_keys.hpp"

#include "io/limits.hpp"
#include "io/lines.hpp"
#include "io/message.hpp"

namespace skn {
namespace {

std::optional<std::vector<int>> parseFrames(std::string_view text, qsizetype tiles) {
    std::vector<int> frames;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find_first_of(", \t"));
        text.remove_prefix(std::min(part.size() + 1, text.size()));
        if (part.empty())
            continue;
        const int index = toInteger(part).value_or(-1);
        if (index < 0 || index >= tiles || std::ssize(frames) == limits::frames)
            return std::nullopt;
        frames.push_back(index);
    }
    return frames;
}

} // namespace

SknKey framesKeyOf(Slot slot) {
    static const PerSlot<std::string> names = [] {
        PerSlot<std::string> all;
        for (const Slot each : allSlots)
            all[each] = std::string(keyOf(each)) + "_Frames";
        return all;
    }();
    return {sections::skin, names[slot].c_str()};
}

void readFrames(const KeyIndex& index, Skin& skin, Diagnostics& diagnostics) {
    for (const Slot slot : allSlots) {
        const SknKey key = framesKeyOf(slot);
        const std::string_view text = index.value(key);
        if (text == "-1" || skin.tiles.empty())
            continue;
        if (const std::optional<std::vector<int>> frames = parseFrames(text, std::ssize(skin.tiles)); !frames)
            diagnostics.warn(Code::BadFrames, index.placeOf(key),
                             i18n("{} is {}, and is left out; expected up to {} tile numbers from 0 to {}, "
                                  "with commas between them",
                                  key.name, quoted(toQString(text.substr(0, 100))), limits::frames,
                                  skin.tiles.size() - 1));
        else if (!frames->empty())
            skin.frames[slot] = *frames;
    }
}

void storeFrames(SknText& text, const Skin& before, const Skin& after) {
    for (const auto& [slot, frames] : before.frames)
        if (!after.frames.contains(slot))
            text.remove(framesKeyOf(slot));
    for (const auto& [slot, frames] : after.frames)
        if (!before.frames.contains(slot) || before.frames.at(slot) != frames)
            text.set(framesKeyOf(slot), qformat("{}", fmt::join(frames, ",")));
}

} // namespace skn
