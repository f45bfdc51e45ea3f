#include "formats/algodoo/joints.h"

#include "base/disjoint_sets.h"
#include "base/memory.h"
#include "formats/number.h"
#include "formulas/formulas.h"

#define PHUN_SPRING_RATE 1000.0 /* 1/s^2: the stiffness for each kilogram of a spring of full strength */
#define USUAL_COLOR 0xb0b0b0ffu
#define STIFF_HINGE 1e4 /* N/m */
#define SLIGHT_GAP 0.1f /* of a body's reach */

typedef struct End {
    RpBodyId body; /* nothing for the background */
    RpPoint at;    /* in the world */
    const RpGeom *geom;
} End;

typedef struct Joining {
    RpImport *import;
    const RpThymeValue *source;
    End ends[2];
    bool is_reversed; /* the file's first end is on the background, where only the second can be */
    RpJointRecord record;
} Joining;

static void set(Joining *joining, const char *name, double value) {
    rp_import_set(&rp_joint_schema, &joining->record, name, 0, value);
}

static End end_on(const RpGeom *geom, const RpThymeValue *local, const RpThymeValue *in_world) {
    End end = {geom ? geom->body : (RpBodyId){0}, geom ? geom->position : (RpPoint){NAN, NAN}, geom};
    if (rp_import_point(local, &end.at))
        end.at = rp_geom_to_world(geom, end.at);
    else
        rp_import_point(in_world, &end.at);
    return end;
}

static End numbered_end(const Joining *joining, int number) {
    static const char *const names[2][3] = {{"geom0", "geom0pos", "world0pos"}, {"geom1", "geom1pos", "world1pos"}};
    return end_on(rp_entity_geom(joining->import, joining->source, names[number][0]),
                  rp_thyme_find(joining->source, names[number][1]), rp_thyme_find(joining->source, names[number][2]));
}

/* One that a script or a person wrote may give only a place, and takes the two foremost bodies there. */
static void find_pin_ends(Joining *joining) {
    End *ends = joining->ends;
    for (int i = 0; i < 2; i++) ends[i] = numbered_end(joining, i);
    if (!ends[0].geom && !ends[1].geom && rp_import_point(rp_thyme_find(joining->source, "pos"), &ends[0].at)) {
        const RpPhysics *physics = joining->import->world->physics;
        ends[0].body = rp_query_point(physics, ends[0].at, 0, (RpQueryFilter){0}).body;
        ends[1].body = rp_query_point(physics, ends[0].at, 0, (RpQueryFilter){.ignore = ends[0].body}).body;
    }
    for (int i = 0; i < 2; i++)
        if (isnan(ends[i].at.x)) ends[i].at = ends[!i].at;
}

/* False if it joins nothing to anything else. */
static bool begin(Joining *joining, RpJointType type) {
    End *ends = joining->ends;
    if (rp_same_body(ends[0].body, ends[1].body) || isnan(ends[0].at.x) || isnan(ends[1].at.x)) return false;
    joining->is_reversed = !ends[0].body.serial;
    End a = ends[joining->is_reversed], b = ends[!joining->is_reversed];
    RpJointDef placed = rp_joint_def(joining->import->world->physics, type, a.body, b.body, a.at, b.at);
    RpJointDef *def = &joining->record.def;
    rp_record_reset(&rp_joint_schema, &joining->record);
    def->type = type;
    def->a = a.body;
    def->b = b.body;
    def->anchor_a = placed.anchor_a;
    def->anchor_b = placed.anchor_b;
    def->color = rp_entity_color(joining->source, USUAL_COLOR);
    set(joining, "size", rp_entity_number(joining->source, "size", 0));
    def->hidden = !(def->color & 0xff) || (a.geom && a.geom->is_hidden);
    def->release_key =
        (uint8_t)rp_import_key(joining->import, rp_entity_text(joining->import, joining->source, "buttonDestroy"));
    return true;
}

static RpJointId finish(Joining *joining) {
    RpJointId id = rp_joint_record_add(joining->import->world, &joining->record, joining->import->error);
    if (!id.serial) rp_import_fail(joining->import);
    return id;
}

