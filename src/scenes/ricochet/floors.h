/* The plan of a run: its floors, and the waves on each. */
#pragma once

#include "parts/boss/boss.h"
#include "parts/enemy/enemy.h"

#define RP_FLOORS 9
#define RP_WAVES 17

typedef enum { RP_LAYOUT_AS_ASKED, RP_LAYOUT_HALLS, RP_LAYOUT_CAVES, RP_LAYOUT_ROOM, RP_LAYOUT_LAIR } RpFloorLayout;

typedef struct RpFloorPlan {
    const char *title, *advice;
    RpFloorLayout layout;
    float weak_walls, mirrors; /* as for rp_map_add_obstacles */
    float props;               /* scales the number of crates and barrels */
    RpBossKind boss;           /* of a lair, which is in its middle */
    const char *lair;          /* as a map file */
} RpFloorPlan;

typedef struct RpWavePlan {
    int floor;
    int size; /* for one player, on a map of the usual size; 0 for a boss */
} RpWavePlan;

/* Both count from 1. Past either end is as at that end. */
const RpFloorPlan *rp_floor_plan(int floor);
RpWavePlan rp_wave_plan(int wave);
int rp_floor_first_wave(int floor);
/* Past its size, the list starts again. */
RpEnemyKind rp_wave_enemy(int wave, int index);
/* The wave in which a kind is first met. */
int rp_wave_introducing(RpEnemyKind kind);
