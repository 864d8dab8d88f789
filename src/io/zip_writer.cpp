#include "io/zip_writer.hpp"

#include "io/limits.hpp"
#include "io/message.hpp"

#include <QFileInfo>
#include <zip.h>

namespace skn {
namespace {

bool addToZip(zip_t* archive, const FileContent& file) {
    constexpr zip_uint16_t firstDayOf1980 = 1 << 5 | 1;
    zip_source_t* content = zip_source_buffer(archive, file.bytes.constData(), file.bytes.size(), 0);
    const zip_int64_t index = zip_file_add(archive, QFileInfo(file.path).fileName().toUtf8().constData(),
                                           content, ZIP_FL_ENC_UTF_8);
    if (index < 0)
        zip_source_free(content);
    return index >= 0 && zip_file_set_dostime(archive, index, 0, firstDayOf1980, 0) == 0;
}

} // namespace

Result<FileContent> zippedFiles(const FileSet& files, const QString& path) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
    if (archive == nullptr)
        throw std::bad_alloc();
    // The archive would take its memory with it.
    zip_source_keep(memory.get());
    const auto add = [&](const FileContent& file) { return addToZip(archive, file); };
    if (!std::ranges::all_of(files, add) || zip_close(archive) != 0) {
        const QString reason = zip_strerror(archive);
        zip_discard(archive);
        return fail(Code::CannotWrite, {path}, i18n("the zip cannot be made: {}", reason));
    }
    zip_stat_t made{};
    zip_source_stat(memory.get(), &made);
    if (made.size > static_cast<zip_uint64_t>(limits::fileBytes))
        return fail(Code::FileTooLarge, {path},
                    i18n("the file would be larger than the limit of {} MiB", limits::fileBytes >> 20));
    QByteArray bytes(static_cast<qsizetype>(made.size), Qt::Uninitialized);
    if (zip_source_open(memory.get()) != 0 ||
        zip_source_read(memory.get(), bytes.data(), made.size) != bytes.size())
        throw std::bad_alloc();
    return FileContent{path, bytes};
}

} // namespace skn
