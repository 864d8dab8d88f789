#include "support/skins.hpp"

#include "authoring/check.hpp"
#include "formats/skn/skn_format.hpp"
#include "skin/large_sprites.hpp"
#include "skin/pixels.hpp"

#include <QRandomGenerator>

namespace skn::test {

QImage flatImage(QRgb colour, QSize size) {
    QImage image = blankImage(size);
    image.fill(colour);
    return image;
}

QRgb colourOf(Slot slot) {
    const int number = static_cast<int>(slot);
    return qRgb(5 * number + 10, 250 - 5 * number, number % 2 == 0 ? 40 : 200);
}

Slot slotNamed(const char* key) {
    return slotOfKey(key).value();
}

Skin largeSkin() {
    Skin skin{.description = {"Large", "Us"}, .tileSize = {10, 8}, .wallTopOffset = {5, 4}};
    QRandomGenerator random(1);
    const auto noise = [&](Slot slot, QRect area, bool withHoles) {
        QImage image = blankImage(area.size());
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                image.setPixel(x, y,
                               withHoles && x > 0 && y > 0 && random.bounded(4) == 0
                                   ? 0
                                   : random.generate() | 0xFF000000);
        return skin.intern(tileShowing({image, area.topLeft()}, skin.tileSize, slot));
    };
    for (const auto& [slot, area] : {std::pair(Slot::Floor, QRect(0, 0, 10, 11)),
                                     {Slot::Outside, {0, 0, 10, 8}},
                                     {Slot::Wall, {0, -5, 10, 13}}})
        skin.indices[slot] = noise(slot, area, false);
    const Slot right = slotNamed("Man_Right");
    for (const auto& [slot, area] : {std::pair(Slot::Goal, QRect(2, 2, 6, 4)),
                                     {Slot::Pack, {-3, -4, 15, 12}},
                                     {Slot::Man, {1, -19, 8, 27}},
                                     {right, {0, -9, 10, 16}}})
        skin.indices[slot] = noise(slot, area, true);
    skin.frames[right] = {*skin.indices[right], noise(right, {0, -11, 10, 19}, true)};
    return skin;
}

Skin flatSkin(const std::vector<Slot>& present, int side) {
    Skin skin{.description = {"Flat", "Us"}, .tileSize = {side, side}, .wallTopOffset = {side / 2, side / 2}};
    for (const Slot slot : present)
        skin.assign(slot, flatImage(colourOf(slot), skin.tileSize));
    return skin;
}

Skin skinAt(const QString& pathOrName) {
    Diagnostics ignored;
    return must(loadDrawableSkin(pathOrName, {}, ignored)).skin;
}

SknFile sknFileOf(const Skin& skin, const QString& path) {
    Diagnostics ignored;
    return must(newSknFile(skin, path, ignored));
}

Skin meaningOf(const SknFile& file) {
    Diagnostics ignored;
    return interpretSkn(file, ignored);
}

QStringList otherPeoplesSkins() {
    QStringList paths = pathsIn(sharedPath("skins/common")) + pathsIn(sharedPath("skins/jsoko"));
    paths.removeIf([](const QString& path) { return path.endsWith("manifest.tsv"); });
    return paths;
}

QImage drawn(const Stage& stage, const Skin& skin, std::optional<int> tileWidth) {
    const TileSet tiles(skin, must(chooseTileSize(skin, tileWidth)));
    return Picture{stage, tiles}.draw().convertToFormat(QImage::Format_ARGB32);
}

int largestGap(const QImage& one, const QImage& other) {
    if (one.size() != other.size())
        return 256;
    const QImage first = one.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QImage second = other.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (first == second)
        return 0;
    int gap = 0;
    for (qsizetype at = 0; at < first.sizeInBytes(); ++at)
        gap = std::max(gap, std::abs(first.constBits()[at] - second.constBits()[at]));
    return gap;
}

testing::AssertionResult sameArt(const Skin& one, const Skin& other) {
    for (const Slot slot : allSlots)
        if (slot != Slot::Wall && largestGap(one.imageOf(slot), other.imageOf(slot)) != 0)
            return testing::AssertionFailure() << keyOf(slot) << " differs";
    if (one.indices[Slot::WallTop] && one.wallTopOffset != other.wallTopOffset)
        return testing::AssertionFailure() << "the wall top's offset differs";
    if (largestGap(one.background, other.background) != 0)
        return testing::AssertionFailure() << "the background differs";
    return testing::AssertionSuccess();
}

std::vector<Diagnostic> checkSknBytes(const QByteArray& bytes) {
    const QTemporaryDir folder;
    must(replaceFile(folder.filePath("made.skn"), bytes));
    return checkSkin(folder.filePath("made.skn"), {});
}

} // namespace skn::test
