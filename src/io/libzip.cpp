#include "io/libzip.hpp"

#include <QLibrary>

namespace skn {
namespace {

tl::expected<Libzip, QString> resolveLibzip() {
    QLibrary library(SKNKIT_LIBZIP_NAME);
    bool complete = true;
    const auto resolve = [&](const char* name) {
        const QFunctionPointer function = library.resolve(name);
        complete = complete && function != nullptr;
        return function;
    };
#define SKN_ZIP(function) reinterpret_cast<decltype(&(function))>(resolve(#function))
    const Libzip functions{SKN_ZIP(zip_source_buffer_create),
                           SKN_ZIP(zip_source_free),
                           SKN_ZIP(zip_open_from_source),
                           SKN_ZIP(zip_discard),
                           SKN_ZIP(zip_get_num_entries),
                           SKN_ZIP(zip_get_name),
                           SKN_ZIP(zip_fopen_index),
                           SKN_ZIP(zip_fread),
                           SKN_ZIP(zip_fclose),
                           SKN_ZIP(zip_get_error),
                           SKN_ZIP(zip_file_get_error),
                           SKN_ZIP(zip_error_init),
                           SKN_ZIP(zip_error_fini),
                           SKN_ZIP(zip_error_code_zip),
                           SKN_ZIP(zip_error_strerror)};
#undef SKN_ZIP
    if (!complete)
        return tl::unexpected(library.errorString());
    return functions;
}

} // namespace

Result<const Libzip*> loadLibzip(const Place& place) {
    static const tl::expected<Libzip, QString> loaded = resolveLibzip();
    if (!loaded)
        return fail(Code::CannotRead, place, i18n("reading a zip needs libzip: {}", loaded.error()));
    return &*loaded;
}

} // namespace skn
