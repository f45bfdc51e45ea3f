/* The experiments again with other numbers, off the grid's lines, and far from the origin. */
#include "experiments.h"

int main(void) {
    int failed = 0;
    for (ExperimentSet set = WITH_STILL_WATER; set <= WITH_OTHER_LIQUIDS; set++)
        failed += run_experiments(set, (RpPoint){0.337, -0.071}, 0.85) +
                  run_experiments(set, (RpPoint){-2000.462, 2000.029}, 1.1);
    return failed;
}
