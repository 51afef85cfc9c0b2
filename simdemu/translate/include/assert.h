#include <simdemu/base.h>
__SIMDEMU_BEGIN
#ifdef __cplusplus
void __simdemu_assert(bool);
#else
void __simdemu_assert(_Bool);
#endif
__SIMDEMU_END

#undef assert
#ifdef NDEBUG
#define assert(...) ((void)0)
#elif defined __cplusplus
#define assert(...) __simdemu_assert(static_cast<bool>(__VA_ARGS__))
#else
#define assert(...) __simdemu_assert((_Bool)(__VA_ARGS__))
#endif

#if !defined __cplusplus && !defined static_assert
#define static_assert _Static_assert
#endif
