#include "physics/lanes/boxes.h"
#include "physics/lanes/contacts.h"
#include "physics/lanes/discs.h"
#include "physics/lanes/field.h"
#include "physics/lanes/joints.h"

#include "physics/lanes/kernels.h"

const RpKernels RP_BASELINE_KERNELS = {pack_boxes,     find_new_boxes, sift_pairs, collide_discs,
                                       solve_contacts, solve_joints,   sum_field,  &RP_BASELINE_DIRECT_KERNELS};
