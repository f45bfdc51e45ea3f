#include "systems/flocks/lanes/sense.h"

void rp_sense_bins_avx2(void *binned, int first, int end, int worker) {
    (void)worker;
    sense_bins(binned, first, end);
}
