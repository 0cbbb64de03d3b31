#include "ui/particles.h"

#include "base/random.h"

/* Lengths are shares of the board's longer side, and times are shares of the burst's life. */
static const struct {
    int life_ms;
    float spread;
    float lift;
    float gravity;
    float size;
} KINDS[] = {
    [BURST_DUST] = {.life_ms = 200, .spread = 0.05F, .lift = 0, .gravity = 0, .size = 0.008F},
    [BURST_CONFETTI] =
        {.life_ms = 1300, .spread = 0.3F, .lift = 0.65F, .gravity = 0.5F, .size = 0.015F},
    [BURST_ROUND_CONFETTI] =
        {.life_ms = 800, .spread = 0.35F, .lift = 0.22F, .gravity = 0.15F, .size = 0.004F},
};

static const Color CONFETTI[] = {0xFFE5484D, 0xFFF5B82E, 0xFF2FB6A3, 0xFF7C5CE0,
                                 0xFF58B84B, 0xFF3E8BF0, 0xFFF0803C};
static const float DUST_OPACITY = 0.4F;
static const float FADE_SPEED = 4;
static const float FLUTTERS = 5;

void particles_burst(Particles *particles, BurstKind kind, Rect source, int count) {
    particles->bursts[particles->made % MAX_BURSTS] =
        (Burst){.kind = kind, .source = source, .count = count, .seed = particles->made};
    particles->made++;
}

static float unit(Random *random) {
    return (float)random_unit(random);
}

/* Whole pixels, so that a few masks serve them all. */
static void draw_dot(Ui *ui, Vec center, float radius, Color color) {
    const float side = draw_snap(ui->draw, radius * 2);
    const float left = draw_snap(ui->draw, center.x - radius);
    const float top = draw_snap(ui->draw, center.y - radius);
    draw_round(ui->draw, (Rect){left, top, side, side}, side, color);
}

static Rect source_on(const Burst *burst, Rect board) {
    const Rect share = burst->source;
    return (Rect){board.x + share.x * board.w, board.y + share.y * board.h, share.w * board.w,
                  share.h * board.h};
}

/* No particle is stored. Its place follows from the burst's age and from random numbers that are
 * the same in every frame, since the generator is seeded anew each time. */
static void draw_particle(Ui *ui, const Burst *burst, Random *random, Rect board, float age) {
    const float reach = fmaxf(board.w, board.h);
    const float flown = 1 - (1 - age) * (1 - age) * (1 - age);
    const Rect source = source_on(burst, board);
    Vec at = {source.x + source.w * unit(random), 0};
    at.y = source.y + source.h * unit(random);
    at.x += (2 * unit(random) - 1) * KINDS[burst->kind].spread * reach * flown;
    const float fall = KINDS[burst->kind].gravity * age * age;
    const float rise = unit(random) * KINDS[burst->kind].lift * flown;
    at.y += (fall - rise) * reach;
    const float growth = burst->kind == BURST_DUST ? flown : 0.5F;
    const float size = KINDS[burst->kind].size * reach * (0.5F + unit(random) / 2 + growth);
    if (burst->kind == BURST_DUST) {
        const float radius = fminf(size, fminf(source.w, source.h) / 2);
        const Rect room = rect_inset(source, radius, radius);
        const Vec kept = {CLAMP(at.x, room.x, rect_right(room)),
                          CLAMP(at.y, room.y, rect_bottom(room))};
        draw_dot(ui, kept, radius, color_fade(ui->theme->muted, DUST_OPACITY * (1 - age)));
        return;
    }
    const float turn = (unit(random) + age * FLUTTERS) * PI;
    const Color color = CONFETTI[random_below(random, COUNT_OF(CONFETTI))];
    if (burst->kind == BURST_ROUND_CONFETTI) {
        draw_dot(ui, at, size, color_fade(color, (1 - age) * FADE_SPEED));
        return;
    }
    const float width = size * (1 + fabsf(sinf(turn / 2))) / 2;
    const float height = size * fabsf(cosf(turn));
    draw_rect(ui->draw, rect_around(at, width, height), color_fade(color, (1 - age) * FADE_SPEED));
}

void particles_draw(Particles *particles, Ui *ui, Rect board) {
    for (int i = 0; i < MAX_BURSTS; i++) {
        Burst *burst = &particles->bursts[i];
        if (burst->count > 0 && burst->start == 0)
            burst->start = ui->now;
        const float age = (float)(ui->now - burst->start) / (float)KINDS[burst->kind].life_ms;
        if (ui->reduced_motion || age >= 1)
            burst->count = 0;
        if (burst->count > 0)
            ui_wake_in(ui, 0);
        Random random = random_seeded(burst->seed);
        for (int n = 0; ui->drawing && n < burst->count; n++)
            draw_particle(ui, burst, &random, board, age);
    }
}
