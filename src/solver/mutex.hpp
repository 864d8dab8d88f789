#pragma once

#ifdef __STDCPP_THREADS__
#include <mutex>
#endif

namespace skn::solver {

#ifdef __STDCPP_THREADS__
using Mutex = std::mutex;
#else
/// Without threads, as in a browser, there is nobody to keep out.
struct Mutex {
    void lock() {}
    void unlock() {}
};
#endif

class Lock {
public:
    explicit Lock(Mutex& mutex) : mutex_(mutex) { mutex_.lock(); }
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock() { mutex_.unlock(); }

private:
    Mutex& mutex_;
};

} // namespace skn::solver
