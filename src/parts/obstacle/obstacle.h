/* A fixed block or mirror that bullets, blasts and hard knocks wear away. */
#pragma once

#include "parts/table.h"

#define RP_MIRROR_THICKNESS 0.09f /* of its size */

typedef enum { RP_OBSTACLE_WALL, RP_OBSTACLE_MIRROR } RpObstacleKind;

RP_STATE_BEGIN
typedef struct RpObstacle {
    RpPoint position; /* with the angle, only places it */
    double angle;
    RpBodyId body;
    RpObstacleKind kind;
    float size;       /* a wall's side, or a mirror's length */
    int32_t strength; /* in bullets; 0 is filled in for its kind */
    int32_t damage;   /* likewise; it breaks when this reaches its strength */
} RpObstacle;
RP_STATE_END
