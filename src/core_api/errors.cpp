#include <sknkit/core.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace {

/// Of fixed size, so that running out of memory can be told too, and a thread leaves nothing behind.
struct LastError {
    std::array<char, 40> code;
    std::array<char, 2048> message;
    int line;
};

thread_local LastError lastError{};

template <std::size_t Size>
void keepText(std::array<char, Size>& kept, const char* given) {
    const std::string_view text = given == nullptr ? "" : given;
    std::size_t length = std::min(text.size(), Size - 1);
    // A character is kept whole or not at all.
    while (length < text.size() && length > 0 && (text[length] & 0xC0) == 0x80)
        --length;
    std::char_traits<char>::move(kept.data(), text.data(), length);
    kept[length] = '\0';
}

} // namespace

const char* sknkit_error_message() {
    return lastError.message.data();
}

const char* sknkit_error_code() {
    return lastError.code.data();
}

int sknkit_error_line() {
    return lastError.line;
}

sknkit_status sknkit_error_set(sknkit_status status, const char* code, int line, const char* message) {
    keepText(lastError.code, code);
    keepText(lastError.message, message);
    lastError.line = line;
    return status;
}
