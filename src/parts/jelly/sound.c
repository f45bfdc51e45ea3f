#include "audio/part_sound.h"

const RpPartSound rp_jelly_sound = {.is_soft = true};
