/* Knocks. They come from the physics' own events, which bare bodies have too. */
#include "audio/hearing.h"
#include "audio/knock.h"
#include "parts/spaceman/spaceman.h"

#define KNOCKS_A_STEP 3
#define USUAL_SIGHT 24.0f   /* m across. A closer camera hears more, and a farther one less */
#define LEAST_SPEED 0.25f   /* m/s, under which things are only settling */
#define FULL_SPEED 1.2f     /* from which a knock has all of its force */
#define LARGEST_STATIC 2.0f /* m: the ground rings only round where it is hit */
#define BUSY 14.0f          /* knocks in half a second, at which each is down to half its power */
#define PUSH_STEPS 4

typedef struct Hit {
    const RpPhysicsEvent *event;
    float energy; /* as it is heard */
    float rank;   /* in the order of their loudness, with no root taken */
} Hit;

static int timbre_of(const RpWorld *world, RpBodyId body, int shape) {
    if (!rp_body(world->physics, body)) return RP_NO_MATERIAL;
    const RpShapeSpec *spec = &rp_shape(world->physics, shape)->spec;
    RpPartKindId kind = rp_part_owning(world, body).kind;
    if (kind == RP_PART_RAGDOLL || kind == RP_PART_SPACEMAN || kind == RP_PART_TARGET) return RP_TIMBRE_FLESH;
    if (spec->material && spec->material < RP_MATERIALS) return spec->material;
    return spec->restitution >= 0.5f ? RP_TIMBRE_BALL : RP_NO_MATERIAL;
}

bool rp_is_walking_foot(const RpWorld *world, RpBodyId body) {
    const RpSpaceman *man = rp_spaceman_of(world, body);
    return man && man->posture == RP_STANDING &&
           (body.index == man->doll.limbs[RP_LEFT_FOOT].index || body.index == man->doll.limbs[RP_RIGHT_FOOT].index);
}

/* What is driven against a wall strikes it again at every step, and no harder. That is a push, and not a rattle. */
static bool is_push(RpListener *listener, const RpPhysicsEvent *event, int64_t step) {
    uint64_t pair = rp_scramble(event->a.serial) ^ rp_scramble(event->b.serial);
    RpRecentHit *recent = &listener->recent[pair % RP_LISTENER_HITS], last = *recent;
    *recent = (RpRecentHit){pair, step, event->speed};
    return last.pair == pair && step - last.step <= PUSH_STEPS && event->speed < 1.5f * last.speed;
}

static Hit weigh(const RpListener *listener, const RpPhysicsEvent *event, float closeness) {
    float speed = event->speed * rp_max(closeness, 1);
    float firmness = rp_clamp((speed - LEAST_SPEED) / (FULL_SPEED - LEAST_SPEED), 0, 1);
    if (event->type != RP_PHYSICS_EVENT_IMPACT || firmness == 0) return (Hit){0};
    float energy = 0.5f * event->impulse * event->speed * firmness * firmness * closeness * closeness;
    float nearness = rp_listener_nearness(listener, event->point), squared = nearness * nearness;
    return (Hit){event, energy, energy * squared * squared * nearness};
}

static void ring(RpListener *listener, const RpBody *body, RpKnock knock, RpPoint at, float gain, float delay) {
    if (!body) return;
    bool fixed = body->spec.type != RP_DYNAMIC;
    if (fixed && (knock.timbre == RP_NO_MATERIAL || knock.timbre == RP_TIMBRE_BALL)) return;
    knock.size = fixed && !(body->reach > 0 && body->reach < LARGEST_STATIC) ? LARGEST_STATIC : body->reach;
    RpSound sound = rp_knock_sound(knock, &listener->random);
    /* Each body has a note of its own, so a wall of equal bricks is no drum roll. */
    sound.octaves += rp_random_between(&(RpRandom){body->serial}, -0.18f, 0.18f);
    sound.gain *= fixed ? 0.5f * gain : gain;
    sound.delay = delay;
    rp_listener_add(listener, sound, at);
}

static void knock(RpListener *listener, const RpWorld *world, Hit hit) {
    const RpPhysicsEvent *event = hit.event;
    /* In a din, chance thins them out. */
    if (rp_random_between(&listener->random, 0, listener->bustle) > 2 * BUSY * (0.5f + rp_force_of(hit.rank))) return;
    int a = timbre_of(world, event->a, event->shape_a), b = timbre_of(world, event->b, event->shape_b);
    /* All at the start of their steps, knocks would buzz at 60 Hz. */
    float delay = rp_random_between(&listener->random, 0, RP_STEP), gain = 1 / sqrtf(1 + listener->bustle / BUSY);
    if (a == b) gain *= 0.7f;
    ring(listener, rp_body(world->physics, event->a), (RpKnock){a, b, .energy = hit.energy}, event->point, gain, delay);
    ring(listener, rp_body(world->physics, event->b), (RpKnock){b, a, .energy = hit.energy}, event->point, gain, delay);
    listener->bustle++;
}

void rp_hear_impacts(RpListener *listener, const RpWorld *world) {
    float width = (float)(listener->sight.high.x - listener->sight.low.x);
    float closeness = width > 0 ? rp_clamp(USUAL_SIGHT / width, 0.3f, 30) : 1;
    Hit loudest[KNOCKS_A_STEP] = {0};
    const RpPhysicsEvent *events = rp_physics_events(world->physics);
    for (int i = 0, count = rp_physics_event_count(world->physics); i < count; i++) {
        Hit hit = weigh(listener, &events[i], closeness);
        int place = KNOCKS_A_STEP - 1;
        if (!hit.event || is_push(listener, hit.event, world->steps) || !(hit.rank > loudest[place].rank)) continue;
        if (rp_is_walking_foot(world, events[i].a) || rp_is_walking_foot(world, events[i].b)) continue;
        for (; place > 0 && hit.rank > loudest[place - 1].rank; place--) loudest[place] = loudest[place - 1];
        loudest[place] = hit;
    }
    for (int i = 0; i < KNOCKS_A_STEP && loudest[i].event; i++) knock(listener, world, loudest[i]);
}
