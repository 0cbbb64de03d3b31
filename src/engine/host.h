/* What a scene may ask of the shell. The shell owns the Host, which outlives the scene. Strings and
 * requests are copied. Dialogs open after the current event, and answer through a callback. */
#pragma once

#include "engine/board.h"
#include "engine/game.h"
#include "engine/settings.h"
#include "platform/audio.h"
#include "ui/widgets.h"

enum {
    MAX_ANSWERS = 3,
    ANSWER_CANCEL = -1,
};

typedef struct {
    const char *title;
    const char *message;
    const char *answers[MAX_ANSWERS]; /* the first is the default; a Cancel button is added */
    void (*answered)(Scene *scene, int answer); /* its position, or ANSWER_CANCEL */
} Question;

typedef enum { FILE_TO_OPEN, FILE_TO_WRITE, FOLDER_TO_OPEN } FilePurpose;

/* The dialog with an empty name field. It asks before a file is replaced. */
typedef struct {
    FilePurpose purpose;
    /* "Export maze", "Export" */
    const char *title;
    const char *verb;
    const char *extensions; /* those listed, as ".svg .png"; the first is added to a name to write
                               that has none */
    const char *folder;     /* where a bare name goes; NULL for the saves folder */
    bool (*chosen)(Scene *scene, const char *path,
                   Error *error); /* on false the dialog stays, with the error */
} FileRequest;

/* A dialog of the scene's own. Esc closes it too. */
typedef struct {
    const char *title;
    /* of the body, at most 860 x 470 */
    float width;
    float height;
    bool (*draw)(Scene *scene, Ui *ui, Rect body); /* false closes it; see ui_dialog_buttons */
    const char *focus; /* NULL, or a constant: the control that starts with the focus */
} DialogRequest;

/* A finished game, for its leader board. */
typedef struct {
    BoardKind board;
    int64_t score;
    int64_t tiebreak; /* between equal scores the smaller wins, then the earlier */
    Label detail;     /* "46 rows" */
    cJSON *replay;    /* NULL, or a state that `load` takes, kept with the entry; the shell takes it
                         over */
} Result;

/* The shell's side. Scenes call the functions below instead. */
typedef struct {
    void (*play)(Host *host, const Sound *sound);
    void (*toast)(Host *host, const char *text);
    void (*alert)(Host *host, const char *title, const char *message);
    void (*ask)(Host *host, const Question *question);
    void (*ask_file)(Host *host, const FileRequest *request);
    void (*dialog)(Host *host, const DialogRequest *request);
    void (*offer_result)(Host *host, const Result *result);
    void (*show_board)(Host *host, const BoardKind *kind);
    void (*keep_for_undo)(Host *host);
    void (*trigger)(Host *host, int action);
    void (*open_text)(Host *host, const char *name, const char *text);
    Label (*key)(const Host *host, int action);
} HostVtable;

struct Host {
    const HostVtable *vtable;
    const Game *game;
    Scene *scene; /* NULL until it is made */
    Ui *ui;       /* for `now`, the focus and the clipboard outside `draw` */
    Settings *settings;
    Profile *profile;
    Boards *boards;
    const char *saves_folder;
    Random *seeds;
};

/* A seed for a new game, small enough to read out. */
uint64_t host_seed(Host *host);

void host_play(Host *host, const Sound *sound);
void host_toast(Host *host, const char *format, ...)
    PRINTF_LIKE(2, 3); /* a line that shows for a few seconds */
void host_alert(Host *host, const char *title, const Error *error);
void host_ask(Host *host, const Question *question);
void host_ask_file(Host *host, const FileRequest *request);
void host_dialog(Host *host, const DialogRequest *request);

/* If the result makes the top ten, asks for the player's name after a moment, adds it and shows the
 * board. Offer only ranked games, and each once: a save should remember that it was offered. */
void host_offer_result(Host *host, const Result *result);
void host_show_board(Host *host, const BoardKind *kind);

/* Call before throwing the game away other than by an ACTION_REPLACES action, such as on a change
 * of options. */
void host_keep_for_undo(Host *host);

/* Opens text as if it were a file of that name, in whichever game claims it. */
void host_open_text(Host *host, const char *name, const char *text);

/* The key that the action has now, for a sentence such as "Press Space to go on"; "" if it has
 * none. */
Label host_key(const Host *host, int action);

/* Performs an action as a menu would, once the current pass is over. */
void host_trigger(Host *host, int action);

/* A button that does so, with the action's state, and its key in the tooltip. A NULL label is the
 * action's own. */
void host_button(Host *host, Rect rect, int action, const char *label, ButtonKind kind);

/* The card over a board that the player has paused, with the key and a button of the action that
 * resumes. `tip` is "", or carries on the sentence that names the key. */
void host_pause_banner(Host *host, Rect board, int action, const char *tip);
