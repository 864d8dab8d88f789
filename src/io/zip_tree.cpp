#include "io/file_tree.hpp"
#include "io/files.hpp"
#include "io/limits.hpp"
#include "io/text.hpp"

#include <QRegularExpression>
#include <algorithm>
#include <map>
#include <mutex>
#include <zip.h>

namespace skn {
namespace {

/// A file or a folder of a zip.
struct ZipNode {
    std::map<QString, ZipNode> children;
    std::optional<zip_uint64_t> entry; ///< None for a folder.
    bool isAmbiguous = false;          ///< Several entries have this name.

    bool isFolder() const { return !entry || !children.empty(); }
};

/// The folders and the file that an entry's name means. No name leads out of the zip.
QStringList partsOfEntryName(QString name) {
    static const QRegularExpression drive("^[A-Za-z]:/");
    QStringList parts;
    // macOS stores an accent apart from its letter, and texts name the file with the two as one.
    name = name.normalized(QString::NormalizationForm_C);
    for (const QString& part : name.remove(drive).split('/', Qt::SkipEmptyParts)) {
        if (part == ".." && !parts.isEmpty())
            parts.removeLast();
        else if (part != ".." && part != ".")
            parts << part;
    }
    return parts;
}

bool isArchiverLitter(const QStringList& parts) {
    return parts.contains("__MACOSX") || parts.back().startsWith("._") || parts.back() == ".DS_Store" ||
           parts.back().compare("Thumbs.db", Qt::CaseInsensitive) == 0;
}

/// Windows saves a text in one code page, but the names in a zip in the DOS code page of the same language.
QString dosCodePageOf(const QString& encoding) {
    static const std::map<QString, QString> pages{{"1250", "CP852"}, {"1251", "CP866"}, {"1252", "CP850"},
                                                  {"1253", "CP737"}, {"1254", "CP857"}, {"1255", "CP862"},
                                                  {"1257", "CP775"}};
    const auto found = pages.find(encoding.right(4));
    return found == pages.end() ? QString() : found->second;
}

class ZipTree final : public FileTree {
public:
    ZipTree(QString path, QByteArray bytes, QString encoding)
        : path_(std::move(path)), rootPath_(absolutePath(path_) + '/'), bytes_(std::move(bytes)),
          encoding_(std::move(encoding)) {}

    Status open() {
        zip_error_t error;
        zip_error_init(&error);
        const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> finish(&error, zip_error_fini);
        zip_source_t* source = zip_source_buffer_create(bytes_.constData(), bytes_.size(), 0, &error);
        zip_.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
        if (!zip_) {
            // Only a zip that opens takes over its source.
            zip_source_free(source);
            return failure(&error, path_);
        }
        const zip_int64_t count = zip_get_num_entries(zip_.get(), 0);
        if (count > limits::zipEntries)
            return fail(
                Code::ZipTooLarge, {path_},
                i18np("the zip has %n entries, more than the limit of {}", count, limits::zipEntries));
        for (zip_int64_t entry = 0; entry < count; ++entry) {
            SKN_CHECK(add(root_, entry, encoding_));
            if (const QString dosPage = dosCodePageOf(encoding_); !dosPage.isEmpty())
                SKN_CHECK(add(dosRoot_, entry, dosPage));
        }
        return {};
    }

    Result<QByteArray> read(const QString& path) const override {
        const ZipNode* node = find(path);
        if (node == nullptr)
            return fail(Code::FileNotFound, {path}, i18n("no such file in the zip"));
        if (node->isAmbiguous)
            return fail(Code::BadZip, {path}, i18n("the zip has several entries of this name; expected one"));
        if (node->isFolder())
            return fail(Code::NotAFile, {path}, i18n("this is a folder; expected a regular file"));
        const std::scoped_lock lock(mutex_);
        return inflated(*node->entry, path);
    }

    bool exists(const QString& path) const override { return find(path) != nullptr; }

    bool isFolder(const QString& path) const override {
        const ZipNode* node = find(path);
        return node != nullptr && node->isFolder();
    }

    QStringList namesIn(const QString& folder) const override {
        QStringList names;
        if (const ZipNode* node = find(folder))
            for (const auto& [name, child] : node->children)
                names << name;
        std::ranges::stable_sort(names, {}, [](const QString& name) { return name.toCaseFolded(); });
        return names;
    }

private:
    QString nameOf(zip_uint64_t entry, const QString& encoding) const {
        // libzip takes a name that is not UTF-8 for CP437, as the format says. Windows uses its own code
        // page.
        const QByteArray usual = zip_get_name(zip_.get(), entry, ZIP_FL_ENC_GUESS);
        const QByteArray stored = zip_get_name(zip_.get(), entry, ZIP_FL_ENC_RAW);
        // Strictly read, a name differs from its bytes unless the zip marks it as UTF-8.
        const bool isUnicode = stored == zip_get_name(zip_.get(), entry, ZIP_FL_ENC_STRICT);
        return encoding.isEmpty() || isUnicode ? usual : decodeText(stored, encoding, path_).value_or(usual);
    }

