#include "games/maze/formats/tables/legend.h"

#include "base/str.h"
#include "base/utf8.h"

#include <string.h>

static const char *const STARTS[] = {"S", "A", "start"};
static const char *const FINISHES[] = {"F", "E", "G", "B", "finish", "end", "goal", "exit"};
static const char *const BLOCKS[] = {"#", "█", "▓", "■", "⬛", "wall"};
static const char *const FLOORS[] = {"", ".", "*", "·", "•"};

#define IS_AMONG(symbol, names) (string_index((symbol), (names), COUNT_OF(names)) >= 0)

static Meaning mark_of(const char *symbol) {
    if (IS_AMONG(symbol, STARTS))
        return MEANS_START;
    return IS_AMONG(symbol, FINISHES) ? MEANS_FINISH : MEANS_NOTHING;
}

/* Gives a meaning to each of some characters. */
static void define(Legend *legend, const MazeTable *table, const char *characters,
                   Meaning meaning) {
    for (; *characters; characters++) {
        const int symbol = maze_table_find(table, (char[]){*characters, '\0'});
        if (symbol != NO_SYMBOL)
            legend->meanings[symbol] = (uint8_t)meaning;
    }
}

static bool has_only(const MazeTable *table, const char *characters) {
    for (int i = 1; i < table->symbol_count; i++) {
        const char *symbol = table->symbols[i];
        if (table->counts[i] > 0 && (symbol[1] || !strchr(characters, symbol[0])))
            return false;
    }
    return true;
}

/* The symbol that is all of the rim but for marks and a few gaps. The lines of a drawing and wall
 * letters are not. */
static int rim_of(const MazeTable *table, bool partial) {
    enum { GAPS_PART = 10 };
    uint64_t counts[MOST_SYMBOLS] = {0};
    if (MIN(table->col_count, table->row_count) <= 2)
        return NO_SYMBOL;
    for (size_t row = 0; row < table->row_count; row++) {
        const bool whole = row == 0 || (row == table->row_count - 1 && !partial);
        for (size_t col = 0; col < table->col_count; col += whole ? 1 : table->col_count - 1)
            counts[maze_table_at(table, col, row)]++;
    }
    int rim = SYMBOL_BLANK;
    uint64_t total = 0;
    for (int i = 0; i < table->symbol_count; i++)
        rim = counts[i] > counts[rim] ? i : rim;
    for (int i = 0; i < table->symbol_count; i++)
        total += i == rim || mark_of(table->symbols[i]) == MEANS_NOTHING ? counts[i] : 0;
    const char *symbol = table->symbols[rim];
    const bool could_be = rim != SYMBOL_BLANK && !strchr(".-_|L7", symbol[0]) &&
                          !string_starts_with(symbol, "─") && !string_starts_with(symbol, "═");
    return could_be && total - counts[rim] <= MAX(2U, total / GAPS_PART) ? rim : NO_SYMBOL;
}

static bool is_listed(const char *walls, const char *symbol) {
    if (!symbol[0])
        return strchr(walls, ' ') != NULL;
    if (utf8_count(symbol, strlen(symbol)) > 1)
        return string_equal_folded(walls, symbol);
    return strstr(walls, symbol) != NULL;
}

/* Besides the usual floors, the commonest symbol that is left is open, where that is more than a
 * slip of the finger. */
static void define_rest(Legend *legend, const MazeTable *table, bool all_open) {
    int commonest = NO_SYMBOL;
    uint64_t floors = 0;
    for (int i = 0; i < table->symbol_count; i++) {
        if (legend->meanings[i] != MEANS_NOTHING)
            continue;
        const Meaning mark = mark_of(table->symbols[i]);
        const bool floor = IS_AMONG(table->symbols[i], FLOORS);
        floors += floor ? table->counts[i] : 0;
        if (mark != MEANS_NOTHING)
            legend->meanings[i] = (uint8_t)mark;
        else if (floor || all_open)
            legend->meanings[i] = MEANS_OPEN;
        else if (commonest == NO_SYMBOL || table->counts[i] > table->counts[commonest])
            commonest = i;
    }
    if (commonest != NO_SYMBOL && table->counts[commonest] > floors)
        legend->meanings[commonest] = MEANS_OPEN;
}

