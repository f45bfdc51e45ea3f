#include "experiments.h"

int main(void) { return run_experiments(WITH_OTHER_LIQUIDS, (RpPoint){0, 0}, 1); }
