#include "formats/skn/key_values.hpp"

#include "io/limits.hpp"
#include "io/text.hpp"

namespace skn {

Description readDescription(const KeyIndex& index, Diagnostics& diagnostics) {
    const auto read = [&](SknKey key) {
        QString text = toQString(index.value(key));
        warnOfControlCharacters(text, index.placeOf(key), diagnostics);
        return text;
    };
    return {read(keys::title), read(keys::copyright), read(keys::email), read(keys::url)};
}

QPoint readWallTopOffset(const KeyIndex& index, QPoint fallback, Diagnostics& diagnostics) {
    constexpr int most = 2 * limits::tileSide;
    const auto read = [&](SknKey key, int otherwise) {
        const std::string_view value = index.value(key);
        if (const std::optional<int> offset = toInteger(value); offset && *offset >= -most && *offset <= most)
            return *offset;
        if (!value.empty())
            diagnostics.error(Code::BadOffset, index.placeOf(key),
                              i18n("{0} is {1}; expected a whole number of pixels from -{2} to {2}", key.name,
                                   quoted(toQString(value)), most));
        return otherwise;
    };
    return {read(keys::wallTopX, fallback.x()), read(keys::wallTopY, fallback.y())};
}

} // namespace skn
