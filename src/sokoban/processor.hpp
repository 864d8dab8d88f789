#pragma once

// Compiles a function twice: for any x86-64, and for those with POPCNT, BMI2 and AVX2. The loader picks one.
#if defined(__x86_64__) && defined(__ELF__) && !defined(__clang__) && !defined(__SANITIZE_ADDRESS__) &&      \
    !defined(__SANITIZE_THREAD__)
#define SKN_FOR_EACH_PROCESSOR __attribute__((target_clones("arch=x86-64-v3", "default"), flatten))
#else
#define SKN_FOR_EACH_PROCESSOR
#endif

// For the operations on sets, which are a few instructions each and cost more to call than to do.
#define SKN_INLINE [[gnu::always_inline]] inline
