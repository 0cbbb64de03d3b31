/* Runs the whole screen: for an event, to settle the layout, or for a frame (see app_frame). */
#pragma once

#include "app/app.h"

/* Moves the clock, and with it the scene in front. */
void frame_advance(App *app, int64_t now);

/* Brings the controls' places up to date, if anything has happened since the last pass. */
void frame_settle(App *app);

/* One muted pass. Returns whether a control took the event. */
bool frame_offer_event(App *app, const Event *event);
