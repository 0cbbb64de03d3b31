/* Turns the system's key reports into Keys that mean the same on every layout. */
#pragma once

#include "platform/input.h"

/* Fills in the event's `key` and `shifted` from SDL's keycode, scancode and modifiers. */
void keyboard_translate(int32_t keycode, int scancode, unsigned modifiers, Event *event);

Key keyboard_modifiers(unsigned modifiers);
