#include "app/loop.h"

#include "app/chrome/logo.h"
#include "app/shell.h"
#include "base/file.h"
#include "base/path.h"
#include "base/str.h"
#include "platform/clock.h"
#include "platform/system.h"

enum {
    POINTER_FRAME_MS = 8,
    LONGEST_BATCH_MS = 30,
    ICON_SIDE = 64,
};

typedef struct {
    App *app;
    Window *window;
    Audio *audio;
    int64_t last_frame;
} Loop;

static char *saves_in(char *folder) {
    char *saves = folder ? path_join(folder, "saves") : NULL;
    free(folder);
    return saves;
}

char *loop_saves_folder(void) {
    char *folder = os_environment("QUADRILLE_SAVES");
    if (folder)
        return folder;
    folder = saves_in(system_program_folder());
    if (folder && file_info(folder).kind == FILE_FOLDER)
        return folder;
    free(folder);
    folder = saves_in(system_user_folder());
    return folder ? folder : string_copy("saves");
}

static void play_sound(void *audio, const Sound *sound, int volume_percent) {
    audio_play(audio, sound, volume_percent);
}

static bool show_frame(Loop *loop, Error *error) {
    int width = 0;
    int height = 0;
    float density = 1;
    window_size(loop->window, &width, &height, &density);
    app_resize(loop->app, width, height, density);
    loop->last_frame = clock_ms();
    window_show(loop->window, app_frame(loop->app, loop->last_frame));
    const WindowState state = app_window_state(loop->app);
    return window_apply(loop->window, &state, error);
}

static int64_t next_chore(Loop *loop) {
    const int64_t now = clock_ms();
    const int64_t housekeeping = app_housekeep(loop->app, now);
    const int audio = audio_rest(loop->audio);
    return audio >= 0 ? MIN(housekeeping, now + audio) : housekeeping;
}

/* The device takes a moment to open, so it is opened at a move in a game, ahead of the first sound.
 */
static bool may_lead_to_sound(App *app, const Event *event) {
    const bool pressed = event->kind == EVENT_POINTER_DOWN ||
                         (event->kind == EVENT_KEY_DOWN && !key_is_modifier(event->key));
    return pressed && !app->preferences.muted && app->preferences.volume > 0 &&
           !switcher_is_home(&app->switcher) && !app_is_covered(app) && !ui_is_typing(&app->ui);
}

/* Handles input until a frame is due: at once after a key or click, a little later after a mere
 * move of the pointer. */
static void wait_for_frame(Loop *loop) {
    int64_t due = INT64_MAX;
    for (Event event; !app_has_quit(loop->app);) {
        const int64_t chore = due == INT64_MAX ? next_chore(loop) : INT64_MAX;
        const int64_t frame = MIN(due, app_next_frame(loop->app));
        if (!window_next_event(loop->window, MIN(frame, chore), &event)) {
            if (clock_ms() >= frame)
                return;
            continue;
        }
        const int64_t now = clock_ms();
        app_handle(loop->app, &event, now);
        if (may_lead_to_sound(loop->app, &event))
            audio_warm_up(loop->audio);
        due = MIN(due, event.kind == EVENT_POINTER_MOVE
                           ? MAX(now, loop->last_frame + POINTER_FRAME_MS)
                           : now);
        if (now - due > LONGEST_BATCH_MS)
            return;
    }
}

static bool run_window(Loop *loop, Error *error) {
    if (!show_frame(loop, error))
        return false;
    Color *pixels = logo_pixels(loop->app->fonts, ICON_SIDE);
    window_set_icon(loop->window,
                    &(Image){.pixels = pixels, .width = ICON_SIDE, .height = ICON_SIDE});
    free(pixels);
    for (;;) {
        wait_for_frame(loop);
        if (app_has_quit(loop->app))
            return true;
        if (!show_frame(loop, error))
            return false;
        preferences_write_place(loop->app->settings, window_place(loop->window));
    }
}

ExitStatus loop_run(const Launch *launch, Console *console) {
    Error error;
    char *saves = loop_saves_folder();
    Loop loop = {.app = app_create(saves, clock_ms(), &error), .audio = audio_create()};
    bool succeeded = loop.app && app_launch(loop.app, launch, console, &error);
    if (succeeded) {
        const WindowState state = app_window_state(loop.app);
        app_set_speaker(loop.app, play_sound, loop.audio);
        loop.window = window_open(preferences_read_place(loop.app->settings), &state, &error);
        if (!loop.window)
            error_set(&error,
                      "quadrille: %s. \"quadrille --help\" lists what works without a window.",
                      error.message);
        succeeded = loop.window && run_window(&loop, &error);
    }
    /* A game that was never shown must not take the place of the one that waits to be resumed. */
    if (loop.app && !loop.window)
        app_forget_changes(loop.app);
    if (loop.app)
        app_destroy(loop.app);
    audio_destroy(loop.audio);
    if (loop.window)
        window_close(loop.window);
    free(saves);
    return succeeded ? EXIT_YES : console_fail(console, &error);
}
