/* Finds what there is to hear in a world after a step: its events, impacts and contacts. */
#include "audio/impact.h"
#include "audio/listener.h"
#include "audio/part_sounds.h"
#include "physics/query.h"

#define SHATTERS_A_STEP 2 /* whose pieces are heard one by one */
#define MOST_PIECES 5

static void cue(RpListener *listener, const RpEvent *event, RpCueId id, float strength, float octaves) {
    rp_listener_cue(listener, rp_cue_at(id, event->point, strength, octaves));
}

static void crunch(RpListener *listener, const RpEvent *broken, float strength) {
    cue(listener, broken, RP_CUE_CRUNCH, strength * (0.5f + rp_loudness_of(broken->energy)),
        rp_brittleness(broken->material) + 0.3f * rp_pitch_of(broken->size));
}

/* The whole rings once more, and then its pieces do, each smaller and later. */
static void scatter(RpListener *listener, const RpEvent *broken) {
    int pieces = rp_min_int(rp_material(broken->material)->pieces, MOST_PIECES);
    RpImpactSound impact = {(int)broken->material, RP_STONE, broken->size, broken->energy};
    float delay = 0;
    for (int i = 0; i < pieces; i++) {
        RpSound sound = rp_impact_sound(impact, &listener->random);
        sound.gain /= sqrtf(1 + 0.2f * listener->recent_impacts);
        sound.delay = delay;
        rp_listener_add(listener, sound, broken->point);
        impact.size = broken->size * rp_random_between(&listener->random, 0.2f, 0.8f);
        impact.energy *= 0.2f;
        delay += rp_random_between(&listener->random, 0.015f, 0.06f);
    }
    listener->recent_impacts += 2;
}

static void ricochet(RpListener *listener, const RpEvent *hit) {
    if (rp_length(hit->velocity) > 0)
        cue(listener, hit, RP_CUE_RICOCHET, 1, rp_pentatonic(rp_min_int(hit->banks, 5)));
    else
        cue(listener, hit, RP_CUE_RICOCHET, 0.45f, -1.3f);
}

static void react(RpListener *listener, const RpWorld *world, const RpEvent *event) {
    float force = rp_loudness_of(event->energy);
    switch (event->type) {
    case RP_EVENT_IMPACT: break;
    case RP_EVENT_CRACK: crunch(listener, event, 0.35f); break;
    case RP_EVENT_SHATTER: crunch(listener, event, 1); break;
    case RP_EVENT_SNAP: cue(listener, event, RP_CUE_SNAP, 1, 0); break;
    case RP_EVENT_BLAST:
        cue(listener, event, RP_CUE_BLAST, 0.4f + 0.6f * force, 0.5f * rp_pitch_of(event->size / 8));
        break;
    case RP_EVENT_TARGET_DOWN: cue(listener, event, RP_CUE_SQUEAK, 1, rp_pitch_of(event->size)); break;
    case RP_EVENT_POP: cue(listener, event, RP_CUE_POP, 1, rp_pitch_of(event->size)); break;
    case RP_EVENT_LAUNCH:
        cue(listener, event, RP_CUE_TWANG, 0.3f + 0.7f * force, 0.6f * force - 0.4f);
        cue(listener, event, RP_CUE_SWISH, 0.7f * force, 0);
        break;
    case RP_EVENT_TUCK: cue(listener, event, RP_CUE_SWISH, 1, 0.3f); break;
    case RP_EVENT_BOUNCE: cue(listener, event, RP_CUE_BOING, 0.3f + 0.7f * force, 0.5f - force); break;
    case RP_EVENT_SHOT:
        /* A player's own gun stands out from the rest. */
        if (rp_part_owning(world, event->body).kind == RP_PART_SHIP)
            cue(listener, event, RP_CUE_SHOT, 1, 0);
        else
            cue(listener, event, RP_CUE_SHOT, 0.65f, -0.7f);
        break;
    case RP_EVENT_RICOCHET: ricochet(listener, event); break;
    case RP_EVENT_HURT:
        if (event->amount <= 0)
            cue(listener, event, RP_CUE_CLACK, 0.7f, 0.5f);
        else if (rp_part_owning(world, event->body).kind == RP_PART_SHIP)
            cue(listener, event, RP_CUE_HURT, 1.2f, 0);
        else
            cue(listener, event, RP_CUE_HURT, 0.7f, 0.8f);
        break;
    case RP_EVENT_WRECK: cue(listener, event, RP_CUE_WRECK, 1, 0); break;
    case RP_EVENT_UPGRADE: cue(listener, event, RP_CUE_UPGRADE, 1, 0); break;
    case RP_EVENT_ASH: cue(listener, event, RP_CUE_CRUMBLE, 1, 0.5f * rp_pitch_of(event->size)); break;
    case RP_EVENT_MELT: cue(listener, event, RP_CUE_DRIP, event->amount > 0 ? 1.5f : 1, 0); break;
    }
}

