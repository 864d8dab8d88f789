#pragma once

#include "core/play.hpp"

#include <sknkit/core.h>

#include <exception>
#include <new>

/// What both C libraries need to keep their promises: no bad pointer is followed where that can be told, and
/// no exception leaves.
namespace skn::c {

/// The start of every handle. `Tag` differs for each kind, and is wiped when the handle is freed.
template <std::uint32_t Tag>
struct Handle {
    Handle() = default;
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() { tag = 0; }

    bool isLive() const { return tag == Tag; }

    /// Without volatile, the compiler would drop that last write.
    volatile std::uint32_t tag = Tag;
};

template <class Kind>
bool isLive(const Kind* handle) {
    return handle != nullptr && handle->isLive();
}

template <class Kind>
void release(Kind* handle) {
    if (isLive(handle))
        delete handle;
}

/// A later version may make a struct longer, and will then take this size too.
template <class Struct>
bool isSized(const Struct* given) {
    return given != nullptr && given->size >= sizeof(Struct);
}

/// Fills in all of a struct but its size.
template <class Struct>
sknkit_status give(Struct* target, Struct value) {
    value.size = target->size;
    *target = value;
    return SKNKIT_OK;
}

/// Sets `*out` to null at once, so that it can be freed whatever happens. Says whether there is one.
template <class Kind>
bool clear(Kind** out) {
    if (out != nullptr)
        *out = nullptr;
    return out != nullptr;
}

inline sknkit_status
misuse(const char* message =
           "an argument is null, a struct has too small a size, or a handle is freed or of another kind") {
    return sknkit_error_set(SKNKIT_MISUSE, "usage", 0, message);
}

/// Runs `work` if the arguments are sound.
template <class Work>
sknkit_status guarded(bool areSound, Work work) {
    if (!areSound)
        return misuse();
#ifdef __cpp_exceptions
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return sknkit_error_set(SKNKIT_NO_MEMORY, "out-of-memory", 0, "there is not enough memory");
    } catch (const std::exception& error) {
        // All else that is thrown here is the system's refusal of a thread or a size.
        return sknkit_error_set(SKNKIT_NO_MEMORY, "out-of-memory", 0, error.what());
    }
#else
    return work();
#endif
}

} // namespace skn::c

struct sknkit_board : skn::c::Handle<0x536B4264> {
    explicit sknkit_board(skn::Play start) : play(std::move(start)) {}

    skn::Play play;
    /// What the caller was last given pointers into.
    std::string rows, lurd, problems, path;
    std::vector<sknkit_cell> lostBoxes;
};
