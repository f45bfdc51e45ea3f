/* Every kind of part, and the world that has them all. */
#pragma once

#include "systems/step.h"

/* A line for each folder here that is a part. Its NAME.c defines rp_NAME_kind and its art.c rp_NAME_art, and unless it
 * is SILENT its sound.c defines rp_NAME_sound. Kinds load and step in this order. */
#define RP_EACH_PART_KIND(X)                                                                                           \
    X(RAGDOLL, ragdoll, AUDIBLE)                                                                                       \
    X(SPACEMAN, spaceman, AUDIBLE)                                                                                     \
    X(FIRE, fire, SILENT)                                                                                              \
    X(SLING, sling, AUDIBLE)                                                                                           \
    X(TARGET, target, AUDIBLE)                                                                                         \
    X(BARREL, barrel, SILENT)                                                                                          \
    X(PAD, pad, AUDIBLE)                                                                                               \
    X(FAN, fan, AUDIBLE)                                                                                               \
    X(THRUSTER, thruster, AUDIBLE)                                                                                     \
    X(BULLET, bullet, AUDIBLE)                                                                                         \
    X(SHIP, ship, AUDIBLE)                                                                                             \
    X(ENEMY, enemy, AUDIBLE)                                                                                           \
    X(TURRET, turret, SILENT)                                                                                          \
    X(UPGRADE, upgrade, AUDIBLE)                                                                                       \
    X(BRIDGE, bridge, SILENT)                                                                                          \
    X(CORNER, corner, AUDIBLE)                                                                                         \
    X(FLOCK, flock, AUDIBLE)                                                                                           \
    X(MAGNET, magnet, AUDIBLE)                                                                                         \
    X(EMITTER, emitter, AUDIBLE)                                                                                       \
    X(FIELD, field, SILENT)                                                                                            \
    X(FIREWORK, firework, AUDIBLE)                                                                                     \
    X(BOSS, boss, SILENT)                                                                                              \
    X(OBSTACLE, obstacle, SILENT)                                                                                      \
    X(JELLY, jelly, AUDIBLE)                                                                                           \
    X(BALLOON, balloon, AUDIBLE)                                                                                       \
    X(ATTRACTOR, attractor, SILENT)                                                                                    \
    X(SENSOR, sensor, SILENT)                                                                                          \
    X(COUNTER, counter, SILENT)                                                                                        \
    X(TIMER, timer, SILENT)                                                                                            \
    X(GOAL, goal, SILENT)                                                                                              \
    X(BLOT, blot, SILENT)                                                                                              \
    X(MARBLE, marble, SILENT)                                                                                          \
    X(RULER, ruler, SILENT)                                                                                            \
    X(NOTE, note, SILENT)                                                                                              \
    X(TRACK, track, SILENT)                                                                                            \
    X(FENCE, fence, AUDIBLE)                                                                                           \
    X(STAMP, stamp, SILENT)                                                                                            \
    X(GUN, gun, SILENT)                                                                                                \
    X(DETECTOR, detector, AUDIBLE)                                                                                     \
    X(COLLECTOR, collector, AUDIBLE)                                                                                   \
    X(BEACON, beacon, SILENT)                                                                                          \
    X(VENT, vent, SILENT)                                                                                              \
    X(TAP, tap, SILENT)                                                                                                \
    X(CONVEYOR, conveyor, AUDIBLE)                                                                                     \
    X(FINISH, finish, AUDIBLE)                                                                                         \
    X(DRAIN, drain, AUDIBLE)                                                                                           \
    X(TELEPORTER, teleporter, AUDIBLE)                                                                                 \
    X(SPAWNER, spawner, AUDIBLE)                                                                                       \
    X(LASER, laser, AUDIBLE)                                                                                           \
    X(LENS, lens, SILENT)                                                                                              \
    X(REFLECTOR, reflector, SILENT)                                                                                    \
    X(PEN, pen, SILENT)                                                                                                \
    X(GAUGE, gauge, SILENT)                                                                                            \
    X(ZONE, zone, SILENT)                                                                                              \
    X(BIN, bin, SILENT)                                                                                                \
    X(TORCH, torch, SILENT)                                                                                            \
    X(CLOUD, cloud, AUDIBLE)                                                                                           \
    X(CRYSTAL, crystal, AUDIBLE)                                                                                       \
    X(COIN, coin, SILENT)

#define RP_PART_CONSTANT(NAME, name, sound) RP_PART_##NAME,
enum { RP_EACH_PART_KIND(RP_PART_CONSTANT) RP_PART_KINDS };

#define RP_PART_DECLARATION(NAME, name, sound) extern const RpPartKind rp_##name##_kind;
RP_EACH_PART_KIND(RP_PART_DECLARATION)

const RpPartKind *rp_part_kind(RpPartKindId kind);
RpWorld *rp_world_create(uint64_t seed);
