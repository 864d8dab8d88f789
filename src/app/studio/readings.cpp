#include "app/studio/readings.hpp"

#include "authoring/placing.hpp"
#include "io/message.hpp"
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
        hand.cells.isValid() ? std::vector{SpriteBlock{picture, hand.cells}} : wallBlocksOf(picture, skin);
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

/// How many figures stand side by side, by the clear columns between them.
int figuresAcross(const QImage& picture) {
    int count = 0;
    bool wasClear = true;
    for (int x = 0; x < picture.width(); ++x) {
        const bool isClear = isInvisible(picture.copy(x, 0, 1, picture.height()));
        count += wasClear && !isClear ? 1 : 0;
        wasClear = isClear;
    }
    return count;
}

Result<SpriteBlock> walkBlockOf(const Hand& hand) {
    const QImage& picture = hand.sprites.front();
    if (hand.cells.isValid())
        return SpriteBlock{picture, hand.cells};
    const QSize cells(figuresAcross(picture), 4);
    if (cells.width() < 2 || picture.height() < 4 * cells.height())
        return fail(Code::BadPick, {},
                    i18n("the rectangle does not show four rows of figures with clear space between them; "
                         "fit the sheet's grid to the figures, and drag over its cells"));
    return cutInto(picture, cells);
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
