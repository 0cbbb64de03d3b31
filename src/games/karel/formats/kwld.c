#include "games/karel/formats/kwld.h"

#include "base/format.h"
#include "base/str.h"
#include "base/text.h"
#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_WORDS = 5,
    WALL_NUMBERS = 3,
    ROBOT_PARTS = 4,
    DEFAULT_SIDE = 10,
};

static const char HEADING[] = "KarelWorld";

typedef enum {
    KEY_STREETS,
    KEY_AVENUES,
    KEY_BEEPERS,
    KEY_NORTH_SOUTH,
    KEY_EAST_WEST,
    KEY_COLOR, /* ours: the libraries skip it */
    KEY_HEADING,
    KEY_COUNT,
} Key;

static const char *const KEYS[KEY_COUNT] = {
    "streets", "avenues", "beepers", "northsouthwalls", "eastwestwalls", "color", HEADING};
static const char *const EXAMPLES[KEY_COUNT] = {"5", "5", "2 3 1", "3 1 2", "2 1 4", "2 3 red", ""};

/* One line. The robot's has no key, and its words are parted by dashes. */
typedef struct {
    int line;
    int key; /* or -1 */
    bool is_robot;
    Label words[MOST_WORDS];
    int count;
} Entry;

typedef struct {
    WorldFile file;
    int streets;
    int avenues;
    /* the farthest that anything lies */
    int last_street;
    int last_avenue;
} Reading;

static void split(Entry *entry, Line line) {
    for (size_t at = 0; at < line.length && entry->count < MOST_WORDS;) {
        const size_t start = at;
        size_t end = at;
        while (at < line.length) {
            const uint32_t character = utf8_next(line.chars, line.length, &at);
            if (utf8_is_space(character) || (entry->is_robot && character == '-' && end > start))
                break;
            end = at;
        }
        if (end > start)
            entry->words[entry->count++] =
                format_label("%.*s", (int)MIN(end - start, (size_t)LABEL_SIZE), line.chars + start);
    }
}

/* The next line that is neither blank nor a comment. */
static bool next_entry(const char **text, Entry *entry) {
    while (**text) {
        const Line line = line_trim((Line){.chars = *text, .length = strcspn(*text, "\n")});
        *text += strcspn(*text, "\n");
        *text += **text == '\n';
        *entry = (Entry){.line = entry->line + 1};
        if (line.length == 0 || line.chars[0] == '#' || string_starts_with(line.chars, "//"))
            continue;
        entry->is_robot =
            isdigit((unsigned char)line.chars[0]) && memchr(line.chars, '-', line.length);
        split(entry, line);
        entry->key = string_index(entry->words[0].text, KEYS, KEY_COUNT);
        return true;
    }
    return false;
}

static int facing_of(const Entry *entry) {
    static const char *const FACINGS[KAREL_FACINGS] = {"east", "north", "west", "south"};
    return string_index(entry->words[2].text, FACINGS, KAREL_FACINGS);
}

bool kwld_recognize(const char *text) {
    Entry entry = {0};
    if (!next_entry(&text, &entry))
        return false;
    if (entry.is_robot)
        return entry.count > 2 && isalpha((unsigned char)entry.words[2].text[0]);
    return entry.key == KEY_HEADING || (entry.key >= 0 && entry.key != KEY_COLOR &&
                                        isdigit((unsigned char)entry.words[1].text[0]));
}

bool kwld_has_heading(const char *text) {
    Entry entry = {0};
    return next_entry(&text, &entry) && entry.key == KEY_HEADING;
}

static bool refuse(const Entry *entry, const char *wanted, int word, Error *error) {
    const Label example = entry->is_robot
                              ? format_label("2-1-east-inf")
                              : format_label("%s %s", KEYS[entry->key], EXAMPLES[entry->key]);
    const Label found = format_label(", not \"%.40s\"", entry->words[word].text);
    return error_at(error, entry->line, "expected %s%s; such a line reads \"%s\"", wanted,
                    word < entry->count ? found.text : "", example.text);
}

