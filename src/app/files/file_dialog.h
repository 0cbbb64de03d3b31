/* The one dialog behind Save, Load and every export. It carries out what is chosen in the file
 * browser, and asks before a file is replaced or deleted. */
#pragma once

#include "engine/host.h"

/* The request is copied. A file that its `on_choose` accepts is noted as recent. `also_written` is
 * NULL, or the kinds that a name to write may end in besides those that are listed. */
void file_dialog_open(const Host *host, const FileRequest *request, const char *also_written);
