#include "base/os/pages.h"

/* Windows gives large pages only to new memory, and only with a privilege. */
void rp_prefer_large_pages(void *block, size_t bytes) { (void)block, (void)bytes; }
