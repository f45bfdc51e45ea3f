#include "parts/obstacle/obstacle.h"

#define LEAST_KNOCK 300.0f /* J: more than a ship has in ordinary flight, and less than in a dash */
#define JOULES_A_BULLET 100.0f
#define BLAST_SHARE 0.75f /* of a blast's reach, within which it does damage */
enum { WALL_STRENGTH = 6, MIRROR_STRENGTH = 24, BLAST_DAMAGE = 12, MOST_STRENGTH = 10000 };

static const char *const kind_names[] = {"wall", "mirror", NULL};

static const RpProperty properties[] = {
    {"kind", RP_ONE(CHOICE, RpObstacle, kind), .choices = kind_names,
     .help = "A bounce off a mirror does not use up one of a bullet's"},
    {"position", RP_PLACE(RpObstacle, position), .help = "Of its middle"},
    {"angle", RP_HEADING(RpObstacle, angle), .help = "Anticlockwise"},
    {"size", RP_FLOAT(RpObstacle, size), RP_RANGE("m", 0.1, 100), RP_SLIDE(0.2, 5), .initial = 1, .flags = RP_POSITIVE,
     .help = "A wall's side, or a mirror's length"},
    {"strength", RP_ONE(INT, RpObstacle, strength), RP_RANGE(NULL, 0, MOST_STRENGTH), RP_SLIDE(1, 50),
     .help = "The bullets that break it"},
    {"damage", RP_ONE(INT, RpObstacle, damage), RP_RANGE(NULL, 0, MOST_STRENGTH), .flags = RP_PROGRESS},
    {"body", RP_ONE(BODY, RpObstacle, body), .flags = RP_OWNED},
};

static RpMaterialId material_of(const RpObstacle *obstacle) {
    return obstacle->kind == RP_OBSTACLE_MIRROR ? RP_GLASS : RP_STONE;
}

static bool build(RpWorld *world, void *part, RpError *error) {
    (void)error;
    RpObstacle *obstacle = part;
    bool is_mirror = obstacle->kind == RP_OBSTACLE_MIRROR;
    if (!obstacle->strength) obstacle->strength = is_mirror ? MIRROR_STRENGTH : WALL_STRENGTH;
    RpShapeDef shape = rp_box_def(obstacle->size, obstacle->size * (is_mirror ? RP_MIRROR_THICKNESS : 1));
    shape.spec.friction = shape.spec.static_friction = 0;
    shape.spec.mirror = is_mirror;
    rp_part_make_body(world, RP_STATIC, shape, &obstacle->body, &obstacle->position, &obstacle->angle);
    return true;
}

static void wear(RpObstacle *obstacle, int damage) {
    obstacle->damage = rp_min_int(obstacle->damage + damage, obstacle->strength);
}

/* Bullets and blasts, which have no body, come as events. */
static void on_impact(RpWorld *world, void *part, const RpImpact *impact) {
    (void)world;
    if (impact->by.serial && impact->energy >= LEAST_KNOCK)
        wear(part, (int)rp_min(impact->energy / JOULES_A_BULLET, MOST_STRENGTH));
}

static void feel_blast(RpWorld *world, const RpEvent *blast) {
    RpInts near = {0};
    float reach = BLAST_SHARE * blast->size;
    rp_query_box(world->physics, rp_box_around(blast->point, reach), (RpQueryFilter){0}, &near);
    for (int i = 0; i < near.count; i++) {
        RpObstacle *obstacle = rp_part_of(world, RP_PART_OBSTACLE, rp_body_at(world->physics, near.items[i]));
        if (obstacle && rp_distance(blast->point, rp_body(world->physics, obstacle->body)->position) < reach)
            wear(obstacle, BLAST_DAMAGE);
    }
    rp_array_free(&near);
}

static void step_all(RpWorld *world, RpWorkers *workers) {
    (void)workers;
    for (int i = 0; i < world->events.count; i++) {
        const RpEvent *event = &world->events.items[i];
        RpObstacle *struck = event->type == RP_EVENT_RICOCHET ? rp_part_of(world, RP_PART_OBSTACLE, event->body) : NULL;
        if (struck) wear(struck, 1);
        if (event->type == RP_EVENT_BLAST) feel_blast(world, event);
    }
}

static bool after_step(RpWorld *world, void *part) {
    const RpObstacle *obstacle = part;
    const RpBody *body = rp_body(world->physics, obstacle->body);
    if (!body || obstacle->damage < obstacle->strength) return body != NULL;
    rp_world_emit(world, (RpEvent){body->position, RP_EVENT_SHATTER, obstacle->body, .material = material_of(obstacle),
                                   .energy = 1500, .size = body->reach});
    return false;
}

const RpPartKind rp_obstacle_kind = {
    .schema = {"obstacle", sizeof(RpObstacle), .properties = RP_PROPERTIES(properties)},
    .about = "A wall or a mirror that bullets, blasts and hard knocks break",
    .build = build,
    .on_impact = on_impact,
    .after_step = after_step,
    .step_all = step_all,
};
