#include "ui/pad_keyboard.h"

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

static Label letter_at(const PadKeyboard *keyboard, int col, int row) {
    const char letter = LETTERS[row][col];
    return format_label("%c", keyboard->capitals ? toupper((unsigned char)letter) : letter);
}

static void draw_key(Ui *ui, Rect rect, const char *label, bool chosen) {
    draw_round(ui->draw, rect, CONTROL_RADIUS - 2, chosen ? ui->theme->accent : ui->theme->sunken);
    ui_label_colored(ui, rect, STYLE_STRONG, ALIGN_CENTER,
                     chosen ? ui->theme->on_accent : ui->theme->ink, label);
}

void pad_keyboard_draw(const PadKeyboard *keyboard, Ui *ui, Rect room) {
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

static Event key_event(Key key) {
    return (Event){.kind = EVENT_KEY_DOWN, .key = key};
}

static Event run_command(PadKeyboard *keyboard, int command) {
    switch (command) {
    case COMMAND_SPACE: return (Event){.kind = EVENT_TEXT, .text = " "};
    case COMMAND_ERASE: return key_event(KEY_BACKSPACE);
    case COMMAND_DONE: return key_event(KEY_ENTER);
    default: keyboard->capitals = !keyboard->capitals; return (Event){.kind = EVENT_NONE};
    }
}

static Event press_chosen(PadKeyboard *keyboard) {
    if (keyboard->row == COMMAND_ROW)
        return run_command(keyboard, keyboard->col / COMMAND_COLS);
    keyboard->typed = letter_at(keyboard, keyboard->col, keyboard->row);
    return (Event){.kind = EVENT_TEXT, .text = keyboard->typed.text};
}

bool pad_keyboard_take(PadKeyboard *keyboard, Key button, Event *typed) {
    const int stride = keyboard->row == COMMAND_ROW ? COMMAND_COLS : 1;
    *typed = (Event){.kind = EVENT_NONE};
    switch (button) {
    case KEY_PAD_LEFT: keyboard->col = (keyboard->col + COLS - stride) % COLS; break;
    case KEY_PAD_RIGHT: keyboard->col = (keyboard->col + stride) % COLS; break;
    case KEY_PAD_UP: keyboard->row = (keyboard->row + ROWS - 1) % ROWS; break;
    case KEY_PAD_DOWN: keyboard->row = (keyboard->row + 1) % ROWS; break;
    case KEY_PAD_X: *typed = run_command(keyboard, COMMAND_ERASE); break;
    case KEY_PAD_Y: *typed = run_command(keyboard, COMMAND_SPACE); break;
    case KEY_PAD_START: *typed = run_command(keyboard, COMMAND_DONE); break;
    case KEY_PAD_A: *typed = press_chosen(keyboard); break;
    default: return false;
    }
    return true;
}
