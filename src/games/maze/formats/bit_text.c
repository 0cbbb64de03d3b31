#include "games/maze/formats/bit_text.h"

#include "base/format.h"
#include "games/maze/rules/packed.h"

#include <string.h>

enum { DIGIT_BITS = 6 };
static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static size_t digits_for(size_t bits) {
    return (bits + DIGIT_BITS - 1) / DIGIT_BITS;
}

/* How many of `count` bits the digit that begins at bit `first` holds, and whether they run into a
 * second byte. */
static size_t width_at(size_t first, size_t count) {
    return MIN(count - first, (size_t)DIGIT_BITS);
}

static bool straddles(size_t first, size_t width) {
    return first % BITS_PER_BYTE + width > BITS_PER_BYTE;
}

/* A digit's six bits lie in one byte or two, which are read as one window and shifted down. */
void maze_json_add_bits(cJSON *object, const char *key, const uint8_t *bits, size_t count) {
    char *text = memory_new(digits_for(count) + 1, 1);
    char *out = text;
    for (size_t first = 0; first < count; first += DIGIT_BITS) {
        const size_t width = width_at(first, count);
        const uint8_t *byte = &bits[first / BITS_PER_BYTE];
        const unsigned window =
            byte[0] | (straddles(first, width) ? (unsigned)byte[1] << BITS_PER_BYTE : 0);
        *out++ = DIGITS[(window >> (first % BITS_PER_BYTE)) & ((1U << width) - 1)];
    }
    json_put(object, key, cJSON_CreateString(text));
    free(text);
}

/* The reverse. A last digit with bits beyond `count` is refused, so each array has one spelling. */
static bool decode(const char *text, uint8_t *bits, size_t count) {
    for (size_t first = 0; first < count; first += DIGIT_BITS) {
        const size_t width = width_at(first, count);
        const char *digit = strchr(DIGITS, *text++);
        if (!digit || (digit - DIGITS) >> width != 0)
            return false;
        const unsigned window = (unsigned)(digit - DIGITS) << (first % BITS_PER_BYTE);
        uint8_t *byte = &bits[first / BITS_PER_BYTE];
        byte[0] |= (uint8_t)window;
        if (straddles(first, width))
            byte[1] |= (uint8_t)(window >> BITS_PER_BYTE);
    }
    return true;
}

uint8_t *maze_json_get_bits(const cJSON *object, const char *key, size_t count, Error *error) {
    const char *text = NULL;
    if (!json_get_string(object, key, INT32_MAX, &text, error))
        return NULL;
    if (strlen(text) != digits_for(count)) {
        error_set(error, "\"%s\" has %s, but should have %s", key,
                  format_counted((int64_t)strlen(text), "character", "characters").text,
                  format_count((int64_t)digits_for(count)).text);
        return NULL;
    }
    uint8_t *bits = bits_new(count, error);
    if (!bits || decode(text, bits, count))
        return bits;
    free(bits);
    error_set(error, "\"%s\" is damaged: it has a character that does not belong", key);
    return NULL;
}

enum { TIME_BYTES = sizeof(uint32_t) };

void maze_json_add_times(cJSON *object, const char *key, const TimeList *times) {
    uint8_t *bytes = memory_new(times->count + 1, TIME_BYTES);
    for (size_t i = 0; i < times->count * TIME_BYTES; i++) {
        bytes[i] = (uint8_t)(times->items[i / TIME_BYTES] >> (i % TIME_BYTES * BITS_PER_BYTE));
    }
    maze_json_add_bits(object, key, bytes, times->count * TIME_BYTES * BITS_PER_BYTE);
    free(bytes);
}

bool maze_json_get_times(const cJSON *object, const char *key, size_t count, TimeList *times,
                         Error *error) {
    uint8_t *bytes = maze_json_get_bits(object, key, count * TIME_BYTES * BITS_PER_BYTE, error);
    if (!bytes)
        return false;
    times->count = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t time = 0;
        for (size_t byte = 0; byte < TIME_BYTES; byte++)
            time |= (uint32_t)bytes[i * TIME_BYTES + byte] << (byte * BITS_PER_BYTE);
        if (i > 0 && time < ARRAY_LAST(times))
            break;
        ARRAY_PUSH(times, time);
    }
    free(bytes);
    return times->count == count || error_set(error, "\"%s\" goes backwards", key);
}

void maze_json_add_moves(cJSON *object, const char *key, const MazeRoute *route) {
    if (!route->wide) {
        maze_json_add_bits(object, key, route->moves, 2 * route->count);
        return;
    }
    uint8_t *halves = memory_new(route->count / 2 + 1, 1);
    for (size_t i = 0; i < route->count; i++)
        halves[i / 2] |= (uint8_t)(maze_route_at(route, i) << (i % 2 * ROUTE_BACK_SHIFT));
    maze_json_add_bits(object, key, halves, ROUTE_BACK_SHIFT * route->count);
    free(halves);
}

bool maze_json_get_moves(const cJSON *object, const char *key, size_t count, bool wide,
                         MazeRoute *route, Error *error) {
    uint8_t *bits = maze_json_get_bits(object, key, (wide ? ROUTE_BACK_SHIFT : 2) * count, error);
    *route = (MazeRoute){.moves = bits, .count = count, .wide = wide};
    if (!bits || !wide)
        return bits != NULL;
    route->moves = memory_try(count + 1, 1, error);
    for (size_t i = 0; route->moves && i < count; i++)
        route->moves[i] =
            (uint8_t)((bits[i / 2] >> (i % 2 * ROUTE_BACK_SHIFT)) % (1 << ROUTE_BACK_SHIFT));
    free(bits);
    return route->moves != NULL;
}