/* Of the mass, or of the inertia, of the ends that can move. */
static double reduced(const Joining *joining, bool of_inertia) {
    double inverse = 0;
    for (int i = 0; i < 2; i++) {
        const RpBody *body = rp_body(joining->import->world->physics, joining->ends[i].body);
        if (body && body->spec.type == RP_DYNAMIC) inverse += 1 / fmax(of_inertia ? body->inertia : body->mass, 1e-30);
    }
    return inverse > 0 ? 1 / inverse : 0;
}

/* Hinges. */

static bool has_several_shapes(const RpPhysics *physics, RpBodyId id) {
    const RpBody *body = rp_body(physics, id);
    return body && rp_shape(physics, body->first_shape)->next != RP_NONE;
}

static bool lies_in_its_body(const RpWorld *world, End end) {
    const RpBody *body = rp_body(world->physics, end.body);
    RpVec local = rp_to_local(rp_body_pose(body), end.at);
    for (int i = body->first_shape; i != RP_NONE; i = rp_shape(world->physics, i)->next) {
        const RpShape *shape = rp_shape(world->physics, i);
        if (end.geom && shape->spec.look.order == end.geom->order && rp_shape_holds(world->physics, shape, local))
            return true;
    }
    return false;
}

/* In Algodoo a hinge keeps only its own two geometries from colliding, and not all that is glued to them. */
static void set_collisions(Joining *joining) {
    const RpWorld *world = joining->import->world;
    const End *ends = joining->ends;
    if (!ends[0].body.serial || !ends[1].body.serial) return;
    if (!has_several_shapes(world->physics, ends[0].body) && !has_several_shapes(world->physics, ends[1].body)) return;
    joining->record.def.overlaps = lies_in_its_body(world, ends[0]) && lies_in_its_body(world, ends[1]);
    joining->record.collide = (int8_t)joining->record.def.overlaps;
}

static void set_bend(Joining *joining) {
    const RpThymeValue *source = joining->source;
    double stiffness = rp_entity_number(source, "bendConstant", INFINITY);
    if (!rp_entity_flag(source, "bend", false) || stiffness <= 0) return;
    if (isinf(stiffness)) {
        set(joining, "motor.speed", 0);
        set(joining, "motor.torque", rp_entity_number(source, "motorTorque", 100));
        return;
    }
    set(joining, "muscle.stiffness", stiffness);
    set(joining, "muscle.damping", sqrt(stiffness * reduced(joining, true)));
    if (isfinite(rp_entity_number(source, "bendTarget", NAN)))
        rp_leave_out(joining->import, "Target angles of hinges that bend, which keep the angle that they have");
}

static void set_formula(const Joining *joining, RpJointId id, const char *name, const char *text) {
    RpField field;
    if (id.serial && rp_field_named(rp_joint_object(id), name, &field))
        rp_formula_set(joining->import->world, &field, text);
}

static void add_held(RpBytes *text, const char *before, RpTrigger key) {
    if (key) rp_bytes_add_format(text, "%skey[\"%s\"]", before, rp_machine_key_names[key]);
}

/* A motor with keys brakes while none is held. Formulas make it run on by itself, or else coast. */
static void follow_keys(const Joining *joining, RpJointId id, bool runs, const RpTrigger keys[3], double speed) {
    RpBytes text = {0};
    if (runs) {
        rp_bytes_add_format(&text, "=%s * (1", rp_float_text((float)speed).text);
        add_held(&text, " - 2 * ", keys[1]);
        add_held(&text, ") * (1 - ", keys[2]);
    } else {
        rp_bytes_add_format(&text, "=%s * max(0", rp_float_text(joining->record.def.motor_force).text);
        for (int i = 0; i < 3; i++) add_held(&text, ", ", keys[i]);
    }
    rp_bytes_add_text(&text, ")");
    set_formula(joining, id, runs ? "motor.speed" : "motor.torque", text.items);
    rp_array_free(&text);
}