static void hear_events(RpListener *listener, const RpWorld *world) {
    int shatters = 0;
    for (int i = 0; i < world->events_reported; i++) {
        const RpEvent *event = &world->events.items[i];
        react(listener, world, event);
        bool near = event->type == RP_EVENT_SHATTER && rp_listener_nearness(listener, event->point) > 0.2f;
        if (near && shatters++ < SHATTERS_A_STEP) scatter(listener, event);
    }
}

/* Impacts. They come from the physics' own events, which bare bodies have too. */

#define IMPACTS_A_STEP 3
#define USUAL_SIGHT 24.0f   /* m across. A closer camera hears more, and a farther one less */
#define LEAST_SPEED 0.25f   /* m/s, under which things are only settling */
#define FULL_SPEED 1.2f     /* from which an impact has all of its force */
#define LARGEST_STATIC 2.0f /* m: the ground rings only near where it is hit */
#define BUSY 14.0f          /* impacts in half a second, at which each is down to half its power */
#define PUSH_STEPS 4

typedef struct HeardImpact {
    const RpPhysicsEvent *event;
    float energy; /* as it is heard */
    float rank;   /* in the order of their loudness, with no root taken */
} HeardImpact;

static int timbre_of(const RpWorld *world, RpBodyId body, int shape) {
    if (!rp_body(world->physics, body)) return RP_NO_MATERIAL;
    const RpShapeSpec *spec = &rp_shape(world->physics, shape)->spec;
    RpPartKindId kind = rp_part_owning(world, body).kind;
    if (kind == RP_PART_RAGDOLL || kind == RP_PART_SPACEMAN || kind == RP_PART_TARGET) return RP_TIMBRE_FLESH;
    if (spec->material && spec->material < RP_MATERIALS) return spec->material;
    return spec->restitution >= 0.5f ? RP_TIMBRE_BALL : RP_NO_MATERIAL;
}

/* What is driven against a wall strikes it again at every step, and no harder. That is a push, and not a rattle. */
static bool is_push(RpListener *listener, const RpPhysicsEvent *event, int64_t step) {
    uint64_t pair = rp_scramble(event->a.serial) ^ rp_scramble(event->b.serial);
    RpRecentHit *recent = &listener->recent[pair % RP_LISTENER_HITS], last = *recent;
    *recent = (RpRecentHit){pair, step, event->speed};
    return last.pair == pair && step - last.step <= PUSH_STEPS && event->speed < 1.5f * last.speed;
}

static HeardImpact rank_impact(const RpListener *listener, const RpPhysicsEvent *event, float closeness) {
    float speed = event->speed * rp_max(closeness, 1);
    float firmness = rp_clamp((speed - LEAST_SPEED) / (FULL_SPEED - LEAST_SPEED), 0, 1);
    if (event->type != RP_PHYSICS_EVENT_IMPACT || firmness == 0) return (HeardImpact){0};
    float energy = 0.5f * event->impulse * event->speed * firmness * firmness * closeness * closeness;
    float nearness = rp_listener_nearness(listener, event->point), squared = nearness * nearness;
    return (HeardImpact){event, energy, energy * squared * squared * nearness};
}

static void ring(RpListener *listener, const RpBody *body, RpImpactSound impact, RpPoint at, float gain, float delay) {
    if (!body) return;
    bool fixed = body->spec.type != RP_DYNAMIC;
    if (fixed && (impact.timbre == RP_NO_MATERIAL || impact.timbre == RP_TIMBRE_BALL)) return;
    impact.size = fixed && !(body->reach > 0 && body->reach < LARGEST_STATIC) ? LARGEST_STATIC : body->reach;
    RpSound sound = rp_impact_sound(impact, &listener->random);
    /* Each body has a note of its own, so a wall of equal bricks is no drum roll. */
    sound.octaves += rp_random_between(&(RpRandom){body->serial}, -0.18f, 0.18f);
    sound.gain *= fixed ? 0.5f * gain : gain;
    sound.delay = delay;
    rp_listener_add(listener, sound, at);
}

static void hear_impact(RpListener *listener, const RpWorld *world, HeardImpact hit) {
    const RpPhysicsEvent *event = hit.event;
    /* When there are many, some are dropped at random. */
    if (rp_random_between(&listener->random, 0, listener->recent_impacts) >
        2 * BUSY * (0.5f + rp_loudness_of(hit.rank)))
        return;
    int a = timbre_of(world, event->a, event->shape_a), b = timbre_of(world, event->b, event->shape_b);
    /* All at the start of their steps, impacts would buzz at 60 Hz. */
    float delay = rp_random_between(&listener->random, 0, RP_STEP),
          gain = 1 / sqrtf(1 + listener->recent_impacts / BUSY);
    if (a == b) gain *= 0.7f;
    ring(listener, rp_body(world->physics, event->a), (RpImpactSound){a, b, .energy = hit.energy}, event->point, gain,
         delay);
    ring(listener, rp_body(world->physics, event->b), (RpImpactSound){b, a, .energy = hit.energy}, event->point, gain,
         delay);
    listener->recent_impacts++;
}