    Status add(ZipNode& root, zip_uint64_t entry, const QString& encoding) {
        const QString name = nameOf(entry, encoding).replace('\\', '/');
        if (name.size() > limits::zipNameLength || name.count('/') > limits::zipDepth)
            return fail(Code::ZipTooLarge, {path_},
                        i18n("a name in the zip is past the limit of {} characters or {} nested folders",
                             limits::zipNameLength, limits::zipDepth));
        const QStringList parts = partsOfEntryName(name);
        if (parts.isEmpty() || isArchiverLitter(parts))
            return {};
        // Folders need no entries of their own.
        ZipNode* node = &root;
        for (const QString& part : parts)
            node = &node->children[part];
        if (!name.endsWith('/')) {
            node->isAmbiguous = node->entry.has_value();
            node->entry = entry;
        }
        return {};
    }

    const ZipNode* find(const QString& path) const {
        const ZipNode* node = findBelow(root_, path);
        return node != nullptr ? node : findBelow(dosRoot_, path);
    }

    const ZipNode* findBelow(const ZipNode& root, const QString& path) const {
        const QString absolute = absolutePath(path) + '/';
        if (!absolute.startsWith(rootPath_))
            return nullptr;
        const QString inside = absolute.sliced(rootPath_.size()).normalized(QString::NormalizationForm_C);
        const ZipNode* node = &root;
        for (const QString& part : inside.split('/', Qt::SkipEmptyParts)) {
            const auto child = node->children.find(part);
            if (child == node->children.end())
                return nullptr;
            node = &child->second;
        }
        return node;
    }

    // Reads in pieces, as the size in an entry's header may be a lie.
    Result<QByteArray> inflated(zip_uint64_t entry, const QString& path) const {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip_.get(), entry, 0),
                                                                      zip_fclose);
        if (!file)
            return failure(zip_get_error(zip_.get()), path);
        QByteArray bytes;
        QByteArray piece(1 << 16, Qt::Uninitialized);
        qint64& counted = countedOfEntry_[entry];
        while (const zip_int64_t size = zip_fread(file.get(), piece.data(), piece.size())) {
            if (size < 0)
                return failure(zip_file_get_error(file.get()), path);
            bytes.append(piece.constData(), size);
            // Bytes count once, so that a window may read an entry again and again.
            if (const qint64 unseen = bytes.size() - counted; unseen > 0) {
                if (countedInAll_ + unseen > limits::zipBytes)
                    return fail(
                        Code::ZipTooLarge, {path_},
                        i18n("the zip unpacks to more than the limit of {} MiB", limits::zipBytes >> 20));
                counted += unseen;
                countedInAll_ += unseen;
            }
            if (bytes.size() > limits::fileBytes)
                return fail(
                    Code::ZipTooLarge, {path},
                    i18n("this entry unpacks to more than the limit of {} MiB", limits::fileBytes >> 20));
        }
        return bytes;
    }

    Failure failure(zip_error_t* error, const QString& path) const {
        const auto bad = [&](const QString& message) { return fail(Code::BadZip, {path}, message); };
        switch (zip_error_code_zip(error)) {
        case ZIP_ER_NOPASSWD:
        case ZIP_ER_ENCRNOTSUPP:
            return bad(i18n("the zip is encrypted; unpack it with its password first"));
        case ZIP_ER_COMPNOTSUPP:
            return bad(i18n("the zip is compressed by a method that cannot be read; unpack it first"));
        case ZIP_ER_MULTIDISK:
            return bad(i18n("the zip is one part of a split archive; unpack it first"));
#ifdef ZIP_ER_TRUNCATED_ZIP
        case ZIP_ER_TRUNCATED_ZIP:
#endif
        case ZIP_ER_NOZIP:
            return bad(isZip(bytes_) ? i18n("the zip is broken: its list of entries is missing, as in a "
                                            "download that was cut short")
                                     : i18n("this is not a zip"));
        default:
            return bad(i18n("the zip is broken: {}", zip_error_strerror(error)));
        }
    }

    QString path_;
    QString rootPath_;
    QByteArray bytes_;
    QString encoding_;
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
    ZipNode root_;
    ZipNode dosRoot_; ///< The same entries, by their names in dosCodePageOf(encoding_).
    /// One thread at a time may use a zip_t and the counts.
    mutable std::mutex mutex_;
    mutable std::map<zip_uint64_t, qint64> countedOfEntry_;
    mutable qint64 countedInAll_ = 0;
};

} // namespace

Result<SharedTree> openZip(const QString& path, const QByteArray& bytes, const QString& encoding) {
    // libzip would take no bytes for a new zip.
    if (bytes.isEmpty())
        return fail(Code::BadZip, {path}, i18n("the file is empty; expected a zip"));
    const auto tree = std::make_shared<ZipTree>(path, bytes, encoding);
    SKN_CHECK(tree->open());
    return tree;
}

} // namespace skn