/* Algodoo's motors turn the first geometry clockwise, unless they are reversed. */
static void finish_with_motor(Joining *joining) {
    static const char *const buttons[] = {"buttonForward", "buttonBack", "buttonBrake"};
    const RpThymeValue *source = joining->source;
    RpJointDef *def = &joining->record.def;
    RpTrigger keys[RP_COUNT(buttons)];
    for (int i = 0; i < RP_COUNT(buttons); i++)
        keys[i] = rp_import_key(joining->import, rp_entity_text(joining->import, source, buttons[i]));
    bool runs = rp_entity_flag(source, "motor", false), brakes = rp_entity_flag(source, "autoBrake", false);
    bool has_keys = keys[0] || keys[1] || keys[2];
    double speed = rp_entity_number(source, "motorSpeed", RP_PI / 2);
    if (rp_entity_flag(source, "ccw", false) == joining->is_reversed) speed = -speed;
    if (runs || brakes || has_keys) {
        set(joining, "motor.speed", runs || keys[0] || keys[1] ? speed : 0);
        set(joining, "motor.torque", rp_entity_number(source, "motorTorque", 100));
    }
    if (!runs) {
        def->key = (uint8_t)keys[0];
        def->reverse_key = (uint8_t)keys[1];
    }
    RpJointId id = finish(joining);
    if (runs ? keys[1] || keys[2] : has_keys && !brakes) follow_keys(joining, id, runs, keys, def->motor_speed);
}

/* Marks, by their slots, the links of each chain that closes on itself. The caller frees it. */
static bool *find_belts(const RpImport *import) {
    const RpEntities *hinges = &import->entities[RP_ENTITY_HINGE];
    int slots = rp_body_slots(import->world->physics);
    int32_t *parents = rp_allocate((size_t)slots + 1, sizeof *parents);
    bool *is_in_belt = rp_allocate((size_t)slots + 1, sizeof *is_in_belt);
    for (int i = 0; i < slots; i++) parents[i] = i;
    for (int i = 0; i < hinges->count; i++) {
        const RpGeom *a = rp_entity_geom(import, hinges->items[i], "geom0"),
                     *b = rp_entity_geom(import, hinges->items[i], "geom1");
        if (!a || !b || rp_same_body(a->body, b->body) ||
            isinf(rp_entity_number(hinges->items[i], "hingeConstant", INFINITY)))
            continue;
        is_in_belt[a->body.index] |= rp_root_of(parents, a->body.index) == rp_root_of(parents, b->body.index);
        rp_unite(parents, a->body.index, b->body.index);
    }
    for (int i = 0; i < slots; i++) is_in_belt[rp_root_of(parents, i)] |= is_in_belt[i];
    for (int i = 0; i < slots; i++) is_in_belt[i] = is_in_belt[rp_root_of(parents, i)];
    free(parents);
    return is_in_belt;
}

/* A stiff hinge is calmest if it is rigid, but a taut belt then jams on its sprocket. One that gives would be flung by
 * the least gap that Algodoo's solver has left, so it starts at rest. */
static void set_give(Joining *joining, double stiffness, bool is_in_belt) {
    const RpPhysics *physics = joining->import->world->physics;
    RpJointDef *def = &joining->record.def;
    RpPoint at = joining->ends[joining->is_reversed].at;
    if (stiffness >= STIFF_HINGE) {
        float gap = rp_distance(joining->ends[0].at, joining->ends[1].at);
        if (!is_in_belt || gap > SLIGHT_GAP * rp_body(physics, def->a)->reach) return;
        def->anchor_b = rp_joint_def(physics, RP_HINGE, def->a, def->b, at, at).anchor_b;
    }
    set(joining, "stiffness", stiffness);
    set(joining, "damping", sqrt(stiffness * reduced(joining, false)));
}

