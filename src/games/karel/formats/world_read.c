#include "games/karel/formats/world_read.h"

#include "base/format.h"
#include "base/str.h"
#include "games/karel/formats/kwld.h"
#include "games/karel/formats/reeborg.h"
#include "games/karel/formats/world_entry.h"

#include <string.h>

typedef struct {
    WorldFile file;
    WorldDialect dialect;
    bool states_bag;
    int dimension_line;
} Reading;

static Label word_text(Line word) {
    return format_label("%.*s", (int)MIN(word.length, (size_t)LABEL_SIZE), word.chars);
}

static bool read_end(WorldEntry *entry, Error *error) {
    const Line rest = world_entry_rest(entry);
    return rest.length == 0 || world_entry_expected(entry, rest, "the end of the line", error);
}

static bool read_facing(const WorldEntry *entry, Line word, KarelFacing *facing, Error *error) {
    for (int way = 0; way < KAREL_FACINGS; way++) {
        if (!string_equal_folded(word_text(word).text, karel_facing_name((KarelFacing)way)))
            continue;
        *facing = (KarelFacing)way;
        return true;
    }
    return world_entry_expected(entry, word, "north, east, south or west", error);
}

static bool read_count(const WorldEntry *entry, Line word, int32_t *count, Error *error) {
    static const char *const INFINITE_WORDS[] = {"infinite", "infinity", "inf", "∞"};
    int64_t value = BEEPERS_INFINITE;
    if (string_index(word_text(word).text, INFINITE_WORDS, COUNT_OF(INFINITE_WORDS)) < 0 &&
        (!string_to_int(word.chars, word.length, &value) || value < 0 ||
         value >= BEEPERS_INFINITE)) {
        const Label wanted = format_label("INFINITE or a count from 0 to %s",
                                          format_count(BEEPERS_INFINITE - 1).text);
        return world_entry_expected(entry, word, wanted.text, error);
    }
    *count = (int32_t)value;
    return true;
}

static bool read_corner(const World *world, WorldEntry *entry, const char *what, int *corner,
                        Error *error) {
    int avenue;
    int street;
    if (!world_entry_pair(entry, &avenue, &street, error))
        return false;
    if (!world_contains(world, avenue, street)) {
        return error_at_column(
            error, entry->line.number, world_entry_column(entry),
            "%s at (%d, %d) is outside the world, which runs from (1, 1) to (%d, %d)", what, avenue,
            street, world->avenues, world->streets);
    }
    *corner = world_corner(world, avenue, street);
    return true;
}

static bool read_dimension(Reading *reading, WorldEntry *entry, Error *error) {
    World *world = &reading->file.world;
    int avenues;
    int streets;
    if (!world_entry_pair(entry, &avenues, &streets, error))
        return false;
    const int line = entry->line.number;
    const int column = world_entry_column(entry);
    if (reading->dimension_line > 0) {
        if (avenues == world->avenues && streets == world->streets)
            return read_end(entry, error);
        return error_at_column(error, line, column,
                               "line %d has already given the world another size, (%d, %d)",
                               reading->dimension_line, world->avenues, world->streets);
    }
    Error cause;
    if (!world_init(world, avenues, streets, &cause))
        return error_at_column(error, line, column, "%s", cause.message);
    reading->dimension_line = line;
    return read_end(entry, error);
}

/* A wall outside the world is either the border or out of Karel's reach, so it changes nothing. */
static bool read_wall(World *world, WorldEntry *entry, Error *error) {
    int avenue;
    int street;
    KarelFacing side = KAREL_EAST;
    if (!world_entry_pair(entry, &avenue, &street, error))
        return false;
    if (!read_facing(entry, world_entry_word(entry), &side, error))
        return false;
    if (world_contains(world, avenue, street))
        world_set_wall(world, world_corner(world, avenue, street), side, true);
    return true;
}

/* Of two lines for one corner, Python's library adds them up and Java's keeps the last. */
static bool read_pile(Reading *reading, WorldEntry *entry, Error *error) {
    World *world = &reading->file.world;
    int corner = 0;
    int32_t count = 1;
    if (!read_corner(world, entry, "the beeper", &corner, error))
        return false;
    const Line word = world_entry_word(entry);
    if (word.length > 0 && !read_count(entry, word, &count, error))
        return false;
    const int64_t before = reading->dialect == WORLD_DIALECT_PYTHON ? world->beepers[corner] : 0;
    world->beepers[corner] = (int32_t)MIN(before + count, BEEPERS_INFINITE);
    return true;
}

