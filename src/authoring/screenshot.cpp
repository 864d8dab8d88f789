#include "authoring/screenshot.hpp"

#include "formats/catalog.hpp"
#include "formats/skin_files.hpp"
#include "io/translation.hpp"

#include <QRegularExpression>
#include <map>

namespace skn {
namespace {

/// In English.
const char* nameOfSquare(char square) {
    constexpr std::array names{QT_TR_NOOP("floor"),   QT_TR_NOOP("a goal"),
                               QT_TR_NOOP("a box"),   QT_TR_NOOP("a box on a goal"),
                               QT_TR_NOOP("the man"), QT_TR_NOOP("the man on a goal"),
                               QT_TR_NOOP("a wall")};
    return names.at(std::string_view(" .$*@+#").find(square));
}

/// For each list of squares, the cells that may be those, as "row,column" from 1.
std::map<std::string, QStringList> groupedDoubts(const Scan& scan) {
    std::map<std::string, QStringList> groups;
    for (const Scan::Doubt& doubt : scan.doubts)
        groups[doubt.couldBe] << qformat("({}, {})", doubt.cell.y + 1, doubt.cell.x + 1);
    return groups;
}

} // namespace

Result<Scan> scanScreenshot(const QImage& picture, const Place& place, const std::stop_token& stop) {
    const auto knownSkins = [] {
        std::vector<Skin> skins;
        Diagnostics ignored;
        for (const CatalogEntry& entry : skinCatalog())
            if (Result<LoadedSkin> loaded = loadDrawableSkin(entry.path, {}, ignored))
                skins.push_back(std::move(loaded->skin));
        return skins;
    };
    return scanPicture(picture, place, knownSkins, stop);
}

void warnOfDoubts(const Scan& scan, const Place& place, Diagnostics& diagnostics) {
    constexpr int mostCellsNamed = 8;
    for (const auto& [squares, cells] : groupedDoubts(scan)) {
        QStringList others;
        for (const char square : squares.substr(1))
            others << translated(nameOfSquare(square));
        //: The values are "a box", "a goal or a wall" and "(2, 3), (4, 5)".
        diagnostics.warn(Code::Guessed, place,
                         i18n("what was read as {} may be {}, at (row, column) {}",
                              translated(nameOfSquare(squares.front())),
                              joinedBy(QT_TR_NOOP("{} or {}"), others), shortList(cells, mostCellsNamed)));
    }
}

Level levelOf(const Scan& scan, const QString& title) {
    Level level{.number = 1, .title = title.isEmpty() ? "Scanned level" : title, .board = scan.board};
    for (const auto& [squares, cells] : groupedDoubts(scan)) {
        QStringList names;
        for (const char square : squares)
            names << nameOfSquare(square);
        appendLines(level.notes,
                    qformat("Doubt: {} at (row, column) {}", names.join(" or "), cells.join(", ")));
    }
    return level;
}

QString withoutDoubts(QString notes) {
    static const QRegularExpression line(R"(^Doubt: .* at \(row, column\) .*\n?)",
                                         QRegularExpression::MultilineOption);
    return notes.remove(line).trimmed();
}

} // namespace skn
