#include "world/force_meter.h"

#include "physics/loads.h"
#include "world/world.h"

#include <string.h>

void rp_force_meter_begin(RpWorld *world) {
    RpForceMeter *meter = &world->force_meter;
    const RpBody *body = rp_body(world->physics, meter->body);
    meter->is_valid = body && body->spec.type == RP_DYNAMIC;
    if (!meter->is_valid) return;
    meter->count = 0;
    meter->start_velocity = meter->velocity = body->velocity;
    meter->applied = (RpVec){0, 0};
}

void rp_force_meter_note(RpWorld *world, const char *source) {
    RpForceMeter *meter = &world->force_meter;
    const RpBody *body = meter->is_valid ? rp_body(world->physics, meter->body) : NULL;
    if (!body) return;
    RpVec applied = rp_body_applied_force(world->physics, meter->body);
    RpVec newtons = rp_add_scaled(rp_sub(applied, meter->applied), rp_sub(body->velocity, meter->velocity),
                                  body->mass * RP_STEPS_PER_SECOND);
    meter->applied = applied;
    meter->velocity = body->velocity;
    if (!source || (newtons.x == 0 && newtons.y == 0)) return;
    int at = 0;
    while (at < meter->count && strcmp(meter->pushes[at].source, source) != 0) at++;
    if (at == RP_MAX_PUSHES) return;
    if (at == meter->count) meter->pushes[meter->count++] = (RpPush){source, {0, 0}};
    meter->pushes[at].newtons = rp_add(meter->pushes[at].newtons, newtons);
}
