#include "base/os/pages.h"

/* The browser chooses the pages. */
void rp_prefer_large_pages(void *block, size_t bytes) { (void)block, (void)bytes; }
