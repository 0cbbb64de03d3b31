/* A small dialog that asks for one name: that of a new folder, or a saved game's new one. */
#pragma once

#include "ui/dialog.h"

typedef struct {
    const char *title;
    const char *verb;    /* a constant */
    const char *initial; /* selected, so that typing replaces it */
    /* Gets the name without outer blanks. On false the dialog stays, with the error. */
    bool (*on_name)(void *context, const char *name, Error *error);
    void *context;
} NamePrompt;

void name_prompt_open(DialogStack *stack, const NamePrompt *prompt);
