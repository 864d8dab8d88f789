#pragma once

#include "io/result.hpp"

#include <zip.h>

namespace skn {

/// The functions of libzip that we use. The library is loaded when the first zip is opened, because it brings
/// OpenSSL with it, which would slow down every start.
struct Libzip {
    decltype(&zip_source_buffer_create) sourceFromBuffer;
    decltype(&zip_source_free) freeSource;
    decltype(&zip_open_from_source) open;
    decltype(&zip_discard) discard;
    decltype(&zip_get_num_entries) entryCount;
    decltype(&zip_get_name) entryName;
    decltype(&zip_fopen_index) openEntry;
    decltype(&zip_fread) readEntry;
    decltype(&zip_fclose) closeEntry;
    decltype(&zip_get_error) errorOfZip;
    decltype(&zip_file_get_error) errorOfEntry;
    decltype(&zip_error_init) initError;
    decltype(&zip_error_fini) finishError;
    decltype(&zip_error_code_zip) errorCode;
    decltype(&zip_error_strerror) errorText;
};

/// The error is reported at `place`.
Result<const Libzip*> loadLibzip(const Place& place);

} // namespace skn
