/* The dialog behind Save, Load and every export. */
#pragma once

#include "engine/host.h"

/* The request is copied. */
void file_dialog_open(Host *host, const FileRequest *request);
