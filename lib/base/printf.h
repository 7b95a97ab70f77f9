/* Has the compiler check a function's format as it checks printf's. */
#ifndef STL_PRINTF_H
#define STL_PRINTF_H

/* To GCC for Windows, plain "printf" means Microsoft's, which is older than C99. */
#if defined _WIN32 && !defined __clang__
#define LIKE_PRINTF(text, values) __attribute__((format(gnu_printf, text, values)))
#else
#define LIKE_PRINTF(text, values) __attribute__((format(printf, text, values)))
#endif

#endif
