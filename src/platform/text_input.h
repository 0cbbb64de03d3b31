/* Turns the system's text input on only while something is being typed, so that an input method
 * never swallows a game's keys; yet no letter is lost that is typed before the frame which shows
 * its field. */
#pragma once

#include "base/common.h"

/* Call once the video system runs. Text input starts off. */
void text_input_init(void);

/* Call after each frame. `on` is the caller's record of the state. */
void text_input_follow(bool *on, bool wanted);
