#include "formats/skin_files.hpp"

#include "formats/catalog.hpp"
#include "formats/common/common_format.hpp"
#include "formats/jsoko/jsoko_format.hpp"
#include "formats/losses.hpp"
#include "formats/skn/skn_format.hpp"
#include "formats/tiled/tiled_format.hpp"
#include "io/files.hpp"
#include "io/image_types.hpp"

#include <algorithm>

namespace skn {
namespace {

template <class Test>
const SkinFormat* findFormat(Test test) {
    const std::span<const SkinFormat> formats = skinFormats();
    const auto found = std::ranges::find_if(formats, test);
    return found == formats.end() ? nullptr : &*found;
}

const SkinFormat* readerOf(const SkinSource& source) {
    const QByteArray& bytes = source.bytes;
    const QByteArray content =
        imageTypeOf(bytes) ? bytes : decodeText(bytes, source.options.encoding, {}).value_or(bytes);
    const SkinFormat* format = findFormat(
        [&](const SkinFormat& each) { return each.recognises != nullptr && each.recognises(content); });
    // A file too damaged to recognise still gets the precise message of the reader that its name points to.
    if (format == nullptr)
        format = formatWithExtension(extensionOf(source.path));
    return format != nullptr && format->read != nullptr ? format : nullptr;
}

} // namespace

std::span<const SkinFormat> skinFormats() {
    using enum Feature;
    static const std::array<SkinFormat, 4> formats{{
        {"skn", "skn", recognisesSkn, readSkn, writeSkn, {Trimming, Frames}},
        {"common", "png", recognisesCommon, readCommon, writeCommon, {Background, PushPoses, Markers}},
        {"jsoko",
         "ini",
         recognisesJSoko,
         readJSoko,
         writeJSoko,
         {Background, PushPoses, StandingPose, Markers}},
        {"tiled", "tsx", nullptr, nullptr, writeTiled, {Trimming, Frames, Background}},
    }};
    return formats;
}

const SkinFormat* formatNamed(const QString& name) {
    return findFormat([&](const SkinFormat& format) { return name == format.name; });
}

const SkinFormat* formatWithExtension(const QString& extension) {
    return findFormat([&](const SkinFormat& format) { return extension == format.extension; });
}

bool namesSkin(const QString& pathOrName, const QString& encoding) {
    const Result<QString> path = locateSkin(pathOrName);
    const Result<QByteArray> bytes = path.and_then(readFile);
    return bytes && readerOf({*path, *bytes, {encoding}}) != nullptr;
}

Result<LoadedSkin> parseSkinWithFaults(const SkinSource& source, Diagnostics& diagnostics) {
    const SkinFormat* format = readerOf(source);
    if (format == nullptr)
        return fail(Code::NotASkin, {source.path},
                    "this is no skin that can be read; expected a .skn, a Common Skin Format image (PNG, "
                    "BMP, JPEG or GIF) or a JSoko .ini");
    SKN_TRY(loaded, format->read(source, diagnostics));
    loaded.format = format;
    loaded.path = source.path;
    if (loaded.skin.description.title.isEmpty())
        loaded.skin.description.title = stemOf(source.path);
    return std::move(loaded);
}

Result<LoadedSkin> loadSkinWithFaults(const QString& pathOrName, const ReadOptions& options,
                                      Diagnostics& diagnostics) {
    SKN_TRY(path, locateSkin(pathOrName));
    SKN_TRY(bytes, readFile(path));
    return parseSkinWithFaults({path, bytes, options}, diagnostics);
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
    return format.write(skin, path, diagnostics);
}

Result<SknFile> asSknFile(const LoadedSkin& loaded, const QString& path, Diagnostics& diagnostics) {
    if (loaded.document)
        return *loaded.document;
    warnOfLosses(loaded.skin, *formatNamed("skn"), path, diagnostics);
    return newSknFile(loaded.skin, path, diagnostics);
}

} // namespace skn
