#include "formats/skin_files.hpp"

#include "formats/boxman/boxman_format.hpp"
#include "formats/catalog.hpp"
#include "formats/losses.hpp"
#include "formats/skn/skn_format.hpp"
#include "formats/stored_options.hpp"
#include "io/files.hpp"
#include "io/images.hpp"
#include "io/lines.hpp"

#include <algorithm>

namespace skn {
namespace {

// An archive that stores a skin uncompressed has all of its text, behind a header that no text has.
bool isBinary(const QByteArray& content) {
    const std::string_view start = viewOf(content).substr(0, 512);
    return !imageTypeOf(content) && start.find('\0') < start.find('[');
}

const SkinFormat* formatRecognising(const QByteArray& content, std::optional<QSize> grid) {
    for (const SkinFormat* format : skinFormats())
        if (format->read != nullptr && !isBinary(content) &&
            (grid && format->grid ? grid == format->grid && imageTypeOf(content)
                                  : format->recognises(content)))
            return format;
    return nullptr;
}

const SkinFormat* readerOf(const SkinSource& source) {
    // Keys are ASCII, so most texts are recognised without the cost of decoding them.
    if (const SkinFormat* format = formatRecognising(source.bytes, source.options.grid))
        return format;
    const QByteArray text = decodeText(source.bytes, source.options.encoding, {}).value_or(source.bytes);
    if (const SkinFormat* format = formatRecognising(text, source.options.grid))
        return format;
    // A file too damaged to recognise still gets the precise message of the reader that its name points to.
    const SkinFormat* named = formatWrittenAs(extensionOf(source.path));
    return named != nullptr && named->read != nullptr && (!isBinary(text) || hasImageExtension(source.path))
               ? named
               : nullptr;
}

/// A picture that is no sheet may be a BoxMan skin whose art does not show it.
Diagnostic withBoxManHint(Diagnostic error, const QByteArray& bytes) {
    if (error.code == Code::NotASheet && boxman::fitsGrid(imageSizeOf(bytes, {}).value_or(QSize())))
        error.message = i18n("{}, nor like a BoxMan skin, whose grid is {}", error.message, boxman::grid);
    return error;
}

QString readableFormatsText() {
    QStringList kinds;
    for (const SkinFormat* format : skinFormats())
        if (format->read != nullptr)
            kinds << qformat("{} (.{})", format->label, format->extensions.join(", ."));
    return kinds.join(", ");
}

} // namespace

bool namesSkin(const QString& pathOrName, const QString& encoding) {
    // The faults of a zip are told as those of a skin.
    if (!zipOnPath(pathOrName).isEmpty())
        return true;
    const Result<SkinLocation> found = findSkin(pathOrName, encoding);
    const Result<QByteArray> bytes =
        found.and_then([](const SkinLocation& at) { return at.tree->read(at.path); });
    return bytes && readerOf({found->path, *bytes, {encoding}}) != nullptr;
}

bool isRecognisedSkin(const QByteArray& bytes) {
    return readerOf({.bytes = bytes}) != nullptr;
}

Result<LoadedSkin> parseSkinWithFaults(const SkinSource& source, Diagnostics& diagnostics) {
    const SkinFormat* format = readerOf(source);
    if (format == nullptr && extensionOf(source.path) == "zip")
        return fail(Code::BadZip, {source.path},
                    isZip(source.bytes) ? i18n("a zip inside a zip is not opened; unpack the outer one first")
                                        : i18n("this file does not start as a zip does; it may be a failed "
                                               "download, or another kind of archive"));
    if (format == nullptr)
        return fail(Code::NotASkin, {source.path},
                    i18n("this is no skin that can be read; expected one of: {}, or a zip that holds one",
                         readableFormatsText()));
    SKN_TRY(loaded, format->read(source, diagnostics).map_error([&](const Diagnostic& error) {
        return withBoxManHint(error, source.bytes);
    }));
    loaded.format = format;
    loaded.path = source.path;
    if (loaded.skin.description.title.isEmpty())
        loaded.skin.description.title = stemOf(source.path);
    return std::move(loaded);
}

Result<LoadedSkin> loadSkinWithFaults(const QString& pathOrName, const ReadOptions& options,
                                      Diagnostics& diagnostics) {
    SKN_TRY(found, findSkin(pathOrName, options.encoding));
    SKN_TRY(bytes, found.tree->read(found.path));
    SKN_TRY(loaded,
            parseSkinWithFaults({found.path, bytes, withStoredOptions(found.path, options), found.tree},
                                diagnostics));
    loaded.zipPath = found.zipPath;
    return std::move(loaded);
}

Result<LoadedSkin> loadDrawableSkin(const QString& pathOrName, const ReadOptions& options,
                                    Diagnostics& diagnostics) {
    Diagnostics found;
    Result<LoadedSkin> loaded = loadSkinWithFaults(pathOrName, options, found);
    for (const Diagnostic& diagnostic : found.all()) {
        if (diagnostic.severity != Severity::Error)
            diagnostics.add(diagnostic);
        else if (loaded)
            loaded = Failure(diagnostic);
    }
    return loaded;
}

Result<FileSet> skinFiles(const Skin& skin, const SkinFormat& format, const QString& path,
                          Diagnostics& diagnostics) {
    warnOfLosses(skin, format, path, diagnostics);
    Skin held = skin;
    std::erase_if(held.frames, [&](const auto& entry) {
        return !format.holds(posePartsOf(entry.first) ? Feature::WalkFrames : Feature::Frames);
    });
    return format.write(held, path, diagnostics);
}

Result<SknFile> asSknFile(const LoadedSkin& loaded, const QString& path, Diagnostics& diagnostics) {
    if (loaded.document)
        return *loaded.document;
    warnOfLosses(loaded.skin, sknFormat(), path, diagnostics);
    return newSknFile(loaded.skin, path, diagnostics);
}

} // namespace skn
