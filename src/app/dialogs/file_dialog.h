/* The dialog behind Save, Load and every export: an empty name field above the files that are
 * already there. */
#pragma once

#include "app/app.h"
#include "engine/host.h"

/* On false the dialog stays open and shows the error. */
typedef bool (*FileChosen)(void *context, const char *path, Error *error);

/* The request and the `size` bytes of context are copied. The request's own callback is not used.
 */
void file_dialog_open(App *app, const FileRequest *request, FileChosen chosen, const void *context,
                      size_t size);
