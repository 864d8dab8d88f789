#pragma once

#include <QImage>
#include <QStringList>

namespace skn {

/// What speaks against a picture being a Common Skin Format sheet.
struct SheetDoubts {
    QStringList reasons; ///< Empty if it looks like one.

    /// An odd sheet may give one reason or two.
    bool areCertain() const { return reasons.size() >= 3; }
};

/// `image` is Format_ARGB32, and `grid` divides it.
SheetDoubts doubtsAboutSheet(const QImage& image, QSize grid);

/// Whether the picture would be read as a sheet without a word of doubt.
bool looksLikeCommonSheet(const QImage& picture);

/// Marks a sheet of ours as one if its art is so odd that it would be doubted.
void vouchForSheet(QImage& image, QSize grid);

} // namespace skn
