#include "app/dialogs/code_dialog.h"

#include "app/shell.h"
#include "engine/share.h"
#include "games/games.h"
#include "ui/art.h"
#include "ui/text_field.h"

static const char FIELD[] = "Code";
static const Vec SIZE = {420, 156};

typedef struct {
    Dialog dialog;
    TextField field;
    char problem[ERROR_TEXT_SIZE];
} CodeDialog;

static Seat *read_code(App *app, const char *code, Share *share, Error *error) {
    for (int i = 0; i < games_count(); i++) {
        if (share_is_for(games_get(i)->id, code))
            return share_read(games_get(i)->id, code, share, error) ? &app->seats[i] : NULL;
    }
    error_set(error, code[0] ? "this is no game's code" : "type or paste a code first");
    return NULL;
}

static bool start(App *app, const char *code, Error *error) {
    Share share;
    Seat *seat = read_code(app, code, &share, error);
    if (!seat)
        return false;
    Scene *scene = seat_scene(seat);
    if (!scene->vtable->start_shared)
        return error_set(error, "%s has no codes", seat->host.game->title);
    cJSON *before = seat_state(seat);
    return seat_finish_change(seat, before, scene->vtable->start_shared(scene, &share, error));
}

static bool draw(Dialog *dialog, App *app, Rect body) {
    CodeDialog *own = (CodeDialog *)dialog;
    Ui *ui = &app->ui;
    char *problem = own->problem;
    const Reply reply = ui_dialog_buttons(ui, &body, "Play", NULL);
    if (ui_text_field(ui, ui_field(ui, &body, FIELD), FIELD, &own->field, NULL))
        problem[0] = '\0';
    body = rect_inset(rect_moved(body, 0, -SPACE_HALF), 0, -SPACE_HALF);
    if (problem[0])
        dialog_problem(ui, body, problem);
    else
        ui_paragraph(ui, body, STYLE_MUTED, ALIGN_LEFT, 0,
                     "Each game shows its code at the bottom right. The same code gives the same "
                     "maze, bricks or secret.");
    if (reply != REPLY_CONFIRM)
        return reply == REPLY_NONE;
    Error error;
    if (start(app, text_edit_text(&own->field.edit), &error))
        return false;
    error_sentence(&error, own->problem, sizeof own->problem);
    return true;
}

static void release(Dialog *dialog, App *app) {
    (void)app;
    text_edit_free(&((CodeDialog *)dialog)->field.edit);
}

void code_dialog_open(App *app, const char *code) {
    CodeDialog *own = NEW(CodeDialog);
    own->dialog = (Dialog){.title = format_label("Play a code"),
                           .size = SIZE,
                           .draw = draw,
                           .release = release,
                           .focus = FIELD};
    text_edit_set(&own->field.edit, code);
    dialog_open(app, &own->dialog);
}

void code_dialog_offer_clipboard(App *app) {
    Share share;
    const Label code = format_label("%s", ui_clipboard(&app->ui));
    if (read_code(app, code.text, &share, NULL))
        code_dialog_open(app, code.text);
}
