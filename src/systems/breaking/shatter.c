#include "systems/breaking/shatter.h"

#include "base/trig.h"
#include "systems/breaking/outline.h"
#include "world/shapes.h"

#define LEAST_PIECE_AREA 0.008f /* m^2; anything smaller is left to the particles */
enum { TRIES_PER_CUT = 3 };

typedef struct Piece {
    RpOutline outline;
    RpShapeSpec spec;
    RpVec center; /* like the outline, in the old body's frame */
    float mass;
    RpVec kick;
    RpBodyId body;
} Piece;

typedef struct Breaking {
    RpWorld *world;
    RpBodyId id;
    RpBody body; /* as it was */
    RpVec wound;
    RP_ARRAY(Piece) pieces;
    RpShapes kept;
    double kept_mass;
} Breaking;

bool rp_shape_can_break(const RpShape *shape) {
    const RpShapeSpec *spec = &shape->spec;
    return rp_material(spec->material)->toughness > 0 && !spec->sensor && spec->type != RP_CHAIN &&
           spec->type != RP_PLANE;
}

static bool makes_a_piece(const RpOutline *outline) {
    RpShapeDef shape = rp_polygon_def(outline->points, outline->count);
    return rp_outline_area(outline) >= LEAST_PIECE_AREA && !rp_shape_fault(&shape);
}

/* Big pieces near the wound go first. */
static int next_to_cut(const Breaking *breaking, int first) {
    int choice = first;
    float best = 0;
    for (int i = first; i < breaking->pieces.count; i++) {
        const RpOutline *outline = &breaking->pieces.items[i].outline;
        float distance = rp_length(rp_sub(rp_outline_center(outline), breaking->wound));
        float urge = rp_outline_area(outline) / (distance + 0.5f * breaking->body.reach);
        if (urge <= best) continue;
        best = urge;
        choice = i;
    }
    return choice;
}

/* Things snap across their narrow way, more or less, somewhere between their middle and the wound. */
static void try_cut(Breaking *breaking, int index, float slant) {
    RpRandom *random = &breaking->world->random;
    Piece whole = breaking->pieces.items[index], left = whole, right = whole;
    RpVec through = rp_lerp(rp_outline_center(&whole.outline), rp_outline_nearest(&whole.outline, breaking->wound),
                            rp_random_between(random, -0.15f, 0.45f));
    float tilt = slant * rp_random_between(random, 0.3f, 1.1f);
    if (rp_random_below(random, 2)) tilt = -tilt;
    RpVec direction = rp_rotate(rp_rot(tilt), rp_outline_across(&whole.outline));
    if (!rp_outline_cut(&whole.outline, through, direction, &left.outline, &right.outline)) return;
    if (!makes_a_piece(&left.outline) || !makes_a_piece(&right.outline)) return;
    breaking->pieces.items[index] = left;
    rp_array_push(&breaking->pieces, right);
}

static void cut_shape(Breaking *breaking, const RpShape *shape, double mass) {
    const RpPhysics *physics = breaking->world->physics;
    const RpMaterial *material = rp_material(shape->spec.material);
    int first = breaking->pieces.count;
    for (int hull = shape->first_hull; hull != RP_NONE; hull = rp_hull(physics, hull)->next)
        rp_array_push(&breaking->pieces,
                      (Piece){.outline = rp_outline_of(rp_hull(physics, hull)), .spec = shape->spec});

    int wanted = (int)((float)material->pieces * (float)mass / breaking->body.mass + 0.5f);
    if (rp_world_condition(breaking->world, breaking->id).generation) wanted = rp_min_int(wanted, 2);
    for (int tries = TRIES_PER_CUT * wanted; tries > 0 && breaking->pieces.count - first < wanted; tries--)
        try_cut(breaking, next_to_cut(breaking, first), material->slant);

    /* By mass, not by density: the pieces of a round shape cover a little less than it did. */
    double area = 0;
    for (int i = first; i < breaking->pieces.count; i++) area += rp_outline_area(&breaking->pieces.items[i].outline);
    for (int i = first; i < breaking->pieces.count; i++) {
        Piece *piece = &breaking->pieces.items[i];
        piece->center = rp_outline_center(&piece->outline);
        piece->mass = (float)(mass * rp_outline_area(&piece->outline) / area);
    }
}

/* Cuts up each shape that can break, and keeps the others. */
static void sort_shapes(Breaking *breaking) {
    const RpPhysics *physics = breaking->world->physics;
    double unscaled = 0;
    for (int i = breaking->body.first_shape; i != RP_NONE; i = rp_shape(physics, i)->next) {
        RpShapeDef def = rp_shape_def_of(physics, rp_shape(physics, i));
        unscaled += rp_shape_mass(&def).mass;
    }
    for (int i = breaking->body.first_shape; i != RP_NONE && unscaled > 0; i = rp_shape(physics, i)->next) {
        const RpShape *shape = rp_shape(physics, i);
        RpShapeDef def = rp_shape_def_of(physics, shape);
        double mass = rp_shape_mass(&def).mass * breaking->body.mass / unscaled;
        if (rp_shape_can_break(shape) && shape->first_hull != RP_NONE && mass > 0) {
            cut_shape(breaking, shape, mass);
        } else {
            rp_shapes_add(&breaking->kept, def);
            breaking->kept_mass += mass;
        }
    }
    rp_shapes_link(&breaking->kept);
}

