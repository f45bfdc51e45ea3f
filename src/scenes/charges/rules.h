/* What is simulated in the Charges scene. */
#pragma once

#include "parts/collector/collector.h"
#include "parts/detector/detector.h"
#include "parts/gun/gun.h"
#include "play/scene.h"

#define RP_MICROCOULOMB 1e-6f
#define RP_UNIT_RADIUS 0.42f /* of a charge of 1 kg */
#define RP_MAX_CHARGES 3000
#define RP_ARENA ((RpBox){{-13, -7.5}, {13, 7.5}})

enum { RP_CHARGES_EXAMPLE }; /* its options */

typedef enum {
    RP_EXAMPLE_ORBIT,
    RP_EXAMPLE_DIPOLE,
    RP_EXAMPLE_SCATTERING,
    RP_EXAMPLE_CRYSTAL,
    RP_EXAMPLE_SWARM,
    RP_EXAMPLE_STEER,
    RP_EXAMPLE_EMPTY,
    RP_EXAMPLES
} RpChargesExampleId;

typedef enum {
    RP_CHARGES_POSITIVE = RP_COMMON_ACTIONS, /* the tools, of which the primary button uses one */
    RP_CHARGES_NEGATIVE,
    RP_CHARGES_PIN,
    RP_CHARGES_FLIP,
    RP_CHARGES_ERASE,
    RP_CHARGES_HEAT,
    RP_CHARGES_COOL,
    RP_CHARGES_LINES, /* from here on, the view takes them */
    RP_CHARGES_MAP,
    RP_CHARGES_TRAILS,
    RP_CHARGES_NEXT,
} RpChargesAction;

/* Its knobs, which set what the next charge will be like. */
enum { RP_CHARGES_SET_CHARGE, RP_CHARGES_SET_MASS, RP_CHARGES_SET_ELASTICITY };

RP_STATE_BEGIN
typedef struct RpChargeDef {
    RpPoint position;
    RpVec velocity;
    float charge, mass, elasticity;
    float radius; /* 0 goes by the mass */
    int32_t group;
    int32_t pinned;
} RpChargeDef;

/* The game in which a gun's beam is steered into a collector. */
typedef struct RpSteering {
    RpBodyId barrier;
    int32_t goals;
    int32_t last_goal_step;
} RpSteering;

typedef struct RpCharges {
    RpChargeDef next; /* what the player places */
    RpChargeDef aimed;
    RpSteering steering;
    RpBodyId carried; /* a pinned charge, which the hand cannot move */
    RpVec offset;     /* from the pointer, as it was at the press, to what is carried or aimed */
    RpChargesAction tool;
    int32_t aiming_with; /* the button that is placing `aimed`, or RP_NONE */
    float temperature;   /* kT/m in J/kg, of the bath that jostles every free charge */
    float microcoulombs; /* of the next charge, whatever its sign */
} RpCharges;
RP_STATE_END

typedef struct RpChargesExample {
    const char *title, *caption;
    void (*build)(RpPlay *play);
    void (*after_step)(RpPlay *play); /* may be NULL */
    float damping;                    /* 1/s, on every charge */
    bool walled;
    bool lines, map, trails; /* shown at first */
} RpChargesExample;

/* Ends with NULL. */
extern const char *const rp_charges_example_names[RP_EXAMPLES + 1];

RpChargesExampleId rp_charges_example_id(const RpPlay *play);
const RpChargesExample *rp_charges_example(RpChargesExampleId id);

bool rp_charges_start(RpPlay *play, RpError *error);
void rp_charges_apply(RpPlay *play, const RpCommand *command);
void rp_charges_before_step(RpPlay *play);
void rp_charges_after_step(RpPlay *play);

RpBodyId rp_charge_add(RpPlay *play, RpChargeDef def);
float rp_charge_radius(const RpChargeDef *def);
/* The charge at a point, or the nearest within `reach`; else nothing. */
RpBodyId rp_charge_at(const RpPlay *play, RpPoint point, float reach);
/* The one that the tool would act on. In a swarm or a beam a speck is always near, and would take every click. */
RpBodyId rp_charge_picked(const RpPlay *play, float reach);
/* Whether it is a swarm's mote or a beam's shot. */
bool rp_is_tiny_charge(const RpBody *body);
/* For a loop over the bodies' slots: NULL unless this one holds a charge. */
const RpBody *rp_charge_in_slot(const RpPhysics *physics, int slot);

/* Each is NULL in an example that has none. */
static inline RpCollector *rp_charges_collector(const RpPlay *play) {
    return rp_part(play->world, RP_PART_COLLECTOR, 0);
}
static inline RpDetector *rp_charges_detector(const RpPlay *play) { return rp_part(play->world, RP_PART_DETECTOR, 0); }
static inline RpGun *rp_charges_gun(const RpPlay *play) { return rp_part(play->world, RP_PART_GUN, 0); }
