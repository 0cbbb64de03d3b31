/* Animation, and asking for the frames that it needs. */
#include "ui/state.h"

void ui_wake_in(Ui *ui, int64_t ms) {
    if (ms < INT32_MAX)
        ui->state->wake = MIN(ui->state->wake, ui->now + MAX(ms, 0));
}

/* A cubic ease-out: fast at first, and at rest when it ends. */
float ui_motion(Ui *ui, int64_t start, int duration_ms) {
    if (ui->reduced_motion || start == 0 || duration_ms <= 0 || ui->now - start >= duration_ms)
        return 1;
    const float left = 1 - (float)MAX(ui->now - start, 0) / (float)duration_ms;
    ui_wake_in(ui, 0);
    return 1 - left * left * left;
}

/* Controls of one name take their glides in the order in which they are drawn. */
static Glide *find_glide(UiState *state, UiId id, float target) {
    for (size_t i = 0; i < state->glides.count; i++) {
        Glide *glide = &state->glides.items[i];
        if (glide->id == id && !glide->seen)
            return glide;
    }
    ARRAY_PUSH(&state->glides, (Glide){.id = id, .from = target, .to = target});
    return &ARRAY_LAST(&state->glides);
}

float ui_glide(Ui *ui, const char *name, float target) {
    Glide *glide = find_glide(ui->state, state_id_of(ui->state, name), target);
    if (glide->to != target) {
        glide->from = lerp(glide->from, glide->to, ui_motion(ui, glide->start, MOTION_MS));
        glide->to = target;
        glide->start = ui->now;
    }
    glide->seen = true;
    const float done = ui_motion(ui, glide->start, MOTION_MS);
    return done < 1 ? lerp(glide->from, glide->to, done) : target;
}