/* Kicks that add up to no momentum. */
static void scatter_pieces(Breaking *breaking, float scatter) {
    RpVec momentum = {0, 0};
    float mass = 0;
    for (int i = 0; i < breaking->pieces.count; i++) {
        Piece *piece = &breaking->pieces.items[i];
        RpVec away = rp_direction(rp_sub(piece->center, breaking->body.local_center), (RpVec){0, 0});
        piece->kick = rp_scale(away, scatter * rp_random_between(&breaking->world->random, 0.5f, 1.3f));
        momentum = rp_add_scaled(momentum, piece->kick, piece->mass);
        mass += piece->mass;
    }
    for (int i = 0; i < breaking->pieces.count; i++)
        breaking->pieces.items[i].kick = rp_add_scaled(breaking->pieces.items[i].kick, momentum, -1 / mass);
}

static RpBodySpec share_of(const RpBody *body, float mass) {
    RpBodySpec spec = body->spec;
    spec.mass = rp_max(mass, RP_MIN_MASS);
    spec.charge *= mass / body->mass;
    return spec;
}

static void add_piece(Breaking *breaking, Piece *piece) {
    const RpBody *old = &breaking->body;
    RpVec points[RP_MAX_OUTLINE];
    for (int i = 0; i < piece->outline.count; i++) points[i] = rp_sub(piece->outline.points[i], piece->center);
    RpShapeDef shape = {piece->spec, points, piece->outline.count};
    shape.spec.type = RP_POLYGON;
    shape.spec.center = shape.spec.size = shape.spec.from = shape.spec.to = (RpVec){0, 0};
    shape.spec.angle = shape.spec.radius = 0;
    if (rp_shape_fault(&shape)) return;

    RpBodyDef def = {.spec = share_of(old, piece->mass), .angle = old->angle, .spin = old->spin};
    def.spec.fixed_rotation = false;
    def.position = rp_to_world(rp_body_pose(old), piece->center);
    def.velocity = rp_add(rp_body_velocity_at(old, def.position), rp_rotate(old->rot, piece->kick));
    def.shapes = &shape;
    def.shape_count = 1;
    piece->body = rp_body_add(breaking->world->physics, &def);

    RpCondition before = rp_world_condition(breaking->world, breaking->id);
    rp_world_body_data(breaking->world, piece->body)->condition = (RpCondition){
        .generation = before.generation + 1, .heat = before.heat, .burnt = before.burnt, .burning = before.burning};
}

/* Pieces have the old body's axes, so a joint needs only its anchor shifted. */
static void move_joint_end(const Breaking *breaking, RpBodyId *body, RpPoint *anchor) {
    if (!rp_same_body(*body, breaking->id)) return;
    RpVec local = rp_as_vec(*anchor);
    float least = INFINITY;
    for (const Piece *piece = breaking->pieces.items; piece < breaking->pieces.items + breaking->pieces.count;
         piece++) {
        float distance = rp_length(rp_sub(rp_outline_nearest(&piece->outline, local), local));
        if (distance >= least || !piece->body.serial) continue;
        least = distance;
        *body = piece->body;
        *anchor = (RpPoint){local.x - piece->center.x, local.y - piece->center.y};
    }
}

static void pass_on_joints(const Breaking *breaking) {
    RpPhysics *physics = breaking->world->physics;
    for (int i = 0, slots = rp_joint_slots(physics); i < slots; i++) {
        RpJointId id = rp_joint_at(physics, i);
        const RpJointDef *joint = rp_joint(physics, id);
        if (!joint || rp_part_keeps_joint(breaking->world, id)) continue;
        if (!rp_same_body(joint->a, breaking->id) && !rp_same_body(joint->b, breaking->id)) continue;
        RpJointDef def = *joint;
        move_joint_end(breaking, &def.a, &def.anchor_a);
        move_joint_end(breaking, &def.b, &def.anchor_b);
        rp_joint_remove(physics, id);
        rp_joint_add(physics, &def);
    }
}

static void leave_remnant(const Breaking *breaking) {
    RpPhysics *physics = breaking->world->physics;
    RpBodySpec spec = share_of(&breaking->body, (float)breaking->kept_mass);
    rp_body_set_shapes(physics, breaking->id, breaking->kept.defs.items, breaking->kept.defs.count);
    rp_body_set_spec(physics, breaking->id, &spec);
    RpPoint center = rp_body_center(rp_body(physics, breaking->id));
    rp_body_set_velocity(physics, breaking->id, rp_body_velocity_at(&breaking->body, center), breaking->body.spin);
    RpCondition *condition = &rp_world_body_data(breaking->world, breaking->id)->condition;
    condition->damage = 0;
    condition->wound = (RpVec){0, 0};
}

void rp_shatter(RpWorld *world, RpBodyId body, RpPoint point, float scatter) {
    const RpBody *whole = rp_body(world->physics, body);
    if (!whole || whole->spec.type != RP_DYNAMIC) return;
    Breaking breaking = {.world = world, .id = body, .body = *whole, .wound = rp_to_local(rp_body_pose(whole), point)};
    sort_shapes(&breaking);
    scatter_pieces(&breaking, scatter);
    for (int i = 0; i < breaking.pieces.count; i++) add_piece(&breaking, &breaking.pieces.items[i]);
    if (breaking.pieces.count && breaking.kept_mass > 0) {
        leave_remnant(&breaking);
    } else if (breaking.pieces.count) {
        pass_on_joints(&breaking);
        rp_body_remove(world->physics, body);
    }
    rp_array_free(&breaking.pieces);
    rp_shapes_free(&breaking.kept);
}
