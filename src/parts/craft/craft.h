/* What ships, enemies, bosses and turrets share: a round body that hovers, one rule of movement, health and a gun. */
#pragma once

#include "base/trig.h"
#include "parts/table.h"

#define RP_CRAFT_RADIUS 0.3f
#define RP_MAX_BOUNCES 1000
#define RP_ENEMY_TEAM 0
#define RP_ALL_ROUND 7.0f /* rad: a cone of sight with no blind side */

RP_STATE_BEGIN
/* The first member of each of those parts. */
typedef struct RpCraft {
    RpPoint position; /* only places it */
    double angle;     /* of its nose; 0 is up */
    RpBodyId body;
    int32_t team; /* whose bullets do each other no harm */
    int32_t health;
    int32_t points; /* for wrecking it */
    uint32_t color;
    float top_speed;
    float top_force;
    float reload; /* seconds from one shot to the next */
    float bullet_speed;
    int32_t bounces;

    float cooling; /* seconds until it can fire */
    float grace;   /* seconds for which nothing can hurt it */
    float flash;   /* seconds for which a hit still shows */
    RpVec wish;    /* where it last thrust */
} RpCraft;
RP_STATE_END

#define RP_CRAFT_PROPERTIES                                                                                            \
    {"position", RP_PLACE(RpCraft, position), .help = "Where it is"},                                                  \
        {"angle", RP_HEADING(RpCraft, angle),                                                                          \
         .help = "How far it is turned, anticlockwise. You can also type degrees: 30°"},                               \
        {"team", RP_ONE(INT, RpCraft, team), RP_RANGE(NULL, 0, 9),                                                     \
         .help = "A team's bullets do not hurt its other members"},                                                    \
        {"body", RP_ONE(BODY, RpCraft, body), .flags = RP_OWNED},                                                      \
        {"cooling", RP_FLOAT(RpCraft, cooling), RP_RANGE("s", 0, 60), .flags = RP_PROGRESS}, {                         \
        "health", RP_ONE(INT, RpCraft, health), RP_RANGE(NULL, 0, 1000), .help = "The hits that it can take"           \
    }
#define RP_CRAFT_TRANSIENTS                                                                                            \
    {"grace", RP_TIMER(RpCraft, grace)}, {"flash", RP_TIMER(RpCraft, flash)}, {                                        \
        "wish", RP_FLOATS(RpCraft, wish), RP_WITHIN(NULL, RP_MAX_SPEED)                                                \
    }
#define RP_GUN_PROPERTIES                                                                                              \
    {"reload", RP_FLOAT(RpCraft, reload), RP_RANGE("s", 0.02, 60), .help = "The time between shots"},                  \
        {"bullet_speed", RP_FLOAT(RpCraft, bullet_speed), RP_RANGE("m/s", 1, 300), .help = "Of its bullets"}, {        \
        "bounces", RP_ONE(INT, RpCraft, bounces), RP_RANGE(NULL, 0, 100), .help = "How often each bullet rebounds"     \
    }

static inline RpVec rp_heading(double angle) { return rp_rotate(rp_rot(angle), (RpVec){0, 1}); }
static inline double rp_heading_angle(RpVec way) { return rp_atan2(-way.x, way.y); }

/* To go through ships, enemies and bosses, in that order, until RP_NO_PART. */
static inline RpPartKindId rp_next_flying_kind(RpPartKindId kind) {
    return kind == RP_PART_SHIP ? RP_PART_ENEMY : kind == RP_PART_ENEMY ? RP_PART_BOSS : RP_NO_PART;
}

/* NULL unless the body is a craft's. */
RpCraft *rp_craft_of(const RpWorld *world, RpBodyId body);
/* Gives it a body, unless it has one. One of the usual radius weighs 10 kg. */
void rp_craft_build(RpWorld *world, RpCraft *craft, RpBodyType type, float radius);

/* The rule of movement, as accelerations. `wish` may be of any length, and counts up to 1. */
RpVec rp_craft_thrust(RpVec wish, RpVec velocity, float top_speed, float top_acceleration);
RpVec rp_craft_friction(RpVec velocity);
/* Applies them for a step. `boost` scales its top speed and force. */
void rp_craft_fly(RpWorld *world, RpCraft *craft, RpVec wish, float boost);
/* After a step: runs its timers, and holds it to its top speed. False if it has been wrecked. */
bool rp_craft_settle(RpWorld *world, RpCraft *craft, float boost);

typedef enum { RP_HURT_BY_CONTACT, RP_HURT_BY_BULLET, RP_HURT_BY_BLAST } RpHurtCause;

typedef struct RpHurt {
    int damage;
    RpBodyId by; /* the craft that did it, or nothing */
    RpVec direction;
    int banks; /* the bounces of the bullet */
    RpHurtCause cause;
    RpVec side; /* where a bullet lands, as a unit vector from the craft's middle */
} RpHurt;

/* What a craft's defences make of a hit. */
typedef enum { RP_UNGUARDED, RP_ABSORBED, RP_REFLECTED } RpGuard;

/* Any hook may be NULL. */
typedef struct RpCraftKind {
    RpGuard (*guard)(const RpCraft *craft, const RpHurt *hurt);
    /* Reacts to a hit that is not guarded, before its damage is taken, and may change that. */
    void (*on_hit)(const RpWorld *world, RpCraft *craft, RpHurt *hurt);
    void (*on_guarded)(const RpWorld *world, RpCraft *craft, RpHurt *hurt);
    bool ignores_own_bullets;
} RpCraftKind;

RpGuard rp_craft_guard(const RpWorld *world, const RpCraft *craft, const RpHurt *hurt);
static inline RpPoint rp_craft_place(const RpWorld *world, const RpCraft *craft) {
    return rp_body_center(rp_body(world->physics, craft->body));
}
/* False once it has been wrecked, though it may not have been removed yet. */
static inline bool rp_craft_lives(const RpWorld *world, const RpCraft *craft) {
    return craft->health > 0 && rp_body(world->physics, craft->body);
}

/* What it would run into if it moved so far, or a little farther. */
RpHit rp_craft_probe(const RpWorld *world, const RpCraft *craft, RpVec travel);

/* An event of its own, at its middle and in its colour. */
RpEvent rp_craft_event(const RpWorld *world, const RpCraft *craft, RpEventType type);

void rp_craft_hurt(RpWorld *world, RpCraft *craft, RpHurt hurt);
/* A kind's `on_impact`: blasts hurt, and so do crashes. */
void rp_craft_on_impact(RpWorld *world, void *part, const RpImpact *impact);

/* The nearest living ship of another team within `distance`, inside a cone `angle` wide, with no wall between. */
const RpCraft *rp_craft_sees(const RpWorld *world, const RpCraft *craft, float distance, float angle);
