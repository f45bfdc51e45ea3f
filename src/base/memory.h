/* The heap. Inputs are held to limits before anything is allocated, so running out is fatal and never returns NULL. */
#pragma once

#include <stddef.h>

/* Zeroed. Release with free. */
void *rp_allocate(size_t count, size_t size);
void *rp_reallocate(void *block, size_t count, size_t size);
