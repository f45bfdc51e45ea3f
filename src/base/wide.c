#include "base/wide.h"

#include <stdlib.h>

bool rp_wide_has_avx2(void) {
#ifdef __x86_64__
    const char *choice = getenv("RUMPUS_SIMD");
    return !(choice && strcmp(choice, "off") == 0) && __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}
