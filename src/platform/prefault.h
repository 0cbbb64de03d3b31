#pragma once

#include <stddef.h>

/* Has the system supply fresh memory's pages now, on another thread, so that the first writes do
 * not stop at each. It is only a hint: nothing is written, and the memory may be freed at any
 * time. */
void prefault(void *memory, size_t bytes);
