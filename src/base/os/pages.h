#pragma once

#include <stddef.h>

/* Asks for a block to be kept in large pages, where the system can do that to memory that it has already given. */
void rp_prefer_large_pages(void *block, size_t bytes);
