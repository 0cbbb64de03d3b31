/* The text is cut into grapheme clusters, and each gets a script, a typeface and, from FriBidi, a
 * level and a place. HarfBuzz then shapes each run of those that agree, from left to right. */
#include "platform/text_shape.h"

#include "base/utf8.h"

#include <fribidi.h>
#include <unictype.h>
#include <unigbrk.h>

/* The embedded fonts would make one sign of "!=" and an arrow of "->", and users' text must stay as
 * it was typed. The last is off only for code and running numbers. */
static const hb_feature_t FEATURES_OFF[] = {
    {.tag = HB_TAG('c', 'a', 'l', 't'), .end = HB_FEATURE_GLOBAL_END},
    {.tag = HB_TAG('l', 'i', 'g', 'a'), .end = HB_FEATURE_GLOBAL_END},
    {.tag = HB_TAG('k', 'e', 'r', 'n'), .end = HB_FEATURE_GLOBAL_END},
};

/* What decides the run of one of the layout's characters. */
typedef struct {
    size_t first; /* of its code points */
    Typeface *typeface;
    hb_script_t script;
    int level; /* odd for right to left */
} Item;

typedef struct {
    Typefaces *typefaces;
    Font font;
    TextLayout layout;
    uint32_t *codepoints;
    size_t codepoint_count;
    Item *items;            /* one for each character, and one to end the last */
    FriBidiStrIndex *order; /* the characters from left to right */
    bool ascii;
} Shaper;

static uint32_t next_codepoint(const TextLayout *layout, size_t *at) {
    const uint32_t codepoint = utf8_next(layout->text, layout->length, at);
    if (codepoint < ASCII_END)
        return codepoint > ' ' && codepoint <= '~' ? codepoint : ' ';
    return uc_is_cntrl(codepoint) ? ' ' : codepoint;
}

static void find_characters(Shaper *shaper) {
    TextLayout *layout = &shaper->layout;
    for (size_t at = 0; at < layout->length;)
        shaper->codepoints[shaper->codepoint_count++] = next_codepoint(layout, &at);
    char *starts = shaper->ascii ? NULL : memory_new(shaper->codepoint_count, 1);
    if (starts)
        u32_grapheme_breaks(shaper->codepoints, shaper->codepoint_count, starts);
    ARRAY_RESERVE(&layout->characters, shaper->codepoint_count);
    size_t at = 0;
    for (size_t i = 0; i < shaper->codepoint_count; i++) {
        if (!starts || starts[i] || i == 0) {
            const size_t index = layout->characters.count;
            shaper->items[index].first = i;
            shaper->order[index] = (FriBidiStrIndex)index;
            ARRAY_PUSH(&layout->characters, (TextCharacter){.start = (uint32_t)at});
        }
        utf8_next(layout->text, layout->length, &at);
        ARRAY_LAST(&layout->characters).end = (uint32_t)at;
    }
    shaper->items[layout->characters.count].first = shaper->codepoint_count;
    free(starts);
}

/* Blanks, digits and signs belong to the script before them. */
static void choose_typefaces(Shaper *shaper) {
    Typeface *own = shaper->typefaces->all.items[shaper->font.face];
    hb_script_t script = HB_SCRIPT_LATIN;
    Typeface *neighbour = NULL;
    for (size_t i = 0; i < shaper->layout.characters.count; i++) {
        Item *item = &shaper->items[i];
        item->typeface = own;
        item->script = script;
        if (shaper->ascii)
            continue;
        const uint32_t *codepoints = shaper->codepoints + item->first;
        const hb_script_t found = hb_unicode_script(hb_unicode_funcs_get_default(), codepoints[0]);
        if (found != script && found != HB_SCRIPT_COMMON && found != HB_SCRIPT_INHERITED) {
            item->script = script = found;
            neighbour = NULL;
        }
        item->typeface = typefaces_choose(shaper->typefaces, shaper->font.face, neighbour,
                                          codepoints, item[1].first - item->first);
        if (item->typeface->path && found == script)
            neighbour = item->typeface;
    }
}