static bool get_number(const Entry *entry, int word, int low, int high, int *number, Error *error) {
    const char *text = entry->words[word].text;
    int64_t value;
    if (!string_to_int(text, strlen(text), &value) || value < low || value > high)
        return refuse(entry, format_label("a number from %d to %d", low, high).text, word, error);
    *number = (int)value;
    return true;
}

static bool get_count(const Entry *entry, int word, int32_t *count, Error *error) {
    static const char *const INFINITE_WORDS[] = {"inf", "infinite", "infinity"};
    const char *text = entry->words[word].text;
    int64_t value = -1;
    if (string_index(text, INFINITE_WORDS, COUNT_OF(INFINITE_WORDS)) < 0 &&
        (!string_to_int(text, strlen(text), &value) || value >= BEEPERS_INFINITE))
        return refuse(entry, "a count or inf", word, error);
    *count = value < 0 ? BEEPERS_INFINITE : (int32_t)value;
    return true;
}

/* The file is read twice. The first time the world has no corners yet, and this finds its size. */
static bool is_measuring(Reading *reading, int avenue, int street) {
    reading->last_avenue = MAX(reading->last_avenue, avenue);
    reading->last_street = MAX(reading->last_street, street);
    return !reading->file.world.beepers;
}

/* `corner` gets -1 while the size is being found. */
static bool get_corner(Reading *reading, const Entry *entry, int word, int *corner, Error *error) {
    int street = 0;
    int avenue = 0;
    if (!get_number(entry, word, 1, WORLD_MAX_SIDE, &street, error) ||
        !get_number(entry, word + 1, 1, WORLD_MAX_SIDE, &avenue, error))
        return false;
    const bool measuring = is_measuring(reading, avenue, street);
    *corner = measuring ? -1 : world_corner(&reading->file.world, avenue, street);
    return true;
}

static bool read_robot(Reading *reading, const Entry *entry, Error *error) {
    Robot *robot = &reading->file.world.robot;
    if (!get_corner(reading, entry, 0, &robot->corner, error))
        return false;
    if (facing_of(entry) < 0)
        return refuse(entry, "north, east, south or west", 2, error);
    robot->facing = (KarelFacing)facing_of(entry);
    reading->file.places_karel = true;
    return get_count(entry, ROBOT_PARTS - 1, &robot->bag, error);
}

static bool read_on_corner(Reading *reading, const Entry *entry, Error *error) {
    World *world = &reading->file.world;
    const int last = WALL_NUMBERS;
    int corner = -1;
    int32_t count = 0;
    if (!get_corner(reading, entry, 1, &corner, error))
        return false;
    if (entry->key == KEY_COLOR) {
        const char *name = entry->words[last].text;
        return corner < 0 || corner_color_parse(name, strlen(name), &world->colors[corner]) ||
               refuse(entry, "a color", last, error);
    }
    if (!get_count(entry, last, &count, error))
        return false;
    if (corner >= 0)
        world->beepers[corner] =
            (int32_t)MIN((int64_t)world->beepers[corner] + count, BEEPERS_INFINITE);
    return true;
}

/* A wall along line 0 is the border, and one past the largest world is out of reach. */
static bool read_walls(Reading *reading, const Entry *entry, Error *error) {
    int numbers[WALL_NUMBERS] = {0};
    for (int i = 0; i < WALL_NUMBERS; i++) {
        if (!get_number(entry, i + 1, 0, INT32_MAX, &numbers[i], error))
            return false;
    }
    const bool vertical = entry->key == KEY_NORTH_SOUTH;
    const int line = numbers[0];
    if (line < 1 || line > WORLD_MAX_SIDE)
        return true;
    World *world = &reading->file.world;
    for (int along = MAX(numbers[1], 1); along <= MIN(numbers[2], WORLD_MAX_SIDE); along++) {
        const int avenue = vertical ? line : along;
        const int street = vertical ? along : line;
        if (!is_measuring(reading, avenue, street))
            world_set_wall(world, world_corner(world, avenue, street),
                           vertical ? KAREL_EAST : KAREL_NORTH, true);
    }
    return true;
}

