#include "games/tetris/scene/view/presses.h"

#include "games/tetris/preferences.h"
#include "games/tetris/scene/actions.h"
#include "ui/art.h"

static const float LINE_HEIGHT = 24;

static const int ACTIONS[TETRIS_KEY_COUNT] = {
    [TETRIS_LEFT] = TETRIS_DO_LEFT,           [TETRIS_RIGHT] = TETRIS_DO_RIGHT,
    [TETRIS_DOWN] = TETRIS_DO_DOWN,           [TETRIS_TURN] = TETRIS_DO_TURN,
    [TETRIS_HARD_DROP] = TETRIS_DO_HARD_DROP, [TETRIS_SONIC_DROP] = TETRIS_DO_SONIC_DROP,
    [TETRIS_TURN_BACK] = TETRIS_DO_TURN_BACK, [TETRIS_TURN_HALF] = TETRIS_DO_TURN_HALF,
    [TETRIS_HOLD] = TETRIS_DO_HOLD,
};

static Label press_name(const Host *host, FinessePress press) {
    int action = ACTIONS[press.key];
    if (action == TETRIS_DO_HARD_DROP && tetris_prefs_switch(host->settings, TETRIS_SPACE_DROPS))
        action = TETRIS_DO_SPACE_DROP;
    const Label key = host_key(host, action);
    const char *name = key.text[0] ? key.text : TETRIS_ACTIONS[action].label;
    if (press.key == TETRIS_DOWN)
        return format_label("%s to row %d", name, press.line + 1);
    return format_label("%s%s", name, press.held ? " held" : "");
}

/* Returns the height that all the lines need. */
static float lay_out(Host *host, Rect room, Align align, const FinesseWay *way) {
    Ui *ui = host->ui;
    int lines = 0;
    Label names[FINESSE_MAX_PRESSES + 1];
    for (int i = 0; i < way->count; i++)
        names[i] = press_name(host, way->presses[i]);
    names[way->count] = press_name(host, (FinessePress){.key = TETRIS_HARD_DROP});
    for (int first = 0; first <= way->count; lines++) {
        const float height = (float)lines * LINE_HEIGHT;
        float width = ui_key_cap_width(ui, names[first].text);
        int end = first + 1;
        while (end <= way->count &&
               width + SPACE_HALF + ui_key_cap_width(ui, names[end].text) <= room.w)
            width += SPACE_HALF + ui_key_cap_width(ui, names[end++].text);
        if (height + LINE_HEIGHT > room.h) {
            first = end;
            continue;
        }
        const Rect line = {room.x, room.y + height, room.w, LINE_HEIGHT};
        Vec at = {align == ALIGN_RIGHT ? rect_right(line) - width : line.x, rect_center(line).y};
        for (; first < end; first++)
            at.x += ui_key_cap(ui, at, names[first].text) + SPACE_HALF;
    }
    return (float)lines * LINE_HEIGHT;
}

void tetris_presses_draw(Host *host, Rect room, Align align, const FinesseWay *way) {
    lay_out(host, room, align, way);
}

float tetris_presses_height(Host *host, float width, const FinesseWay *way) {
    return lay_out(host, (Rect){.w = width}, ALIGN_LEFT, way);
}

Label tetris_presses_wasted(int wasted) {
    return format_counted(wasted, "wasted key", "wasted keys");
}

void tetris_presses_draw_signal(Host *host, Rect *room, int wasted, const FinesseWay *shortest) {
    Ui *ui = host->ui;
    if (wasted == 0 || room->h < CAPTION_HEIGHT)
        return;
    const Label words = tetris_presses_wasted(wasted);
    const bool fits = ui_text_width(ui, STYLE_STRONG, words.text) <= room->w;
    const float height = CAPTION_HEIGHT + tetris_presses_height(host, room->w, shortest);
    Rect own = cut_bottom(room, fminf(room->h, height), 0);
    ui_label_colored(ui, cut_top(&own, CAPTION_HEIGHT, 0), STYLE_STRONG, ALIGN_RIGHT,
                     ui->theme->bad, fits ? words.text : "Finesse");
    tetris_presses_draw(host, own, ALIGN_RIGHT, shortest);
}
