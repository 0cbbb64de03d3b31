/* Keeps layouts from frame to frame, since nearly all of a frame's text was in the last one. */
#include "base/hash.h"
#include "base/utf8.h"
#include "platform/font_parts.h"
#include "platform/text_shape.h"

#include <string.h>

enum {
    SPARE_BYTES = MIB / 2,
    KEPT_PASSES = 4,
    FIRST_PART = 256,
};

typedef struct {
    TextLayout layout;
    uint64_t style;
    uint64_t used; /* in which pass */
    char text[];
} Entry;

static size_t entry_bytes(const Entry *entry) {
    const TextLayout *layout = &entry->layout;
    return sizeof *entry + layout->length + layout->runs.capacity * sizeof(TextRun) +
           layout->glyphs.capacity * sizeof(TextGlyph) +
           layout->characters.capacity * sizeof(TextCharacter);
}

static void free_entry(void *value) {
    Entry *entry = value;
    ARRAY_FREE(&entry->layout.runs);
    ARRAY_FREE(&entry->layout.glyphs);
    ARRAY_FREE(&entry->layout.characters);
    free(entry);
}

void layout_cache_free(LayoutCache *cache) {
    table_free(&cache->entries, free_entry);
}

/* What is on the screen stays, however much that is. */
void layout_cache_trim(LayoutCache *cache) {
    cache->pass++;
    if (cache->added_bytes < SPARE_BYTES)
        return;
    Table kept = {0};
    size_t bytes = 0;
    for (size_t i = 0; i < cache->entries.capacity; i++) {
        const TableSlot slot = cache->entries.slots[i];
        Entry *entry = slot.value;
        if (entry && entry->used + KEPT_PASSES >= cache->pass) {
            table_add(&kept, slot.key, entry);
            bytes += entry_bytes(entry);
        } else if (entry) {
            free_entry(entry);
        }
    }
    table_free(&cache->entries, NULL);
    cache->entries = kept;
    /* Much that was kept may soon be stale, so it brings the next sweep nearer. */
    cache->added_bytes = bytes / 2;
}

static bool holds(const Entry *entry, uint64_t style, const char *text, size_t length) {
    return entry->style == style && entry->layout.length == length &&
           memcmp(entry->text, text, length) == 0;
}

const TextLayout *text_layout(Fonts *fonts, Font font, TextDirection direction, const char *text,
                              size_t length) {
    LayoutCache *cache = &fonts->layouts;
    const uint64_t style =
        hash_mix(0, ((uint64_t)direction * FACE_COUNT + font.face) * 2 + font.tabular);
    if (length == 0)
        text = "";
    uint64_t key = hash_bytes(style, text, length);
    Entry *entry = table_find(&cache->entries, key);
    while (entry && !holds(entry, style, text, length))
        entry = table_find(&cache->entries, ++key);
    if (!entry) {
        entry = memory_new(1, sizeof *entry + length + 1);
        memcpy(entry->text, text, length);
        entry->style = style;
        entry->layout = text_shape(&fonts->typefaces, font, direction, entry->text, length);
        table_add(&cache->entries, key, entry);
        cache->added_bytes += entry_bytes(entry);
    }
    entry->used = cache->pass;
    return &entry->layout;
}

static size_t fitting_part(const TextLayout *layout, float size, float width) {
    if (layout->width * size <= width)
        return layout->length;
    float used = 0;
    for (size_t i = 0; i < layout->characters.count; i++) {
        const TextCharacter *character = &layout->characters.items[i];
        used += character->right - character->left;
        if (used * size > width)
            return character->start;
    }
    return layout->length;
}

size_t text_fitting_length(Fonts *fonts, Font font, const char *text, size_t length, float width) {
    for (size_t part = FIRST_PART;; part *= 2) {
        const size_t shaped = part < length ? utf8_previous(text, part) : length;
        const TextLayout *layout = text_layout(fonts, font, TEXT_LABEL, text, shaped);
        const size_t fits = fitting_part(layout, font.size, width);
        if (fits < shaped || shaped == length)
            return fits;
    }
}
