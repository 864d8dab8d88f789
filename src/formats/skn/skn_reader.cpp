#include "formats/skn/exact_tiles.hpp"
#include "formats/skn/frame_keys.hpp"
#include "formats/skn/key_values.hpp"
#include "formats/skn/shape_keys.hpp"
#include "formats/skn/skn_format.hpp"
#include "formats/skn/skn_images.hpp"

#include <algorithm>

namespace skn {
namespace {

class SknInterpreter {
public:
    SknInterpreter(const SknFile& file, Diagnostics& diagnostics)
        : file_(file), diagnostics_(diagnostics), keys_(file.text(), file.path(), diagnostics) {}

    Skin interpret() && {
        skin_.description = readDescription(keys_, diagnostics_);
        requireDescription();
        skin_.description = skin_.description.withoutPlaceholder();
        if (file_.text().section(sections::skin) == nullptr) {
            diagnostics_.error(Code::NoSkinSection, {file_.path(), 1},
                               i18n("there is no [SKIN] section; expected a .skn file"));
            return std::move(skin_);
        }
        readType();
        stripType_ = readStrip(file_, skin_, diagnostics_);
        skin_.background = readBackground(file_, diagnostics_);
        for (const Slot slot : allSlots)
            readSlot(slot);
        readFrames(keys_, skin_, diagnostics_);
        readColourKeys();
        skin_.wallTopOffset = readWallTopOffset(keys_, skin_.halfTile(), diagnostics_);
        readExactTiles(keys_, skin_, diagnostics_);
        readShapes(keys_, skin_, diagnostics_);
        requireElements();
        adviseOnOriginal();
        return std::move(skin_);
    }

private:
    void requireDescription() {
        const Description& description = skin_.description;
        if (description.title.isEmpty())
            diagnostics_.advise(
                Code::NoTitle, keys_.placeOf(keys::title),
                i18n("there is no Title, which Sokoban for Windows needs; the file's name stands for it"));
        if (description.copyright.isEmpty())
            diagnostics_.advise(
                Code::NoCopyright, keys_.placeOf(keys::copyright),
                i18n("there is no Copyright, which Sokoban for Windows needs; name the skin's author there"));
        else if (description.copyright.contains(Description::placeholder, Qt::CaseInsensitive))
            diagnostics_.advise(
                Code::NoCopyright, keys_.placeOf(keys::copyright),
                i18n("Copyright still says {}, as in a template; name the skin's author there",
                     quoted(Description::placeholder)));
    }

    void readType() {
        const std::string_view type = keys_.value(keys::type);
        if (toInteger(type) != 2)
            diagnostics_.advise(
                Code::SkinType, keys_.placeOf(keys::type),
                type.empty()
                    ? i18n("there is no Type; Sokoban for Windows may refuse the skin without Type = 2")
                    : i18n("Type is {}; Sokoban for Windows may refuse the skin without Type = 2",
                           quoted(toQString(type))));
    }

    void readSlot(Slot slot) {
        const std::string_view value = trimmed(keys_.value(sknKeyOf(slot)));
        const std::optional<int> index = toInteger(value);
        given_[slot] = !value.empty() && index != -1;
        if (!given_[slot])
            return;
        const auto count = std::ssize(skin_.tiles);
        const QString expected = stripType_
                                     ? i18np("the strip has %n tile, so expected 0 to {}",
                                             "the strip has %n tiles, so expected 0 to {}", count, count - 1)
                                     : i18n("expected a tile's index");
        const bool hugeNumber = value.find_first_not_of("0123456789") == std::string_view::npos;
        if (index.value_or(hugeNumber ? 0 : -1) < 0)
            diagnostics_.error(Code::BadIndex, keys_.placeOf(sknKeyOf(slot)),
                               i18n("{} is {}, which is not a tile number; {}", keyOf(slot),
                                    quoted(toQString(value)), expected));
        else if (index && *index < count)
            skin_.indices[slot] = index;
        else if (stripType_)
            diagnostics_.error(
                Code::IndexPastStrip, keys_.placeOf(sknKeyOf(slot)),
                i18n("{} is {}, which is past the strip; {}", keyOf(slot), value.substr(0, 20), expected));
    }

