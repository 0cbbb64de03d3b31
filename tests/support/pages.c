#include "support/pages.h"

#include "base/file.h"
#include "base/str.h"

static void take_in(Recorder *recorder, Vec point) {
    recorder->left = fminf(recorder->left, point.x);
    recorder->top = fminf(recorder->top, point.y);
    recorder->right = fmaxf(recorder->right, point.x);
    recorder->bottom = fmaxf(recorder->bottom, point.y);
}

static void stroke(Page *page, const PageLine *lines, size_t count, float width, Color color) {
    ((Recorder *)page)->ways += color != COLOR_BLACK;
    for (size_t i = 0; i < count; i++) {
        take_in((Recorder *)page, lines[i].from);
        take_in((Recorder *)page, lines[i].to);
    }
}

static void fill(Page *page, const Vec *corners, int count, Color color) {
    ((Recorder *)page)->arrows++;
    for (int i = 0; i < count; i++)
        take_in((Recorder *)page, corners[i]);
}

static void text(Page *page, const TextLayout *layout, float size, Vec at, Color color) {
    buffer_printf(&((Recorder *)page)->text, "[%.*s]", (int)layout->length, layout->text);
    take_in((Recorder *)page, at);
    take_in((Recorder *)page, (Vec){at.x + layout->width * size, at.y});
}

Recorder record_page(const Printout *printout, int index) {
    static const PageVtable VTABLE = {stroke, fill, text};
    static Fonts *fonts;
    fonts = fonts ? fonts : fonts_create(NULL);
    Recorder recorder = {{&VTABLE, fonts, printout->size}, .left = 1e9, .top = 1e9};
    Error error;
    assert_ok(printout->draw(printout->context, &recorder.page, index, &error), &error);
    keep_until_exit(recorder.text.chars);
    const float margin = 15 * 72 / 25.4;
    assert_true(recorder.left >= margin && recorder.right <= printout->size.x - margin);
    assert_true(recorder.top >= margin && recorder.bottom <= printout->size.y - margin);
    return recorder;
}

int count_in_file(const char *path, const char *part) {
    size_t length;
    const char *bytes = keep_until_exit(file_read(path, 16 * MIB, &length, NULL));
    int count = 0;
    assert_true(bytes && string_starts_with(bytes, "%PDF-"));
    for (size_t i = 0; i + strlen(part) <= length; i++)
        count += memcmp(bytes + i, part, strlen(part)) == 0;
    return count;
}
