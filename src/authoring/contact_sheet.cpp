#include "authoring/contact_sheet.hpp"

#include "authoring/label_font.hpp"
#include "authoring/sample_board.hpp"
#include "authoring/standing.hpp"
#include "io/text.hpp"
#include "render/picture.hpp"
#include "skin/large_sprites.hpp"

#include <QPainter>

namespace skn {
namespace {

constexpr int sheetMargin = 24;
constexpr int sheetColumns = 9;
constexpr int columnWidth = 116;
constexpr int contentWidth = sheetColumns * columnWidth;
constexpr int labelLine = 15;
constexpr QColor inkColour(32, 36, 44);
constexpr QColor softInkColour(100, 108, 120);

struct Specimen {
    QImage image;
    QString heading;
    QStringList lines;
};

/// A page that grows downwards. Its parts are painted once its height is known.
class Page {
public:
    void addText(const QString& text, int pixels, QColor colour = inkColour) {
        const QRect area(sheetMargin, height_, contentWidth, pixels * 7 / 4);
        steps_.emplace_back([=](QPainter& painter) { paintText(painter, area, text, pixels, colour); });
        height_ += area.height();
    }

    void addImage(const QImage& image) {
        steps_.emplace_back([image, top = height_](QPainter& painter) {
            paintImage(painter, {sheetMargin, top}, image);
        });
        height_ += image.height() + sheetMargin;
    }

    void addSpecimens(std::span<const Specimen> specimens) {
        for (; !specimens.empty();
             specimens = specimens.subspan(std::min<std::size_t>(sheetColumns, specimens.size()))) {
            int rowHeight = 0;
            for (int column = 0; column < std::min<qsizetype>(sheetColumns, std::ssize(specimens)); ++column)
                rowHeight = std::max(
                    rowHeight, addSpecimen(specimens[column], {sheetMargin + column * columnWidth, height_}));
            height_ += rowHeight + labelLine;
        }
    }

    QImage paint() const {
        QImage image(contentWidth + 2 * sheetMargin, height_ + sheetMargin / 2, QImage::Format_RGB32);
        image.fill(QColor(250, 250, 248));
        QPainter painter(&image);
        for (const auto& step : steps_)
            step(painter);
        return image;
    }

private:
    static void paintText(QPainter& painter, QRect area, const QString& text, int pixels, QColor colour) {
        QFont font = labelFont(pixels);
        font.setBold(colour == inkColour);
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(
            area, Qt::AlignTop | Qt::TextSingleLine,
            painter.fontMetrics().elidedText(singleLine(text.left(300)), Qt::ElideRight, area.width()));
    }

    static void paintImage(QPainter& painter, QPoint at, const QImage& image) {
        painter.setBrushOrigin(at);
        painter.fillRect(QRect(at, image.size()), checkerboard());
        painter.drawImage(at, image);
    }

    int addSpecimen(const Specimen& specimen, QPoint at) {
        steps_.emplace_back([=](QPainter& painter) {
            paintImage(painter, at, specimen.image);
            QRect line(at.x(), at.y() + specimen.image.height() + 3, columnWidth - 2, labelLine);
            paintText(painter, line, specimen.heading, 11, inkColour);
            for (const QString& text : specimen.lines)
                paintText(painter, line = line.translated(0, labelLine), text, 11, softInkColour);
        });
        return specimen.image.height() + labelLine * (1 + static_cast<int>(specimen.lines.size()));
    }

    std::vector<std::function<void(QPainter&)>> steps_;
    int height_ = sheetMargin;
};

/// Small tiles are enlarged by a whole factor. Very many tiles are kept small, so that the page stays within
/// a picture's limits.
QSize specimenSize(const Skin& skin) {
    const int room = skin.tiles.size() > 1000 ? 16 : 96;
    const QSize reach = reachOf(skin).size();
    const int longest = std::max(reach.width(), reach.height());
    const int wholeFactor = room / longest;
    return wholeFactor > 0 ? skin.tileSize * wholeFactor
                           : (skin.tileSize * room / longest).expandedTo({1, 1});
}

Page guidePage(const Skin& skin) {
    Page page;
    page.addText(skin.description.title, 24);
    page.addText(qformat("{} of {} pixels.  {}", counted(std::ssize(skin.tiles), "tile"), skin.tileSize,
                         skin.description.withoutPlaceholder().credit()),
                 14, softInkColour);
    const QSize size = specimenSize(skin);
    std::vector<Specimen> specimens;
    for (int index = 0; index < std::ssize(skin.tiles); ++index) {
        const Tile& tile = skin.tiles[index];
        QStringList keys = skin.keysOfTile(index);
        if (keys.isEmpty())
            keys << (skin.isFrame(index) ? "(animation)" : "(unused)");
        // An unused tile may reach further than the rest.
        const QImage whole = skin.isFrame(index) || !skin.keysOfTile(index).isEmpty()
                                 ? wholeFigureOf(tile).image
                                 : tile.visible();
        specimens.push_back(
            {scaledForDrawing(whole, Scale{skin.tileSize, size}.of(whole.size()),
                              size.width() > skin.tileSize.width() ? Filter::Nearest : Filter::Smooth),
             qformat("{}{}", index, tile.keyed ? ", keyed" : ""), keys});
    }
    page.addSpecimens(specimens);
    return page;
}

std::vector<Specimen> poseSpecimens(const Skin& skin) {
    const TileSet tiles(skin, specimenSize(skin));
    std::vector<Pose> poses{{}};
    for (const bool pushing : {false, true})
        for (const Direction direction : allDirections)
            poses.push_back({direction, pushing});
    std::vector<Specimen> specimens;
    for (const bool onGoal : {false, true}) {
        const Board cell = Board::fromRows(std::array{std::string(onGoal ? "+" : "@")});
        for (const Pose pose : poses) {
            const Slot slot = manSlot(pose, onGoal);
            const Slot drawn = skin.resolve(slot).value_or(slot);
            specimens.push_back(
                {Picture{{cell, pose}, tiles}.draw(), keyOf(slot),
                 drawn == slot ? QStringList() : QStringList(qformat("as {}", keyOf(drawn)))});
        }
    }
    return specimens;
}

} // namespace

QBrush checkerboard() {
    QImage pattern(2, 2, QImage::Format_RGB32);
    pattern.fill(QColor(236, 236, 236));
    pattern.setPixelColor(0, 0, QColor(204, 204, 204));
    pattern.setPixelColor(1, 1, QColor(204, 204, 204));
    return {pattern.scaled(16, 16)};
}

QImage drawTileGuide(const Skin& skin) {
    return guidePage(skin).paint();
}

QImage drawContactSheet(const Skin& skin) {
    Page page = guidePage(skin);
    page.addText("On a board", 18);
    page.addImage(drawThumbnail(sampleBoard(), skin, {contentWidth, contentWidth}));
    page.addText("Poses", 18);
    page.addSpecimens(poseSpecimens(skin));
    return page.paint();
}

} // namespace skn
