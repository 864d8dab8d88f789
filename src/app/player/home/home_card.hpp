#pragma once

#include <QPixmap>
#include <QStyleOption>

namespace skn {

/// What one card of the home view shows.
struct HomeCard {
    QString title;
    QString subtitle;
    /// At the bottom left.
    QString remark;
    /// Where the icon has no name, the picture takes its place.
    const char* icon = nullptr;
    QPixmap picture;
    /// Only for a collection.
    int levels = 0;
    int solved = 0;
    bool isLead = false;
    bool isFaulty = false;

    /// For a screen reader.
    QString spoken() const;
    void paint(QPainter& painter, const QStyleOptionViewItem& place) const;
};

inline constexpr QSize homePictureSize(208, 104);
/// The least that a card takes, with its margins.
QSize homeCardSize(const QFontMetrics& metrics);

} // namespace skn
