#include "app/studio/studio_files.hpp"

#include "app/studio/studio_dialogs.hpp"
#include "app/widgets/file_choice.hpp"
#include "authoring/convert.hpp"
#include "authoring/placing.hpp"
#include "authoring/wall_template.hpp"
#include "formats/catalog.hpp"
#include "formats/common/common_format.hpp"
#include "formats/common/sheet_layout.hpp"
#include "formats/common/sheet_likeness.hpp"
#include "formats/skin_files.hpp"
#include "formats/skn/skn_format.hpp"
#include "formats/stored_options.hpp"
#include "io/files.hpp"
#include "io/image_types.hpp"
#include "io/images.hpp"

#include <QDesktopServices>
#include <QFileDialog>
#include <QProcess>

namespace skn {
namespace {

constexpr const char* newSkinTitle = "My Skin";

QString newSkinPath() {
    return QDir::current().filePath("my-skin.skn");
}

/// Nothing if it is art.
Result<std::optional<LoadedSkin>> skinUnlessArt(const QString& pathOrName, const ReadOptions& options,
                                                Diagnostics& diagnostics) {
    const bool isToldSkin = options.grid || options.isSheet || !pathExists(pathOrName);
    const Result<QString> located = locateSkin(pathOrName, options.encoding);
    if (!isToldSkin &&
        (pathExists(pathOrName + "/skin.ini") || !located || !namesSkin(pathOrName, options.encoding)))
        return std::nullopt;
    SKN_CHECK(located);
    Result<LoadedSkin> loaded = loadSkinWithFaults(absolutePath(*located), options, diagnostics);
    if (loaded)
        return std::move(*loaded);
    if (!isToldSkin && (loaded.error().code == Code::NoGrid || loaded.error().code == Code::NotASheet))
        return std::nullopt;
    return Failure(loaded.error());
}

} // namespace

StudioFiles::StudioFiles(QWidget& window, StudioDocument& document, ArtTabs& tabs, MessageBar& messages)
    : DocumentFiles(window, document, messages, i18n("Skin Studio")), document_(document),
      intake_(document, tabs, messages) {
    document.setOutsideQuestion([&window](const Status& refusal) { return mayCopy(window, refusal); });
}

Status StudioFiles::start(const Skin& skin, const QString& path, Diagnostics& diagnostics) {
    SKN_TRY(file, newSknFile(skin, path, diagnostics));
    document_.startWith(file);
    messages().showUntilDismissed(diagnostics);
    return {};
}

void StudioFiles::startEmpty() {
    if (mayLeave())
        document_.startWith({newSkinPath(), newSknText({.description = {newSkinTitle}}, {})});
}

void StudioFiles::startFromTemplate(Template kind) {
    Diagnostics none;
    if (mayLeave() &&
        succeeded(start(templateSkin(kind, defaultTemplateTile, newSkinTitle), newSkinPath(), none)))
        messages().showUntilDismissed(
            i18n("This skin already works. Choose \"Paint\" to paint over it, or drop images on "
                 "its tiles. Then save, and play it."));
}

void StudioFiles::openChosen() {
    if (const QString path =
            mayLeave() ? askForFile(window(), FileKind::Skins, i18n("Open a skin"), skinFileFilter())
                       : QString();
        !path.isEmpty())
        succeeded(open(path));
}

Status StudioFiles::open(const QString& pathOrName, const ReadOptions& options) {
    // Before the file is read, since it may be gone or damaged by now.
    const QString located = locateSkin(pathOrName, options.encoding).value_or(pathOrName);
    if (document_.recover(absolutePath(located)) || document_.recover(absolutePath(pathOrName)))
        return {};
    return take(pathOrName, options, Arrival::Opened);
}

void StudioFiles::takeDropped(const QStringList& paths) {
    succeeded(paths.size() == 1 ? take(paths.front(), {}, Arrival::Dropped) : intake_.addFiles(paths));
}

Status StudioFiles::take(const QString& pathOrName, const ReadOptions& options, Arrival arrival) {
    const ReadOptions known = withStoredOptions(pathOrName, settings_.withSheetChoice(pathOrName, options));
    // A picture is first read as art, which most are, so that a large one is decoded once.
    if (hasImageExtension(pathOrName) && isRegularFile(pathOrName) && !known.grid && !known.isSheet) {
        Diagnostics found;
        SKN_TRY(art, intake_.load(pathOrName, options.encoding, found));
        if (!looksLikeCommonSheet(art.sheet))
            return addArt(std::move(art), pathOrName, options.encoding, arrival, found);
    }
    Diagnostics ofReading;
    SKN_TRY(skin, skinUnlessArt(pathOrName, known, ofReading));
    if (!skin)
        return takeArt(pathOrName, options.encoding, arrival);
    if (arrival == Arrival::Dropped)
        // Read again, since leaving may have saved this very file.
        return mayLeave() ? open(pathOrName, options) : Status();
    SKN_CHECK(openSkin(*skin, options, ofReading));
    if (skin->format != &commonFormat() || !pathExists(pathOrName))
        return {};
    messages().showUntilDismissed(
        (i18n("The picture is read as a finished skin in the Common Skin Format.") + '\n' + messages().text())
            .trimmed());
    messages().offer(i18n("Use it as art instead"), [this, pathOrName, options] {
        if (!mayLeave())
            return;
        settings_.setSheetChoice(pathOrName, false);
        succeeded(takeArt(pathOrName, options.encoding, Arrival::Opened));
    });
    return {};
}

Status StudioFiles::openSkin(const LoadedSkin& loaded, const ReadOptions& options,
                             const Diagnostics& ofReading) {
    if (!loaded.document && !mayCopy(window(), loaded.refuseOutsideImages()))
        return loaded.refuseOutsideImages();
    // The problems of a .skn are listed as it is edited. Those of another format would go with the
    // conversion.
    Diagnostics diagnostics = loaded.document ? Diagnostics() : ofReading;
    SKN_CHECK(document_.open(loaded, options.encoding, diagnostics));
    if (options.isSheet)
        settings_.setSheetChoice(loaded.path, true);
    messages().showUntilDismissed(diagnostics);
    return {};
}

Status StudioFiles::takeArt(const QString& path, const QString& encoding, Arrival arrival) {
    Diagnostics diagnostics;
    SKN_TRY(art, intake_.load(path, encoding, diagnostics));
    return addArt(std::move(art), path, encoding, arrival, diagnostics);
}

Status StudioFiles::addArt(ArtSource art, const QString& path, const QString& encoding, Arrival arrival,
                           Diagnostics& diagnostics) {
    const bool couldBeSheet = art.kind == ArtSource::Kind::Sheet && sheet::guessGrid(art.sheet.size(), {}) &&
                              !slotOfLooseName(stemOf(path));
    SKN_CHECK(intake_.add(std::move(art), arrival == Arrival::Opened, encoding, diagnostics));
    if (couldBeSheet && messages().message().offer.isEmpty())
        messages().offer(i18n("Read it as a finished skin"), [this, path, encoding] {
            if (mayLeave())
                succeeded(take(path, {.encoding = encoding, .isSheet = true}, Arrival::Opened));
        });
    return {};
}

void StudioFiles::addChosenArt() {
    const QStringList paths = askForFiles(
        window(), FileKind::Art, i18n("Add art"),
        filterOrAllFiles(i18n("Art"),
                         "*.png *.bmp *.jpg *.jpeg *.gif *.apng *.ase *.aseprite *.xml *.json *.tsx *.zip"));
    // With a skin open, even a picture that is a skin itself is here to be picked from.
    if (document_.isOpen())
        succeeded(intake_.addFiles(paths));
    else
        takeDropped(paths);
}

void StudioFiles::addChosenFolder() {
    if (const QString folder = askForFolder(window(), FileKind::Art, i18n("Add a folder of art"));
        !folder.isEmpty())
        succeeded(intake_.addFiles({folder}));
}

void StudioFiles::exportWallTemplate() {
    const Skin shown = withStandIns(document_.skin());
    if (std::ranges::any_of(allWallMasks,
                            [&](WallMask mask) { return shown.tileOf(wallSlot(mask)).isLarge(); })) {
        messages().showUntilDismissed(
            i18n("These walls are larger than their cells, so a template cannot hold them. "
                 "To paint one, copy its tile, and paste the result over it."));
        return;
    }
    if (!document_.mayCopyImage(ImageRole::Strip))
        return;
    const QString skin = document_.path();
    const QString path = askForSavePath(messages(), FileKind::Art, i18n("Export the wall template"),
                                        pathBeside(skin, stemOf(skin) + "-walls.png"), {"png"});
    if (path.isEmpty())
        return;
    const Claim claim{.inputs = document_.file().externalPaths(), .granted = {path}};
    if (succeeded(writeFiles({{path, encodePng(wallTemplateOf(shown))}}, claim)))
        messages().showUntilDismissed(i18n(
            "Paint over {}: the block's middle is the wall top. Then choose Make, Import the wall template.",
            path));
}

void StudioFiles::importWallTemplate() {
    if (const QString path = askForImages(window(), i18n("Import the wall template")).value(0);
        !path.isEmpty())
        document_.apply(i18n("Import the wall template"), [&](SknFile& file) {
            return readImage(path).and_then(
                [&](const QImage& picture) { return takeWallTemplate(file, picture); });
        });
}

QString StudioFiles::askForPath() {
    const QString path =
        askForSavePath(messages(), FileKind::Skins, i18n("Save the skin"), document_.path(), {"skn"});
    return path.isEmpty() || isSameFile(path, document_.path()) || document_.mayCopyImages() ? path
                                                                                             : QString();
}

void StudioFiles::exportAs(const SkinFormat& format, const QString& extension) {
    exportWith([&](const QString& path,
                   Diagnostics& losses) { return skinFiles(document_.skin(), format, path, losses); },
               qformat("{}-{}.{}", stemOf(document_.file().path()), format.name, extension));
}

void StudioFiles::exportZip() {
    const LoadedSkin loaded{.format = &sknFormat(),
                            .path = document_.path(),
                            .skin = document_.skin(),
                            .document = document_.file()};
    exportWith(
        [&](const QString& path, Diagnostics& losses) {
            return zipToShare(loaded, sknFormat(), loaded.skin.tileSize, path, losses);
        },
        stemOf(loaded.path) + ".zip");
}

void StudioFiles::exportWith(const Exporter& exporter, const QString& fileName) {
    if (document_.hasErrors()) {
        messages().showUntilDismissed(
            i18n("Mend the errors under Problems first: only a .skn can be saved with errors."));
        return;
    }
    if (!document_.mayCopyImages())
        return;
    Diagnostics losses;
    const QString suggestion = pathBeside(document_.file().path(), fileName);
    if (const Result<FileSet> trial = exporter(suggestion, losses); !trial) {
        messages().showUntilDismissed(trial.error());
        return;
    }
    QString list;
    for (const Diagnostic& loss : losses.all())
        list += "\n• " + loss.message;
    if (!list.isEmpty() && ask(window(), i18n("The exported skin will lack something:") + '\n' + list,
                               QMessageBox::Ok | QMessageBox::Cancel, QMessageBox::Ok) != QMessageBox::Ok)
        return;
    const QString path = askForSavePath(messages(), FileKind::Skins, i18n("Export the skin"), suggestion,
                                        {extensionOf(fileName)});
    if (!path.isEmpty())
        succeeded(exportTo(path, exporter));
}

Status StudioFiles::exportTo(const QString& path, const Exporter& exporter) {
    Diagnostics shownAlready;
    SKN_TRY(files, exporter(path, shownAlready));
    Claim claim{.kind = OutputKind::Skin, .inputs = document_.file().externalPaths()};
    for (const Diagnostic& refusal : refusalsOf(files, claim)) {
        if (refusal.code == Code::WouldOverwriteInput)
            return Failure(refusal);
        claim.granted << refusal.place.file;
    }
    // The file dialog has asked about the main file.
    QStringList conflicts = claim.granted;
    conflicts.removeAll(path);
    if (!mayOverwrite(conflicts))
        return {};
    SKN_CHECK(writeFiles(files, claim));
    messages().showBriefly(i18n("Exported {}", path));
    return {};
}

void StudioFiles::editInPaintProgram() {
    if (!document_.mayCopyImage(ImageRole::Strip))
        return;
    const Result<QString> path = paintLink_.fileToPaint();
    if (!path) {
        messages().showUntilDismissed(path.error());
        return;
    }
    const QString program = settings_.paintProgram();
    const bool started = program.isEmpty() ? QDesktopServices::openUrl(QUrl::fromLocalFile(*path))
                                           : QProcess::startDetached(program, {*path});
    const QString news = started ? i18n("Your paint program is opening {}.", *path)
                                 : i18n("No program could be started. Please open {}.", *path);
    messages().showUntilDismissed(
        news + ' ' +
        i18n("The studio follows each save of it. To use another program: Tiles, Choose the paint program.") +
        (document_.skin().hasLargeSprites() ? ' ' + i18n("Large sprites lie in parts at the end of the "
                                                         "strip. To paint one whole, copy its tile, "
                                                         "and paste the result over it.")
                                            : QString()));
}

void StudioFiles::choosePaintProgram() {
    if (const QString program = QFileDialog::getOpenFileName(&window(), i18n("Choose the paint program"),
                                                             settings_.paintProgram());
        !program.isEmpty())
        settings_.setPaintProgram(program);
}

} // namespace skn