static void hear_impacts(RpListener *listener, const RpWorld *world) {
    float width = (float)(listener->sight.high.x - listener->sight.low.x);
    float closeness = width > 0 ? rp_clamp(USUAL_SIGHT / width, 0.3f, 30) : 1;
    HeardImpact loudest[IMPACTS_A_STEP] = {0};
    const RpPhysicsEvent *events = rp_physics_events(world->physics);
    for (int i = 0, count = rp_physics_event_count(world->physics); i < count; i++) {
        HeardImpact hit = rank_impact(listener, &events[i], closeness);
        int place = IMPACTS_A_STEP - 1;
        if (!hit.event || is_push(listener, hit.event, world->steps) || !(hit.rank > loudest[place].rank)) continue;
        if (rp_is_walking_foot(world, events[i].a) || rp_is_walking_foot(world, events[i].b)) continue;
        for (; place > 0 && hit.rank > loudest[place - 1].rank; place--) loudest[place] = loudest[place - 1];
        loudest[place] = hit;
    }
    for (int i = 0; i < IMPACTS_A_STEP && loudest[i].event; i++) hear_impact(listener, world, loudest[i]);
}

/* Scraping and rumbling, from the points at which bodies press on each other. */

#define MOST_PAIRS 5000       /* past this, going through them all costs more than a faint sound is worth */
#define MIN_SLIDE_SPEED 0.15f /* m/s, under which things are only settling */
#define FULL_SLIDE_SPEED 5.0f
#define FULL_LOAD 500.0f /* N */

typedef struct TouchQuery {
    RpListener *listener;
    const RpWorld *world;
} TouchQuery;

static void rub(const TouchQuery *query, RpCueId id, const RpTouch *touch, float speed, float load, float octaves) {
    if (speed <= MIN_SLIDE_SPEED) return;
    /* A walker's boots are heard as footsteps. */
    if (rp_is_walking_foot(query->world, touch->a) || rp_is_walking_foot(query->world, touch->b)) return;
    float pace = rp_min((speed - MIN_SLIDE_SPEED) / FULL_SLIDE_SPEED, 1),
          weight = sqrtf(sqrtf(rp_min(load / FULL_LOAD, 1)));
    rp_listener_cue(query->listener, rp_cue_at(id, touch->point, weight * sqrtf(pace), octaves + pace - 0.5f));
}

/* Of the smaller of the two, if either is a wheel or a ball; otherwise 0. */
static float rolling_radius(const RpPhysics *physics, const RpTouch *touch) {
    const RpShapeSpec *a = &rp_shape(physics, touch->shape_a)->spec, *b = &rp_shape(physics, touch->shape_b)->spec;
    float least = rp_min(a->type == RP_CIRCLE ? a->radius : INFINITY, b->type == RP_CIRCLE ? b->radius : INFINITY);
    return least < INFINITY ? least : 0;
}

static void hear_touch(void *context, const RpTouch *touch) {
    const TouchQuery *query = context;
    const RpPhysics *physics = query->world->physics;
    const RpBody *a = rp_body(physics, touch->a), *b = rp_body(physics, touch->b);
    if (!a || !b) return;
    RpVec slip = rp_sub(rp_body_velocity_at(b, touch->point), rp_body_velocity_at(a, touch->point));
    rub(query, RP_CUE_SCRAPE, touch, fabsf(rp_cross(slip, touch->normal)), fabsf(touch->friction), 0);
    float radius = rolling_radius(physics, touch);
    rub(query, RP_CUE_RUMBLE, touch, radius * fabsf(a->spin - b->spin), touch->force,
        rp_clamp(0.7f - 1.5f * radius, -0.3f, 0.7f));
}

static void hear_contacts(RpListener *listener, const RpWorld *world) {
    const RpStepStats *stats = rp_physics_stats(world->physics);
    if (stats->awake_bodies && stats->pairs <= MOST_PAIRS)
        rp_query_touches(world->physics, (RpBodyId){0}, hear_touch, &(TouchQuery){listener, world});
}

void rp_listener_follow(RpListener *listener, const RpWorld *world, RpBox sight) {
    rp_listener_begin_step(listener, sight);
    hear_events(listener, world);
    hear_impacts(listener, world);
    hear_contacts(listener, world);
    rp_hear_parts(listener, world);
}
