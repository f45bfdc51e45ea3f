/* The dots that show where a shot will go. */
#pragma once

#include "play/play.h"

#define RP_LONGEST_GUIDE 120 /* dots */
#define RP_SHORT_GUIDE 15    /* after the first world */

typedef struct RpGuide {
    RpPoint dots[RP_LONGEST_GUIDE]; /* of the ragdoll's centre of mass, from the pouch on, every 1/20 s */
    int count;                      /* 0 unless the sling is drawn */
    bool is_stopped;                /* by something in the way, */
    RpPoint end;                    /* here */
} RpGuide;

RpGuide rp_launcher_guide(const RpPlay *play);
