/* Turns the system's text input on only while something is being typed, so that an input method
 * never swallows a game's keys; yet no letter is lost that is typed before the frame which shows
 * its field. */
#pragma once

#include "platform/input.h"

union SDL_Event;

/* Call once the video system runs. Text input starts off. */
void text_input_init(void);

/* Call after each frame. `on` is the caller's record of the state. */
void text_input_follow(bool *on, bool wanted);

/* The composition that an event holds; EVENT_NONE for any other event. Its text lies in the event,
 * and lasts until text_input_release. */
Event text_input_composition(const union SDL_Event *event);
void text_input_release(union SDL_Event *event);
