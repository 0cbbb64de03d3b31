/* Turns the system's key reports into Keys that mean the same on every layout. */
#pragma once

#include "platform/input.h"
#include "platform/keyboard_layout.h"

typedef struct {
    int32_t keycode; /* these three are SDL's */
    int scancode;
    unsigned modifiers;
    char character; /* from keyboard_layout_character, at the level that the modifiers choose */
    bool non_latin; /* the layout's letters are */
    bool typing;    /* a text field has the focus */
    KeyboardSystem system;
} KeyReport;

KeyLevel keyboard_level(unsigned modifiers, KeyboardSystem system);

/* Fills in the event's `key` and `typed`. */
void keyboard_translate(const KeyReport *report, Event *event);

/* The Key's modifiers for SDL's, on this system. */
Key keyboard_modifiers(unsigned modifiers);
