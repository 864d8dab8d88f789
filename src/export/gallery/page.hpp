#pragma once

#include "levels/level.hpp"
#include "skin/skin.hpp"

namespace skn {

/// The files of one level, relative to the page. A name is empty if there is no such file.
struct GalleryCard {
    QString picture;
    QString animation;
    QSize size;
};

/// The page, with one card for each level. It loads nothing but the cards' files.
QByteArray galleryPage(const Collection& collection, std::span<const GalleryCard> cards,
                       const Description& skin);

} // namespace skn
