#include "app/studio/studio_files.hpp"

#include "app/studio/studio_dialogs.hpp"
#include "app/widgets/file_choice.hpp"
#include "authoring/placing.hpp"
#include "authoring/wall_template.hpp"
#include "formats/skin_files.hpp"
#include "formats/skn/skn_format.hpp"
#include "io/files.hpp"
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

} // namespace

bool StudioFiles::succeeded(const Status& status) {
    if (!status)
        messages_.showUntilDismissed(status.error());
    return status.has_value();
}

bool StudioFiles::mayLeave() {
    if (!document_.isModified())
        return true;
    const auto answer =
        ask(window_, i18n("Save the changes to {}?", QFileInfo(document_.file().path()).fileName()),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

Status StudioFiles::start(const Skin& skin, const QString& path, Diagnostics& diagnostics) {
    SKN_TRY(file, newSknFile(skin, path, diagnostics));
    document_.startWith(file);
    messages_.showUntilDismissed(diagnostics);
    return {};
}

void StudioFiles::startEmpty() {
    if (mayLeave())
        document_.startWith({newSkinPath(), newSknText({.description = {newSkinTitle, "Your name"}}, {})});
}

void StudioFiles::startFromTemplate(Template kind) {
    Diagnostics none;
    if (mayLeave() &&
        succeeded(start(templateSkin(kind, defaultTemplateTile, newSkinTitle), newSkinPath(), none)))
        messages_.showUntilDismissed(
            i18n("This skin already works. Choose \"Paint\" to paint over it, or drop images on "
                 "its tiles. Then save, and play it."));
}

void StudioFiles::openChosen() {
    if (const QString path =
            mayLeave() ? QFileDialog::getOpenFileName(&window_, i18n("Open a skin"), {}, skinFileFilter())
                       : QString();
        !path.isEmpty())
        succeeded(open(path));
}

Status StudioFiles::open(const QString& pathOrName, const ReadOptions& options) {
    Diagnostics diagnostics;
    SKN_TRY(art, artUnlessSkin(pathOrName, options, diagnostics));
    return art ? intake_.add(std::move(*art), true, options.encoding, diagnostics)
               : openSkin(pathOrName, options);
}

Status StudioFiles::openSkin(const QString& pathOrName, const ReadOptions& options) {
    Diagnostics diagnostics;
    SKN_CHECK(document_.open(pathOrName, options, diagnostics));
    messages_.showUntilDismissed(diagnostics);
    return {};
}

void StudioFiles::takeDropped(const QStringList& paths) {
    if (paths.size() != 1) {
        succeeded(intake_.addFiles(paths));
        return;
    }
    Diagnostics diagnostics;
    Result<std::optional<ArtSource>> art = artUnlessSkin(paths.front(), {}, diagnostics);
    if (!art)
        messages_.showUntilDismissed(art.error());
    else if (*art)
        succeeded(intake_.add(std::move(**art), false, {}, diagnostics));
    else if (mayLeave())
        succeeded(openSkin(paths.front(), {}));
}

void StudioFiles::addChosenArt() {
    const QStringList paths = QFileDialog::getOpenFileNames(
        &window_, i18n("Add art"), {},
        filterOrAllFiles(i18n("Art"), "*.png *.bmp *.jpg *.jpeg *.gif *.xml *.json *.tsx *.zip"));
    // With a skin open, even a picture that is a skin itself is here to be picked from.
    if (document_.isOpen())
        succeeded(intake_.addFiles(paths));
    else
        takeDropped(paths);
}

void StudioFiles::addChosenFolder() {
    if (const QString folder = QFileDialog::getExistingDirectory(&window_, i18n("Add a folder of art"));
        !folder.isEmpty())
        succeeded(intake_.addFiles({folder}));
}

void StudioFiles::exportWallTemplate() {
    const QString skin = document_.file().path();
    const QString path = askForSavePath(window_, i18n("Export the wall template"),
                                        pathBeside(skin, stemOf(skin) + "-walls.png"), "png");
    if (path.isEmpty())
        return;
    const Claim claim{.inputs = document_.file().externalPaths(), .granted = {path}};
    if (succeeded(writeFiles({{path, encodePng(wallTemplateOf(withStandIns(document_.skin())))}}, claim)))
        messages_.showUntilDismissed(i18n(
            "Paint over {}: the block's middle is the wall top. Then choose Make, Import the wall template.",
            path));
}

void StudioFiles::importWallTemplate() {
    if (const QString path = askForImages(window_, i18n("Import the wall template")).value(0);
        !path.isEmpty())
        document_.apply(i18n("Import the wall template"), [&](SknFile& file) {
            return readImage(path).and_then(
                [&](const QImage& picture) { return takeWallTemplate(file, picture); });
        });
}

bool StudioFiles::mayOverwrite(const QStringList& paths) {
    return paths.isEmpty() ||
           ask(window_, i18n("What is on disk now would be lost:\n\n{}\n\nOverwrite it?", paths.join('\n')),
               QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Yes;
}

bool StudioFiles::saveTo(const QString& path, const QStringList& conflicts) {
    if (!mayOverwrite(conflicts) || !succeeded(document_.save(path)))
        return false;
    messages_.showBriefly(i18n("Saved {}", path));
    return true;
}

bool StudioFiles::save() {
    const QString path = document_.file().path();
    return document_.hasHome() ? saveTo(path, document_.conflicts(path)) : saveAs();
}

bool StudioFiles::saveAs() {
    const QString path = askForSavePath(window_, i18n("Save the skin"), document_.file().path(), "skn");
    if (path.isEmpty())
        return false;
    QStringList conflicts = document_.conflicts(path);
    conflicts.removeAll(path);
    return saveTo(path, conflicts);
}

void StudioFiles::exportAs(const SkinFormat& format) {
    if (document_.hasErrors()) {
        messages_.showUntilDismissed(
            i18n("Mend the errors under Problems first: only a .skn can be saved with errors."));
        return;
    }
    Diagnostics losses;
    const QString suggestion =
        pathBeside(document_.file().path(),
                   qformat("{}-{}.{}", stemOf(document_.file().path()), format.name, format.extension()));
    if (const Result<FileSet> trial = skinFiles(document_.skin(), format, suggestion, losses); !trial) {
        messages_.showUntilDismissed(trial.error());
        return;
    }
    QString list;
    for (const Diagnostic& loss : losses.all())
        list += "\n• " + loss.message;
    if (!list.isEmpty() && ask(window_, i18n("The exported skin will lack something:") + '\n' + list,
                               QMessageBox::Ok | QMessageBox::Cancel, QMessageBox::Ok) != QMessageBox::Ok)
        return;
    const QString path = askForSavePath(window_, i18n("Export the skin"), suggestion, format.extension());
    if (!path.isEmpty())
        succeeded(exportTo(path, format));
}

Status StudioFiles::exportTo(const QString& path, const SkinFormat& format) {
    Diagnostics shownAlready;
    SKN_TRY(files, skinFiles(document_.skin(), format, path, shownAlready));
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
    messages_.showBriefly(i18n("Exported {}", path));
    return {};
}

void StudioFiles::editInPaintProgram() {
    const Result<QString> path = paintLink_.fileToPaint();
    if (!path) {
        messages_.showUntilDismissed(path.error());
        return;
    }
    const QString program = settings_.paintProgram();
    const bool started = program.isEmpty() ? QDesktopServices::openUrl(QUrl::fromLocalFile(*path))
                                           : QProcess::startDetached(program, {*path});
    const QString news = started ? i18n("Your paint program is opening {}.", *path)
                                 : i18n("No program could be started. Please open {}.", *path);
    messages_.showUntilDismissed(
        news + ' ' +
        i18n("The studio follows each save of it. To use another program: Tiles, Choose the paint program."));
}

void StudioFiles::choosePaintProgram() {
    if (const QString program = QFileDialog::getOpenFileName(&window_, i18n("Choose the paint program"),
                                                             settings_.paintProgram());
        !program.isEmpty())
        settings_.setPaintProgram(program);
}

} // namespace skn
