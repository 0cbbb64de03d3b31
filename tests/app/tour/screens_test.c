/* Goes to every screen and dialog, and inspects its text in each theme at each size. `./run tour`
 * also keeps the pictures, by way of TOUR_PICTURES (a folder) and TOUR_ONLY (a part of the stops'
 * names). */
#include "app/perform.h"
#include "app/shell.h"
#include "app/tour/inspect.h"
#include "app/tour/stops.h"
#include "base/str.h"
#include "games/karel/classroom/class_files.h"
#include "games/maze/formats/png_encoder.h"
#include "games/tetris/scene/ranking.h"
#include "ui/state.h"

static const struct { int width, height; } SIZES[] = {{960, 600}, {1280, 720}, {3840, 2160}};
static const char *const THEME_NAMES[THEME_COUNT] = {"paper", "night", "contrast"};

static void press_until(Player *player, const char *step) {
    const char *text = strchr(step, '|') + 1;
    const Label keys = format_label("%.*s", (int)(text - 1 - step), step);
    int presses = 0;
    do {
        assert_true(presses++ < 200);
        for (const char *key = keys.text; *key;
             key += strcspn(key, ","), key += strspn(key, ", ")) {
            player_press(player, format_label("%.*s", (int)strcspn(key, ","), key).text);
            player_stall(player, 130);
        }
    } while (!player_sees(player, text));
}

static void fill_board(Player *player) {
    const TetrisOptions options = tetris_default_options(TETRIS_MARATHON);
    const BoardKind kind = tetris_ranking_board(&options);
    for (int i = 1; i <= BOARD_PLACES; i++) {
        BoardEntry entry = {"Player", (int64_t)i * i * 12300, .detail = {"150 rows"}};
        if (i % 2 == 0)
            strcpy(entry.name, "Second player");
        entry.when = 1700000000;
        boards_add(player_app(player)->boards, &kind, &entry);
    }
}

static void fill_days(Player *player) {
    const FirstTry maze = {TRY_WON, .text = {"0:48, three stars"}};
    const FirstTry dig = {TRY_LOST, .text = {"Not finished"}};
    App *app = player_app(player);
    for (int back = 0; back < 12; back++) {
        if (back != 6)
            daily_record_put(app->dailies, "maze", app->switcher.today - back, &maze);
        if (back % 4 == 0)
            daily_record_put(app->dailies, "tetris", app->switcher.today - back, &dig);
    }
    player_stall(player, 0);
}

static const char *packed(const char *sample) {
    const char *zip = scratch_path("for students.zip");
    assert_int_equal(quadrille("karel", "pack", scratch_path(sample), "-o", zip).status, 0);
    return zip;
}

static void take_step(Player *player, const char *step) {
    const char *rest = step + strcspn(step, " ") + 1;
    if (string_equal(step, "board"))
        fill_board(player);
    else if (string_equal(step, "days"))
        fill_days(player);
    else if (string_starts_with(step, "key "))
        player_press(player, rest);
    else if (string_starts_with(step, "type "))
        player_type(player, rest);
    else if (string_starts_with(step, "compose "))
        player_send(player, (Event){EVENT_COMPOSITION, .text = rest, .cursor = -1});
    else if (string_starts_with(step, "menu "))
        player_menu(player, rest);
    else if (string_starts_with(step, "click "))
        player_click_text(player, rest);
    else if (string_starts_with(step, "drop "))
        player_drop(player, scratch_path(rest));
    else if (string_starts_with(step, "zip "))
        player_drop(player, zip_of(rest, "line.py", LINE_STARTER));
    else if (string_starts_with(step, "pack "))
        player_drop(player, packed(rest));
    else if (string_starts_with(step, "save "))
        player_save(player, rest);
    else if (string_starts_with(step, "wait "))
        player_wait(player, (int)strtol(rest, NULL, 10));
    else if (string_starts_with(step, "see "))
        player_wait_for_text(player, rest);
    else if (string_starts_with(step, "until "))
        press_until(player, rest);
    else if (string_starts_with(step, "point "))
        player_send(player,
                    (Event){EVENT_POINTER_MOVE, .position = player_find_text(player, rest)});
    else
        fail_msg("no such step: %s", step);
}

