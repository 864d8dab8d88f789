#include "authoring/sprite_index.hpp"

#include "authoring/contact_sheet.hpp"
#include "authoring/label_font.hpp"
#include "io/images.hpp"
#include "io/limits.hpp"
#include "io/message.hpp"
#include "io/text.hpp"
#include "skin/scaling.hpp"
#include "slicing/picks.hpp"
#include "slicing/survey.hpp"

#include <QPainter>

namespace skn {
namespace {

constexpr int indexGap = 8;
constexpr int indexLine = 14;

void paintSprite(QPainter& painter, const QImage& sprite, QRect room) {
    // Small pixel art is enlarged by a whole factor.
    const int factor = std::min(room.width() / sprite.width(), room.height() / sprite.height());
    const QSize size = factor > 0 ? sprite.size() * factor
                                  : sprite.size().scaled(room.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    const QRect area(room.topLeft() + QPoint(room.width() - size.width(), room.height() - size.height()) / 2,
                     size);
    painter.fillRect(area, checkerboard());
    painter.drawImage(area.topLeft(),
                      scaledForDrawing(sprite, size, factor > 0 ? Filter::Nearest : Filter::Smooth));
}

} // namespace

Result<QImage> drawSpriteIndex(const ArtSource& source) {
    const int count = static_cast<int>(source.sprites.size());
    const int side = count > 1024 ? 40 : 64;
    const int columns = source.grid
                            ? source.grid->countIn(source.sheet.size()).width()
                            : std::clamp(static_cast<int>(std::sqrt(count / 2)), std::min(count, 8), 40);
    const int lines = source.grid ? 1 : 2;
    const QSize step((source.grid ? side : 2 * side + 16) + indexGap, side + lines * indexLine + indexGap);
    const QSize size(columns * step.width() + indexGap,
                     (count + columns - 1) / columns * step.height() + indexGap);
    if (std::max(size.width(), size.height()) > limits::pictureSide ||
        qint64{size.width()} * size.height() > limits::imagePixels)
        return fail(Code::PictureTooLarge, {source.path},
                    qformat("{} sprites are too many for one picture; list them instead", count));
    QImage page = blankImage(size);
    page.fill(QColor(250, 250, 248));
    QPainter painter(&page);
    painter.setFont(labelFont(11));
    const std::vector<SpriteSurvey> surveys = surveySprites(source);
    for (int index = 0; index < count; ++index) {
        const QRect room(indexGap + index % columns * step.width(),
                         indexGap + index / columns * step.height(), step.width() - indexGap, side);
        if (const SpriteSurvey& survey = surveys[index]; survey.size && !survey.mayBeShown)
            painter.drawText(room, Qt::AlignCenter, qformat("{}\n(too much to draw)", *survey.size));
        else if (const Result<QImage> sprite = source.sprites[index].load())
            paintSprite(painter, *sprite, room);
        else
            painter.drawText(room, Qt::AlignCenter, "(unreadable)");
        painter.drawText(QRect(room.bottomLeft() + QPoint(0, 2), QSize(room.width(), lines * indexLine)),
                         Qt::AlignHCenter | Qt::TextWrapAnywhere,
                         singleLine(bareName(source.sprites[index].name).right(44)));
    }
    painter.end();
    return page;
}

} // namespace skn
