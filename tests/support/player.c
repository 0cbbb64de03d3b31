#include "support/player.h"

#include "app/shell.h"
#include "base/str.h"
#include "platform/clock.h"
#include "platform/stroke.h"
#include "platform/task.h"

#include <ctype.h>

struct Player {
    App *app;
    const char *saves;
    int64_t now;
    int sounds;
    const Sound *last_sound;
    Buffer text;
};

static Player *starting;

static void count_sound(void *context, const Sound *sound, int volume) {
    Player *player = context;
    player->sounds++;
    player->last_sound = sound;
}

static void frame(Player *player) {
    app_frame(player->app, player->now);
    app_housekeep(player->app, player->now);
}

static ExitStatus open_without_window(const Launch *launch, Console *console) {
    Error error;
    Player *player = starting;
    player->app = app_create(player->saves, player->now, &error);
    assert_ok(player->app != NULL, &error);
    player->app->draw->keeps_labels = true;
    player->app->seeds = random_seeded((uint64_t)player->now);
    app_set_speaker(player->app, count_sound, player);
    assert_ok(app_launch(player->app, launch, console, &error), &error);
    frame(player);
    return EXIT_YES;
}

static void start(Player *player, const char *const *arguments) {
    Console console = {stdin, stdout, stderr};
    int count = 0;
    while (arguments[count])
        count++;
    starting = player;
    assert_int_equal(command_line_run(count, arguments, &console, open_without_window), EXIT_YES);
    assert_non_null(player->app);
}

Player *player_start_in(const char *saves_folder, const char *const *arguments) {
    static int players;
    Player *player = NEW(Player);
    player->now = 1000 + players++;
    player->saves =
        saves_folder ? saves_folder : scratch_path(format_label("saves-%d", players).text);
    start(player, arguments);
    return player;
}

Player *player_start_with(const char *const *arguments) {
    return player_start_in(NULL, arguments);
}

void player_restart(Player *player) {
    app_destroy(player->app);
    player->now += 1000;
    start(player, (const char *const[]){NULL});
}

void player_quit(Player *player) {
    app_destroy(player->app);
    buffer_free(&player->text);
    free(player);
}

App *player_app(Player *player) {
    return player->app;
}

void player_send(Player *player, Event event) {
    app_handle(player->app, &event, player->now);
    frame(player);
}

static Key parse(const char *name, size_t length) {
    const Key key = key_parse(name, length);
    if (!key)
        fail_msg("no such key: %.*s", (int)length, name);
    return key;
}

void player_hold(Player *player, const char *key) {
    player_send(player, (Event){EVENT_KEY_DOWN, parse(key, strlen(key))});
}
void player_release(Player *player, const char *key) {
    player_send(player, (Event){EVENT_KEY_UP, parse(key, strlen(key))});
}

void player_press(Player *player, const char *keys) {
    while (*keys) {
        const size_t length = strcspn(keys, ",");
        const Key key = parse(keys, length);
        player_send(player, (Event){EVENT_KEY_DOWN, key});
        player_send(player, (Event){EVENT_KEY_UP, key});
        keys += length + strspn(keys + length, ", ");
    }
}

/* As the system sends it: the key, then its text if text input was on. */
void player_type(Player *player, const char *text) {
    while (*text) {
        size_t length = 1;
        while ((text[length] & 0xC0) == 0x80)
            length++;
        const Label character = format_label("%.*s", (int)length, text);
        const Key key = *text == '\n'   ? KEY_ENTER
                        : *text == '\t' ? KEY_TAB
                        : length == 1   ? (Key)toupper(*text)
                                        : 'N';
        const bool typing = app_window_state(player->app).typing;
        app_handle(player->app, &(Event){EVENT_KEY_DOWN, key}, player->now);
        if (typing && key < KEY_LEFT)
            app_handle(player->app, &(Event){EVENT_TEXT, .text = character.text}, player->now);
        player_send(player, (Event){EVENT_KEY_UP, key});
        text += length;
    }
}

void player_drag(Player *player, Vec from, Vec to) {
    player_send(player, (Event){EVENT_POINTER_MOVE, .position = from});
    player_send(player, (Event){EVENT_POINTER_DOWN, .position = from, .clicks = 1});
    for (int step = 1; step <= 8 && (from.x != to.x || from.y != to.y); step++) {
        player_send(player,
                    (Event){EVENT_POINTER_MOVE, .position = vec_lerp(from, to, (float)step / 8)});
    }
    player_send(player, (Event){EVENT_POINTER_UP, .position = to, .clicks = 1});
}

void player_click(Player *player, Vec at) {
    player_drag(player, at, at);
}

Vec player_find_text(Player *player, const char *text) {
    const DrawList *list = player->app->draw;
    for (size_t i = list->labels.count; i-- > 0;) {
        const DrawnLabel *label = &list->labels.items[i];
        if (!string_equal(list->label_text.chars + label->offset, text))
            continue;
        return (Vec){rect_center(label->rect).x * list->scale,
                     rect_center(label->rect).y * list->scale};
    }
    fail_msg("\"%s\" is not on the screen:\n%s", text, player_screen(player));
    return (Vec){0};
}

