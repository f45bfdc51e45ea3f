/* What the sound of a kind of part is made with. */
#pragma once

#include "audio/listener.h"
#include "parts/table.h"

/* Any hook may be NULL. */
typedef struct RpPartSound {
    /* After each step, once for all parts of the kind. */
    void (*hear)(RpListener *listener, const RpWorld *world);
    /* For each event of the step that has no general sound, whoever emitted it. */
    void (*hear_event)(RpListener *listener, const RpEvent *event);
    /* Whether the contacts of one of its bodies are left unheard. */
    bool (*mutes)(const void *part, RpBodyId body);
    bool is_soft;   /* its bodies thud, whatever they are made of */
    bool is_player; /* its shots and the hits on it stand out from the others' */
} RpPartSound;

#define RP_SOUND_DECLARATION(NAME, name, sound) extern const RpPartSound rp_##name##_sound;
RP_EACH_PART_KIND(RP_SOUND_DECLARATION)

static inline void rp_listener_cue_event(RpListener *listener, const RpEvent *event, RpCueId id, float strength,
                                         float octaves) {
    rp_listener_cue(listener, rp_cue_at(id, event->point, strength, octaves));
}

/* How far a quantity is above a usual one, as octaves: `share` of one for each doubling. */
static inline float rp_octaves_above(float value, float usual, float share) {
    return rp_clamp(share * log2f(rp_max(value, 1e-6f) / usual), -1, 1.2f);
}

/* A loop at a body, which may be NULL. */
static inline void rp_listener_loop(RpListener *listener, RpCueId id, const RpBody *body, float strength,
                                    float octaves) {
    if (body) rp_listener_cue(listener, rp_cue_at(id, rp_body_center(body), strength, octaves));
}
