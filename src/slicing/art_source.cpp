#include "slicing/art_source.hpp"

namespace skn {

QSize SheetGrid::countIn(QSize sheet) const {
    const auto along = [this](int length, int side) {
        return std::max(0, (length - margin + spacing) / (side + spacing));
    };
    return {along(sheet.width(), cell.width()), along(sheet.height(), cell.height())};
}

QRect SheetGrid::areaOf(QPoint columnAndRow) const {
    return {QPoint(margin + columnAndRow.x() * (cell.width() + spacing),
                   margin + columnAndRow.y() * (cell.height() + spacing)),
            cell};
}

} // namespace skn
