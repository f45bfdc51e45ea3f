/* Maps from a seed. Every open tile of one can be reached from every other. */
#pragma once

#include "systems/maps/map.h"

#define RP_MIN_OPEN_TILES 2 /* a start for each player */
#define RP_MAX_OPEN_TILES 100000
#define RP_MIN_DENSITY 5

typedef struct RpHalls {
    int hall_length, open_tiles;
    int density; /* a tile branches for four of this many draws */
    bool ring;
} RpHalls;

typedef struct RpCaves {
    int columns, rows; /* with the border; at least 8 */
    float fill;        /* the share of wall to start with */
    int rule;          /* a tile becomes wall if this many of the nine round it and on it are */
    int passes;
} RpCaves;

/* A map as wide as a screen is, or as near as the limit allows, with at least this many tiles inside a margin. */
void rp_map_size_for(int inner_tiles, int margin, int *columns, int *rows);

/* `carved`, unless NULL, gets the tiles in the order of their carving. */
void rp_map_halls(RpMap *map, RpHalls halls, uint64_t seed, RpInts *carved);
void rp_map_caves(RpMap *map, RpCaves caves, uint64_t seed);
/* An open room of about that many tiles, with pillars that are the same on the left and the right. */
void rp_map_room(RpMap *map, int inner_tiles, uint64_t seed);

/* Makes a share of the walls that are one tile thick weak, and stands mirrors on a share of the tiles that have floor
 * all round. Neither blocks any way. */
void rp_map_add_obstacles(RpMap *map, float walls, float mirrors, uint64_t seed);
