#include "platform/typeface.h"

#include "base/assets.h"
#include "base/str.h"

#include <unictype.h>
#include <uninorm.h>

extern const Asset embedded_fonts[];

/* As in FreeType, an index holds the face in its low half, and in its high half one of a variable
 * font's named instances, counted from 1. */
enum {
    INSTANCE_SHIFT = 16,
    FACE_MASK = (1 << INSTANCE_SHIFT) - 1,
};

static Typeface *add(Typefaces *typefaces, hb_blob_t *blob, int index) {
    unsigned length = 0;
    const char *bytes = hb_blob_get_data(blob, &length);
    Typeface *typeface = NEW(Typeface);
    typeface->blob = blob;
    typeface->file = (FontFile){.bytes = (const uint8_t *)bytes,
                                .length = length,
                                .index = index,
                                .number = (int)typefaces->all.count};
    ARRAY_PUSH(&typefaces->all, typeface);
    return typeface;
}

void typefaces_init(Typefaces *typefaces) {
    *typefaces = (Typefaces){0};
    for (int face = 0; face < FACE_COUNT; face++) {
        const Asset *asset = &embedded_fonts[face];
        add(typefaces,
            hb_blob_create((const char *)asset->bytes, (unsigned)asset->length,
                           HB_MEMORY_MODE_READONLY, NULL, NULL),
            0);
    }
}

void typefaces_free(Typefaces *typefaces) {
    for (size_t i = 0; i < typefaces->all.count; i++) {
        Typeface *typeface = typefaces->all.items[i];
        hb_font_destroy(typeface->shaper);
        hb_blob_destroy(typeface->blob);
        free(typeface->path);
        free(typeface);
    }
    ARRAY_FREE(&typefaces->all);
    table_free(&typefaces->answers, NULL);
    if (typefaces->system)
        system_fonts_close(typefaces->system);
}

hb_font_t *typeface_shaper(Typeface *typeface) {
    if (typeface->shaper)
        return typeface->shaper;
    const unsigned index = (unsigned)typeface->file.index;
    hb_face_t *face = hb_face_create(typeface->blob, index & FACE_MASK);
    typeface->shaper = hb_font_create(face);
    hb_face_destroy(face);
    if (index >> INSTANCE_SHIFT)
        hb_font_set_var_named_instance(typeface->shaper, (index >> INSTANCE_SHIFT) - 1);
    return typeface->shaper;
}

/* Joiners, direction marks and their like need no glyph. */
static bool covers(Typeface *typeface, const uint32_t *codepoints, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hb_codepoint_t glyph = 0;
        if (!hb_font_get_nominal_glyph(typeface_shaper(typeface), codepoints[i], &glyph) &&
            !uc_is_property_default_ignorable_code_point(codepoints[i]))
            return false;
    }
    return true;
}

/* Takes over `path`. A file that cannot be read gives a typeface that has no characters. */
static Typeface *open_file(Typefaces *typefaces, char *path, int index) {
    for (size_t i = FACE_COUNT; i < typefaces->all.count; i++) {
        Typeface *known = typefaces->all.items[i];
        if (known->file.index == index && string_equal(known->path, path)) {
            free(path);
            return known;
        }
    }
    Typeface *typeface = add(typefaces, hb_blob_create_from_file(path), index);
    typeface->path = path;
    return typeface;
}

/* Where the system has nothing, the answer is an embedded face, which lacks the character too. */
static Typeface *ask_system(Typefaces *typefaces, uint32_t codepoint, bool bold) {
    const uint64_t key = (uint64_t)codepoint * 2 + bold;
    Typeface *answer = table_find(&typefaces->answers, key);
    if (answer)
        return answer;
    if (!typefaces->system_tried)
        typefaces->system = system_fonts_open();
    typefaces->system_tried = true;
    int index = 0;
    char *path =
        typefaces->system ? system_fonts_find(typefaces->system, codepoint, bold, &index) : NULL;
    answer = path ? open_file(typefaces, path, index) : typefaces->all.items[FACE_REGULAR];
    table_add(&typefaces->answers, key, answer);
    return answer;
}

static Typeface *find(Typefaces *typefaces, Face face, Typeface *neighbour,
                      const uint32_t *codepoints, size_t count) {
    Typeface *const *embedded = typefaces->all.items;
    Typeface *const near[] = {embedded[face], neighbour, embedded[FACE_REGULAR],
                              embedded[FACE_MONO]};
    for (int i = 0; i < COUNT_OF(near); i++) {
        if (near[i] && covers(near[i], codepoints, count))
            return near[i];
    }
    for (size_t i = 0; i < count; i++) {
        Typeface *offered = ask_system(typefaces, codepoints[i], face == FACE_BOLD);
        if (covers(offered, codepoints, count))
            return offered;
    }
    return NULL;
}

/* HarfBuzz composes what it can, so a font with whole Korean syllables also serves text that spells
 * them in parts, as a Mac's file names do. If no font has a letter together with its marks, at
 * least the letter is shown. */
Typeface *typefaces_choose(Typefaces *typefaces, Face face, Typeface *neighbour,
                           const uint32_t *codepoints, size_t count) {
    size_t length = 0;
    uint32_t *composed =
        count > 1 ? u32_normalize(UNINORM_NFC, codepoints, count, NULL, &length) : NULL;
    Typeface *found =
        composed && length < count ? find(typefaces, face, neighbour, composed, length) : NULL;
    free(composed);
    if (!found)
        found = find(typefaces, face, neighbour, codepoints, count);
    if (!found && count > 1)
        found = find(typefaces, face, neighbour, codepoints, 1);
    return found ? found : typefaces->all.items[face];
}