    void readColourKeys() {
        const std::string_view digits = trimmed(keys_.value(keys::transparent));
        const Place place = keys_.placeOf(keys::transparent);
        if (digits.find_first_not_of("01") != std::string_view::npos) {
            diagnostics_.error(
                Code::BadTransparent, place,
                i18n(
                    "Transparent is {}; expected one digit, 0 or 1, for each tile, with nothing between them",
                    quoted(toQString(digits))));
            return;
        }
        for (std::size_t index = 0; index < std::min(digits.size(), skin_.tiles.size()); ++index)
            skin_.tiles[index].keyed = digits[index] == '1';
        if (stripType_ && digits.find('1', skin_.tiles.size()) != std::string_view::npos)
            diagnostics_.advise(Code::TransparentPastStrip, place,
                                i18np("Transparent keys a tile past the strip, which has %n tile; check that "
                                      "no digit has slipped",
                                      "Transparent keys a tile past the strip, which has %n tiles; check "
                                      "that no digit has slipped",
                                      std::ssize(skin_.tiles)));
        if (stripType_ == ImageType::Jpeg && digits.find('1') != std::string_view::npos)
            diagnostics_.advise(Code::TransparentJpeg, place,
                                i18n("Transparent needs exact colours, which a JPEG does not keep, so the "
                                     "backdrop will show in specks; save the strip as PNG"));
    }

    bool canDraw(Slot slot) const {
        return std::ranges::any_of(fallbacksOf(slot), [this](Slot each) { return given_[each]; });
    }

    void requireElements() {
        const auto require = [this](Slot slot, bool present, Phrase<const char*> message) {
            if (!present)
                diagnostics_.error(Code::MissingKey, keys_.placeOf(sknKeyOf(slot)),
                                   i18n(message, keyOf(slot)));
        };
        for (const Slot slot : {Slot::Floor, Slot::Goal, Slot::Pack})
            require(slot, given_[slot],
                    QT_TR_NOOP("{} is missing from [SKIN]; expected the index of its tile"));
        require(Slot::Man, canDraw(Slot::Man),
                QT_TR_NOOP("{} is missing from [SKIN]; expected Man or Man_Down"));
        require(Slot::Wall, canDraw(Slot::Wall),
                QT_TR_NOOP("{} is missing from [SKIN]; expected Wall, or all of Wall_0 to Wall_F"));
    }

    void adviseOnOriginal() {
        const auto need = [this](SknKey key, bool satisfied, const char* message) {
            if (!satisfied)
                diagnostics_.advise(Code::OriginalMayRefuse, keys_.placeOf(key), translated(message));
        };
        const bool fourWays = std::ranges::all_of(
            allSides, [this](Side side) { return given_[poseSlot(Action::Walk, side, false)]; });
        const bool sixteenWalls =
            std::ranges::all_of(allWallMasks, [this](WallMask mask) { return given_[wallSlot(mask)]; });
        const bool offsets = !keys_.value(keys::wallTopX).empty() && !keys_.value(keys::wallTopY).empty();
        need(sknKeyOf(Slot::PackGoal), given_[Slot::PackGoal],
             QT_TR_NOOP("Sokoban for Windows may refuse the skin: it needs Pack_Goal"));
        need(sknKeyOf(Slot::Man), given_[Slot::Man] || fourWays || !canDraw(Slot::Man),
             QT_TR_NOOP("Sokoban for Windows may refuse the skin: it needs Man, or all of Man_Up, Man_Right, "
                        "Man_Down and Man_Left"));
        need(
            sknKeyOf(Slot::Wall), given_[Slot::Wall] || sixteenWalls || !canDraw(Slot::Wall),
            QT_TR_NOOP("Sokoban for Windows may refuse the skin: it needs Wall, or all of Wall_0 to Wall_F"));
        need(
            sknKeyOf(Slot::WallTop), !given_[Slot::WallTop] || offsets,
            QT_TR_NOOP(
                "Sokoban for Windows may refuse the skin: it needs Wall_Top_X and Wall_Top_Y with Wall_Top"));
    }

    const SknFile& file_;
    Diagnostics& diagnostics_;
    KeyIndex keys_;
    Skin skin_;
    std::optional<ImageType> stripType_;
    /// A key with a bad value is given too, so that it is not also reported as missing.
    PerSlot<bool> given_;
};

} // namespace

bool recognisesSkn(const QByteArray& content) {
    return !imageTypeOf(content) && SknText::hasSection(viewOf(content), sections::skin);
}

Skin interpretSkn(const SknFile& file, Diagnostics& diagnostics) {
    return SknInterpreter(file, diagnostics).interpret();
}

Result<LoadedSkin> readSkn(const SkinSource& source, Diagnostics& diagnostics) {
    SKN_TRY(file, SknFile::open(source.path, source.bytes, source.options.encoding, *source.tree));
    return LoadedSkin{
        .skin = interpretSkn(file, diagnostics), .imageFiles = file.externalPaths(), .document = file};
}

} // namespace skn
