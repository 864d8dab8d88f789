#pragma once

#include "app/editor/level_rater.hpp"

#include <QWidget>

namespace skn {

/// The difficulty of each level as a bar. A click goes to that level.
class DifficultyCurve : public QWidget {
public:
    DifficultyCurve(EditorDocument& document, const LevelRater& rater);

    /// From 0 to 10, of the level with this index.
    QRectF columnOf(int index) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    QRectF plotArea() const;

    EditorDocument& document_;
};

} // namespace skn
