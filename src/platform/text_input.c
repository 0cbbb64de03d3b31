#include "platform/text_input.h"

#include "platform/keyboard.h"

#include <SDL.h>

static bool may_open_a_field(const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN)
        return event->type == SDL_MOUSEBUTTONDOWN;
    const SDL_Keysym key = event->key.keysym;
    return keyboard_modifiers(key.mod) & KEY_CTRL || key.sym == SDLK_TAB || key.sym == SDLK_RETURN;
}

/* SDL reads all the system's waiting events at once, and drops their text unless this is on at that
 * moment. */
static int expect_text(void *context, SDL_Event *event) {
    (void)context;
    if (may_open_a_field(event))
        SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
    return 0;
}

void text_input_init(void) {
    SDL_StopTextInput();
    SDL_AddEventWatch(expect_text, NULL);
}

void text_input_follow(bool *on, bool wanted) {
    if (wanted && !*on)
        SDL_StartTextInput();
    *on |= wanted;
    /* Turning it off would also drop the text that is queued. */
    if (wanted || SDL_HasEvent(SDL_KEYDOWN) || SDL_HasEvent(SDL_MOUSEBUTTONDOWN) ||
        SDL_HasEvent(SDL_MOUSEBUTTONUP))
        return;
    if (*on)
        SDL_StopTextInput();
    else
        SDL_EventState(SDL_TEXTINPUT, SDL_DISABLE);
    *on = false;
}