static void add_hinge(Joining *joining, const bool *is_in_belt) {
    RpImport *import = joining->import;
    const RpThymeValue *source = joining->source;
    find_pin_ends(joining);
    if (!begin(joining, RP_HINGE)) {
        rp_leave_out(import, "Hinges that join a body to nothing else");
        return;
    }
    set_collisions(joining);
    set_bend(joining);
    double impulse = rp_entity_number(source, "impulseLimit", INFINITY);
    double stiffness = rp_entity_number(source, "hingeConstant", INFINITY);
    if (isfinite(impulse)) set(joining, "break_force", fmax(impulse, 1e-9) * import->frequency);
    if (isfinite(stiffness)) set_give(joining, fmax(stiffness, 1e-6), is_in_belt[joining->record.def.a.index]);
    if (isfinite(rp_entity_number(source, "distanceLimit", INFINITY)))
        rp_leave_out(import, "Distances at which hinges break");
    finish_with_motor(joining);
}

/* Springs. */

/* Their ends are entities of their own, but for in Phun's files. */
static End spring_end(const Joining *joining, const RpEntityIndex *ends, int number) {
    const char *name = number ? "lineEndPoint1" : "lineEndPoint0";
    int index = rp_entity_index_find(ends, rp_entity_number(joining->source, name, NAN));
    if (index == RP_NONE) return numbered_end(joining, number);
    const RpThymeValue *end = joining->import->entities[RP_ENTITY_SPRING_END].items[index];
    return end_on(rp_entity_geom(joining->import, end, "geom"), rp_thyme_find(end, "relPoint"),
                  rp_thyme_find(end, "pos"));
}

/* Algodoo gives damping as a share of the critical. */
static void add_spring(Joining *joining, const RpEntityIndex *ends) {
    const RpThymeValue *source = joining->source;
    for (int i = 0; i < 2; i++) joining->ends[i] = spring_end(joining, ends, i);
    if (!begin(joining, RP_SPRING)) {
        rp_leave_out(joining->import, "Springs that join a body to nothing else");
        return;
    }
    double mass = reduced(joining, false), strength = rp_entity_number(source, "strengthFactor", 0.1);
    set(joining, "stiffness", fmax(rp_entity_number(source, "constant", strength * PHUN_SPRING_RATE * mass), 0));
    set(joining, "damping",
        2 * rp_entity_number(source, "dampingFactor", 0.1) * sqrt(joining->record.def.stiffness * mass));
    set(joining, "length", rp_entity_number(source, "length", NAN));
    joining->record.collide = (int8_t)!rp_entity_flag(source, "disableCollisions", false);
    finish(joining);
}

void rp_import_joints(RpImport *import) {
    const RpEntities *entities = import->entities;
    RpEntityIndex ends = {0};
    for (int i = 0; i < entities[RP_ENTITY_SPRING_END].count; i++)
        rp_array_push(&ends,
                      (RpEntityEntry){rp_entity_number(entities[RP_ENTITY_SPRING_END].items[i], "entityID", 0), i});
    rp_entity_index_finish(&ends);
    bool *is_in_belt = find_belts(import);
    for (int i = 0;
         i < entities[RP_ENTITY_HINGE].count && rp_import_goes_on(import, "joints", i, entities[RP_ENTITY_HINGE].count);
         i++)
        add_hinge(&(Joining){import, .source = entities[RP_ENTITY_HINGE].items[i]}, is_in_belt);
    free(is_in_belt);
    for (int i = 0; i < entities[RP_ENTITY_SPRING].count &&
                    rp_import_goes_on(import, "joints", i, entities[RP_ENTITY_SPRING].count);
         i++)
        add_spring(&(Joining){import, .source = entities[RP_ENTITY_SPRING].items[i]}, &ends);
    for (int i = 0; i < entities[RP_ENTITY_FIXJOINT].count &&
                    rp_import_goes_on(import, "joints", i, entities[RP_ENTITY_FIXJOINT].count);
         i++) {
        Joining joining = {import, .source = entities[RP_ENTITY_FIXJOINT].items[i]};
        find_pin_ends(&joining);
        if (reduced(&joining, false) > 0 && begin(&joining, RP_WELD)) finish(&joining);
    }
    rp_array_free(&ends);
}
