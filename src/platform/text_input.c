#include "platform/text_input.h"

#include "platform/keyboard.h"
#include "platform/sdl_compat.h"

#include <SDL.h>

static bool may_open_a_field(const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN)
        return event->type == SDL_MOUSEBUTTONDOWN;
    const SDL_Keysym key = event->key.keysym;
    return keyboard_modifiers(key.mod) & KEY_CTRL || key.sym == SDLK_TAB || key.sym == SDLK_RETURN;
}

/* SDL reads all the system's waiting events at once, and drops their text unless this is on at that
 * moment. SDL3 does not even look for text until its input is started. */
static int expect_text(void *context, SDL_Event *event) {
    (void)context;
    if (!may_open_a_field(event))
        return 0;
    if (sdl_is_compat() && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
    return 0;
}

void text_input_init(void) {
    /* Windows otherwise hides the list of candidates, and SDL cuts a composition at 32 bytes. */
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
#if SDL_VERSION_ATLEAST(2, 0, 22)
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
#endif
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
    if (*on || (sdl_is_compat() && SDL_IsTextInputActive()))
        SDL_StopTextInput();
    else
        SDL_EventState(SDL_TEXTINPUT, SDL_DISABLE);
    *on = false;
}

/* An input method names its cursor, or else the part that it is converting, or neither. */
static Event composition(const char *text, int start, int length) {
    return (Event){
        .kind = EVENT_COMPOSITION, .text = text, .cursor = start < 0 ? -1 : start + MAX(length, 0)};
}

Event text_input_composition(const SDL_Event *event) {
#if SDL_VERSION_ATLEAST(2, 0, 22)
    if (event->type == SDL_TEXTEDITING_EXT && event->editExt.text)
        return composition(event->editExt.text, event->editExt.start, event->editExt.length);
#endif
    if (event->type == SDL_TEXTEDITING)
        return composition(event->edit.text, event->edit.start, event->edit.length);
    return (Event){.kind = EVENT_NONE};
}

void text_input_release(SDL_Event *event) {
#if SDL_VERSION_ATLEAST(2, 0, 22)
    if (event->type == SDL_TEXTEDITING_EXT) {
        SDL_free(event->editExt.text);
        event->editExt.text = NULL;
    }
#else
    (void)event;
#endif
}
