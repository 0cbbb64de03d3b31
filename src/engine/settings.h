/* Remembered choices, by key: "tetris.rows". A missing or unfit value reads as its fallback.
 * Changes are written a moment later by the shell, key by key, so two running copies keep each
 * other's. */
#pragma once

#include "engine/profile.h"

typedef struct Settings Settings;

Settings *settings_open(const Profile *profile);
void settings_close(Settings *settings); /* writes what is left */

int settings_int(const Settings *settings, const char *key, int low, int high, int fallback);
bool settings_bool(const Settings *settings, const char *key, bool fallback);
const char *settings_text(const Settings *settings, const char *key,
                          const char *fallback); /* valid until it is set */
int settings_choice(const Settings *settings, const char *key, const char *const *names, int count,
                    int fallback);

void settings_set_int(Settings *settings, const char *key, int value);
void settings_set_bool(Settings *settings, const char *key, bool value);
void settings_set_text(Settings *settings, const char *key,
                       const char *value); /* NULL forgets it */

bool settings_changed(const Settings *settings);
void settings_flush(Settings *settings);
