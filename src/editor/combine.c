#include "editor/combine.h"

#include "base/memory.h"
#include "base/stroke.h"
#include "base/trig.h"
#include "editor/arrange.h"
#include "editor/drawing.h"
#include "editor/operations.h"
#include "systems/breaking/carve.h"

#define TOUCHING 1e-3f /* m: pieces this near stay one body */

bool rp_is_plain_solid(const RpWorld *world, RpBodyId id) {
    const RpBody *body = rp_body(world->physics, id);
    if (!body || body->first_shape == RP_NONE || rp_part_owning(world, id).kind != RP_NO_PART) return false;
    for (int i = body->first_shape; i != RP_NONE; i = rp_shape(world->physics, i)->next) {
        RpShapeType type = rp_shape(world->physics, i)->spec.type;
        if (type == RP_CHAIN || type == RP_PLANE) return false;
    }
    return true;
}

static RpPose pose_of(const RpWorld *world, RpBodyId id) { return rp_body_pose(rp_body(world->physics, id)); }

/* Appends the boundaries of its shapes, in another's frame. Returns a spec like its first, for a polygon. */
static RpShapeSpec add_boundaries(RpVecs *rings, const RpWorld *world, RpBodyId id, RpBodyId frame) {
    RpShapes shapes = {0};
    rp_shapes_of(world->physics, id, &shapes);
    int first = rings->count;
    for (int i = 0; i < shapes.defs.count; i++) rp_add_boundary(rings, &shapes.defs.items[i], 1);
    if (!rp_same_body(id, frame))
        rp_rings_reframe(rings->items + first, rings->count - first, pose_of(world, id), pose_of(world, frame));
    RpShapeSpec spec = rp_outline_spec(&shapes.defs.items[0]);
    rp_shapes_free(&shapes);
    return spec;
}

/* It keeps its density, even where it was given a mass, and each of its points its velocity. */
static bool give_shapes(RpWorld *world, RpBodyId id, const RpShapes *shapes, RpError *error) {
    if (!rp_check_drawn(shapes, error)) return false;
    RpBody old = *rp_body(world->physics, id);
    RpShapes before = {0};
    rp_shapes_of(world->physics, id, &before);
    if (old.spec.mass > 0 && rp_shapes_mass(&before) > 0)
        old.spec.mass = rp_clamp((float)(old.spec.mass * rp_shapes_mass(shapes) / rp_shapes_mass(&before)), RP_MIN_MASS,
                                 RP_MAX_MASS);
    rp_shapes_free(&before);
    rp_body_set_shapes(world->physics, id, shapes->defs.items, shapes->defs.count);
    rp_body_set_spec(world->physics, id, &old.spec);
    rp_body_set_velocity(world->physics, id, rp_body_velocity_at(&old, rp_body_center(rp_body(world->physics, id))),
                         old.spin);
    return true;
}

bool rp_add_to_body(RpWorld *world, RpBodyId id, const RpVecs *rings, RpError *error) {
    RpVecs all = {0};
    RpShapes shapes = {0};
    RpShapeSpec spec = add_boundaries(&all, world, id, id);
    rp_ring_add(&all, rings->items, rings->count, 0);
    bool done = rp_untangle(all.items, all.count, RP_FILL_POSITIVE, spec, &shapes, error) &&
                give_shapes(world, id, &shapes, error);
    rp_array_free(&all);
    rp_shapes_free(&shapes);
    return done;
}

static bool carve_bodies(RpWorld *world, const RpBodyIds *bodies, const RpShapes *cutter, RpPose frame, bool joined,
                         RpError *error) {
    RpRemains *remains = rp_allocate((size_t)bodies->count + 1, sizeof *remains);
    bool done = true, has_cut = false;
    for (int i = 0; done && i < bodies->count; i++) {
        remains[i].body = bodies->items[i];
        done = rp_task_report(world->task, "cutting", i, bodies->count, error) &&
               rp_remains_carve(&remains[i], world->physics, cutter, frame, error);
        has_cut |= remains[i].is_changed;
    }
    for (int i = 0; i < bodies->count; i++) {
        if (done) rp_remains_apply(&remains[i], world, joined ? INFINITY : TOUCHING);
        rp_remains_free(&remains[i]);
    }
    free(remains);
    return done &&
           (has_cut || rp_fail(error, "There is nothing there to cut into. Parts, lines and the floor are proof."));
}

