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
#include <QStringConverter>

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

StudioDocument::StudioDocument() : Document("draft", mostUndoSteps) {
    artTimer_.setSingleShot(true);
    artTimer_.setInterval(150);
    connect(&artTimer_, &QTimer::timeout, this, &StudioDocument::checkArtNow);
}

Status StudioDocument::open(const LoadedSkin& loaded, const QString& encoding, Diagnostics& diagnostics) {
    const bool isHome = loaded.document && loaded.isOnDisk();
    const QString name = stemOf(loaded.path) + ".skn";
    const QString place =
        isHome ? loaded.path
               : absolutePath(isBundled(loaded.path) ? name : pathBeside(loaded.outerPath(), name));
    SKN_TRY(opened, asSknFile(loaded, place, diagnostics));
    replace(opened.savedAs(place), {place, isHome, loaded.path}, encoding);
    if (isHome) {
        noteSeen(place, opened.bytes());
        noteImagesSeen();
    }
    return {};
}

void StudioDocument::startWith(const SknFile& file, const QString& origin) {
    replace(file, {.path = file.path(), .origin = origin});
}

QCborMap StudioDocument::toDraft() const {
    QCborMap images;
    for (const ImageRole role : allImageRoles)
        if (const std::optional<ExternalImage>& image = file_.external(role);
            image && image->bytes && refusalOf(image))
            images[QString(sectionOf(role))] = *image->bytes;
    return {{"encoding", encoding_}, {"bytes", file_.bytes()}, {"images", images}, {"paintCopy", paintCopy_}};
}

bool StudioDocument::restore(const QCborValue& draft, Home home) {
    const QByteArray bytes = draft["bytes"].toByteArray();
    // Text that the named encoding could not hold was stored with a BOM.
    const QString encoding =
        QStringConverter::encodingForData(bytes) ? QString() : draft["encoding"].toString();
    Result<SknFile> stored = SknFile::open(home.path, bytes, encoding);
    if (!stored)
        return false;
    // A picture outside the folder is never edited here, so its own file has the truth.
    for (const ImageRole role : allImageRoles)
        if (const QCborValue image = draft["images"][QString(sectionOf(role))];
            image.isByteArray() && !stored->external(role).value_or(ExternalImage()).leavesFolder)
            stored->overrideExternal(role, image.toByteArray());
    replace(*stored, std::move(home), encoding, draft["paintCopy"].toString());
    return true;
}

void StudioDocument::replace(const SknFile& file, Home home, const QString& encoding,
                             const QString& paintCopy) {
    begin(std::move(home));
    encoding_ = encoding;
    outside_.clear();
    ofArt_.clear();
    setFile(file);
    notePainting(paintCopy);
    Q_EMIT replaced();
}

Status StudioDocument::refusalOf(const std::optional<ExternalImage>& image) const {
    const auto found = image ? outside_.find(image->path) : outside_.end();
    return found == outside_.end() ? Status() : found->second;
}

bool StudioDocument::mayCopyImage(ImageRole role) {
    const std::optional<ExternalImage> image = file_.external(role);
    const Status refusal = refusalOf(image);
    if (refusal)
        return true;
    if (!mayCopy_ || !mayCopy_(refusal))
        return false;
    outside_[image->path] = {};
    return true;
}

bool StudioDocument::mayCopyImages() {
    return std::ranges::all_of(allImageRoles, [this](ImageRole role) { return mayCopyImage(role); });
}

bool StudioDocument::copiesImage(const SknFile& edited, ImageRole role) const {
    const std::optional<ExternalImage>& before = file_.external(role);
    const std::optional<ExternalImage>& after = edited.external(role);
    return before && edited.hasImage(role) && !(after && after->sameAs(*before));
}