static FriBidiParType base_direction(TextDirection direction, const FriBidiCharType *types,
                                     int count) {
    for (int i = 0; direction == TEXT_LABEL && i < count; i++) {
        if (types[i] == FRIBIDI_TYPE_LTR)
            return FRIBIDI_PAR_LTR;
    }
    return direction == TEXT_LEFT_TO_RIGHT ? FRIBIDI_PAR_LTR : FRIBIDI_PAR_ON;
}

/* Marks go with their letter, so the first code point of a character speaks for it. */
static void order_characters(Shaper *shaper, TextDirection direction) {
    const size_t size = shaper->layout.characters.count;
    const int count = (int)size;
    FriBidiChar *firsts = memory_new(size, sizeof *firsts);
    FriBidiCharType *types = memory_new(size, sizeof *types);
    FriBidiBracketType *brackets = memory_new(size, sizeof *brackets);
    FriBidiLevel *levels = memory_new(size, sizeof *levels);
    for (int i = 0; i < count; i++)
        firsts[i] = shaper->codepoints[shaper->items[i].first];
    fribidi_get_bidi_types(firsts, count, types);
    fribidi_get_bracket_types(firsts, count, types, brackets);
    FriBidiParType base = base_direction(direction, types, count);
    if (fribidi_get_par_embedding_levels_ex(types, brackets, count, &base, levels) &&
        fribidi_reorder_line(0, types, count, 0, base, levels, NULL, shaper->order)) {
        shaper->layout.right_to_left = base == FRIBIDI_PAR_RTL;
        for (int i = 0; i < count; i++)
            shaper->items[i].level = (uint8_t)levels[i];
    }
    free(firsts);
    free(types);
    free(brackets);
    free(levels);
}

/* Shapes the characters from `first` up to `end`. A glyph's cluster is then a character's index. */
static hb_buffer_t *shape(const Shaper *shaper, size_t first, size_t end) {
    const Item *items = shaper->items;
    const Item *item = &items[first];
    hb_font_t *font = typeface_shaper(item->typeface);
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_add_codepoints(buffer, shaper->codepoints, (int)shaper->codepoint_count,
                             (unsigned)item->first, (int)(items[end].first - item->first));
    hb_buffer_set_direction(buffer, item->level % 2 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, item->script);
    unsigned count = 0;
    hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &count);
    size_t character = first;
    for (unsigned i = 0; i < count; i++) {
        character += infos[i].cluster >= items[character + 1].first;
        infos[i].cluster = (uint32_t)character;
    }
    const bool code = shaper->font.face == FACE_MONO;
    if (code && shaper->ascii) {
        /* Nothing joins or moves here, so the font's large tables of rules are left unread. */
        hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, NULL);
        for (unsigned i = 0; i < count; i++) {
            hb_font_get_nominal_glyph(font, infos[i].codepoint, &infos[i].codepoint);
            positions[i].x_advance = hb_font_get_glyph_h_advance(font, infos[i].codepoint);
        }
        return buffer;
    }
    const int off = COUNT_OF(FEATURES_OFF) - (code || shaper->font.tabular ? 0 : 1);
    hb_shape(font, buffer, FEATURES_OFF, item->typeface->path ? 0 : (unsigned)off);
    return buffer;
}

/* Every digit is centred in the room of a zero. */
static void even_out_digit(hb_font_t *font, uint32_t codepoint, hb_glyph_position_t *position) {
    hb_codepoint_t zero = 0;
    if (codepoint < '0' || codepoint > '9' || position->x_advance == 0 ||
        !hb_font_get_nominal_glyph(font, '0', &zero))
        return;
    const hb_position_t room = hb_font_get_glyph_h_advance(font, zero);
    position->x_offset += (room - position->x_advance) / 2;
    position->x_advance = room;
}

/* Gives the room from `left` to the layout's present end to `count` characters from `place` on. */
static void share_room(Shaper *shaper, size_t place, size_t count, float left) {
    const float each = (shaper->layout.width - left) / (float)count;
    for (size_t i = 0; i < count; i++) {
        const FriBidiStrIndex index = shaper->order[place + i];
        TextCharacter *character = &shaper->layout.characters.items[index];
        character->place = (uint32_t)(place + i);
        character->left = left + each * (float)i;
        character->right = character->left + each;
        character->right_to_left = shaper->items[index].level % 2;
    }
}