bool rp_carve_world(RpWorld *world, const RpShapes *cutter, RpPose frame, RpBodyId spared, bool joined,
                    RpError *error) {
    RpBox box = rp_box_around(frame.position, -INFINITY);
    for (const RpVec *point = cutter->points.items; point < cutter->points.items + cutter->points.count; point++)
        if (!rp_is_ring_break(*point)) box = rp_box_union(box, rp_box_around(rp_to_world(frame, *point), 0));
    RpInts near = {0};
    RpBodyIds bodies = {0};
    if (cutter->defs.count)
        rp_query_box(world->physics, box, (RpQueryFilter){.ignore = spared, .sensors = true}, &near);
    for (int i = 0; i < near.count; i++)
        if (rp_is_plain_solid(world, rp_body_at(world->physics, near.items[i])))
            rp_array_push(&bodies, rp_body_at(world->physics, near.items[i]));
    bool done = carve_bodies(world, &bodies, cutter, frame, joined, error);
    rp_array_free(&near);
    rp_array_free(&bodies);
    return done;
}

/* The operations. */

static int count_solids(const RpWorld *world, const RpSelection *selection) {
    int count = 0;
    for (int i = 0; i < selection->bodies.count; i++) count += rp_is_plain_solid(world, selection->bodies.items[i]);
    return count;
}

static bool has_one(const RpWorld *world, const RpSelection *selection) { return count_solids(world, selection) > 0; }
static bool has_two(const RpWorld *world, const RpSelection *selection) { return count_solids(world, selection) > 1; }

/* Leaves only plain solids selected, if there are enough of them. */
static bool select_solids(const RpWorld *world, RpSelection *selection, int least, RpError *error) {
    if (count_solids(world, selection) < least)
        return rp_fail(error, "Select %s: parts, lines and the floor do not count.",
                       least > 1 ? "two or more bodies" : "a body");
    int kept = 0;
    for (int i = 0; i < selection->bodies.count; i++)
        if (rp_is_plain_solid(world, selection->bodies.items[i]))
            selection->bodies.items[kept++] = selection->bodies.items[i];
    selection->bodies.count = kept;
    return true;
}

/* The first to have been made, or the last. */
static RpBodyId by_age(const RpSelection *selection, bool newest) {
    RpBodyId found = selection->bodies.items[0];
    for (int i = 1; i < selection->bodies.count; i++)
        if ((selection->bodies.items[i].serial > found.serial) == newest) found = selection->bodies.items[i];
    return found;
}

/* A joint between the two has nothing left to do. */
static void hand_over_joints(RpPhysics *physics, RpBodyId from, RpBodyId to) {
    const RpBody giver = *rp_body(physics, from), taker = *rp_body(physics, to);
    double turn = giver.angle - taker.angle;
    for (RpJointId id; (id = rp_body_next_joint(physics, from, (RpJointId){0})).serial;) {
        RpJointDef def = *rp_joint(physics, id);
        bool is_a = rp_same_body(def.a, from);
        RpPoint *anchor = is_a ? &def.anchor_a : &def.anchor_b;
        *anchor = rp_as_point(rp_to_local(rp_body_pose(&taker), rp_to_world(rp_body_pose(&giver), rp_as_vec(*anchor))));
        *(is_a ? &def.a : &def.b) = to;
        def.reference_angle += is_a ? -turn : rp_joint_kind(def.type)->is_geared ? -turn * def.ratio : turn;
        if (!is_a) def.axis = rp_rotate(rp_rot(turn), def.axis);
        rp_joint_remove(physics, id);
        if (!rp_joint_kind(def.type)->is_hand) rp_joint_add(physics, &def);
    }
}

static void hand_over_riders(RpWorld *world, RpBodyId from, RpBodyId to) {
    RpPartIds riders = {0};
    rp_add_riders(&(RpSelection){.bodies = {&from, 1, 1}}, world, &riders);
    for (int i = 0; i < riders.count; i++) rp_put_on_carrier(world, riders.items[i], to);
    rp_array_free(&riders);
}

