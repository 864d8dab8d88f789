#include "formats/skn/skn_file.hpp"

#include "formats/skn/base64.hpp"
#include "formats/skn/skn_images.hpp"
#include "io/files.hpp"
#include "io/image_types.hpp"
#include "io/limits.hpp"

#include <algorithm>
#include <cassert>

namespace skn {

const char* sectionOf(ImageRole role) {
    return role == ImageRole::Strip ? sections::image : sections::background;
}

SknKey fileKeyOf(ImageRole role) {
    return role == ImageRole::Strip ? keys::imageFile : keys::backgroundFile;
}

Result<SknFile> SknFile::open(const QString& path, const QByteArray& bytes, const QString& encoding,
                              const FileTree& tree) {
    SKN_TRY(utf8, decodeText(bytes, encoding, path));
    SknFile file(path, SknText(utf8));
    // Sokoban for Windows expects Latin-1, so that is what a file of plain ASCII goes on in.
    if (!encoding.isEmpty() || std::ranges::any_of(bytes, [](uchar byte) { return byte >= 0x80; }))
        file.encoding_ = TextEncoding::of(bytes, encoding, utf8);
    file.openedText_ = utf8;
    file.openedBytes_ = bytes;
    for (const ImageRole role : allImageRoles)
        if (const QString name = file.text_.value(fileKeyOf(role)); !name.isEmpty() && !file.isEmbedded(role))
            file.externalSlot(role) = readExternalImage(path, name, tree);
    return file;
}

void SknFile::overrideExternal(ImageRole role, const QByteArray& bytes) {
    if (std::optional<ExternalImage>& image = externalSlot(role))
        image->bytes = bytes;
}

bool SknFile::isEmbedded(ImageRole role) const {
    const SknText::Section* section = text_.section(sectionOf(role));
    LineReader lines(section == nullptr ? std::string_view() : section->body);
    while (const std::optional<Line> line = lines.next())
        if (const std::string_view text = trimmed(line->text); !text.empty() && !text.starts_with(';'))
            return true;
    return false;
}

QStringList SknFile::externalPaths() const {
    QStringList paths;
    for (const std::optional<ExternalImage>& image : externals_)
        if (image && !image->path.isEmpty())
            paths << image->path;
    return paths;
}

Place SknFile::placeOf(ImageRole role) const {
    const SknKey key = fileKeyOf(role);
    return {path_,
            isEmbedded(role) ? text_.section(sectionOf(role))->line
                             : text_.find(key).value_or(SknText::Entry{}).line,
            key.name};
}

Result<QByteArray> SknFile::imageBytes(ImageRole role) const {
    assert(hasImage(role));
    if (isEmbedded(role))
        return decodeBase64(*text_.section(sectionOf(role)), path_);
    const Result<QByteArray>& bytes = external(role)->bytes;
    if (!bytes)
        return fail(bytes.error().code, placeOf(role),
                    qformat("{} {}: {}", fileKeyOf(role).name, quoted(text_.value(fileKeyOf(role))),
                            bytes.error().message));
    return bytes;
}

// A skin could name any file of the user's, which must not travel on with it.
Result<QByteArray> SknFile::bytesToCopy(ImageRole role) const {
    SKN_TRY(bytes, imageBytes(role));
    if (!imageTypeOf(bytes))
        return fail(Code::BadImage, placeOf(role), i18n("the file is not a PNG, BMP, JPEG or GIF image"));
    return bytes;
}

void SknFile::storeBeside(ImageRole role, const QByteArray& bytes) {
    const QString name =
        qformat("{}{}.{}", safeFileName(stemOf(path_)), role == ImageRole::Strip ? "" : "-background",
                extensionOf(imageTypeOf(bytes).value_or(ImageType::Png)));
    text_.removeSection(sectionOf(role));
    text_.set(fileKeyOf(role), name);
    externalSlot(role) = {pathBeside(path_, name), bytes};
}

void SknFile::setImage(ImageRole role, const QByteArray& bytes) {
    std::optional<ExternalImage>& file = externalSlot(role);
    if (!file)
        text_.setData(sectionOf(role), bytes);
    // A name inside a skin must never direct a write out of its folder, or onto a file that is no such image.
    else if (!file->leavesFolder && file->bytes && imageTypeOf(*file->bytes) == imageTypeOf(bytes))
        file->bytes = bytes;
    else
        storeBeside(role, bytes);
}

void SknFile::removeImage(ImageRole role) {
    text_.removeSection(sectionOf(role));
    text_.remove(fileKeyOf(role));
    externalSlot(role).reset();
}

Status SknFile::embed(ImageRole role) {
    if (external(role)) {
        SKN_TRY(bytes, bytesToCopy(role));
        text_.setData(sectionOf(role), bytes);
    }
    text_.remove(fileKeyOf(role));
    externalSlot(role).reset();
    return {};
}

Status SknFile::extract(ImageRole role) {
    if (!hasImage(role))
        return {};
    SKN_TRY(bytes, bytesToCopy(role));
    storeBeside(role, bytes);
    return {};
}

SknFile SknFile::savedAs(const QString& path) const {
    SknFile copy = *this;
    copy.path_ = path;
    if (path == path_ || isSameFile(path, path_))
        return copy;
    for (const ImageRole role : allImageRoles)
        if (external(role) && !copy.extract(role))
            copy.externalSlot(role)->bytes =
                fail(Code::FileNotFound, {}, i18n("the image could not be copied"));
    return copy;
}

QByteArray SknFile::bytes() const {
    return text_.utf8() == openedText_ ? openedBytes_ : encodeText(text_.utf8(), encoding_);
}

Result<FileSet> SknFile::files() const {
    FileSet files;
    for (const std::optional<ExternalImage>& image : externals_)
        if (image && image->bytes && !image->leavesFolder)
            files.push_back({image->path, *image->bytes});
    files.push_back({path_, bytes()});
    for (const FileContent& file : files)
        if (file.bytes.size() > limits::fileBytes)
            return fail(Code::FileTooLarge, {file.path},
                        i18n("the file would be larger than the limit of {} MiB", limits::fileBytes >> 20));
    return files;
}

bool SknFile::sameAs(const SknFile& other) const {
    return text_.utf8() == other.text_.utf8() &&
           std::ranges::equal(externals_, other.externals_, [](const auto& one, const auto& two) {
               return one && two ? one->sameAs(*two) : one.has_value() == two.has_value();
           });
}

std::string_view SknFile::storedImage(ImageRole role) const {
    if (isEmbedded(role))
        return text_.section(sectionOf(role))->body;
    return external(role)->bytes ? viewOf(*external(role)->bytes) : std::string_view();
}

void SknFile::keepDecodedImages() {
    if (!decoded_)
        decoded_ = std::make_shared<DecodedImages>();
}

} // namespace skn
