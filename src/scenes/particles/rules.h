/* A playground for particles. Each preset is a world file of emitters and fields, in assets/particles. */
#pragma once

#include "play/scene.h"
#include "world/liquids.h"

#define RP_MAX_FIELDS 12
#define RP_MAX_WALL_PIECES 1000
#define RP_MAX_POURED 15000     /* drops */
#define RP_NIGHT_OIL 0x8fa83ee8 /* its usual colour would be lost in the dark */
#define RP_PRESETS 9
#define RP_PLAYGROUND_RANGE 500.0f /* m from the origin, within which tools work */

enum { RP_PLAYGROUND_PRESET, RP_PLAYGROUND_COUNT };

enum {
    RP_PLAYGROUND_TOOL = RP_COMMON_ACTIONS, /* one for each RpFieldEffect */
    RP_PLAYGROUND_NEXT_PRESET = RP_PLAYGROUND_TOOL + RP_FIELD_EFFECTS,
    RP_PLAYGROUND_NEXT_MODE,
    RP_PLAYGROUND_CLEAR,
    RP_PLAYGROUND_PANELS,
    RP_PLAYGROUND_PAINT,
    RP_PLAYGROUND_SHELL,
    RP_PLAYGROUND_WALL,
    RP_PLAYGROUND_POUR, /* one for each RpLiquidTypeId */
};

/* An RpFieldEffect, which a click places, or one of these. From RP_POURS on there is one for each liquid. */
typedef int32_t RpPlaygroundTool;
enum {
    RP_PAINTS = RP_FIELD_EFFECTS,
    RP_BURSTS_SHELLS,
    RP_DRAWS_WALLS,
    RP_POURS,
    RP_PLAYGROUND_TOOLS = RP_POURS + RP_LIQUID_TYPES
};

static inline int rp_playground_action_of(RpPlaygroundTool tool) {
    return tool < RP_PAINTS ? RP_PLAYGROUND_TOOL + tool : RP_PLAYGROUND_PAINT + tool - RP_PAINTS;
}

/* Its knobs. Each sets something of every emitter, or of the world. The first six are sliders. */
typedef enum {
    RP_KNOB_COUNT,
    RP_KNOB_SIZE, /* this and the next scale what the preset has */
    RP_KNOB_LIFE,
    RP_KNOB_GRAVITY,
    RP_KNOB_DRAG, /* adds to it */
    RP_KNOB_WIND,
    RP_KNOB_SLIDERS,
    RP_KNOB_MODE = RP_KNOB_SLIDERS,
    RP_KNOB_TEXTURE,
    RP_KNOB_GLOW,
    RP_KNOB_BOUNCE,
    RP_KNOBS
} RpKnob;

RP_STATE_BEGIN
typedef struct RpParticleKnobs {
    int32_t count;
    float size, life, gravity, drag, wind;
    uint8_t mode, texture;
    bool glow, bounce;
} RpParticleKnobs;
RP_STATE_END

/* Ends with NULL. */
extern const char *const rp_preset_names[RP_PRESETS + 1];

typedef struct RpPlayground {
    RP_ARRAY(RpEmission) preset; /* as each emitter was loaded */
    RpParticleKnobs knobs;
    uint32_t turned; /* a bit for each knob that has been set */
    RpPlaygroundTool tool;
    RpBodyId held;
    RpPoint wall_end; /* of the wall that is being drawn */
    bool is_drawing;
    bool is_pouring; /* what is held is a tap, which goes when it is let go */
    int32_t placed;  /* times that the player has used a tool */
} RpPlayground;

bool rp_playground_start(RpPlay *play, RpError *error);
void rp_playground_apply(RpPlay *play, const RpCommand *command);
static inline bool rp_is_turned(const RpPlayground *playground, RpKnob knob) { return playground->turned >> knob & 1; }
/* The count against the preset's own. */
float rp_playground_crowding(const RpPlayground *playground);
/* As the knobs would have it, with `crowding` times as many particles. */
RpEmission rp_playground_tuned(const RpPlayground *playground, RpEmission emission, float crowding);
int rp_playground_wall_pieces(const RpWorld *world);
/* The body of a part under the pointer, or nothing. */
RpBodyId rp_playground_pointed(const RpPlay *play);