void player_click_text(Player *player, const char *text) {
    player_click(player, player_find_text(player, text));
}

/* By keys, so that a menu too long for the window still works. A label's final ellipsis may be left
 * out. */
void player_menu(Player *player, const char *path) {
    player_send(player, (Event){EVENT_KEY_DOWN, KEY_ALT | (Key)path[0]});
    for (const char *step = strchr(path, '/'); step; step = strchr(step + 1, '/')) {
        const Label wanted = format_label("%.*s", (int)strcspn(step + 1, "/"), step + 1);
        MenuModel model = menu_model_build(&player->app->actions,
                                           format_label("%.*s", (int)(step - path), path).text);
        int index = 0;
        while (index < model.count &&
               !string_equal(model.items.items[index].label.text, wanted.text) &&
               !string_equal(model.items.items[index].label.text,
                             format_label("%s…", wanted.text).text)) {
            index++;
        }
        if (index == model.count)
            fail_msg("\"%s\" is not in the menu:\n%s", wanted.text, player_screen(player));
        if (model.items.items[index].disabled)
            fail_msg("\"%s\" is disabled: %s", wanted.text, model.items.items[index].disabled);
        menu_model_free(&model);
        while (index-- > 0)
            player_press(player, "Down");
        player_press(player, "Enter");
    }
}

void player_drop(Player *player, const char *path) {
    player_send(player, (Event){EVENT_DROP, .text = path});
}

void player_resize(Player *player, int width, int height) {
    app_resize(player->app, width, height, 1);
    frame(player);
}

void player_wait(Player *player, int ms) {
    for (const int64_t end = player->now + ms; player->now < end; frame(player)) {
        player->now = CLAMP(app_next_frame(player->app), player->now + 1, end);
    }
}

void player_stall(Player *player, int ms) {
    player->now += ms;
    frame(player);
}

/* The clock stands still while workers run. Otherwise the time at which their answer shows, and
 * with it the state of every motion, would depend on how busy the machine is. */
static void let_workers_finish(Player *player) {
    int ended = task_wait_for_all();
    int ended_before;
    do {
        ended_before = ended;
        frame(player);
        ended = task_wait_for_all();
    } while (ended != ended_before);
}

void player_wait_for_text(Player *player, const char *part) {
    const int64_t deadline = clock_ms() + 60000;
    while (!player_sees(player, part) && clock_ms() < deadline) {
        let_workers_finish(player);
        if (!player_sees(player, part))
            player_wait(player, 16);
    }
    assert_sees(player, part);
}

const char *player_screen(Player *player) {
    const DrawList *list = player->app->draw;
    buffer_clear(&player->text);
    for (size_t i = 0; i < list->labels.count; i++)
        buffer_printf(&player->text, "%s\n", list->label_text.chars + list->labels.items[i].offset);
    return buffer_text(&player->text);
}

bool player_sees(Player *player, const char *part) {
    return strstr(player_screen(player), part) != NULL;
}
bool player_is_at_rest(const Player *player) {
    return app_next_frame(player->app) == INT64_MAX;
}
int player_sounds(const Player *player) {
    return player->sounds;
}
const Sound *player_last_sound(const Player *player) {
    return player->last_sound;
}
const char *player_saves_folder(const Player *player) {
    return player->saves;
}
Scene *player_scene(Player *player) {
    return player->app->switcher.front == player->app->switcher.home
               ? NULL
               : player->app->switcher.front->host.scene;
}

const char *player_state(Player *player) {
    assert_non_null(player_scene(player));
    cJSON *state = host_state(&player->app->switcher.front->host);
    char *text = json_print(state, false);
    cJSON_Delete(state);
    return keep_until_exit(text);
}

const char *player_show(Player *player, const char *path) {
    Error error;
    Buffer text = {0};
    assert_non_null(player_scene(player));
    const Game *game = player->app->switcher.front->host.game;
    cJSON *state = host_state(&player->app->switcher.front->host);
    cJSON *json = cJSON_CreateObject();
    json_add_string(json, "game", game->id);
    assert_ok(game->show(state, json, &text, &error), &error);
    const char *value = json_at(json, path);
    buffer_free(&text);
    cJSON_Delete(json);
    cJSON_Delete(state);
    return value;
}

void player_save(Player *player, const char *name) {
    player_press(player, "Ctrl+Shift+G");
    player_type(player, name);
    player_press(player, "Enter");
    if (player_sees(player, "Replace the file?"))
        player_press(player, "Enter");
    assert_sees(player, "Saved as");
}

void player_load(Player *player, const char *name) {
    player_press(player, "Ctrl+O");
    player_type(player, name);
    player_press(player, "Enter");
}
