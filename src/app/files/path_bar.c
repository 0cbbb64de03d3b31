#include "app/files/path_bar.h"

#include "app/files/location.h"
#include "base/file.h"
#include "base/str.h"
#include "ui/art.h"
#include "ui/widgets.h"

static const char ELLIPSIS[] = "…";
static const float UP_WIDTH = 40;
static const float NAME_PADDING = 4;
static const float CHEVRON_ROOM = 16;
static const float CHEVRON_SIZE = 6;

/* The shown folder first, then each one above it as far as the place. */
static FileNames climb(const char *folder, const Place *place) {
    FileNames steps = {0};
    char *step = string_copy(folder);
    do {
        ARRAY_PUSH(&steps, step);
        step = place && string_equal(step, place->folder) ? NULL : location_parent(step);
    } while (step);
    return steps;
}

static const char *name_of(const char *step, const Place *place) {
    return place && string_equal(step, place->folder) ? place->name.text : location_name(step);
}

static float name_width(Ui *ui, TextStyle style, const char *name) {
    return ceilf(ui_text_width(ui, style, name)) + 2 * NAME_PADDING;
}

/* How many steps fit, counted from the shown folder. The rest become one ellipsis. */
static size_t count_fitting(Ui *ui, const FileNames *steps, const Place *place, float room) {
    const float ellipsis = name_width(ui, STYLE_MUTED, ELLIPSIS) + CHEVRON_ROOM;
    float used = name_width(ui, STYLE_STRONG, name_of(steps->items[0], place));
    size_t count = 1;
    for (; count < steps->count; count++) {
        used += name_width(ui, STYLE_MUTED, name_of(steps->items[count], place)) + CHEVRON_ROOM;
        const float reserved = count + 1 < steps->count ? ellipsis : 0;
        if (used + reserved > room)
            break;
    }
    return count;
}

static bool draw_link(Ui *ui, Rect *rest, const char *name, const char *folder) {
    const Rect rect = cut_left(rest, name_width(ui, STYLE_MUTED, name), 0);
    const Touch touch = ui_area(ui, "folder above", rect, AREA_FOCUSABLE);
    ui_tooltip(ui, folder);
    const Rect plate = rect_inset(rect, 0, SPACE_HALF);
    if (touch.hovered) {
        draw_round(ui->draw, plate, SPACE_HALF, touch.held ? ui->theme->tint : ui->theme->sunken);
        ui_set_cursor(ui, CURSOR_HAND);
    }
    if (touch.focused)
        ui_focus_ring(ui, plate, SPACE_HALF);
    ui_label(ui, rect, touch.hovered ? STYLE_BODY : STYLE_MUTED, ALIGN_CENTER, name);
    const Vec between = rect_center(cut_left(rest, CHEVRON_ROOM, 0));
    ui_chevron(ui, between, CHEVRON_SIZE, 1, 0, ui->theme->muted);
    return touch.clicked;
}

static char *draw_steps(Ui *ui, Rect rest, const char *folder, const Place *place) {
    FileNames steps = climb(folder, place);
    char *chosen = NULL;
    const size_t fitting = count_fitting(ui, &steps, place, rest.w);
    for (size_t i = MIN(fitting, steps.count - 1); i > 0; i--) {
        const char *step = steps.items[i];
        const char *name = i == fitting ? ELLIPSIS : name_of(step, place);
        if (draw_link(ui, &rest, name, step) && !chosen)
            chosen = string_copy(step);
    }
    ui_area(ui, "shown folder", rest, 0);
    ui_tooltip(ui, folder);
    ui_label(ui, rect_inset(rest, NAME_PADDING, 0), STYLE_STRONG, ALIGN_LEFT,
             name_of(folder, place));
    file_names_free(&steps);
    return chosen;
}

char *path_bar_draw(Ui *ui, Rect rect, const char *folder, const Place *place) {
    char *parent = folder ? location_parent(folder) : NULL;
    const char *disabled = parent ? NULL : "There is no folder above this";
    const bool up = ui_button(ui, cut_left(&rect, UP_WIDTH, SPACE), "↑", BUTTON_PLAIN, disabled);
    if (parent)
        ui_tooltip(ui, "The folder above (Alt+Up)");

    char *chosen = NULL;
    if (folder)
        chosen = draw_steps(ui, rect, folder, place);
    else
        ui_label(ui, rect_inset(rect, NAME_PADDING, 0), STYLE_STRONG, ALIGN_LEFT, place->name.text);
    if (!chosen && (up || ui_take_key(ui, KEY_ALT | KEY_UP)))
        return parent;
    free(parent);
    return chosen;
}