void StudioDocument::setFile(const SknFile& file) {
    file_ = file;
    for (const QString& image : file_.externalPaths())
        if (const Status refusal = refuseOutsideFiles(file_.path(), {image}); !refusal)
            outside_.try_emplace(image, refusal);
    // A step from before "Save as" must not take the skin back to its old place. Its images become files in
    // the new one, which is a copy.
    for (const ImageRole role : allImageRoles) {
        if (const Status refusal = refusalOf(file_.external(role));
            !refusal && file_.path() != path() && !isSameFile(file_.path(), path())) {
            file_.removeImage(role);
            Q_EMIT failed(refusal.error());
        }
    }
    file_ = file_.savedAs(path());
    file_.keepDecodedImages();
    file_.decodedImages()->encodeStrip = quickPng;
    ofReading_ = {};
    const Skin before = std::exchange(skin_, interpretSkn(file_, ofReading_));
    if (!sharesArt(before, skin_) || skin_.tiles.empty()) {
        artTimer_.start();
        Q_EMIT artChanged();
    }
    listProblems();
    watch(file_.externalPaths());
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
    const auto askingFirst = [&](SknFile& edited) -> Status {
        SKN_CHECK(edit(edited));
        for (const ImageRole role : allImageRoles)
            if (copiesImage(edited, role) && !mayCopyImage(role))
                return refusalOf(file_.external(role));
        return {};
    };
    return applyReplacement(name, askingFirst, mergeKey, effect);
}

bool StudioDocument::applyReplacement(const QString& name, const Edit& edit, const QString& mergeKey,
                                      const SideEffect& effect) {
    SknFile after = file();
    const Status status = edit(after);
    if (status && (effect.redo || !after.sameAs(file()))) {
        Q_EMIT aboutToEdit();
        history().push(new Command(*this, name, std::move(after), mergeKey, effect));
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
    for (int index = history().count() - 1; index >= 0; --index) {
        auto* step = const_cast<Command*>(static_cast<const Command*>(history().command(index)));
        if (bytes > mostUndoBytes && !step->isObsolete()) {
            step->forget();
            if (history().cleanIndex() <= index)
                history().resetClean();
        }
        bytes += step->bytes();
    }
}

Result<FileSet> StudioDocument::filesAt(const QString& path, Diagnostics& /*diagnostics*/) const {
    for (const ImageRole role : allImageRoles)
        if (path != file_.path() && !isSameFile(path, file_.path()))
            SKN_CHECK(refusalOf(file_.external(role)));
    return file_.savedAs(absolutePath(path)).files();
}

void StudioDocument::saved(const QByteArray& /*bytes*/) {
    setFile(SknFile(file_));
}

void StudioDocument::noteImagesSeen() {
    for (const ImageRole role : allImageRoles)
        if (const std::optional<ExternalImage>& image = file_.external(role); image && image->bytes)
            noteSeen(image->path, *image->bytes);
}

bool StudioDocument::reload(const QByteArray& bytes) {
    const Result<SknFile> fresh = SknFile::open(path(), bytes, encoding_);
    if (!fresh)
        return false;
    applyReplacement(i18n("Reload from disk"), [&](SknFile& file) {
        file = *fresh;
        return Status();
    });
    noteImagesSeen();
    return true;
}

void StudioDocument::followDisk() {
    if (!hasHome())
        return;
    Document::followDisk();
    for (const ImageRole role : allImageRoles)
        followImage(role);
}

void StudioDocument::followImage(ImageRole role) {
    const std::optional<ExternalImage> ours = file().external(role);
    const Result<QByteArray> bytes = ours ? readFile(ours->path) : QByteArray();
    // A half-written image is passed over; the rest of it will come.
    if (!ours || !bytes || hasSeen(ours->path, *bytes) || !decodeImage(*bytes, {}))
        return;
    const bool wasClean = !isModified();
    takePainting(role, *bytes);
    noteSeen(ours->path, *bytes);
    if (wasClean)
        history().setClean();
}

void StudioDocument::takePainting(ImageRole role, const QByteArray& bytes) {
    const bool isStrip = role == ImageRole::Strip;
    const bool outOfStep =
        isStrip && file().hasImage(role) && file().imageBytes(role).value_or(lastPainted_) != lastPainted_;
    if (const std::optional<ExternalImage>& image = file_.external(role);
        image && readFile(image->path) == bytes)
        applyReplacement(i18n("Paint"), [&](SknFile& file) {
            file.overrideExternal(role, bytes);
            return Status();
        });
    else
        apply(i18n("Paint"), [&](SknFile& file) {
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
    paintCopy_ = copy;
    keepDraftSoon();
}

} // namespace skn
