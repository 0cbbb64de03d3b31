/* Text between UTF-8 and the UTF-16 of Windows's calls, for the files that make such calls. Each
 * result is the caller's to free. */
#pragma once

#include "base/memory.h"

#include <wchar.h>

NEVER_NULL wchar_t *os_widen(const char *text);
NEVER_NULL char *os_narrow(const wchar_t *wide);