/* The others go, and leave it whatever they held. */
static void absorb_others(RpWorld *world, RpSelection *selection, RpBodyId keeper) {
    RpBodySpec spec = rp_body(world->physics, keeper)->spec;
    for (int i = 0; i < selection->bodies.count; i++) {
        RpBodyId id = selection->bodies.items[i];
        if (rp_same_body(id, keeper)) continue;
        if (rp_body(world->physics, id)->spec.type == RP_STATIC) spec.type = RP_STATIC;
        hand_over_joints(world->physics, id, keeper);
        hand_over_riders(world, id, keeper);
        rp_body_remove(world->physics, id);
    }
    if (rp_check_spec(world, keeper, &spec, &(RpError){0})) rp_body_set_spec(world->physics, keeper, &spec);
}

static bool unite(RpWorld *world, RpSelection *selection, const RpActionOptions *options, RpError *error) {
    (void)options;
    if (!select_solids(world, selection, 2, error)) return false;
    RpBodyId keeper = by_age(selection, false);
    RpVecs rings = {0};
    for (int i = 0; i < selection->bodies.count; i++)
        if (!rp_same_body(selection->bodies.items[i], keeper))
            add_boundaries(&rings, world, selection->bodies.items[i], keeper);
    bool done = rp_add_to_body(world, keeper, &rings, error);
    if (done) absorb_others(world, selection, keeper);
    rp_array_free(&rings);
    return done;
}

/* Replaces `shapes` with polygons that do not overlap, in the frame of another body, grown by a margin. */
static bool merge_shapes(const RpWorld *world, RpBodyId id, RpBodyId frame, float margin, RpShapes *shapes,
                         RpError *error) {
    RpVecs rings = {0}, line = {0};
    RpShapeSpec spec = add_boundaries(&rings, world, id, frame);
    for (int first = 0, end, count = rings.count; margin > 0 && first < count; first = end + 1) {
        end = rp_ring_end(rings.items, count, first);
        line.count = 0;
        rp_ring_add(&line, rings.items + first, end - first, 0);
        rp_array_push(&line, line.items[0]);
        rp_add_stroke(&rings, line.items, line.count, (RpStrokeStyle){margin, 4}, 1);
    }
    shapes->defs.count = shapes->points.count = 0;
    bool done = rp_untangle(rings.items, rings.count, RP_FILL_POSITIVE, spec, shapes, error);
    rp_array_free(&rings);
    rp_array_free(&line);
    return done;
}

/* Leaves in `common` what it shares with `other`. */
static bool keep_common(RpShapes *common, const RpShapes *other, RpError *error) {
    if (!common->defs.count) return true;
    RpVecs rings = {0};
    RpShapeSpec spec = common->defs.items[0].spec;
    for (int i = 0; i < common->defs.count; i++) rp_add_boundary(&rings, &common->defs.items[i], 1);
    for (int i = 0; i < other->defs.count; i++) rp_add_boundary(&rings, &other->defs.items[i], 1);
    common->defs.count = common->points.count = 0;
    bool done = rp_untangle(rings.items, rings.count, RP_FILL_TWO_OR_MORE, spec, common, error);
    rp_array_free(&rings);
    return done;
}

bool rp_crop_body(RpWorld *world, RpBodyId id, const RpShapes *window, RpError *error) {
    RpShapes common = {0};
    bool done = merge_shapes(world, id, id, 0, &common, error) && keep_common(&common, window, error) &&
                (common.defs.count || rp_fail(error, "Nothing would be left of it.")) &&
                give_shapes(world, id, &common, error);
    rp_shapes_free(&common);
    return done;
}

static bool intersect(RpWorld *world, RpSelection *selection, const RpActionOptions *options, RpError *error) {
    (void)options;
    if (!select_solids(world, selection, 2, error)) return false;
    RpBodyId keeper = by_age(selection, false);
    RpShapes common = {0}, other = {0};
    bool done = merge_shapes(world, keeper, keeper, 0, &common, error);
    for (int i = 0; done && common.defs.count && i < selection->bodies.count; i++)
        if (!rp_same_body(selection->bodies.items[i], keeper))
            done = rp_task_report(world->task, "bodies", i, selection->bodies.count, error) &&
                   merge_shapes(world, selection->bodies.items[i], keeper, 0, &other, error) &&
                   keep_common(&common, &other, error);
    done = done && (common.defs.count || rp_fail(error, "They have no part in common.")) &&
           give_shapes(world, keeper, &common, error);
    if (done) absorb_others(world, selection, keeper);
    rp_shapes_free(&common);
    rp_shapes_free(&other);
    return done;
}

