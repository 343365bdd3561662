/* Hints to the compiler. None of them changes a result. */
#ifndef PHYSIM_LIB_COMPILER_H
#define PHYSIM_LIB_COMPILER_H

/* A sanitizer adds checks to every copy of specialised code, which takes minutes to compile. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif

#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__) && !defined(SANITIZED)
#define SPECIALISE
#endif

/* ALWAYS_INLINE and UNROLL specialise generic code: its constant arguments fold at each call. */
#if defined(SPECIALISE)
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#elif defined(_MSC_VER)
#define ALWAYS_INLINE static __forceinline
#else
#define ALWAYS_INLINE static inline
#endif

#if defined(SPECIALISE) && defined(__clang__)
#define UNROLL _Pragma("clang loop unroll(full)")
#elif defined(SPECIALISE)
#define UNROLL _Pragma("GCC unroll 128")
#else
#define UNROLL
#endif

/* A short loop over doubles that gcc would unroll before it could take them in pairs. */
#if defined(SPECIALISE) && !defined(__clang__)
#define VECTORISE _Pragma("GCC unroll 1")
#else
#define VECTORISE
#endif

/* For a short body whose count is not known. */
#ifdef SPECIALISE
#define UNROLL_FOUR _Pragma("GCC unroll 4")
#else
#define UNROLL_FOUR
#endif

#ifdef __GNUC__
#define NEVER_INLINE __attribute__((noinline))
#define COLD __attribute__((cold))
#define PREFETCH(address) __builtin_prefetch(address)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define NEVER_INLINE
#define COLD
#define PREFETCH(address) ((void)(address))
#define PRINTF_LIKE(text, first)
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
