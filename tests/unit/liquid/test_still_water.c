#include "experiments.h"

int main(void) { return run_experiments(WITH_STILL_WATER, (RpPoint){0, 0}, 1); }