static void define_pacman(Legend *legend, const MazeTable *table) {
    const int food = maze_table_find(table, ".");
    const uint64_t foods = food == NO_SYMBOL ? 0 : table->counts[food];
    *legend = (Legend){.usual = ENDS_FIRST_AND_LAST_OPEN, .foods = foods == 1 ? 0 : foods};
    legend->meanings[SYMBOL_BLANK] = MEANS_OPEN;
    define(legend, table, "%", MEANS_SOLID);
    define(legend, table, "P", MEANS_START);
    define(legend, table, "oG1234", MEANS_OPEN);
    define(legend, table, ".", foods == 1 ? MEANS_FINISH : MEANS_OPEN);
}

static void define_map(Legend *legend, const MazeTable *table, const char *walls) {
    *legend = (Legend){.usual = ENDS_FIRST_AND_LAST_OPEN};
    if (walls)
        memset(legend->meanings, MEANS_OPEN, sizeof legend->meanings);
    define(legend, table, ".GS", MEANS_OPEN);
    define(legend, table, walls ? walls : "@OTW", MEANS_SOLID);
}

bool legend_find(Legend *legend, const MazeTable *table, Splitting splitting, const char *walls,
                 bool partial) {
    *legend = (Legend){.usual = ENDS_IN_CORNERS, .uses_gaps = true};
    if (splitting == SPLIT_MOVING_AI) {
        define_map(legend, table, walls);
        return true;
    }
    const bool pacman =
        maze_table_find(table, "%") != NO_SYMBOL && maze_table_find(table, "P") != NO_SYMBOL;
    if (pacman && (!walls || string_equal(walls, "%")) && has_only(table, "%P.oG1234")) {
        define_pacman(legend, table);
        return true;
    }
    bool found = walls != NULL;
    for (int i = 0; i < table->symbol_count; i++) {
        const char *symbol = table->symbols[i];
        const bool solid =
            walls ? is_listed(walls, symbol) : table->counts[i] > 0 && IS_AMONG(symbol, BLOCKS);
        legend->meanings[i] = solid ? MEANS_SOLID : MEANS_NOTHING;
        found |= solid;
    }
    const bool cs106b = has_only(table, "@-") && maze_table_find(table, "@") != NO_SYMBOL;
    const int solid = found    ? NO_SYMBOL
                      : cs106b ? maze_table_find(table, "@")
                               : rim_of(table, partial);
    if (solid != NO_SYMBOL)
        legend->meanings[solid] = MEANS_SOLID;
    legend->zero_rim = solid != NO_SYMBOL && string_equal(table->symbols[solid], "0");
    if (cs106b && !found) {
        define(legend, table, "-", MEANS_OPEN);
        legend->uses_gaps = maze_table_at(table, 0, 0) == solid;
    }
    define_rest(legend, table, walls != NULL);
    return found || solid != NO_SYMBOL;
}

int legend_wall_choices(const MazeTable *table, Label choices[MAZE_MOST_WALL_CHOICES]) {
    enum { MOST_IN_A_MAZE = 8 };
    bool taken[MOST_SYMBOLS] = {0};
    int in_use = 0;
    for (int i = 1; i < table->symbol_count; i++) {
        in_use += table->counts[i] > 0;
        taken[i] = table->counts[i] == 0 || mark_of(table->symbols[i]) != MEANS_NOTHING ||
                   string_equal(table->symbols[i], ".");
    }
    if (in_use > MOST_IN_A_MAZE || MIN(table->col_count, table->row_count) < 2)
        return 0;
    for (int count = 0; count < MAZE_MOST_WALL_CHOICES; count++) {
        int best = NO_SYMBOL;
        for (int i = 1; i < table->symbol_count; i++) {
            if (!taken[i] && (best == NO_SYMBOL || table->counts[i] > table->counts[best]))
                best = i;
        }
        if (best == NO_SYMBOL)
            return count;
        taken[best] = true;
        choices[count] = format_label("%s", table->symbols[best]);
    }
    return MAZE_MOST_WALL_CHOICES;
}
