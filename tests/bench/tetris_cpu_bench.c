/* Lets the CPU play at each strength, alone and against the strength below. For each it prints: the
 * strength, bricks a second, rows of attack a minute, the mean seconds that it lasts alone (at most
 * 180), its wins out of 10 against the strength below, and the microseconds of processor time that
 * its slowest 1% of turns take. */
#include "games/tetris/bot/cpu.h"

#include <stdio.h>
#include <time.h>

enum {
    GAMES = 10,
    ALONE_MS = 180000,
    LONGEST_MATCH_MS = 600000,
};

typedef ARRAY(double) Times;

static void start(TetrisRecord *record, TetrisMode mode, int seed) {
    TetrisSetup setup;
    TetrisOptions options = tetris_default_options(mode);
    options.choices[TETRIS_LENGTH] = mode == TETRIS_MARATHON ? TETRIS_ENDLESS : 0;
    tetris_setup_init(&setup, options, (uint64_t)seed);
    tetris_record_start(record, &setup);
}

/* Returns the rows that its clears would have sent. */
static int play_alone(TetrisRecord *record, int strength, Times *times) {
    TetrisCpu cpu = {0};
    TetrisGame *game = &record->match.games[0];
    int attack = 0;
    while (!game->over && game->time_ms < ALONE_MS) {
        const clock_t before = clock();
        tetris_cpu_advance(&cpu, record, 0, strength, tetris_cpu_next_turn(game, strength));
        ARRAY_PUSH(times, (double)(clock() - before) * 1e6 / CLOCKS_PER_SEC);
        const TetrisEvents events = tetris_game_take_events(game);
        attack += tetris_placement_attack(&events.placement);
    }
    return attack;
}

static bool beats_weaker(TetrisRecord *record, int strength) {
    TetrisCpu cpus[2] = {0};
    TetrisMatch *match = &record->match;
    while (!tetris_match_is_over(match) && tetris_match_time(match) < LONGEST_MATCH_MS) {
        tetris_match_advance(match, 1);
        for (int player = 0; player < 2; player++)
            tetris_cpu_act(&cpus[player], record, player, strength - player);
    }
    return match->games[0].won;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure(int strength) {
    TetrisRecord record = {0};
    Times times = {0};
    double bricks = 0;
    double attack = 0;
    double seconds = 0;
    int wins = 0;
    for (int seed = 0; seed < GAMES; seed++) {
        start(&record, TETRIS_MARATHON, seed);
        attack += play_alone(&record, strength, &times);
        bricks += record.match.games[0].bricks_frozen;
        seconds += tetris_match_time(&record.match) / 1000.0;
        start(&record, TETRIS_VERSUS, seed);
        wins += strength > 0 && beats_weaker(&record, strength);
    }
    if (times.count == 0)
        return;
    qsort(times.items, times.count, sizeof *times.items, ascending);
    printf("%d %.2f %.1f %.0f %d %.0f\n", strength + 1, bricks / seconds, attack * 60 / seconds,
           seconds / GAMES, wins, times.items[times.count * 99 / 100]);
    ARRAY_FREE(&times);
    tetris_record_free(&record);
}

int main(void) {
    for (int strength = 0; strength < TETRIS_STRENGTHS; strength++)
        measure(strength);
    return 0;
}
