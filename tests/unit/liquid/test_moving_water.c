#include "experiments.h"

int main(void) { return run_experiments(WITH_MOVING_WATER, (RpPoint){0, 0}, 1); }
