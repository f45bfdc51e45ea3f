#include "experiment.h"

int main(void) { return test_experiments("with other values", (Conditions){0}, 1, VARIATIONS); }
