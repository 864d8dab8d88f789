#include "app/studio/studio_document.hpp"

#include "export/png_encoder.hpp"
#include "formats/catalog.hpp"
#include "formats/skin_files.hpp"
#include "formats/skn/skn_format.hpp"
#include "formats/skn/skn_images.hpp"
#include "io/files.hpp"
#include "io/images.hpp"
#include "skin/art_checks.hpp"
#include "skin/same_art.hpp"

#include <QBuffer>
#include <QFileInfo>

namespace skn {
namespace {

QByteArray quickPng(const QImage& image) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writePngStart(buffer, image.size(), image.hasAlphaChannel());
    writePngChunk(buffer, "IDAT", pngImageData(image));
    writePngChunk(buffer, "IEND", {});
    return buffer.data();
}

} // namespace

/// Holds the file before and after. The two share all that the edit left alone.
class StudioDocument::Command : public QUndoCommand {
public:
    Command(StudioDocument& document, const QString& name, SknFile after, QString mergeKey, SideEffect effect)
        : QUndoCommand(name), document_(document), before_(document.file()), after_(std::move(after)),
          mergeKey_(std::move(mergeKey)), effect_(std::move(effect)) {}

    void undo() override { show(before_, effect_.undo); }
    void redo() override { show(after_, effect_.redo); }
    int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = static_cast<const Command*>(other);
        if (next->mergeKey_ != mergeKey_)
            return false;
        after_ = next->after_;
        effect_.redo = next->effect_.redo;
        return true;
    }

    /// About what would be freed without this step.
    qint64 bytes() const {
        qint64 sum = before_.text().utf8().size();
        for (const ImageRole role : allImageRoles)
            if (before_.external(role) && (!after_.external(role) || before_.storedImage(role).data() !=
                                                                         after_.storedImage(role).data()))
                sum += std::ssize(before_.storedImage(role));
        return sum;
    }

    /// The stack drops an obsolete step when undo reaches it, without running it.
    void forget() {
        before_ = after_ = SknFile({}, SknText());
        setObsolete(true);
    }

private:
    void show(const SknFile& file, const std::function<void()>& effect) {
        document_.setFile(file);
        if (effect)
            effect();
    }

    StudioDocument& document_;
    SknFile before_;
    SknFile after_;
    QString mergeKey_;
    SideEffect effect_;
};

StudioDocument::StudioDocument() : draft_{SknFile({}, SknText())} {
    history_.setUndoLimit(mostUndoSteps);
    artTimer_.setSingleShot(true);
    artTimer_.setInterval(150);
    connect(&artTimer_, &QTimer::timeout, this, &StudioDocument::checkArtNow);
    recoveryTimer_.setSingleShot(true);
    recoveryTimer_.setInterval(300);
    connect(&recoveryTimer_, &QTimer::timeout, this, &StudioDocument::keepForRecovery);
    connect(&history_, &QUndoStack::indexChanged, &recoveryTimer_, qOverload<>(&QTimer::start));
    connect(&watcher_, &FileWatcher::changed, this, &StudioDocument::followDisk);
}

// The stack signals as it is destroyed.
StudioDocument::~StudioDocument() {
    history_.disconnect();
}

Status StudioDocument::open(const QString& pathOrName, const ReadOptions& options, Diagnostics& diagnostics) {
    Diagnostics ofReading;
    SKN_TRY(located, locateSkin(pathOrName));
    SKN_TRY(loaded, loadSkinWithFaults(absolutePath(located), options, ofReading));
    const bool hasHome = loaded.document && loaded.isOnDisk();
    if (recover(loaded.path))
        return {};
    const QString name = stemOf(loaded.path) + ".skn";
    const QString path = hasHome
                             ? loaded.path
                             : QFileInfo(isBundled(loaded.path) ? name : pathBeside(loaded.outerPath(), name))
                                   .absoluteFilePath();
    SKN_TRY(file, asSknFile(loaded, path, diagnostics));
    // The problems of a .skn are listed as it is edited. Those of another format would go with the
    // conversion.
    if (!loaded.document)
        for (const Diagnostic& diagnostic : ofReading.all())
            diagnostics.add(diagnostic);
    Draft draft{
        .file = file.savedAs(path), .encoding = options.encoding, .hasHome = hasHome, .origin = loaded.path};
    if (hasHome)
        draft.disk.note(file);
    recovery_.discard();
    replace(std::move(draft));
    return {};
}

void StudioDocument::startWith(SknFile file) {
    recovery_.discard();
    replace({std::move(file)});
}

bool StudioDocument::recover(const QString& skinPath) {
    std::optional<Draft> draft = recovery_.adopt(skinPath);
    if (!draft)
        return false;
    replace(std::move(*draft));
    history_.resetClean();
    Q_EMIT recovered();
    Q_EMIT notice(i18n("This is your unsaved work from before the studio stopped. Save to keep it."));
    return true;
}

void StudioDocument::replace(Draft draft) {

    history_.clear();
    draft_ = std::move(draft);
    ofArt_.clear();
    setFile(draft_.file);
    notePainting(draft_.paintCopy);
    Q_EMIT replaced();
}

