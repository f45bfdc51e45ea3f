#include "physics/lanes/contacts.h"
#include "physics/lanes/discs.h"
#include "physics/lanes/field.h"
#include "physics/lanes/hinges.h"
#include "physics/lanes/kernels.h"

const RpKernels RP_BASELINE_KERNELS = {collide_discs, solve_contacts, solve_hinges, sum_field};
