#include "app/studio/art_intake.hpp"

#include "app/widgets/question.hpp"
#include "authoring/building.hpp"
#include "authoring/notes.hpp"
#include "authoring/placing.hpp"
#include "formats/skn/skn_format.hpp"
#include "io/files.hpp"
#include "io/image_paths.hpp"
#include "slicing/sheet.hpp"

#include <QDir>
#include <QPointer>

namespace skn {
namespace {

/// Up to this size, a picture that shows no grid is taken for one sprite.
constexpr int largestLooseSprite = 128;

bool isOneSprite(const ArtSource& source) {
    return source.kind == ArtSource::Kind::Sheet &&
           (slotOfLooseName(stemOf(source.path))
                ? !source.grid || source.sheet.width() == source.sheet.height()
                : !source.grid) &&
           std::max(source.sheet.width(), source.sheet.height()) <= largestLooseSprite &&
           source.sheet.width() < 2 * source.sheet.height();
}

/// A tile set is often drawn in Aseprite as one frame, with nothing named.
bool isOneAsepriteFrame(const ArtSource& source) {
    return hasAsepriteExtension(source.path) && source.sprites.size() == 1;
}

enum class GridOrigin { Picture, Skin, None };

QString remarkOnGrid(const ArtSource& source, GridOrigin origin) {
    if (origin == GridOrigin::None)
        return i18n(
            "The picture shows no clear grid: drag the handles until it fits, drag over any rectangle, "
            "or say that it is a screenshot.");
    const QSize cell = source.grid.value_or(SheetGrid()).cell;
    return origin == GridOrigin::Skin ? i18n("The sheet is cut like the skin, into cells of {}.", cell)
                                      : i18n("The cells seem to be {}.", cell);
}

/// A start for the handles: the largest usual cell that divides the picture into at least four by three.
SheetGrid provisionalGrid(QSize sheet) {
    for (const int side : {64, 48, 32, 24, 16, 8})
        if (sheet.width() % side == 0 && sheet.height() % side == 0 && sheet.width() >= 4 * side &&
            sheet.height() >= 3 * side)
            return {{side, side}};
    return {QSize(64, 64).boundedTo(sheet)};
}

QString summaryOf(const ArtSource& source, const Skin& named, const Skin& now, GridOrigin origin) {
    QStringList lacking;
    for (const Slot slot : neededSlots)
        if (!now.resolve(slot))
            lacking << keyOf(slot);
    const auto placed =
        std::ranges::count_if(allSlots, [&](Slot slot) { return named.indices[slot].has_value(); });
    QStringList parts;
    if (source.kind == ArtSource::Kind::Sheet)
        parts << remarkOnGrid(source, origin);
    else
        parts << i18n("{} found; {} placed by name.",
                      i18np("%n sprite", "%n sprites", std::ssize(source.sprites)),
                      i18np("%n element", "%n elements", placed));
    parts << (lacking.isEmpty()
                  ? i18n("To change an element, click a sprite and then the element.")
                  : i18n("Click a sprite, then its element. Still needed: {}.", lacking.join(", ")));
    if (const QStringList& others = source.otherFiles; !others.isEmpty())
        parts << i18n("Not pictures: {}.", shortList(others, 5));
    return parts.join(' ');
}

} // namespace

Result<ArtSource> ArtIntake::load(const QString& path, const QString& encoding, Diagnostics& diagnostics) {
    SKN_TRY(source, loadArt(path, {.encoding = encoding}, diagnostics));
    if (const Status outside = refuseOutsideFiles(path, source.inputs); !mayCopy(*tabs_.window(), outside))
        return Failure(outside.error());
    return std::move(source);
}

Status ArtIntake::startSkinFor(const ArtSource& source, const Skin& named, const QString& encoding) {
    const QString base =
        source.path.isEmpty() ? QDir::current().filePath("my-skin") : QDir(source.path).absolutePath();
    const QString path = isFolder(base) ? base + ".skn" : pathBeside(base, stemOf(base) + ".skn");
    SknFile file(path, newSknText({.description = named.description}, path));
    if (source.notes) {
        SKN_TRY(text, decodeText(source.notes->second, encoding, source.notes->first));
        SKN_TRY(noted, withNotes(file, SknText(text)));
        file = noted;
    }
    // The last input is what the user has named.
    document_.startWith(file, absolutePath(source.inputs.value(source.inputs.size() - 1)));
    return {};
}

bool ArtIntake::cutLikeSkin(ArtSource& source) const {
    const Skin& skin = document_.skin();
    std::vector<SheetGrid> grids;
    // The earlier sheet also knows the margin and the spacing.
    if (const std::optional<SheetGrid> last = tabs_.lastGrid();
        last && (skin.tiles.empty() || last->cell == skin.tileSize))
        grids.push_back(*last);
    if (!skin.tiles.empty())
        grids.push_back({skin.tileSize});
    // The picture's own margin and spacing are better evidence than those of another.
    if (source.grid && !grids.empty() && source.grid->cell == grids.front().cell)
        return true;
    return std::ranges::any_of(grids, [&](const SheetGrid& grid) {
        return grid.countIn(source.sheet.size()).width() > 1 && cutLike(source, grid);
    });
}

Status ArtIntake::add(ArtSource source, bool asNewSkin, const QString& encoding, Diagnostics& diagnostics) {
    const ArtSource picture = isOneSprite(source) || isOneAsepriteFrame(source) ? source : ArtSource();
    SKN_CHECK(addAs(std::move(source), false, asNewSkin, encoding, diagnostics));
    if (!picture.sheet.isNull() && tabs_.page()->source().kind != ArtSource::Kind::Sheet)
        messages_.offer(i18n("Cut it as a sheet"), [this, picture] {
            Diagnostics none;
            if (const Status added = addAs(picture, true, false, {}, none); !added)
                messages_.showUntilDismissed(added.error());
        });
    return {};
}

Status ArtIntake::addAs(ArtSource source, bool isToldSheet, bool asNewSkin, const QString& encoding,
                        Diagnostics& diagnostics) {
    const bool isOne = !isToldSheet && isOneSprite(source) && isRegularFile(source.path);
    const QSize size = source.sheet.size();
    if (isOneAsepriteFrame(source) &&
        (isToldSheet || std::max(size.width(), size.height()) > largestLooseSprite)) {
        const QStringList inputs = source.inputs;
        source = artOfPicture(source.sheet, source.path);
        source.inputs = inputs;
    }
    const std::optional<SheetGrid> ownGrid = source.grid;
    GridOrigin origin = ownGrid ? GridOrigin::Picture : GridOrigin::None;
    // A square picture with an element's name is that element, in a higher resolution.
    const bool isElement = isOne && slotOfLooseName(stemOf(source.path)) && size.width() == size.height();
    if (!asNewSkin && !isElement && cutLikeSkin(source))
        origin = GridOrigin::Skin;
    else if (isOne)
        source = artOfFiles({source.path});
    const bool isSheet = source.kind == ArtSource::Kind::Sheet;
    if (isSheet && !source.grid)
        SKN_CHECK(cutSheet(source, provisionalGrid(source.sheet.size())));
    // The cells of a sheet have no names. Where names fail, the sprites can still be picked.
    const Result<Skin> built =
        isSheet ? Skin() : buildSkin(source, {.encoding = encoding, .mayBeIncomplete = true}, diagnostics);
    if (!built)
        diagnostics.add(built.error());
    const Skin named = built.value_or(Skin());
    if (asNewSkin || !document_.isOpen())
        SKN_CHECK(startSkinFor(source, named, encoding));
    if (!document_.apply(i18n("Add art"), [&](SknFile& file) { return takeElements(file, named); }))
        diagnostics.warn(Code::BadImage, {source.path},
                         i18n("the named sprites could not be placed: {}", messages_.text()));

    QStringList lines{summaryOf(source, named, document_.skin(), origin)};
    // A pack has a warning for each choice that it leaves open, and the tab shows all its sprites anyway.
    for (const Diagnostic& each : diagnostics.all())
        if (each.severity != Severity::Advice && !isSheet && each.code != Code::UnplacedFile &&
            lines.size() < 4)
            lines << MessageBar::describe(each);
    std::vector<QImage> given;
    for (const Tile& tile : named.tiles)
        given.push_back(tile.image);
    ArtPage& page = tabs_.addSource(std::move(source), std::move(given));
    QObject::connect(&page, &ArtPage::noticed, &messages_,
                     qOverload<const Diagnostics&>(&MessageBar::showUntilDismissed));
    page.setPicksFreely(isSheet && origin == GridOrigin::None);
    messages_.showUntilDismissed(lines.join('\n'));
    if (ownGrid && origin == GridOrigin::Skin && page.source().grid != ownGrid)
        messages_.offer(i18n("Cut it into cells of {}", ownGrid->cell),
                        [tab = QPointer(&page), grid = *ownGrid] {
                            if (tab)
                                tab->changeGrid(grid);
                        });
    return {};
}

Status ArtIntake::addFiles(const QStringList& paths) {
    std::vector<std::pair<ArtSource, Diagnostics>> sources;
    QStringList loose;
    QStringList refusals;
    for (const QString& path : paths) {
        Diagnostics found;
        Result<ArtSource> source = load(path, {}, found);
        if (!source)
            refusals << MessageBar::describe(source.error());
        else if (source->kind == ArtSource::Kind::Sheet && paths.size() > 1 &&
                 (isOneSprite(*source) || !source->grid))
            loose << path;
        else
            sources.emplace_back(std::move(*source), found);
    }
    // An atlas is often dropped together with its picture.
    QStringList described;
    for (const auto& [source, found] : sources)
        if (source.kind != ArtSource::Kind::Sheet)
            described << source.inputs;
    const auto isDescribed = [&](const QString& path) {
        return std::ranges::any_of(described, [&](const QString& input) { return isSameFile(input, path); });
    };
    loose.removeIf(isDescribed);
    if (!loose.isEmpty())
        sources.emplace_back(artOfFiles(loose), Diagnostics());
    for (auto& [source, found] : sources)
        if (source.kind != ArtSource::Kind::Sheet || !isDescribed(source.path))
            SKN_CHECK(add(std::move(source), false, {}, found));
    if (!refusals.isEmpty())
        messages_.showUntilDismissed(
            (sources.empty() ? refusals : QStringList(messages_.text()) + refusals).join('\n'));
    return {};
}

} // namespace skn
