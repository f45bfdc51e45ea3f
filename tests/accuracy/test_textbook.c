#include "experiment.h"

int main(void) { return test_experiments("with the usual values", (Conditions){0}, 0, 1); }
