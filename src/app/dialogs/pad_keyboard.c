#include "app/shell.h"
#include "ui/art.h"

#include <ctype.h>

static const char *const LETTERS[] = {"1234567890-=", "qwertyuiop()", "asdfghjkl;{}",
                                      "zxcvbnm,./_:"};
static const char *const COMMANDS[] = {"Shift", "Space (Y)", "Erase (X)", "Done (Start)"};
enum { COMMAND_SHIFT, COMMAND_SPACE, COMMAND_ERASE, COMMAND_DONE };
enum {
    COLS = 12,
    COMMAND_ROW = COUNT_OF(LETTERS),
    ROWS = COMMAND_ROW + 1,
    COMMAND_COLS = COLS / COUNT_OF(COMMANDS),
};
static const float WIDTH = 568;

bool pad_keyboard_is_shown(const App *app) {
    return app->using_pad && ui_is_typing(&app->ui);
}

static Label letter_at(const PadKeyboard *keyboard, int col, int row) {
    const char letter = LETTERS[row][col];
    return format_label("%c", keyboard->capitals ? toupper((unsigned char)letter) : letter);
}

static void draw_key(Ui *ui, Rect rect, const char *label, bool chosen) {
    draw_round(ui->draw, rect, CONTROL_RADIUS - 2, chosen ? ui->theme->accent : ui->theme->sunken);
    ui_label_colored(ui, rect, STYLE_STRONG, ALIGN_CENTER,
                     chosen ? ui->theme->on_accent : ui->theme->ink, label);
}

void pad_keyboard_draw(App *app, Rect room) {
    Ui *ui = &app->ui;
    const PadKeyboard *keyboard = &app->pad_keyboard;
    const Rect card = layout_center(room, WIDTH, room.h);
    const Rect inside = rect_inset(card, SPACE, SPACE);
    ui_panel(ui, card, NULL);
    for (int row = 0; row < ROWS; row++) {
        const int count = row == COMMAND_ROW ? COUNT_OF(COMMANDS) : COLS;
        for (int col = 0; col < count; col++) {
            const Rect rect =
                layout_column(layout_row(inside, row, ROWS, SPACE_HALF), col, count, SPACE_HALF);
            const bool chosen = row == keyboard->row && col == keyboard->col * count / COLS;
            draw_key(ui, rect,
                     row == COMMAND_ROW ? COMMANDS[col] : letter_at(keyboard, col, row).text,
                     chosen);
        }
    }
}

static void run_command(App *app, int command) {
    if (command == COMMAND_SHIFT)
        app->pad_keyboard.capitals = !app->pad_keyboard.capitals;
    else if (command == COMMAND_SPACE)
        app_pass(app, &(Event){.kind = EVENT_TEXT, .text = " "});
    else
        app_pass(app, &(Event){.kind = EVENT_KEY_DOWN,
                               .key = command == COMMAND_ERASE ? KEY_BACKSPACE : KEY_ENTER});
}

bool pad_keyboard_take(App *app, const Event *event) {
    PadKeyboard *keyboard = &app->pad_keyboard;
    if (!pad_keyboard_is_shown(app))
        return false;
    const int stride = keyboard->row == COMMAND_ROW ? COMMAND_COLS : 1;
    switch (event->key) {
    case KEY_PAD_LEFT: keyboard->col = (keyboard->col + COLS - stride) % COLS; break;
    case KEY_PAD_RIGHT: keyboard->col = (keyboard->col + stride) % COLS; break;
    case KEY_PAD_UP: keyboard->row = (keyboard->row + ROWS - 1) % ROWS; break;
    case KEY_PAD_DOWN: keyboard->row = (keyboard->row + 1) % ROWS; break;
    case KEY_PAD_X: run_command(app, COMMAND_ERASE); break;
    case KEY_PAD_Y: run_command(app, COMMAND_SPACE); break;
    case KEY_PAD_START: run_command(app, COMMAND_DONE); break;
    case KEY_PAD_A:
        if (keyboard->row == COMMAND_ROW)
            run_command(app, keyboard->col / COMMAND_COLS);
        else
            app_pass(app, &(Event){.kind = EVENT_TEXT,
                                   .text = letter_at(keyboard, keyboard->col, keyboard->row).text});
        break;
    default: return false;
    }
    return true;
}
