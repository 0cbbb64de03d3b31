/* Plays Karel's studio without a window, and prints the processor time that its slowest moments
 * take, in ms. */
#include "base/str.h"
#include "games/karel/samples.h"
#include "games/karel/scene/state.h"

#include <time.h>

static double cpu_ms(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static double slowest_frame;

/* Lets frames pass until the run has nothing more to do, and returns the time since `start`. */
static double settle(Player *player, double start) {
    const KarelScene *scene = (KarelScene *)player_scene(player);
    while (scene->control.playing || karel_run_has_work(&scene->studio.run)) {
        const double before = cpu_ms();
        player_stall(player, 16);
        const double taken = cpu_ms() - before;
        slowest_frame = MAX(slowest_frame, taken);
    }
    return cpu_ms() - start;
}

static void travel(const char *side) {
    Player *player = player_start(
        karel_sample_file("Long.java", "for (int i = 0; i < 5000000; i++) {\nputBeeper();\nif "
                                       "(frontIsClear()) move(); else turnLeft(); }"),
        scratch_file("long.w",
                     format_label("Dimension: (%s, %s)\nKarel: (1, 1) east", side, side).text));
    player_press(player, "End");
    settle(player, 0);
    assert_shows(player, "actions", "10000000");
    double seek = 0;
    double back = 0;
    for (int i = 1; i <= 40; i++) {
        double start = cpu_ms();
        karel_control_go_to(&((KarelScene *)player_scene(player))->control,
                            i * 6180339LL % 10000000);
        const double query = settle(player, start);
        start = cpu_ms();
        player_press(player, "Shift+F10");
        const double stepped = settle(player, start);
        seek = MAX(seek, query);
        back = MAX(back, stepped);
    }
    printf("%f %f %f\n", seek, back, slowest_frame);
    player_quit(player);
}

static void type(void) {
    Buffer body = {0};
    for (int i = 0; i < 1000; i++) {
        buffer_printf(&body, "    }\n    // Part %d of a long way round.\n    void part%d() {\n", i,
                      i);
        buffer_add(
            &body,
            "        while (frontIsClear() && noBeepersPresent()) move();\n        turnLeft();\n");
    }
    Player *player = karel_start_in_yard(body.chars);
    player_press(player, "E, Down, Down, End");
    double key = 0;
    double check = 0;
    for (int line = 0; line < 10; line++) {
        for (const char *at = "\nif (frontIsClear()) part7();"; *at; at++) {
            const double start = cpu_ms();
            player_type(player, format_label("%c", *at).text);
            const double taken = cpu_ms() - start;
            key = MAX(key, taken);
        }
        const double start = cpu_ms();
        player_stall(player, 1000);
        const double taken = cpu_ms() - start;
        check = MAX(check, taken);
    }
    printf("%f %f\n", key, check);
    buffer_free(&body);
    player_quit(player);
}

int main(int argc, char **argv) {
    if (argc > 1)
        travel(argv[1]);
    else
        type();
}
