/* The standard types and the small macros that every layer uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* These evaluate their arguments more than once. */
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MAX((low), MIN((value), (high)))

/* Has the compiler check a printf-style function's arguments. Positions count from 1. */
#if defined(__MINGW32__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif

enum {
    KIB = 1024,
    MIB = KIB * KIB,
    MS_PER_SECOND = 1000,
    SECONDS_PER_DAY = 86400,
    PERCENT = 100,
    DECIMAL = 10,
    HEXADECIMAL = 16,
};

static const float PI = 3.14159265358979323846F;
