#include "base/os/pages.h"

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

void rp_prefer_large_pages(void *block, size_t bytes) {
#ifdef __linux__
    size_t before = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
    madvise((char *)block - before, before + bytes, MADV_HUGEPAGE);
#else
    (void)block, (void)bytes;
#endif
}
