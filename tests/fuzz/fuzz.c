/* The libFuzzer target for every reader. FUZZ_FILE is the name that each input is given: one below
 * "profile/" is found by a starting program, one below "class/" goes to class_fuzz.c, and any other
 * is opened as if dropped on the window. What loads is then drawn, played, saved and loaded again.
 */
#include "app/chrome/home.h"
#include "app/frame.h"
#include "app/perform.h"
#include "app/shell.h"
#include "app/today/calendar.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/str.h"
#include "class_fuzz.h"
#include "engine/save.h"
#include "games/karel/languages/source.h"
#include "games/tetris/fumen/fumen.h"
#include "games/tetris/solver/pattern.h"
#include "support/test.h"

#include <stdio.h>

static const BoardKind BOARD = {{"fuzz"}, {"Fuzz"}, SCORE_TIME};
static const Key SCRIPT[] = {KEY_SPACE, KEY_RIGHT, KEY_DOWN,   KEY_UP,   KEY_ENTER,
                             'H',       'U',       KEY_F1 + 9, KEY_ENTER};

static const char *file_name;
static const char *input_path;
static const char *saves;
static int64_t now = 1;

/* Every start shares one set of fonts, since making glyphs would take nearly all of its time. */
/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names */
Fonts *__real_fonts_create(Error *error);
Fonts *__wrap_fonts_create(Error *error) {
    static Fonts *fonts;
    if (!fonts)
        fonts = __real_fonts_create(error);
    return fonts;
}
void __wrap_fonts_destroy(Fonts *fonts) {}
/* NOLINTEND(bugprone-reserved-identifier) */

static void require(bool holds, const char *what, const Error *error) {
    if (holds)
        return;
    fprintf(stderr, "%s: %s\n", what, error->message);
    abort();
}

static App *start(void) {
    Error error;
    App *app = app_create(saves, now, &error);
    require(app != NULL, "the program does not start", &error);
    return app;
}

static void press(App *app, Key key) {
    app_handle(app, &(Event){EVENT_KEY_DOWN, key}, now += 150);
    app_handle(app, &(Event){EVENT_KEY_UP, key}, now);
}

static void save_and_load(GameSlot *slot) {
    Error error;
    Save save;
    cJSON *document = host_save(&slot->host);
    Text text = {json_print(document, false)};
    text.length = strlen(text.chars);
    require(save_parse(&text, &save, &error) &&
                slot->host.scene->vtable->load(slot->host.scene, save.state, &error),
            "its own save does not load", &error);
    save_free(&save);
    text_free(&text);
    cJSON_Delete(document);
}

static void play(App *app) {
    app_frame(app, now += 16);
    for (int i = 0; i < COUNT_OF(SCRIPT) && !app_is_covered(app); i++)
        press(app, SCRIPT[i]);
    app_frame(app, now += 100);
    dialogs_cancel_all(&app->dialogs);
    perform_waiting(app);
    save_and_load(app->switcher.front);
}

/* Each input has a program of its own, so that it alone reproduces a finding, and no worker is
 * still running when the fuzzer looks for leaks. */
static void stop(App *app) {
    app_forget_changes(app);
    app_destroy(app);
}

static void open_in_running_program(void) {
    Error error;
    App *app = start();
    if (open_path(&app->opener, input_path, &error) && dialogs_any(&app->dialogs)) {
        app_frame(app, now);
        press(app, KEY_ENTER); /* yes to opening a program that has an error */
    }
    if (app->switcher.front != app->switcher.home)
        play(app);
    stop(app);
}

/* The seeds' days are round this one. */
static void play_recorded_day(App *app) {
    app->switcher.today = 20815;
    home_set_today(app->switcher.home->host.scene, app->switcher.today);
    app_frame(app, now += 16);
    calendar_copy_result(&app->switcher, app->switcher.today - 1);
    press(app, 'C');
    app_frame(app, now += 16);
    press(app, KEY_ENTER);
    press(app, KEY_RIGHT);
    press(app, KEY_DOWN);
    app_frame(app, now += 16);
}

