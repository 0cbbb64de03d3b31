/* What a scene is handed: the services that all games share, and its own game's keys, history and
 * leader board entry. The shell owns the Host, which outlives the scene. A Host never calls the
 * shell: what only the shell can do waits as a request until the current pass is over. Strings are
 * copied. */
#pragma once

#include "engine/file_request.h"
#include "engine/game.h"
#include "engine/history.h"
#include "engine/keymap.h"
#include "engine/result_entry.h"
#include "engine/speaker.h"
#include "ui/message.h"

typedef struct Journal Journal;
typedef struct DailyRecord DailyRecord;

/* A dialog of the scene's own. Esc closes it too. */
typedef struct {
    const char *title;
    /* Of the body, at most 860 x 470. */
    float width;
    float height;
    /* False closes it. See ui_dialog_buttons. */
    bool (*on_draw)(void *context, Ui *ui, Rect body);
    /* Optional. Called exactly once, after it has gone. */
    void (*on_close)(void *context);
    void *context;
    /* NULL, or a constant: the control that starts with the focus. */
    const char *focus;
} DialogRequest;

typedef enum {
    REQUEST_ACTION,
    REQUEST_FILE,
    REQUEST_BOARD,
    REQUEST_OPEN,
    REQUEST_PROGRESS,
} RequestKind;

/* It owns its strings. */
typedef struct {
    RequestKind kind;
    int action;
    FileRequest file;
    BoardKind board;
    char *path;
    char *text; /* NULL to read the path */
} HostRequest;

struct Host {
    /* The same for every game. */
    Ui *ui; /* for `now`, the focus and the clipboard outside `draw` */
    Toast *toast;
    DialogStack *dialogs;
    const Speaker *speaker;
    Settings *settings;
    Profile *profile;
    Boards *boards;
    Journal *journal;
    DailyRecord *dailies;
    Random *seeds;
    const char *saves_folder;

    const Game *game;
    Scene *scene; /* NULL until it is made */
    Keymap keys;
    History history;
    ResultEntry result;
    bool putting_by;          /* the game that is being replaced just now: see host_game_waits */
    GameOutcome last_outcome; /* without its replay */
    Buffer last_picture;      /* which that points to */
    ARRAY(HostRequest) requests;
};

/* `shared` has the members that are the same for every game. */
void host_init(Host *host, const Host *shared, const Game *game);
void host_free(Host *host);

/* A seed for a new game, small enough to read out. */
uint64_t host_seed(Host *host);

void host_play(Host *host, const Sound *sound);
void host_toast(Host *host, const char *format, ...) PRINTF_LIKE(2, 3);
void host_alert(Host *host, const char *title, const Error *error);
void host_ask(Host *host, const Question *question);
void host_dialog(Host *host, const DialogRequest *request);

/* A name to write that ends in another kind of file which this game writes goes to the scene's
 * `write_file` or is saved as a game, and `on_choose` is not called. */
void host_ask_file(Host *host, const FileRequest *request);

/* Tells the player that a file is on the disk, and where: "Saved as “a.w” in ~/course". `verb` is
 * "Saved" or "Exported". `remark` is "", or carries the sentence on. */
void host_file_written(Host *host, const char *verb, const char *path, const char *remark);

/* At the first move of a game, once, while the scene's `share` is that game's. */
void host_game_began(Host *host);

/* For every game that ends, ranked or not, once: a save should remember that it was reported. */
void host_game_ended(Host *host, const GameOutcome *outcome);

/* Whether a game that is making way for another will be offered again, and so has not ended: it is
 * being put by, or is a daily game whose first try is open. */
bool host_game_waits(const Host *host, const Share *share);

/* Opens the Progress screen, once the current pass is over. */
void host_show_progress(Host *host);

/* For a ranked game that has ended, once: a save should remember that it was offered. The scene's
 * end card then has host->result draw itself, and host_keep_for_undo or a new game ends it. */
void host_begin_result(Host *host, const Result *result);
void host_show_board(Host *host, const BoardKind *kind);

/* What the scene would save, and that state as a whole save. The caller releases them. */
cJSON *host_state(const Host *host);
cJSON *host_save(const Host *host);

/* Call before throwing the game away other than by an ACTION_REPLACES action, such as on a change
 * of options. Ask about edited documents first: see documents.h. */
void host_keep_for_undo(Host *host);

/* Opens a file or folder, or text as if it were a file of that name, in whichever game claims it.
 */
void host_open_path(Host *host, const char *path);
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
 * resumes. */
void host_pause_banner(Host *host, Rect board, int action);

/* For the shell: takes the oldest request, which it then releases. False if there is none. */
bool host_next_request(Host *host, HostRequest *request);
void host_request_free(HostRequest *request);