void StudioDocument::setFile(const SknFile& file) {
    // A step from before "Save as" must not take the skin back to its old place.
    draft_.file = file.savedAs(draft_.file.path());
    draft_.file.keepDecodedImages();
    draft_.file.decodedImages()->encodeStrip = quickPng;
    ofReading_ = {};
    const Skin before = std::exchange(skin_, interpretSkn(draft_.file, ofReading_));
    if (!sharesArt(before, skin_) || skin_.tiles.empty()) {
        artTimer_.start();
        Q_EMIT artChanged();
    }
    listProblems();
    watcher_.watch(hasHome() ? QStringList(draft_.file.path()) + draft_.file.externalPaths() : QStringList());
    Q_EMIT changed();
}

const std::vector<Diagnostic>& StudioDocument::problems() {
    if (artTimer_.isActive())
        checkArtNow();
    return problems_;
}

void StudioDocument::checkArtNow() {
    artTimer_.stop();
    ofArt_ = checkArt(skin_);
    listProblems();
}

void StudioDocument::listProblems() {
    problems_ = withArtFindings(ofReading_, ofArt_, file().path(), &file());
    Q_EMIT problemsChanged();
}

bool StudioDocument::hasErrors() const {
    return std::ranges::count(problems_, Severity::Error, &Diagnostic::severity) > 0;
}

bool StudioDocument::apply(const QString& name, const Edit& edit, const QString& mergeKey,
                           const SideEffect& effect) {
    SknFile after = file();
    const Status status = edit(after);
    if (status && (effect.redo || !after.sameAs(file()))) {
        Q_EMIT aboutToEdit();
        history_.push(new Command(*this, name, std::move(after), mergeKey, effect));
        boundHistory();
        return true;
    }
    if (!status)
        Q_EMIT failed(status.error());
    // Controls that have run ahead of the skin fall back.
    Q_EMIT changed();
    return status.has_value();
}

// The stack itself can only count steps, and 500 steps of a large skin would fill the memory.
void StudioDocument::boundHistory() {
    qint64 bytes = 0;
    for (int index = history_.count() - 1; index >= 0; --index) {
        auto* step = const_cast<Command*>(static_cast<const Command*>(history_.command(index)));
        if (bytes > mostUndoBytes && !step->isObsolete()) {
            step->forget();
            if (history_.cleanIndex() <= index)
                history_.resetClean();
        }
        bytes += step->bytes();
    }
}

QStringList StudioDocument::conflicts(const QString& path) const {
    return draft_.disk.conflicts(file().savedAs(path).files().value_or(FileSet()));
}

Status StudioDocument::save(const QString& path) {
    const SknFile saved = file().savedAs(QFileInfo(path).absoluteFilePath());
    SKN_TRY(files, saved.files());
    // The user has been asked about conflicts().
    Claim claim;
    for (const FileContent& each : files)
        claim.granted << each.path;
    SKN_CHECK(writeFiles(files, claim));
    draft_.file = saved;
    draft_.hasHome = true;
    draft_.disk.note(saved);
    history_.setClean();
    recovery_.discard();
    setFile(saved);
    return {};
}

void StudioDocument::keepForRecovery() {
    if (!isModified())
        recovery_.discard();
    else if (const Status kept = recovery_.keep(draft_); !kept)
        Q_EMIT notice(i18n("Unsaved work would not come back after a crash: {}", kept.error().message));
}

void StudioDocument::followDisk() {
    const Result<QByteArray> bytes = readFile(file().path());
    const bool textChanged = bytes && !draft_.disk.holds(file().path(), *bytes);
    if (textChanged && isModified()) {
        Q_EMIT notice(
            i18n("The skin has changed on disk as well as here. Saving will ask before it overwrites."));
    } else if (const Result<SknFile> fresh =
                   SknFile::open(file().path(), bytes.value_or(""), draft_.encoding);
               textChanged && fresh) {
        apply(i18n("Reload from disk"), [&](SknFile& file) {
            file = *fresh;
            return Status();
        });
        draft_.disk.note(*fresh);
        history_.setClean();
    }
    for (const ImageRole role : allImageRoles)
        followImage(role);
}

void StudioDocument::followImage(ImageRole role) {
    const std::optional<ExternalImage> ours = file().external(role);
    const Result<QByteArray> bytes = ours ? readFile(ours->path) : QByteArray();
    // A half-written image is passed over; the rest of it will come.
    if (!ours || !bytes || draft_.disk.holds(ours->path, *bytes) || !decodeImage(*bytes, {}))
        return;
    const bool wasClean = !isModified();
    takePainting(role, *bytes);
    draft_.disk.note(ours->path, *bytes);
    if (wasClean)
        history_.setClean();
}

void StudioDocument::takePainting(ImageRole role, const QByteArray& bytes) {
    const bool isStrip = role == ImageRole::Strip;
    const bool outOfStep =
        isStrip && file().hasImage(role) && file().imageBytes(role).value_or(lastPainted_) != lastPainted_;
    apply(i18n("Paint"), [&](SknFile& file) {
        const std::optional<ExternalImage>& image = file.external(role);
        if (image && readFile(image->path) == bytes)
            file.overrideExternal(role, bytes);
        else
            file.setImage(role, bytes);
        return Status();
    });
    if (isStrip)
        lastPainted_ = bytes;
    if (outOfStep)
        Q_EMIT notice(i18n("The strip had been changed here since your paint program opened it. If tiles are "
                           "now in the wrong places, undo, save, and open the strip there again."));
}

void StudioDocument::notePainting(const QString& copy) {
    lastPainted_ = file().hasImage(ImageRole::Strip) ? file().imageBytes(ImageRole::Strip).value_or("") : "";
    draft_.paintCopy = copy;
    recoveryTimer_.start();
}

} // namespace skn
