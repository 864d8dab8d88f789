#include "app/studio/readings.hpp"

#include "authoring/placing.hpp"
#include "io/images.hpp"
#include "io/limits.hpp"
#include "io/message.hpp"
#include "skin/large_sprites.hpp"
#include "skin/pixels.hpp"

#include <algorithm>
#include <cmath>

namespace skn {
namespace {

/// What is left over at the right and the bottom is given up.
SpriteBlock cutInto(const QImage& picture, QSize cells) {
    return {picture.copy(0, 0, picture.width() / cells.width() * cells.width(),
                         picture.height() / cells.height() * cells.height()),
            cells};
}

/// The shapes of autotiles that a rectangle's proportions allow, those with the skin's own cell first.
std::vector<SpriteBlock> wallBlocksOf(const QImage& picture, const Skin& skin) {
    const QSize tile = skin.tiles.empty() ? QSize(32, 32) : skin.tileSize;
    std::vector<SpriteBlock> blocks;
    for (const QSize shape : {QSize(3, 3), QSize(4, 4), QSize(2, 2), QSize(2, 3), QSize(12, 4)}) {
        const SpriteBlock block = cutInto(picture, shape);
        const QSize cell = block.cellSize();
        const auto isShapedLike = [cell](QSize other) {
            return std::abs(1.0 * cell.width() * other.height() / cell.height() / other.width() - 1) < 0.1;
        };
        if (cell.width() >= 4 && cell.height() >= 4 && (isShapedLike(tile) || isShapedLike({1, 1})))
            blocks.push_back(block);
    }
    std::ranges::stable_sort(blocks, {}, [tile](const SpriteBlock& block) {
        return std::abs(block.cellSize().width() - tile.width());
    });
    return blocks;
}

Result<Readings> readingsOfWalls(const Hand& hand, const Skin& skin) {
    const QImage& picture = hand.sprites.front();
    const std::vector<SpriteBlock> blocks =
        hand.cells.isValid() ? std::vector(1, SpriteBlock{picture, hand.cells}) : wallBlocksOf(picture, skin);
    if (blocks.empty())
        return fail(Code::BadPick, {},
                    i18n("a rectangle of {} pixels fits no layout of walls; expected the shape of 3x3 "
                         "(nine-slice), 2x3 or 2x2 (RPG Maker), 4x4 (the sixteen) or 12x4 cells (47 tiles)",
                         picture.size()));
    Readings readings;
    bool isClear = blocks.size() == 1 || blocks.front().cellSize() == skin.tileSize;
    for (const SpriteBlock& block : blocks) {
        SKN_TRY(guess, guessWallLayout(block));
        isClear = isClear && (guess.isClear || !readings.choices.empty());
        for (const WallLayout layout : guess.layouts)
            readings.choices.push_back({nameOf(layout), [block, layout](SknFile& file, Sizing /*sizing*/) {
                                            return placeWalls(file, block, layout);
                                        }});
    }
    readings.remark = isClear ? i18n("The walls are laid out as:")
                              : i18n("The layout is a guess. Do the walls join? If not, try another:");
    return readings;
}

/// The strips of a picture, side by side or one below the other, that have clear lines between them.
std::vector<QRect> stripsOf(const QImage& picture, Qt::Orientation along) {
    const bool isAcross = along == Qt::Horizontal;
    std::vector<QRect> strips;
    bool wasClear = true;
    for (int at = 0; at < (isAcross ? picture.width() : picture.height()); ++at) {
        const QRect line = isAcross ? QRect(at, 0, 1, picture.height()) : QRect(0, at, picture.width(), 1);
        const bool isClear = isInvisible(picture.copy(line));
        if (!isClear && wasClear)
            strips.emplace_back();
        if (!isClear)
            strips.back() |= line;
        wasClear = isClear;
    }
    return strips;
}

/// A rectangle is marked roughly, so it is cut where the figures have clear space between them.
Result<SpriteBlock> walkBlockOf(const Hand& hand) {
    const QImage& picture = hand.sprites.front();
    if (hand.cells.isValid())
        return SpriteBlock{picture, hand.cells};
    const std::vector<QRect> columns = stripsOf(picture, Qt::Horizontal);
    const std::vector<QRect> rows = stripsOf(picture, Qt::Vertical);
    if (columns.size() < 2 || columns.size() > limits::frames || rows.size() < 3 || rows.size() > 4)
        return fail(
            Code::BadPick, {},
            i18n("the rectangle does not show three or four rows of figures with clear space between them; "
                 "fit the sheet's grid to the figures, and drag over its cells"));
    const QSize cell(std::ranges::max(columns, {}, &QRect::width).width(),
                     std::ranges::max(rows, {}, &QRect::height).height());
    const QSize cells(static_cast<int>(columns.size()), static_cast<int>(rows.size()));
    SpriteBlock block{blankImage({cells.width() * cell.width(), cells.height() * cell.height()}), cells};
    for (int row = 0; row < cells.height(); ++row) {
        for (int column = 0; column < cells.width(); ++column) {
            const Figure figure = standingOn(cell, picture.copy(columns[column] & rows[row]));
            paste(block.picture, SheetGrid{cell}.areaOf({column, row}).topLeft() + figure.offset,
                  figure.image, figure.image.rect());
        }
    }
    return block;
}

/// The usual ones first. With one or three rows, the other side is a mirror image.
std::vector<RowOrder> rowOrdersFor(int rows) {
    if (rows == 1)
        return {{Side::Right}, {Side::Left}};
    std::vector<RowOrder> orders;
    const auto add = [&](const RowOrder& order) {
        if (std::ranges::count(orders, order) == 0)
            orders.push_back(order);
    };
    for (const QString& letters :
         rows == 3 ? QStringList{"dru", "dlu", "dur", "dul"}
                   : QStringList{"dlru", "uldr", "urdl", "dulr", "durl", "drul", "dlur", "drlu"}) {
        add(parseRowOrder(letters).value_or(RowOrder()));
    }
    for (RowOrder order : std::vector(orders.begin(), orders.begin() + 2)) {
        std::ranges::sort(order);
        do
            add(order);
        while (std::ranges::next_permutation(order).found);
    }
    return orders;
}

Result<Readings> readingsOfWalk(const Hand& hand) {
    SKN_TRY(block, walkBlockOf(hand));
    const QStringList signs{"↑", "→", "↓", "←"};
    const QStringList words{i18n("Up"), i18n("Right"), i18n("Down"), i18n("Left")};
    Readings readings{i18n("From the top, the rows face:")};
    for (const RowOrder& order : rowOrdersFor(block.cells.height())) {
        QStringList caption;
        QStringList description;
        for (const Side side : order) {
            caption << signs[static_cast<int>(side)];
            description << words[static_cast<int>(side)];
        }
        const auto edit = [block = block, order](SknFile& file, Sizing sizing) {
            return placeWalk(file, block, order, sizing);
        };
        readings.choices.push_back({caption.join(QString()), edit, description.join(", ")});
    }
    return readings;
}

} // namespace

const char* keyOf(BlockUse use) {
    return use == BlockUse::Walls ? "Walls" : "Walk";
}

Result<Readings> readingsOfBlock(BlockUse use, const Hand& hand, const Skin& skin) {
    if (hand.sprites.empty() || (hand.sprites.size() > 1 && !hand.isAnimation) || hand.cells == QSize(1, 1))
        return fail(Code::BadPick, {},
                    i18n("{} takes a block: in a sheet, drag from its first cell to its last", keyOf(use)));
    return use == BlockUse::Walls ? readingsOfWalls(hand, skin) : readingsOfWalk(hand);
}

std::optional<BlockUse> useOnBoard(Slot slot, const Hand& hand, const Skin& skin) {
    if (hand.sprites.size() != 1 || (!hand.cells.isValid() && (!hand.isOfSheet || skin.tiles.empty())))
        return std::nullopt;
    const QSize cells =
        hand.cells.isValid() ? hand.cells : SheetGrid{skin.tileSize}.countIn(hand.sprites.front().size());
    if (slot == Slot::Wall && cells.width() > 1)
        return BlockUse::Walls;
    if (pieceShownBy(slot) == Slot::Man && cells.width() > 1 && cells.height() > 2)
        return BlockUse::Walk;
    return std::nullopt;
}

} // namespace skn
