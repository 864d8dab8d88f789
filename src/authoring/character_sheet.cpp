#include "authoring/character_sheet.hpp"

#include "io/message.hpp"
#include "skin/pixels.hpp"
#include "skin/sprite_edits.hpp"

#include <QRegularExpression>
#include <algorithm>
#include <numeric>

namespace skn {
namespace {

Appearance poseOfRow(const SpriteBlock& block, int row, Side facing) {
    std::vector<QImage> cells;
    cells.reserve(block.cells.width());
    for (int column = 0; column < block.cells.width(); ++column)
        cells.push_back(block.cell({column, row}));
    // Rows may differ in length.
    while (cells.size() > 1 && isInvisible(cells.back()))
        cells.pop_back();
    const Slot slot = poseSlot(Action::Walk, facing, false);
    if (cells.size() == 3)
        return {slot, cells[1], {cells[0], cells[1], cells[2], cells[1]}};
    return {slot, cells[0], cells.size() > 1 ? cells : std::vector<QImage>()};
}

Appearance mirroredPose(Appearance pose, Side facing) {
    pose.slot = poseSlot(Action::Walk, facing, false);
    pose.still = turned(pose.still, Turn::Flip);
    for (QImage& frame : pose.frames)
        frame = turned(frame, Turn::Flip);
    return pose;
}

/// The mean number of pixels in which a cell differs from the next one in its row.
double changeAlongRows(const SpriteBlock& block) {
    constexpr int visibleGap = 24;
    qint64 changed = 0;
    for (int row = 0; row < block.cells.height(); ++row) {
        for (int column = 1; column < block.cells.width(); ++column) {
            const QImage one = block.cell({column - 1, row});
            const QImage next = block.cell({column, row});
            for (int y = 0; y < one.height(); ++y)
                changed += std::transform_reduce(
                    constRow(one, y).begin(), constRow(one, y).end(), constRow(next, y).begin(), 0,
                    std::plus(), [](QRgb first, QRgb second) {
                        const bool bothSeen = qAlpha(first) > 0 && qAlpha(second) > 0;
                        return (bothSeen ? colourGap(first, second) > visibleGap
                                         : qAlpha(first) != qAlpha(second))
                                   ? 1
                                   : 0;
                    });
        }
    }
    return static_cast<double>(changed) / (block.cells.height() * (block.cells.width() - 1));
}

} // namespace

bool seemsToWalkInColumns(const SpriteBlock& block) {
    constexpr double muchMore = 1.2;
    return block.cells.width() > 1 && block.cells.height() > 1 &&
           changeAlongRows(block) > muchMore * changeAlongRows(block.transposed());
}

std::optional<RowOrder> parseRowOrder(const QString& text) {
    static const QStringList words{"up", "right", "down", "left"};
    static const QRegularExpression between(R"([,\s]+)");
    static const QRegularExpression letters("^[urdl]+$");
    const QString lower = text.toLower();
    RowOrder rows;
    for (const QString& part : lower.contains(letters) ? lower.split("", Qt::SkipEmptyParts)
                                                       : lower.split(between, Qt::SkipEmptyParts)) {
        const auto word =
            std::ranges::find_if(words, [&](const QString& each) { return each.startsWith(part); });
        if (word == words.end() || std::ranges::count(rows, allSides[word - words.begin()]) > 0)
            return std::nullopt;
        rows.push_back(allSides[word - words.begin()]);
    }
    return rows.empty() ? std::nullopt : std::optional(rows);
}

Result<std::vector<Appearance>> posesOfBlock(const SpriteBlock& block, const RowOrder& rows,
                                             const Place& place) {
    if (rows.empty() || block.cells.height() != std::ssize(rows))
        return fail(Code::BadPick, place,
                    i18n("the block for Walk has cells for {} directions, but {} are expected; each "
                         "direction is a row, unless columns are asked for",
                         block.cells.height(), rows.size()));
    std::vector<Appearance> poses;
    for (int row = 0; row < std::ssize(rows); ++row) {
        const Appearance pose = poseOfRow(block, row, rows[row]);
        if (isInvisible(pose.still) || std::ranges::any_of(pose.frames, isInvisible))
            return fail(Code::EmptyPick, place,
                        i18n("the block for Walk has an empty cell in its row for {}", keyOf(pose.slot)));
        if (row == 0 || rows[row] == Side::Down) {
            std::erase_if(poses, [](const Appearance& each) { return each.slot == Slot::Man; });
            poses.push_back({Slot::Man, pose.still});
        }
        poses.push_back(pose);
        if (isSideways(rows[row]) && std::ranges::count(rows, opposite(rows[row])) == 0)
            poses.push_back(mirroredPose(pose, opposite(rows[row])));
    }
    return poses;
}

} // namespace skn