/* Every screen is laid out, and one of them drawn. */
static void start_with_profile(size_t length) {
    App *app = start();
    frame_settle(app);
    if (string_equal(file_name, "profile/daily.json"))
        play_recorded_day(app);
    for (GameSlot *slot = app->switcher.slots; slot < app->switcher.home; slot++) {
        switcher_show(&app->switcher, slot);
        frame_settle(app);
        press(app, KEY_RIGHT);
    }
    switcher_show(
        &app->switcher,
        &app->switcher.slots[length % (size_t)(app->switcher.home - app->switcher.slots)]);
    host_show_progress(&app->switcher.front->host);
    app_frame(app, now += 16);
    for (GameSlot *slot = app->switcher.slots; slot < app->switcher.home; slot++) {
        press(app, KEY_RIGHT);
        frame_settle(app);
    }
    press(app, KEY_ESCAPE);
    host_game_ended(&app->switcher.front->host, &(GameOutcome){.mode = BOARD, .score = 500});
    host_show_board(&app->switcher.front->host, &BOARD);
    app_frame(app, now += 16);
    boards_add(app->boards, &BOARD, &(BoardEntry){"name", 500});
    settings_set_int(app->settings, "fuzz", 1);
    stop(app);
    char *aside = string_printf("%s.damaged", input_path);
    file_remove(aside);
    free(aside);
}

/* Most inputs for a language do not compile. That is quick to learn, so only one in 16 of those
 * goes on to the editor.
 */
static bool is_worth_opening(const uint8_t *bytes, size_t length) {
    if (!language_of_file(file_name, NULL) || hash_bytes(0, bytes, length) % 16 == 0)
        return true;
    Text text = {0};
    KarelSource source = {0};
    const bool compiles = text_read_file(input_path, PROGRAM_MAX_BYTES, &text, NULL) &&
                          karel_source_compile_file(&source, input_path, text.chars, NULL);
    karel_source_free(&source);
    text_free(&text);
    return compiles;
}

/* Whatever is read must be written as a code that reads back. */
static void read_fumen(const uint8_t *bytes, size_t length) {
    Error error;
    Pattern pattern;
    Fumen fumen;
    char *text = string_copy_part((const char *)bytes, length);
    pattern_read(text, &pattern, NULL);
    if (fumen_read(text, &fumen, NULL)) {
        FumenQueue queue;
        fumen_queue_read(fumen.items[0].comment, &queue);
        char *code = fumen_write(&fumen);
        const size_t pages = fumen.count;
        fumen_free(&fumen);
        require(fumen_read(code, &fumen, &error) && fumen.count == pages,
                "its own fumen does not read back", &error);
        fumen_free(&fumen);
        free(code);
        if (hash_bytes(0, bytes, length) % 16 == 0)
            open_in_running_program();
    }
    free(text);
}

/* The fonts are never destroyed here, and fontconfig keeps some pointers as offsets, which the leak
 * checker cannot follow. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer's name */
const char *__lsan_default_suppressions(void) {
    return "leak:libfontconfig\n";
}

int LLVMFuzzerInitialize(
    int *argc, char ***argv) { /* NOLINT(readability-non-const-parameter): libFuzzer's form */
    file_name = getenv("FUZZ_FILE") ? getenv("FUZZ_FILE") : "input";
    saves = scratch_path("saves");
    input_path = scratch_file(keep_until_exit(path_join("saves", file_name)), "");
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    FILE *stream = os_open(input_path, "wb");
    if (!stream || fwrite(bytes, 1, length, stream) != length || fclose(stream) != 0)
        abort();
    if (string_starts_with(file_name, "profile/"))
        start_with_profile(length);
    else if (string_starts_with(file_name, "class/"))
        fuzz_class(path_name(file_name), input_path);
    else if (string_equal(file_name, "input.fumen"))
        read_fumen(bytes, length);
    else if (is_worth_opening(bytes, length))
        open_in_running_program();
    return 0;
}
