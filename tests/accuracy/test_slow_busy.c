#include "experiment.h"

int main(void) { return test_experiments("among a thousand busy bodies", (Conditions){.busy = true}, 0, 1); }
