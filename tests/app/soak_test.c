/* Seeded random keys, clicks, resizes and switches through the real input path. `./run soak` runs
 * it at length, by way of SOAK_EVENTS and SOAK_SEED. With SOAK_SAVES it also leaves saves of what
 * it reaches in that folder, for fuzzing. */
#include "app/shell.h"
#include "base/path.h"
#include "base/str.h"
#include "engine/save.h"
#include "platform/painter.h"
#include "support/player.h"

#include <errno.h>
#include <unistd.h>

enum {
    HANG_SECONDS = 30,
    WINDOWS = 10,
    GROWTH_LIMIT = 48 * MIB,
    LARGEST_SIDE = 2200,
};

/* Random typing makes random paths, so nothing outside the scratch folder can be reached. */
static const char *sandbox = "";

static bool is_inside(const char *path) {
    if (string_starts_with(path, sandbox) && !strstr(path, ".."))
        return true;
    errno = EACCES;
    return false;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's and the sanitizer's names */
FILE *__real_os_open(const char *path, const char *mode);
bool __real_os_list(const char *folder, OsVisit visit, void *context);
bool __real_os_make_folder(const char *path);
FILE *__wrap_os_open(const char *path, const char *mode) {
    return is_inside(path) ? __real_os_open(path, mode) : NULL;
}
bool __wrap_os_list(const char *folder, OsVisit visit, void *context) {
    return is_inside(folder) && __real_os_list(folder, visit, context);
}
bool __wrap_os_make_folder(const char *path) {
    return is_inside(path) && __real_os_make_folder(path);
}
__attribute__((weak)) size_t __sanitizer_get_current_allocated_bytes(void);
/* NOLINTEND(bugprone-reserved-identifier) */

static const char *const SAMPLES[][2] = {
    {"a.maze", "3 2\n0 0\n2 0\nL-|\nL__\n"},
    {"b.w", "Dimension: (5, 4)\nKarel: (1, 1) east\nBeeper: (2, 1) 3\nBeeperBag: 2\n"},
    {"C.java", "import stanford.karel.*;\npublic class C extends SuperKarel {\n"
               "  public void run() { int n = 0; while (true) { if (frontIsClear()) move(); else "
               "spin(n++ % 5); } }\n"
               "  void spin(int n) { turnLeft(); if (n > 0) spin(n - 1); }\n}\n"},
    {"d.py", "from karel.stanfordkarel import *\n\ndef main():\n    for i in range(9):\n        "
             "print(i)\n        move()\n"},
    {"e.quadrille", "{"},
    {"f.json",
     "{\"rows\": 3, \"cols\": 4, \"objects\": {\"2,1\": {\"token\": \"0-3\"}}, \"robots\": "
     "[{\"x\": 1, \"y\": 1, \"possible_initial_positions\": [[3, 2], [4, 3]]}]}"},
};

typedef struct {
    Player *player;
    App *app;
    Random random;
    int64_t now;
    int64_t events;
    Vec targets[256]; /* where the last frame had text */
    int target_count;
    Key held;
    Painter painter;
    uint32_t *pixels;
} Monkey;

static int below(Monkey *monkey, int bound) {
    return (int)random_below(&monkey->random, (uint32_t)bound);
}

static void send(Monkey *monkey, Event event) {
    monkey->events += event.kind != EVENT_KEY_UP && event.kind != EVENT_POINTER_UP &&
                      event.kind != EVENT_POINTER_MOVE;
    app_handle(monkey->app, &event, monkey->now);
}

static void press(Monkey *monkey, Key key) {
    send(monkey, (Event){EVENT_KEY_DOWN, key, .repeat = below(monkey, 30) == 0});
    if (below(monkey, 10) > 0) {
        send(monkey, (Event){EVENT_KEY_UP, key});
        return;
    }
    send(monkey, (Event){EVENT_KEY_UP, monkey->held});
    monkey->held = key;
}

/* Mostly those of the hint bar, so that games get somewhere before they are thrown away. */
static void press_a_game_key(Monkey *monkey) {
    const Keymap *keys = &monkey->app->switcher.front->host.keys;
    for (;;) {
        const int action = below(monkey, keys->count);
        const Binding *binding = &keys->bindings[action];
        const bool common =
            keys->actions[action].hint && !(keys->actions[action].flags & ACTION_REPLACES);
        if (binding->count == 0 || (!common && below(monkey, 12) > 0))
            continue;
        press(monkey, binding->keys[below(monkey, binding->count)]);
        return;
    }
}

static void press_any_key(Monkey *monkey) {
    const Key modifiers[] = {0, 0, 0, 0, KEY_SHIFT, KEY_CTRL, KEY_CTRL | KEY_SHIFT, KEY_ALT};
    const Key code = (Key)(below(monkey, 3) ? KEY_LEFT + below(monkey, KEY_PAD_BACK - KEY_LEFT + 1)
                                            : ' ' + below(monkey, 64));
    press(monkey, code | (key_is_pad(code) ? 0 : modifiers[below(monkey, COUNT_OF(modifiers))]));
}

static void type(Monkey *monkey) {
    const char *const texts[] = {"a", "b", "C", " ", "7",  "é", "金", "%s",
                                 "(", "}", ";", ":", "\"", "/", ".",  "move"};
    send(monkey, (Event){EVENT_TEXT, .text = texts[below(monkey, COUNT_OF(texts))]});
}

static Vec anywhere(Monkey *monkey) {
    const int x = below(monkey, monkey->app->viewport.width + 40) - 20;
    return (Vec){(float)x, (float)below(monkey, monkey->app->viewport.height + 40) - 20};
}

static void use_pointer(Monkey *monkey) {
    const bool aimed = monkey->target_count > 0 && below(monkey, 2);
    Event event = {EVENT_POINTER_MOVE,
                   .position = aimed ? monkey->targets[below(monkey, monkey->target_count)]
                                     : anywhere(monkey)};
    send(monkey, event);
    if (below(monkey, 6) == 0) {
        send(monkey, (Event){EVENT_WHEEL, .wheel = {0, (float)below(monkey, 9) - 4}});
        return;
    }
    event.kind = EVENT_POINTER_DOWN;
    event.button = (PointerButton)(below(monkey, 6) ? POINTER_LEFT : 1 + below(monkey, 2));
    event.clicks = below(monkey, 8) ? 1 : 2;
    send(monkey, event);
    event.kind = EVENT_POINTER_MOVE;
    for (int moves = below(monkey, 4) ? 0 : 3; moves > 0; moves--) {
        event.position = vec_lerp(event.position, anywhere(monkey), 0.2F);
        send(monkey, event);
        if (below(monkey, 8) == 0)
            press_a_game_key(monkey);
    }
    event.kind = EVENT_POINTER_UP;
    send(monkey, event);
}

static void use_menu(Monkey *monkey) {
    press(monkey, KEY_ALT | (Key) "GGGOOVH"[below(monkey, 7)]);
    for (int level = 0; level < 2 && monkey->app->menu_bar.is_open; level++) {
        for (int steps = below(monkey, 14); steps > 0; steps--)
            press(monkey, KEY_DOWN);
        press(monkey, KEY_ENTER);
    }
}

static void do_something_rare(Monkey *monkey) {
    char *path = path_join(sandbox, SAMPLES[below(monkey, COUNT_OF(SAMPLES))][0]);
    switch (below(monkey, 6)) {
    case 0:
        app_resize(monkey->app, 200 + below(monkey, LARGEST_SIDE - 200), 200 + below(monkey, 1200),
                   1);
        send(monkey, (Event){EVENT_REFRESH});
        break;
    case 1:
        send(monkey, (Event){EVENT_FOCUS_LOST});
        send(monkey, (Event){EVENT_FOCUS_GAINED});
        break;
    case 2:
        if (below(monkey, 4) == 0)
            send(monkey, (Event){EVENT_DROP, .text = path});
        break;
    case 3: press(monkey, KEY_CTRL | (Key)('1' + below(monkey, 4))); break;
    default: use_menu(monkey); break;
    }
    free(path);
}

static void do_something(Monkey *monkey) {
    const int choice = below(monkey, 200);
    const bool covered = app_is_covered(monkey->app);
    if (choice < 3)
        do_something_rare(monkey);
    else if (choice < 25 && covered)
        press(monkey, choice < 15 ? KEY_ESCAPE : KEY_ENTER);
    else if (choice < 90 && ui_is_typing(&monkey->app->ui))
        type(monkey);
    else if (choice < (covered ? 130 : 175))
        press_a_game_key(monkey);
    else if (choice < (covered ? 165 : 185))
        press_any_key(monkey);
    else
        use_pointer(monkey);
}

static void show_frame(Monkey *monkey) {
    const DrawList *list = app_frame(monkey->app, monkey->now);
    monkey->target_count = (int)MIN(list->labels.count, (size_t)COUNT_OF(monkey->targets));
    for (int i = 0; i < monkey->target_count; i++) {
        const Vec at = rect_center(list->labels.items[list->labels.count - 1 - (size_t)i].rect);
        monkey->targets[i] = (Vec){at.x * list->scale, at.y * list->scale};
    }
    if (below(monkey, 100) == 0 && painter_compare(&monkey->painter, list))
        painter_paint(&monkey->painter, list, (Canvas){monkey->pixels, LARGEST_SIDE});
    if (below(monkey, 20) == 0)
        app_housekeep(monkey->app, monkey->now);
}

/* Whatever state play reaches must make a save that loads. */
static void check_save(Monkey *monkey, uint64_t seed) {
    GameSlot *slot = monkey->app->switcher.front;
    if (slot == monkey->app->switcher.home)
        return;
    Error error;
    Buffer text = {0};
    cJSON *save = host_save(&slot->host);
    cJSON *shown = cJSON_CreateObject();
    if (!slot->host.game->show(cJSON_GetObjectItem(save, "state"), shown, &text, &error)) {
        fputs(json_print(save, false), stderr); /* cmocka would cut it short */
        fail_msg("seed %d, after %lld events: %s", (int)seed, (long long)monkey->events,
                 error.message);
    }
    const char *folder = getenv("SOAK_SAVES");
    if (folder) {
        char *path = string_printf("%s/%s-%d-%lld", folder, slot->host.game->id, (int)seed,
                                   (long long)monkey->events);
        char *json = json_print(save, false);
        FILE *stream = __real_os_open(path, "wb");
        assert_non_null(stream);
        fputs(json, stream);
        fclose(stream);
        free(json);
        free(path);
    }
    buffer_free(&text);
    cJSON_Delete(shown);
    cJSON_Delete(save);
}

static int64_t setting(const char *name, int64_t fallback) {
    const char *text = getenv(name);
    return text ? strtoll(text, NULL, 10) : fallback;
}

static void random_input_breaks_nothing(void **state) {
    const int64_t total = setting("SOAK_EVENTS", 12000);
    const uint64_t seed = (uint64_t)setting("SOAK_SEED", 1);
    for (int i = 0; i < COUNT_OF(SAMPLES); i++)
        scratch_file(SAMPLES[i][0], SAMPLES[i][1]);
    Monkey monkey = {player_start(NULL), .random = random_seeded(seed), .now = 10000,
                     .pixels = memory_new((size_t)LARGEST_SIDE * LARGEST_SIDE, sizeof(uint32_t))};
    monkey.app = player_app(monkey.player);
    sandbox = keep_until_exit(path_folder(scratch_path("any")));

    /* Large games come and go, so it is the least memory in use during each stretch that must not
     * climb. */
    size_t floors[WINDOWS + 1] = {0};
    while (monkey.events < total) {
        size_t *floor = &floors[monkey.events * WINDOWS / total];
        alarm(HANG_SECONDS);
        for (int burst = 1 + below(&monkey, 16); burst > 0; burst--) {
            monkey.now += below(&monkey, 100) ? below(&monkey, 60) : 2000;
            do_something(&monkey);
        }
        show_frame(&monkey);
        if (below(&monkey, 30) == 0)
            check_save(&monkey, seed);
        const size_t used =
            __sanitizer_get_current_allocated_bytes ? __sanitizer_get_current_allocated_bytes() : 0;
        *floor = *floor ? MIN(*floor, used) : used;
    }
    player_quit(monkey.player);
    alarm(0);
    painter_free(&monkey.painter);
    free(monkey.pixels);
    for (int i = 0; i < WINDOWS && floors[i]; i++)
        print_message("%.1f MiB%s", (double)floors[i] / MIB, i < WINDOWS - 1 ? ", " : "\n");
    assert_true(floors[WINDOWS - 1] <= floors[1] + GROWTH_LIMIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_input_breaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
