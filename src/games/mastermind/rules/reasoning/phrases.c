#include "games/mastermind/rules/reasoning/phrases.h"

#include "base/str.h"

/* Items with commas between them and a word before the last. */
typedef ARRAY(char *) List;

static void list_add(List *list, Buffer *item) {
    ARRAY_PUSH(list, buffer_take(item));
}

/* Empties the list into the text. */
static void list_write(List *list, Buffer *text, const char *joint) {
    for (size_t i = 0; i < list->count; i++) {
        if (i > 0)
            buffer_add(text, i + 1 < list->count ? ", " : joint);
        buffer_add(text, list->items[i]);
        free(list->items[i]);
    }
    ARRAY_FREE(list);
}

const char *phrase_peg_word(Variant variant) {
    return variant.digits ? "digit" : "peg";
}

void phrase_color(Buffer *text, Variant variant, int color) {
    buffer_add(text, variant_peg_name(variant, color));
}

static void add_numbered(Buffer *text, const char *thing, bool plural, uint32_t set,
                         const char *joint) {
    List list = {0};
    Buffer item = {0};
    for (; set; set &= set - 1) {
        buffer_printf(&item, "%d", __builtin_ctz(set) + 1);
        list_add(&list, &item);
    }
    buffer_printf(text, "%s%s ", thing, plural && list.count > 1 ? "s" : "");
    list_write(&list, text, joint);
}

void phrase_rows(Buffer *text, RowSet rows) {
    add_numbered(text, "row", true, rows, " and ");
}

void phrase_places(Buffer *text, uint64_t at, const char *joint) {
    uint32_t places = 0;
    for (int place = 0; place < CODE_MAX_PEGS; place++)
        if (at & claim_level(place))
            places |= 1U << place;
    add_numbered(text, "place", string_equal(joint, " and "), places, joint);
}

void phrase_pegs(Buffer *text, Variant variant, uint64_t has, const char *joint) {
    static const char *const WHICH[CODE_MAX_PEGS] = {"",          "a second ", "a third ",
                                                     "a fourth ", "a fifth ",  "a sixth "};
    List list = {0};
    Buffer item = {0};
    for (; has; has &= has - 1) {
        const int bit = __builtin_ctzll(has);
        buffer_add(&item, WHICH[bit / CODE_MAX_COLORS]);
        phrase_color(&item, variant, bit % CODE_MAX_COLORS);
        list_add(&list, &item);
    }
    list_write(&list, text, joint);
}

uint64_t phrase_lowest_counts(uint64_t has) {
    uint64_t lowest = 0;
    for (int color = 0; color < CODE_MAX_COLORS; color++) {
        const uint64_t own = has & claim_color(color);
        lowest |= own & (0 - own);
    }
    return lowest;
}

/* "red and blue are out" */
static void add_group(List *clauses, Variant variant, uint64_t colors, const char *predicate) {
    if (!colors)
        return;
    Buffer clause = {0};
    phrase_pegs(&clause, variant, colors, " and ");
    buffer_printf(&clause, " %s %s", colors & (colors - 1) ? "are" : "is", predicate);
    list_add(clauses, &clause);
}

/* Only the most that is known of each colour. */
static void add_present(List *clauses, Variant variant, uint64_t has) {
    static const char *const HOW_OFTEN[CODE_MAX_PEGS] = {
        "in the code",
        "there at least twice",
        "there at least three times",
        "there at least four times",
        "there at least five times",
        "there six times",
    };
    uint64_t by_level[CODE_MAX_PEGS] = {0};
    uint64_t told = 0;
    for (int level = CODE_MAX_PEGS - 1; level >= 0; level--) {
        by_level[level] = has >> (level * CODE_MAX_COLORS) & claim_level(0) & ~told;
        told |= by_level[level];
    }
    for (int level = 0; level < CODE_MAX_PEGS; level++)
        add_group(clauses, variant, by_level[level], HOW_OFTEN[level]);
}

static void add_absent(List *clauses, Variant variant, uint64_t has) {
    has = phrase_lowest_counts(has);
    add_group(clauses, variant, has & claim_level(0), "out");
    if (!(has & ~claim_level(0)))
        return;
    Buffer clause = {0};
    buffer_add(&clause, "there is not ");
    phrase_pegs(&clause, variant, has & ~claim_level(0), " or ");
    list_add(clauses, &clause);
}

static void add_places(List *clauses, Variant variant, uint64_t at, bool there) {
    for (int color = 0; color < variant.colors; color++) {
        if (!(at & claim_color(color)))
            continue;
        Buffer clause = {0};
        phrase_color(&clause, variant, color);
        buffer_add(&clause, there ? " is in " : " is not in ");
        phrase_places(&clause, at & claim_color(color), there ? " and " : " or ");
        list_add(clauses, &clause);
    }
}

void phrase_facts(Buffer *text, Variant variant, Facts facts) {
    List clauses = {0};
    add_present(&clauses, variant, facts.yes.has);
    add_absent(&clauses, variant, facts.no.has);
    add_places(&clauses, variant, facts.yes.at, true);
    add_places(&clauses, variant, facts.no.at, false);
    list_write(&clauses, text, " and ");
}
