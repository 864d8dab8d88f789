#include "app/studio/art_intake.hpp"

#include "app/widgets/question.hpp"
#include "authoring/building.hpp"
#include "authoring/notes.hpp"
#include "authoring/placing.hpp"
#include "formats/skn/skn_format.hpp"
#include "io/files.hpp"
#include "io/image_paths.hpp"

#include <QDir>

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

/// A start for the handles: the largest usual cell that divides the picture into at least four by three.
SheetGrid provisionalGrid(QSize sheet) {
    for (const int side : {64, 48, 32, 24, 16, 8})
        if (sheet.width() % side == 0 && sheet.height() % side == 0 && sheet.width() >= 4 * side &&
            sheet.height() >= 3 * side)
            return {{side, side}};
    return {QSize(64, 64).boundedTo(sheet)};
}

QString summaryOf(const ArtSource& source, const Skin& named, const Skin& now, bool hadGrid) {
    QStringList lacking;
    for (const Slot slot : neededSlots)
        if (!now.resolve(slot))
            lacking << keyOf(slot);
    const auto placed =
        std::ranges::count_if(allSlots, [&](Slot slot) { return named.indices[slot].has_value(); });
    QStringList parts;
    if (source.kind == ArtSource::Kind::Sheet)
        parts << (hadGrid ? i18n("The cells seem to be {}.", source.grid->cell)
                          : i18n("The picture shows no clear grid: drag the handles until it fits, or say "
                                 "that it is a screenshot."));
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

Status ArtIntake::add(ArtSource source, bool asNewSkin, const QString& encoding, Diagnostics& diagnostics) {
    if (isOneSprite(source) && isRegularFile(source.path))
        source = artOfFiles({source.path});
    const bool hadGrid = source.grid.has_value();
    const bool isSheet = source.kind == ArtSource::Kind::Sheet;
    if (isSheet && !hadGrid)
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

    QStringList lines{summaryOf(source, named, document_.skin(), hadGrid)};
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
    messages_.showUntilDismissed(lines.join('\n'));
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
        else if (source->kind == ArtSource::Kind::Sheet &&
                 (isOneSprite(*source) || (paths.size() > 1 && !source->grid)))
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
