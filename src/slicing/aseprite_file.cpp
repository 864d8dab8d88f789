#include "slicing/aseprite_file.hpp"

#include "io/limits.hpp"
#include "io/message.hpp"
#include "slicing/readers.hpp"

#include <QJsonObject>
#include <QtEndian>

#include <array>

namespace skn {
namespace {

/// Reads fields in a row. Past the end it gives zeros, and remembers that.
class Fields {
public:
    explicit Fields(QByteArrayView bytes) : rest_(bytes) {}

    QByteArrayView take(qint64 count) {
        ranOut_ = ranOut_ || count < 0 || count > rest_.size();
        const QByteArrayView taken = ranOut_ ? QByteArrayView() : rest_.first(count);
        rest_ = rest_.sliced(taken.size());
        return taken;
    }
    template <class T>
    T number() {
        const QByteArrayView bytes = take(sizeof(T));
        return ranOut_ ? 0 : qFromLittleEndian<T>(bytes.data());
    }
    int byte() { return number<quint8>(); }
    int word() { return number<quint16>(); }
    qint64 dword() { return number<quint32>(); }
    QString text() { return QString::fromUtf8(take(word())); }
    QByteArrayView rest() const { return rest_; }
    bool ranOut() const { return ranOut_; }

private:
    QByteArrayView rest_;
    bool ranOut_ = false;
};

class AsepriteParser {
public:
    explicit AsepriteParser(const Place& place) : place_(place) {}

    Result<AsepriteFile> parse(const QByteArray& bytes) {
        Fields fields(bytes);
        SKN_TRY(frameCount, readHeader(Fields(fields.take(128))));
        for (int frame = 1; frame <= frameCount; ++frame) {
            const Fields content(fields.take(fields.dword() - 4));
            if (fields.ranOut())
                return fail(Code::FileCutShort, place_,
                            i18n("the Aseprite file is cut short in frame {} of {}", frame, frameCount));
            SKN_CHECK(readFrame(content));
        }
        return std::move(file_);
    }

private:
    static constexpr int paletteSize = 256;

    /// Gives the number of frames.
    Result<int> readHeader(Fields header) {
        header.take(6);
        const int frameCount = header.word();
        file_.size = QSize{header.word(), header.word()};
        const int depth = header.word();
        const qint64 flags = header.dword();
        header.take(10);
        file_.transparentIndex = header.byte();
        file_.bytesPerPixel = depth / 8;
        layersHaveOpacity_ = (flags & 1) != 0;
        groupsAreBlended_ = (flags & 2) != 0;
        if (header.ranOut())
            return fail(Code::FileCutShort, place_, i18n("the Aseprite file is cut short in its header"));
        if (frameCount == 0 || file_.size.isEmpty() || (depth != 8 && depth != 16 && depth != 32))
            return damagedAsepriteFile(place_, i18n("its header gives no frames, size or colour mode"));
        if (qint64{frameCount} * file_.size.width() * file_.size.height() > limits::imagePixels)
            return fail(Code::ImageTooLarge, place_,
                        i18n("the frames of the Aseprite file, {} of {}, are together past the limit of {} "
                             "megapixels",
                             frameCount, file_.size, limits::imagePixels / 1'000'000));
        return frameCount;
    }

    Status readFrame(Fields frame) {
        bool isSound = frame.word() == 0xF1FA;
        const int oldCount = frame.word();
        frame.take(4);
        const qint64 newCount = frame.dword();
        file_.frames.push_back(
            {.palette = file_.frames.empty() ? QList<QRgb>(paletteSize) : file_.frames.back().palette});
        for (qint64 left = newCount != 0 ? newCount : oldCount; left > 0 && isSound; --left) {
            Fields chunk(frame.take(frame.dword() - 4));
            isSound = readChunk(chunk) && !chunk.ranOut();
            SKN_CHECK(checkSpriteCount(file_.tags.size() + file_.slices.size(), place_));
        }
        if (!isSound || frame.ranOut())
            return damagedAsepriteFile(place_, i18n("frame {} cannot be read", file_.frames.size()));
        return {};
    }

    /// False if it makes no sense. Chunks that change no pixel and no name are skipped.
    bool readChunk(Fields& chunk) {
        switch (const int type = chunk.word()) {
        case 0x0004:
        case 0x0011:
            readOldPalette(chunk, type == 0x0011 ? 63 : 255);
            return true;
        case 0x2004:
            return readLayer(chunk);
        case 0x2005:
            return readCel(chunk);
        case 0x2018:
            readTags(chunk);
            return true;
        case 0x2019:
            readPalette(chunk);
            return true;
        case 0x2022:
            readSlice(chunk);
            return true;
        default:
            return true;
        }
    }

    void setColour(qint64 index, QRgb colour) {
        if (index < paletteSize)
            file_.frames.back().palette[index] = colour;
    }

    void readOldPalette(Fields& chunk, int brightest) {
        int index = 0;
        for (int packets = chunk.word(); packets > 0 && !hasNewPalette_ && !chunk.ranOut(); --packets) {
            index += chunk.byte();
            const int count = chunk.byte();
            for (int left = count == 0 ? paletteSize : count; left > 0; --left) {
                const std::array rgb{chunk.byte(), chunk.byte(), chunk.byte()};
                const auto scaled = [&](int value) {
                    return brightest == 255 ? value : value << 2 | value >> 4;
                };
                setColour(index++, qRgb(scaled(rgb[0]), scaled(rgb[1]), scaled(rgb[2])));
            }
        }
    }

