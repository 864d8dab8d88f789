#pragma once

#include "io/result.hpp"

#include <QImage>

/// Any picture can be cut into 4x4 tiles, so one counts as a Common Skin Format sheet only on good evidence.
namespace skn {

/// The columns and rows at which a Format_ARGB32 picture shows itself to be a sheet: by its own word, by a
/// settings tile, or by its art. Otherwise Code::NotASheet with the reason, or Code::NoGrid.
Result<QSize> recogniseSheet(const QImage& picture, const Place& place);

/// Whether recogniseSheet() takes the picture, which may have any format.
bool looksLikeCommonSheet(const QImage& picture);

/// Has a sheet of ours say in a PNG text field what it is, so that it is read whatever its art and size.
void declareSheet(QImage& image, QSize grid);
/// The grid that declareSheet() has noted, if the picture still fits it.
std::optional<QSize> declaredGridOf(const QImage& picture);

} // namespace skn
