#include "app/widgets/icons.hpp"

#include "app/widgets/theme.hpp"

#include <QIconEngine>
#include <QPainter>
#include <QRegularExpression>

namespace skn {
namespace {

struct Drawing {
    const char* names;
    /// As in SVG: M moves, further points draw lines, C curves and Z closes. O is a circle and its radius.
    const char* path;
};

constexpr std::array drawings{
    Drawing{"add addLevel addTiles addLevels", "M12 5 12 19 M5 12 19 12"},
    Drawing{"copyLevel", "M9 9 20 9 20 20 9 20 Z M5 15 4 15 4 4 15 4 15 5"},
    Drawing{"remove removeLevel removeUnderlay removeTile",
            "M4 7 20 7 M9 7 9 4 15 4 15 7 M6 7 7 20 17 20 18 7 M10 11 10 16 M14 11 14 16"},
    Drawing{"close cancelSolver", "M6 6 18 18 M18 6 6 18"},
    Drawing{"daily", "M4 6 20 6 20 20 4 20 Z M4 11 20 11 M8 3 8 7 M16 3 16 7 O12 15.5 1"},
    Drawing{"dead", "M4 4 20 4 20 20 4 20 Z M9 9 15 15 M15 9 9 15"},
    Drawing{"enclose", "M3 3 21 3 21 21 3 21 Z M8 8 16 8 16 16 8 16 Z"},
    Drawing{"exportLevelSolutions", "M12 15 12 4 M7 9 12 4 17 9 M4 15 4 20 20 20 20 15"},
    Drawing{"importSolutions", "M12 4 12 15 M7 10 12 15 17 10 M4 15 4 20 20 20 20 15"},
    Drawing{"fill", "M12 3 C9 8 6 11 6 15 C6 23 18 23 18 15 C18 11 15 8 12 3 Z"},
    Drawing{"generate newLevel", "M10 4 12 10 18 12 12 14 10 20 8 14 2 12 8 10 Z M19 3 19 7 M17 5 21 5"},
    Drawing{"harder", "M3 18 9 11 13 15 21 6 M15 6 21 6 21 12"},
    Drawing{"hint", "M9 17 9 15 C2 10 7 3 12 3 C17 3 22 10 15 15 15 17 Z M10 21 14 21"},
    Drawing{"home", "M3 11 12 3 21 11 M5 10 5 20 10 20 10 14 14 14 14 20 19 20 19 10"},
    Drawing{"keep done", "M4 13 9 18 20 6"},
    Drawing{"leaveReplay lastSolvable", "M20 12 4 12 M10 6 4 12 10 18"},
    Drawing{"levels", "M4 4 10 4 10 10 4 10 Z M14 4 20 4 20 10 14 10 Z M4 14 10 14 10 20 4 20 Z M14 14 20 14 "
                      "20 20 14 20 Z"},
    Drawing{"line", "M6 18 18 6 O5 19 1.5 O19 5 1.5"},
    Drawing{"lines", "M9 6 20 6 M9 12 20 12 M9 18 20 18 M4 6 5 6 M4 12 5 12 M4 18 5 18"},
    Drawing{"mirror", "M12 3 12 21 M8 7 8 17 2 17 Z M16 7 16 17 22 17 Z"},
    Drawing{"next", "M9 5 16 12 9 19"},
    Drawing{"previous", "M15 5 8 12 15 19"},
    Drawing{"notes", "O12 12 9 M12 11 12 17 M12 7.4 12 7.6"},
    Drawing{"open addFolder", "M3 5 9 5 11 8 21 8 21 19 3 19 Z"},
    Drawing{"optimizeCollection", "M13 2 5 14 11 14 10 22 19 10 13 10 Z"},
    Drawing{"paint skins", "M20 4 11 13 M9 12 12 15 C12 20 7 21 3 20 C6 18 4 13 9 12 Z"},
    Drawing{"pause", "M8 5 8 19 M16 5 16 19"},
    Drawing{"pen rename", "M4 20 5 15 16 4 20 8 9 19 Z M14 6 18 10"},
    Drawing{"play try resume takeOver", "M7 4 19 12 7 20 Z"},
    Drawing{"publish", "O12 12 9 M3 12 21 12 M12 3 C7 8 7 16 12 21 C17 16 17 8 12 3"},
    Drawing{"pull reverse", "M14 8 22 8 22 16 14 16 Z M11 12 2 12 M6 8 2 12 6 16"},
    Drawing{"rectangle", "M3 6 21 6 21 18 3 18 Z"},
    Drawing{"redo", "M15 4 20 9 15 14 M20 9 10 9 C2 9 2 20 10 20 14 20"},
    Drawing{"undo takeBack", "M9 4 4 9 9 14 M4 9 14 9 C22 9 22 20 14 20 10 20"},
    Drawing{"restart", "M6 5 6 19 M19 5 9 12 19 19 Z"},
    Drawing{"save", "M4 4 16 4 20 8 20 20 4 20 Z M8 4 8 9 14 9 14 4 M8 20 8 14 16 14 16 20"},
    Drawing{"saveSnapshot", "M6 3 18 3 18 21 12 16 6 21 Z"},
    Drawing{"scores", "M7 4 17 4 17 10 C17 16 7 16 7 10 Z M7 6 3 6 C3 10 4 11 7 11 M17 6 21 6 C21 10 20 11 "
                      "17 11 M12 15 12 20 M8 20 16 20"},
    Drawing{"screenshot", "M3 7 8 7 9 4 15 4 16 7 21 7 21 19 3 19 Z O12 13 3"},
    Drawing{"search", "O10 10 6 M15 15 20 20"},
    Drawing{"select", "M4 8 4 4 8 4 M16 4 20 4 20 8 M20 16 20 20 16 20 M8 20 4 20 4 16"},
    Drawing{"solved", "M4 4 20 4 20 20 4 20 Z M8 12 11 15 16 9"},
    Drawing{"sort", "M4 6 20 6 M4 12 15 12 M4 18 9 18"},
    Drawing{"star", "M12 2 15 8.5 22 9.3 16.8 14.2 18.2 21.2 12 17.7 5.8 21.2 7.2 14.2 2 9.3 9 8.5 Z"},
    Drawing{"trim", "M7 2 7 17 22 17 M2 7 17 7 17 22"},
    Drawing{"turn", "M20 4 20 9 15 9 M20 9 C16 1 4 3 4 12 C4 21 16 23 19 16"},
    Drawing{"unused", "M4 4 20 4 20 20 4 20 Z O12 12 1.5"},
    Drawing{"warning", "M12 3 22 20 2 20 Z M12 10 12 14 M12 17 12 17.2"},
    Drawing{"watch", "M2 12 C7 3 17 3 22 12 C17 21 7 21 2 12 Z O12 12 2.5"},
    Drawing{"zoomIn", "O10 10 7 M15 15 21 21 M7 10 13 10 M10 7 10 13"},
    Drawing{"zoomOut", "O10 10 7 M15 15 21 21 M7 10 13 10"},
    Drawing{"keyColour colourKey", "M4 20 5 16 14 7 17 10 8 19 Z M12 5 19 12 M15 7 18 4 20 6 17 9"},
    Drawing{"replaceTile", "M4 8 19 8 M15 4 19 8 15 12 M20 16 5 16 M9 12 5 16 9 20"},
    Drawing{"blockWalls", "M3 5 21 5 21 19 3 19 Z M3 12 21 12 M12 5 12 12 M8 12 8 19 M16 12 16 19"},
    Drawing{"blockWalk", "O13 4 1.5 M12 8 11 14 15 21 M11 14 7 21 M6 12 12 8 18 13"},
    Drawing{"joinWalls", "M4 4 10 4 10 14 20 14 20 20 4 20 Z"},
    Drawing{"whose", "O12 8 4 M4 21 C5 13 19 13 20 21"},
};

void addStroke(QPainterPath& path, QChar kind, const QStringList& numbers) {
    const auto point = [&](qsizetype index) {
        return QPointF(numbers[index].toDouble(), numbers[index + 1].toDouble());
    };
    if (kind == u'Z') {
        path.closeSubpath();
    } else if (kind == u'O') {
        path.addEllipse(point(0), numbers[2].toDouble(), numbers[2].toDouble());
    } else {
        kind == u'M' ? path.moveTo(point(0)) : path.cubicTo(point(0), point(2), point(4));
        for (qsizetype index = kind == u'M' ? 2 : 6; index < numbers.size(); index += 2)
            path.lineTo(point(index));
    }
}

void strokeIcon(QPainter& painter, const QPainterPath& path, QRectF place, const QColor& colour) {
    constexpr double gridSide = 24;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(place.topLeft());
    painter.scale(place.width() / gridSide, place.height() / gridSide);
    painter.strokePath(path, QPen(colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

class LineIconEngine final : public QIconEngine {
public:
    explicit LineIconEngine(const QPainterPath& path) : path_(path) {}

    void paint(QPainter* painter, const QRect& place, QIcon::Mode mode, QIcon::State state) override {
        const bool isOnPrimary = state == QIcon::On || mode == QIcon::Selected;
        const ThemeColours& colours = themeColours();
        strokeIcon(*painter, path_, place,
                   mode == QIcon::Disabled ? colours.dim
                   : isOnPrimary           ? Qt::white
                                           : colours.text);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    QIconEngine* clone() const override { return new LineIconEngine(path_); }

private:
    QPainterPath path_;
};

} // namespace

QPainterPath iconPath(const QString& name) {
    static const QRegularExpression stroke("([A-Z])([^A-Z]*)");
    QPainterPath path;
    for (const Drawing& drawing : drawings)
        if (QString(drawing.names).split(' ').contains(name))
            for (const QRegularExpressionMatch& each : stroke.globalMatch(drawing.path))
                addStroke(path, each.captured(1).front(), each.captured(2).split(' ', Qt::SkipEmptyParts));
    return path;
}

QIcon iconFor(const QString& name) {
    const QPainterPath path = iconPath(name);
    return path.isEmpty() ? QIcon() : QIcon(new LineIconEngine(path));
}

void paintIcon(QPainter& painter, const QString& name, QRectF place, const QColor& colour) {
    strokeIcon(painter, iconPath(name), place, colour);
}

} // namespace skn
