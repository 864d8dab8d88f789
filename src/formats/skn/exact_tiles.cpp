#include "formats/skn/exact_tiles.hpp"

#include "io/message.hpp"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>
#include <set>

namespace skn {
namespace {

/// Of what is seen, as a paint program may change the colour of pixels that are not.
QString checksumOfTiles(const QImage& standIn, const QImage& exact) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const QImage* image : {&standIn, &exact}) {
        QImage pixels = image->convertToFormat(QImage::Format_ARGB32);
        for (QRgb& pixel :
             std::span(reinterpret_cast<QRgb*>(pixels.bits()), pixels.sizeInBytes() / sizeof(QRgb)))
            pixel = qAlpha(pixel) == 0 ? 0 : qToBigEndian(pixel);
        hash.addData(QByteArrayView(pixels.constBits(), pixels.sizeInBytes()));
    }
    return hash.result().left(4).toHex();
}

} // namespace

void storeStandIns(SknText& text, std::vector<QImage>& strip, const std::map<int, QImage>& standIns) {
    QStringList entries;
    for (const auto& [tile, standIn] : standIns) {
        entries << qformat("{}:{},{}", tile, strip.size(), checksumOfTiles(standIn, strip[tile]));
        strip.push_back(std::exchange(strip[tile], standIn));
    }
    entries.isEmpty() ? text.remove(keys::exact) : text.set(keys::exact, entries.join(" | "));
}

bool namesStandIn(const SknText& text, int tile) {
    return ('|' + text.value(keys::exact).remove(' ')).contains(qformat("|{}:", tile));
}

void readExactTiles(const KeyIndex& index, Skin& skin, Diagnostics& diagnostics) {
    static const QRegularExpression form(R"(^\s*(\d{1,4})\s*:\s*(\d{1,4})\s*,\s*([[:xdigit:]]{8})\s*$)");
    std::set<int> named;
    std::set<int> restored;
    for (const QString& entry : toQString(index.value(keys::exact)).split('|', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = form.match(entry);
        const int tile = match.captured(1).toInt();
        const int exact = match.captured(2).toInt();
        if (!match.hasMatch() || !named.insert(tile).second || !named.insert(exact).second) {
            diagnostics.warn(Code::BadNumber, index.placeOf(keys::exact),
                             i18n("{} has {}, which is left out; expected {}", keys::exact.name,
                                  quoted(entry.trimmed()),
                                  i18n("TILE:EXACT,CHECKSUM, with no tile named twice")));
        } else if (std::max(tile, exact) < std::ssize(skin.tiles) &&
                   checksumOfTiles(skin.tiles[tile].image, skin.tiles[exact].image) ==
                       match.captured(3).toLower()) {
            skin.tiles[tile].image = skin.tiles[exact].image;
            restored.insert(exact);
        }
    }
    for (int last = static_cast<int>(skin.tiles.size()) - 1;
         restored.contains(last) && skin.keysOfTile(last).isEmpty() && !skin.isFrame(last); --last)
        skin.tiles.pop_back();
}

} // namespace skn