static Player *go_to(const Stop *stop) {
    const char *arguments[16] = {0};
    char *words = keep_until_exit(string_copy(stop->command));
    int count = 0;
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " "))
        arguments[count++] = word;
    Player *player = player_start_with(arguments);
    for (int i = 0; i < STOP_STEPS && stop->steps[i]; i++)
        take_step(player, stop->steps[i]);
    return player;
}

static void keep_picture(const char *path, const uint32_t *pixels, int width, int height) {
    Error error;
    Buffer png = {0};
    uint8_t *bytes = memory_new((size_t)width * height, 3);
    for (int i = 0; i < width * height * 3; i++)
        bytes[i] = (uint8_t)(pixels[i / 3] >> (16 - i % 3 * 8));
    assert_true(
        maze_png_encode(bytes, width, height, 3, NULL, &(MazeSink){maze_sink_to_buffer, &png}));
    assert_ok(file_write(path, png.chars, png.length, &error), &error);
    buffer_free(&png);
    free(bytes);
}

/* High contrast is looked at with the patterns on. */
static void look_in_theme(Player *player, ThemeId theme, const char *name, Buffer *faults) {
    App *app = player_app(player);
    app->preferences.theme = (int)theme;
    app->preferences.patterns = theme == THEME_CONTRAST;
    perform_waiting(app);
    player_stall(player, 0);
    player_stall(player, MOTION_SLOW_MS);
    Painter painter = {0};
    uint32_t *pixels =
        memory_new((size_t)app->viewport.width * app->viewport.height, sizeof(uint32_t));
    painter_compare(&painter, app->draw);
    painter_paint(&painter, app->draw, (Canvas){pixels, app->viewport.width});
    inspect_contrast(app->draw, pixels, control_ink(&app->ui, "disabled"), faults);
    const char *folder = getenv("TOUR_PICTURES");
    if (folder) {
        char *path =
            string_printf("%s/%d-%s-%s.png", folder, app->viewport.width, THEME_NAMES[theme], name);
        keep_picture(path, pixels, app->viewport.width, app->viewport.height);
        free(path);
    }
    painter_free(&painter);
    free(pixels);
}

static void its_text_is_whole_and_legible(void **state) {
    const Stop *stop = *state;
    Player *player = go_to(stop);
    Buffer faults = {0};
    bool sound = true;
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        player_resize(player, SIZES[size].width, SIZES[size].height);
        player_stall(player, MOTION_SLOW_MS);
        inspect_layout(player_app(player)->draw, stop->has_long_text, &faults);
        for (int theme = 0; theme < THEME_COUNT && (size == 0 || getenv("TOUR_PICTURES")); theme++)
            look_in_theme(player, (ThemeId)theme, stop->name, &faults);
        if (faults.length > 0)
            fprintf(stderr, "%s at %d:\n%s", stop->name, SIZES[size].width, faults.chars);
        sound &= faults.length == 0;
        buffer_clear(&faults);
    }
    buffer_free(&faults);
    player_quit(player);
    assert_true(sound);
}

int main(void) {
    const char *only = getenv("TOUR_ONLY");
    ARRAY(struct CMUnitTest) tests = {0};
    for (int i = 0; i < SAMPLE_COUNT; i++)
        scratch_file(SAMPLES[i].name, SAMPLES[i].text);
    for (int i = 0; i < STOP_COUNT; i++) {
        if (only && !strstr(STOPS[i].name, only))
            continue;
        ARRAY_PUSH(&tests, (struct CMUnitTest){STOPS[i].name, its_text_is_whole_and_legible,
                                               .initial_state = (void *)&STOPS[i]});
    }
    const int failures = _cmocka_run_group_tests("tour", tests.items, tests.count, NULL, NULL);
    ARRAY_FREE(&tests);
    return failures;
}