/* Adds the run of `count` characters from `place` on. A cluster of glyphs is named by the first of
 * its characters, and reaches to the first of the next in the text. */
static void add_run(Shaper *shaper, size_t place, size_t count) {
    TextLayout *layout = &shaper->layout;
    const TextCharacter *characters = layout->characters.items;
    const size_t first = (size_t)MIN(shaper->order[place], shaper->order[place + count - 1]);
    const size_t end = first + count;
    const bool backwards = shaper->items[first].level % 2;
    Typeface *typeface = shaper->items[first].typeface;
    hb_font_t *font = typeface_shaper(typeface);
    const float unit = 1 / (float)hb_face_get_upem(hb_font_get_face(font));
    hb_buffer_t *buffer = shape(shaper, first, end);
    unsigned glyphs = 0;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &glyphs);
    hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, NULL);
    ARRAY_PUSH(&layout->runs, (TextRun){.font = &typeface->file,
                                        .start = characters[first].start,
                                        .end = characters[end - 1].end,
                                        .first_glyph = layout->glyphs.count,
                                        .glyph_count = glyphs,
                                        .right_to_left = backwards});
    ARRAY_RESERVE(&layout->glyphs, layout->glyphs.count + glyphs);
    const float start = layout->width;
    float left = start;
    int64_t pen = 0;
    size_t placed = 0;
    for (unsigned i = 0; i < glyphs; i++) {
        const uint32_t cluster = infos[i].cluster;
        if (shaper->font.tabular)
            even_out_digit(font, shaper->codepoints[shaper->items[cluster].first], &positions[i]);
        ARRAY_PUSH(&layout->glyphs,
                   (TextGlyph){.id = infos[i].codepoint,
                               .cluster = characters[cluster].start,
                               .x = start + (float)(pen + positions[i].x_offset) * unit,
                               .y = (float)-positions[i].y_offset * unit});
        pen += positions[i].x_advance;
        layout->width = start + (float)pen * unit;
        if (i + 1 == glyphs || infos[i + 1].cluster == cluster)
            continue;
        const size_t reached = backwards ? end - cluster : infos[i + 1].cluster - first;
        if (reached > placed) {
            share_room(shaper, place + placed, reached - placed, left);
            placed = reached;
            left = layout->width;
        }
    }
    if (placed < count)
        share_room(shaper, place + placed, count - placed, left);
    hb_buffer_destroy(buffer);
}

/* Whether the character at a place belongs to the run of the one on its left. */
static bool continues_run(const Shaper *shaper, size_t place) {
    const Item *item = &shaper->items[shaper->order[place]];
    const Item *left = &shaper->items[shaper->order[place - 1]];
    return item->level == left->level && item - left == (item->level % 2 ? -1 : 1) &&
           item->typeface == left->typeface && item->script == left->script;
}

TextLayout text_shape(Typefaces *typefaces, Font font, TextDirection direction, const char *text,
                      size_t length) {
    Shaper shaper = {.typefaces = typefaces,
                     .font = font,
                     .layout = {.face = font.face, .text = text, .length = length},
                     .codepoints = memory_new(length + 1, sizeof(uint32_t)),
                     .items = memory_new(length + 1, sizeof(Item)),
                     .order = memory_new(length + 1, sizeof(FriBidiStrIndex)),
                     .ascii = utf8_ascii_length(text, length) == length};
    find_characters(&shaper);
    choose_typefaces(&shaper);
    if (!shaper.ascii)
        order_characters(&shaper, direction);
    const size_t count = shaper.layout.characters.count;
    for (size_t place = 0; place < count;) {
        size_t end = place + 1;
        while (end < count && continues_run(&shaper, end))
            end++;
        add_run(&shaper, place, end - place);
        place = end;
    }
    free(shaper.codepoints);
    free(shaper.items);
    free(shaper.order);
    return shaper.layout;
}
