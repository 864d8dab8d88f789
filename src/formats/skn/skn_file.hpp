#pragma once

#include "formats/skn/skn_text.hpp"
#include "io/image_paths.hpp"
#include "io/output.hpp"
#include "io/text.hpp"
#include "skin/slot.hpp"

#include <memory>

namespace skn {

enum class ImageRole { Strip, Background };
inline constexpr std::array allImageRoles{ImageRole::Strip, ImageRole::Background};

const char* sectionOf(ImageRole role);
SknKey fileKeyOf(ImageRole role);

inline SknKey sknKeyOf(Slot slot) {
    return {sections::skin, keyOf(slot)};
}

struct DecodedImages;

/// A .skn file and its external images, in memory. Copies are cheap, and nothing reaches the disk but through
/// files().
class SknFile {
public:
    /// A new file with this text.
    SknFile(QString path, SknText text) : path_(std::move(path)), text_(std::move(text)) {}
    /// Also reads the external images.
    static Result<SknFile> open(const QString& path, const QByteArray& bytes, const QString& encoding,
                                const FileTree& tree = *diskTree());

    const QString& path() const { return path_; }
    const SknText& text() const { return text_; }
    SknText& text() { return text_; }

    bool isEmbedded(ImageRole role) const;
    /// The file that the key names, unless an embedded image wins over it.
    const std::optional<ExternalImage>& external(ImageRole role) const {
        return externals_[static_cast<std::size_t>(role)];
    }
    QStringList externalPaths() const;
    bool hasImage(ImageRole role) const { return isEmbedded(role) || external(role); }
    /// The image file's bytes. The skin must have the image.
    Result<QByteArray> imageBytes(ImageRole role) const;
    /// The line that holds or names the image.
    Place placeOf(ImageRole role) const;

    /// Replaces the image where it is kept now; a first one is embedded.
    void setImage(ImageRole role, const QByteArray& bytes);
    void removeImage(ImageRole role);
    Status embed(ImageRole role);
    /// Makes the image a file beside the skin, named after it.
    Status extract(ImageRole role);
    /// Takes these bytes for those of an external image, whose name stays as it is.
    void overrideExternal(ImageRole role, const QByteArray& bytes);

    /// The same skin under another path. Its external images become files beside it, named after it.
    SknFile savedAs(const QString& path) const;

    QByteArray bytes() const;
    /// The external images and the .skn itself; an error if a reader would refuse them for their size.
    Result<FileSet> files() const;

    bool sameAs(const SknFile& other) const;

    /// The image as it is stored, in Base64 or not. The skin must have the image.
    std::string_view storedImage(ImageRole role) const;
    /// From now on this file and its copies share their last decoded images, so that an edit of the text
    /// decodes nothing. They are then for one thread only.
    void keepDecodedImages();
    DecodedImages* decodedImages() const { return decoded_.get(); }

private:
    std::optional<ExternalImage>& externalSlot(ImageRole role) {
        return externals_[static_cast<std::size_t>(role)];
    }
    Result<QByteArray> bytesToCopy(ImageRole role) const;
    void storeBeside(ImageRole role, const QByteArray& bytes);

    QString path_;
    SknText text_;
    std::array<std::optional<ExternalImage>, 2> externals_;
    TextEncoding encoding_;
    std::shared_ptr<DecodedImages> decoded_;
    /// So that a file saved without an edit is the same to the byte, whatever its encoding.
    QByteArray openedText_;
    QByteArray openedBytes_;
};

} // namespace skn
