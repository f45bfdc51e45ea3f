#include "experiment.h"

int main(void) { return test_experiments("2 km from the origin", (Conditions){.far = true}, 0, 1); }