    void readPalette(Fields& chunk) {
        hasNewPalette_ = true;
        chunk.take(4);
        const qint64 first = chunk.dword();
        const qint64 last = chunk.dword();
        chunk.take(8);
        for (qint64 index = first; index <= last && !chunk.ranOut(); ++index) {
            const bool hasName = (chunk.word() & 1) != 0;
            const std::array rgba{chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
            setColour(index, qRgba(rgba[0], rgba[1], rgba[2], rgba[3]));
            if (hasName)
                chunk.text();
        }
    }

    bool readLayer(Fields& chunk) {
        enum : int { Visible = 1, Background = 8, Reference = 64 };
        enum : int { Pixels, Group, TileMap };
        const int flags = chunk.word();
        const int type = chunk.word();
        const int depth = chunk.word();
        chunk.take(4);
        const int blendMode = chunk.word();
        const int opacity = chunk.byte();
        chunk.take(3);
        AsepriteFile::Layer layer{.name = chunk.text(),
                                  .isExported = (flags & (Visible | Reference)) == Visible,
                                  .isBackground = (flags & Background) != 0};
        // A cel names its layer in 16 bits.
        if (depth > std::ssize(groups_) || type > TileMap || file_.layers.size() > 0xFFFF)
            return false;
        const bool isBlended = type == Group ? groupsAreBlended_ : !layer.isBackground;
        layer.opacity = isBlended && layersHaveOpacity_ ? opacity : 255;
        if (type == TileMap)
            layer.obstacle = i18n("the layer {} is a tile map, which is not read", quoted(layer.name));
        else if (isBlended && blendMode != 0)
            layer.obstacle = i18n("the layer {} has a blend mode other than Normal, which is not read",
                                  quoted(layer.name));
        else if (type == Group && layer.opacity != 255)
            layer.obstacle =
                i18n("the group {} has an opacity of its own, which is not read", quoted(layer.name));
        groups_.resize(depth);
        if (!groups_.empty()) {
            layer.isExported = layer.isExported && groups_.back().isExported;
            if (layer.obstacle.isEmpty())
                layer.obstacle = groups_.back().obstacle;
        }
        groups_.push_back(layer);
        file_.layers.push_back(layer);
        return true;
    }

    bool readCel(Fields& chunk) {
        enum : int { Raw, Linked, Compressed, Tiles };
        const int layer = chunk.word();
        const QPoint corner{chunk.number<qint16>(), chunk.number<qint16>()};
        const int opacity = chunk.byte();
        const int type = chunk.word();
        const int zIndex = chunk.number<qint16>();
        chunk.take(5);
        if (layer >= std::ssize(file_.layers) || type > Tiles)
            return false;
        AsepriteFile::Cel cel;
        if (type == Linked) {
            const int frame = chunk.word();
            if (frame >= std::ssize(file_.frames) || !file_.frames[frame].cels.contains(layer))
                return false;
            cel = file_.frames[frame].cels[layer];
        } else {
            cel.area.setSize(QSize{chunk.word(), chunk.word()});
            cel.isCompressed = type != Raw;
            cel.pixels = chunk.rest();
        }
        cel.area.moveTo(corner);
        cel.opacity = opacity;
        cel.zIndex = zIndex;
        file_.frames.back().cels[layer] = cel;
        return true;
    }

    void readTags(Fields& chunk) {
        const QStringList directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
        int left = chunk.word();
        for (chunk.take(8); left > 0 && !chunk.ranOut(); --left) {
            QJsonObject tag{
                {"from", chunk.word()}, {"to", chunk.word()}, {"direction", directions.value(chunk.byte())}};
            chunk.take(12);
            tag["name"] = chunk.text();
            file_.tags << tag;
        }
    }

    /// As of the JSON, only the first key is used.
    void readSlice(Fields& chunk) {
        const qint64 keyCount = chunk.dword();
        chunk.take(8);
        const QString name = chunk.text();
        if (keyCount == 0)
            return;
        const qint64 frame = chunk.dword();
        const QJsonObject bounds{{"x", chunk.number<qint32>()},
                                 {"y", chunk.number<qint32>()},
                                 {"w", chunk.dword()},
                                 {"h", chunk.dword()}};
        file_.slices << QJsonObject{{"name", name},
                                    {"keys", QJsonArray{QJsonObject{{"frame", frame}, {"bounds", bounds}}}}};
    }

    const Place& place_;
    AsepriteFile file_;
    /// The last layer read, after the groups that hold it.
    std::vector<AsepriteFile::Layer> groups_;
    bool layersHaveOpacity_ = false;
    bool groupsAreBlended_ = false;
    bool hasNewPalette_ = false;
};

} // namespace

bool isAsepriteFile(const QByteArray& bytes) {
    // The file's size comes first, so unlike a text it has a zero in its fourth byte, or nearly.
    return bytes.mid(4, 2) == "\xE0\xA5" && static_cast<quint8>(bytes[3]) < '\t';
}

Result<AsepriteFile> parseAsepriteFile(const QByteArray& bytes, const Place& place) {
    return AsepriteParser(place).parse(bytes);
}

Failure damagedAsepriteFile(const Place& place, const QString& what) {
    return fail(Code::BadImage, place,
                i18n("the Aseprite file is damaged: {}; save it again from Aseprite", what));
}

} // namespace skn