static bool read_entry(Reading *reading, const Entry *entry, Error *error) {
    if (entry->is_robot)
        return read_robot(reading, entry, error);
    switch (entry->key) {
    case KEY_STREETS: return get_number(entry, 1, 1, WORLD_MAX_SIDE, &reading->streets, error);
    case KEY_AVENUES: return get_number(entry, 1, 1, WORLD_MAX_SIDE, &reading->avenues, error);
    case KEY_BEEPERS:
    case KEY_COLOR: return read_on_corner(reading, entry, error);
    case KEY_NORTH_SOUTH:
    case KEY_EAST_WEST: return read_walls(reading, entry, error);
    case KEY_HEADING: return true;
    default: break;
    }
    if (!reading->file.notice.message[0])
        error_at(&reading->file.notice, entry->line,
                 "\"%.40s\" is not a key of a .kwld file, so its line was skipped",
                 entry->words[0].text);
    return true;
}

static bool read_entries(Reading *reading, const char *text, Error *error) {
    for (Entry entry = {0}; next_entry(&text, &entry);) {
        if (!read_entry(reading, &entry, error))
            return false;
    }
    return true;
}

bool kwld_read(const char *text, WorldFile *file, Error *error) {
    Reading reading = {.streets = DEFAULT_SIDE};
    World *world = &reading.file.world;
    if (!read_entries(&reading, text, error) ||
        !world_init(world,
                    MAX(reading.avenues ? reading.avenues : reading.streets, reading.last_avenue),
                    MAX(reading.streets, reading.last_street), error))
        return false;
    world_open(world);
    if (!read_entries(&reading, text, error)) {
        world_free(world);
        return false;
    }
    *file = reading.file;
    return true;
}

/* One line for each unbroken stretch of wall. */
static void write_walls(const World *world, Key key, Buffer *out) {
    const bool vertical = key == KEY_NORTH_SOUTH;
    const int lines = vertical ? world->avenues : world->streets;
    const int length = vertical ? world->streets : world->avenues;
    for (int line = 1; line <= lines; line++) {
        int first = 0;
        for (int along = 1; along <= length + 1; along++) {
            const int corner =
                vertical ? world_corner(world, line, along) : world_corner(world, along, line);
            const bool wall = along <= length &&
                              world_has_wall(world, corner, vertical ? KAREL_EAST : KAREL_NORTH);
            if (first && !wall)
                buffer_printf(out, "%s %d %d %d\n", KEYS[key], line, first, along - 1);
            if (!wall || !first)
                first = wall ? along : 0;
        }
    }
}

void kwld_write(const World *world, bool with_heading, Buffer *out) {
    const Robot robot = world->robot;
    if (with_heading)
        buffer_printf(out, "%s\n", HEADING);
    else
        buffer_printf(out, "%d-%d-%s-%s\n", world_street(world, robot.corner),
                      world_avenue(world, robot.corner), karel_facing_name(robot.facing),
                      robot.bag == BEEPERS_INFINITE ? "inf" : format_label("%d", robot.bag).text);
    buffer_printf(out, "streets %d\n", world->streets);
    if (with_heading || world->avenues != world->streets)
        buffer_printf(out, "avenues %d\n", world->avenues);
    write_walls(world, KEY_NORTH_SOUTH, out);
    write_walls(world, KEY_EAST_WEST, out);
    for (int corner = 0; corner < world_corners(world); corner++) {
        const int street = world_street(world, corner);
        const int avenue = world_avenue(world, corner);
        const int32_t count = world->beepers[corner];
        if (count != 0)
            buffer_printf(out, "beepers %d %d %d\n", street, avenue,
                          count == BEEPERS_INFINITE ? -1 : count);
        if (world->colors[corner] != CORNER_BLANK)
            buffer_printf(out, "color %d %d #%06x\n", street, avenue,
                          (unsigned)world->colors[corner]);
    }
}