static bool read_color(World *world, WorldEntry *entry, Error *error) {
    int corner = 0;
    if (!read_corner(world, entry, "the color", &corner, error))
        return false;
    const Line name = world_entry_rest(entry);
    return (name.length > 0 &&
            corner_color_parse(name.chars, name.length, &world->colors[corner])) ||
           world_entry_expected(entry, name, "a color such as red, Dark Gray or 0xff8000", error);
}

static bool read_bag(Reading *reading, const WorldEntry *entry, Line word, Error *error) {
    reading->states_bag = true;
    return read_count(entry, word, &reading->file.world.robot.bag, error);
}

static bool read_karel(Reading *reading, WorldEntry *entry, Error *error) {
    World *world = &reading->file.world;
    reading->file.places_karel = true;
    if (!read_corner(world, entry, "Karel", &world->robot.corner, error))
        return false;
    const Line facing = world_entry_word(entry);
    if (facing.length > 0 && !read_facing(entry, facing, &world->robot.facing, error))
        return false;
    const Line bag = world_entry_word(entry);
    return bag.length == 0 || read_bag(reading, entry, bag, error);
}

static bool read_content(Reading *reading, WorldEntry *entry, Error *error) {
    bool read = true;
    switch (entry->key) {
    case ENTRY_WALL: read = read_wall(&reading->file.world, entry, error); break;
    case ENTRY_BEEPER: read = read_pile(reading, entry, error); break;
    case ENTRY_COLOR: read = read_color(&reading->file.world, entry, error); break;
    case ENTRY_KAREL: read = read_karel(reading, entry, error); break;
    case ENTRY_BAG:
        read = read_bag(reading, entry, world_entry_word(entry), error);
        break;
        /* The player's own speed applies, so any spelling will do. */
    case ENTRY_SPEED: world_entry_word(entry); break;
    case ENTRY_DIMENSION: return true;
    }
    return read && read_end(entry, error);
}

static bool read_size(Reading *reading, WorldEntry *entry, Error *error) {
    return entry->key != ENTRY_DIMENSION || read_dimension(reading, entry, error);
}

static bool read_entries(const char *text, Reading *reading,
                         bool (*read)(Reading *, WorldEntry *, Error *), Error *error) {
    WorldEntries entries = {.text = text,
                            .skipped = &reading->file.notice,
                            .skips_misspelt = reading->dialect == WORLD_DIALECT_PYTHON};
    WorldEntry entry;
    EntriesStep step;
    while ((step = world_entries_next(&entries, &entry, error)) == ENTRIES_FOUND) {
        if (!read(reading, &entry, error))
            return false;
    }
    return step == ENTRIES_ENDED;
}

/* The size may come last, so it is looked for first. */
static bool read_world(const char *text, Reading *reading, Error *error) {
    if (!read_entries(text, reading, read_size, error))
        return false;
    if (reading->dimension_line == 0) {
        return error_at(error, 1,
                        "the world has no size; it needs a line such as \"Dimension: (9, 6)\"");
    }
    return read_entries(text, reading, read_content, error);
}

/* Whose world this is, if it is of a kind that is known and not supported; else NULL. */
static const char *foreign_owner(const char *text) {
    text += strspn(text, " \t\n");
    if (*text == '<' && (strstr(text, "<ejecucion") || strstr(text, "<mundo")))
        return "the Mexican olympiad's Karel (OMI)";
    return string_starts_with(text, "KarolVersion") ? "Robot Karol" : NULL;
}

bool karel_world_read(const char *text, WorldDialect dialect, WorldFile *file, Error *error) {
    const WorldFormat format = world_format_of_text(text);
    if (format != WORLD_FORMAT_STANFORD)
        return (format == WORLD_FORMAT_KWLD ? kwld_read : reeborg_read)(text, file, error);
    if (foreign_owner(text))
        return error_set(
            error,
            "this is a world for %s, which is not supported; Quadrille reads .w, .kwld "
            "and Reeborg's .json worlds",
            foreign_owner(text));
    Reading reading = {.dialect = dialect};
    if (!read_world(text, &reading, error)) {
        world_free(&reading.file.world);
        return false;
    }
    if (!reading.states_bag) {
        reading.file.world.robot.bag =
            dialect == WORLD_DIALECT_JAVA && reading.file.places_karel ? BEEPERS_INFINITE : 0;
        reading.file.world.bag_unstated = reading.file.world.robot.bag == 0;
    }
    *file = reading.file;
    return true;
}

bool karel_world_recognize(const char *text) {
    const WorldFormat format = world_format_of_text(text);
    if (format == WORLD_FORMAT_REEBORG)
        return reeborg_recognize(text);
    if (format == WORLD_FORMAT_KWLD || foreign_owner(text))
        return true;
    WorldEntries entries = {.text = text};
    WorldEntry entry;
    return world_entries_next(&entries, &entry, NULL) == ENTRIES_FOUND;
}
