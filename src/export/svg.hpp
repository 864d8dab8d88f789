#pragma once

#include "render/picture.hpp"

namespace skn {

/// The picture as SVG, with each tile embedded once and placed by reference.
QByteArray svgOf(const Picture& picture, const QString& title);

} // namespace skn