enum { KEEP, CLEARANCE, JOINED, SWAP };

static const RpProperty subtract_options[] = {
    [KEEP] = {"keep", RP_PROPERTY_BOOL, .label = "Keep the cutter",
              .help = "Leaves it where it is, in the hole that it made"},
    [CLEARANCE] = {"clearance", RP_PROPERTY_FLOAT, RP_RANGE("m", 0, 100), RP_SLIDE(0, 0.2),
                   .help = "Cuts this much wider all round, so that the cutter can slide in its hole"},
    [JOINED] = {"joined", RP_PROPERTY_BOOL, .label = "Keep in one piece",
                .help = "A body that is cut right through still moves as one"},
    [SWAP] = {"swap", RP_PROPERTY_BOOL, .help = "Of several bodies, cuts with the oldest and not the newest"},
};

static bool subtract(RpWorld *world, RpSelection *selection, const RpActionOptions *options, RpError *error) {
    if (!select_solids(world, selection, 1, error)) return false;
    RpBodyId cutter = by_age(selection, options->values[SWAP] == 0);
    bool joined = options->values[JOINED] != 0;
    RpBodyIds others = {0};
    for (int i = 0; i < selection->bodies.count; i++)
        if (!rp_same_body(selection->bodies.items[i], cutter)) rp_array_push(&others, selection->bodies.items[i]);
    RpShapes shapes = {0};
    bool done = merge_shapes(world, cutter, cutter, (float)options->values[CLEARANCE], &shapes, error) &&
                (others.count ? carve_bodies(world, &others, &shapes, pose_of(world, cutter), joined, error)
                              : rp_carve_world(world, &shapes, pose_of(world, cutter), cutter, joined, error));
    if (done && options->values[KEEP] == 0) {
        RpSelection spent = {0};
        rp_array_push(&spent.bodies, cutter);
        rp_delete(world, &spent);
        rp_selection_free(&spent);
    }
    rp_array_free(&others);
    rp_shapes_free(&shapes);
    return done;
}

const RpOperation rp_unite_operation = {
    "unite",
    NULL,
    "Unite",
    "Makes them one body, like the oldest",
    RP_OPERATIONS_COMBINE,
    "union merge add join combine boolean csg",
    RP_ICON_SHAPES({RP_ICON_SOLID, RP_ORANGE, 0.5f, 4, {-8, -8, 3, -8, 3, 3, -8, 3}},
                   {RP_ICON_SOLID, RP_ORANGE, 6, 1, {3, 3}}, {RP_ICON_MARK, RP_ORANGE, 4, 1, {-1, -1}}),
    .suits = has_two,
    .apply = unite,
};

const RpOperation rp_subtract_operation = {
    "subtract",
    NULL,
    "Subtract",
    "Cuts its shape out of what is under it; of several, the newest out of the rest",
    RP_OPERATIONS_COMBINE,
    "difference hole drill punch cut out boolean csg",
    RP_ICON_SHAPES({RP_ICON_SOLID, RP_ORANGE, 0.5f, 4, {-8, -8, 3, -8, 3, 3, -8, 3}},
                   {RP_ICON_SOLID, RP_WHITE, 6, 1, {3, 3}}),
    RP_PROPERTIES(subtract_options),
    .suits = has_one,
    .apply = subtract,
};

const RpOperation rp_intersect_operation = {
    "intersect",
    NULL,
    "Intersect",
    "Keeps only the part that they all cover",
    RP_OPERATIONS_COMBINE,
    "intersection common overlap crop boolean csg",
    RP_ICON_SHAPES({RP_ICON_SOLID, RP_WHITE, 0.5f, 4, {-8, -8, 3, -8, 3, 3, -8, 3}},
                   {RP_ICON_SOLID, RP_WHITE, 6, 1, {3, 3}},
                   {RP_ICON_SOLID, RP_ORANGE, 0.3f, 5, {3, -3, 3, 3, -3, 3, -2.2f, 0, 0, -2.2f}}),
    .suits = has_two,
    .apply = intersect,
};
