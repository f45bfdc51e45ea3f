#include "play/record/follower.h"

#include "base/memory.h"
#include "formats/picture_file.h"
#include "formats/world/item_read.h"
#include "formats/world_file.h"
#include "parts/flock/flock.h"
#include "physics/playback.h"
#include "play/record/format.h"
#include "play/record/formula_entry.h"
#include "play/record/liquid_entry.h"
#include "play/record/motion_entry.h"

#include <string.h>

#define MAX_TABLES 1000
#define MAX_SLOTS 4000000
#define MAX_VALUES 100000000 /* of all the things in one table */
#define FARTHEST_BOID 1e5    /* m, and m/s */

struct RpTape {
    RpBytes bytes;
    int32_t first_frame;
    RpRecordTables today;
    RP_ARRAY(RpStoredTable) tables;
};

/* The things of one table, as the record last gave them. */
typedef struct Things {
    RP_ARRAY(double) values;
    RP_ARRAY(RpPartId) parts;
} Things;

struct RpFollower {
    const RpTape *tape;
    int32_t at;              /* the next frame */
    bool has_shown_commands; /* of that frame, which is kept until the step, in case of a restart */
    RpBodyIds bodies;        /* by slot, like the next two */
    RP_ARRAY(RpMotionTrack) tracks;
    RpJointIds joints;
    Things things[]; /* by table */
};

static const RpStateField fields[] = {RP_STATE_VALUE(RpFollower, at), RP_STATE_VALUE(RpFollower, has_shown_commands),
                                      RP_STATE_ARRAY(RpFollower, bodies), RP_STATE_ARRAY(RpFollower, tracks),
                                      RP_STATE_ARRAY(RpFollower, joints)};
static const RpStateField things_fields[] = {RP_STATE_ARRAY(Things, values), RP_STATE_ARRAY(Things, parts)};
static const RpStateTable state = {fields, RP_COUNT(fields)}, things_state = {things_fields, RP_COUNT(things_fields)};

static RpCursor cursor_at(const RpTape *tape, int32_t at) {
    const uint8_t *bytes = (const uint8_t *)tape->bytes.items;
    return (RpCursor){bytes + at, bytes + tape->bytes.count, false};
}

RpTape *rp_tape_create(const RpScene *scene, RpBytes *bytes) {
    RpTape *tape = rp_allocate(1, sizeof *tape);
    rp_bytes_add(bytes, "", 0);
    *tape = (RpTape){.bytes = *bytes, .today = rp_record_tables(scene)};
    *bytes = (RpBytes){0};
    RpCursor in = cursor_at(tape, 0);
    for (int i = 0, count = rp_get_index(&in, MAX_TABLES); i < count && !in.failed; i++) {
        rp_array_push(&tape->tables, rp_get_table(&in, tape->today.items, tape->today.count));
        int today = tape->tables.items[i].today;
        in.failed |= i < RP_FIRST_PART_TABLE ? today != i : today >= 0 && today < RP_FIRST_PART_TABLE;
    }
    tape->first_frame = (int32_t)((const char *)in.at - tape->bytes.items);
    if (!in.failed && tape->tables.count >= RP_FIRST_PART_TABLE) return tape;
    rp_tape_destroy(tape);
    return NULL;
}

void rp_tape_destroy(RpTape *tape) {
    if (!tape) return;
    for (int i = 0; i < tape->tables.count; i++) rp_stored_table_free(&tape->tables.items[i]);
    rp_array_free(&tape->tables);
    rp_record_tables_free(&tape->today);
    rp_array_free(&tape->bytes);
    free(tape);
}

RpFollower *rp_follower_create(const RpTape *tape) {
    RpFollower *follower = rp_allocate(1, sizeof *follower + (size_t)tape->tables.count * sizeof(Things));
    follower->tape = tape;
    follower->at = tape->first_frame;
    return follower;
}

void rp_follower_destroy(RpFollower *follower) {
    if (!follower) return;
    rp_state_free(state, follower);
    for (int i = 0; i < follower->tape->tables.count; i++) rp_state_free(things_state, &follower->things[i]);
    free(follower);
}

void rp_follower_copy(RpFollower *to, const RpFollower *from) {
    rp_state_copy(state, to, from);
    for (int i = 0; i < from->tape->tables.count; i++) rp_state_copy(things_state, &to->things[i], &from->things[i]);
}

size_t rp_follower_bytes(const RpFollower *follower) {
    if (!follower) return 0;
    size_t bytes = rp_state_bytes(state, follower);
    for (int i = 0; i < follower->tape->tables.count; i++)
        bytes += sizeof(Things) + rp_state_bytes(things_state, &follower->things[i]);
    return bytes;
}

/* One frame being read. */
typedef struct Reading {
    RpCursor in;
    RpPlay *play;
    RpWorld *world;
    RpFollower *follower;
    bool needs_refit, has_built;
    RP_ARRAY(RpShapeDef) shapes;
    RP_ARRAY(RpVec) points;
    RpBodyIds owned;
} Reading;

static const RpStoredTable *stored(const Reading *reading, int table) {
    return &reading->follower->tape->tables.items[table];
}

static double *values_of(const Reading *reading, int table, int index) {
    return reading->follower->things[table].values.items + (size_t)index * (size_t)stored(reading, table)->width;
}

/* False, with nothing read, if there is no room for the thing. */
static bool get_values(Reading *reading, int table, int index, bool is_new) {
    Things *things = &reading->follower->things[table];
    int width = stored(reading, table)->width;
    reading->in.failed |= (index + 1.0) * width > MAX_VALUES;
    if (reading->in.failed) return false;
    while (things->values.count <= (index + 1) * width) rp_array_push(&things->values, 0);
    if (is_new) memset(values_of(reading, table, index), 0, (size_t)width * sizeof(double));
    rp_get_changes(&reading->in, stored(reading, table), values_of(reading, table, index), &reading->world->pool);
    return !reading->in.failed;
}

static bool get_record(Reading *reading, int table, int index, bool is_new, void *record) {
    if (!get_values(reading, table, index, is_new)) return false;
    rp_record_reset(&stored(reading, table)->schema, record);
    rp_load_values(stored(reading, table), values_of(reading, table, index), record);
    return true;
}

static void get_moment(Reading *reading) {
    RpWorld *world = reading->world;
    RpMomentRecord moment;
    if (!get_record(reading, RP_TABLE_MOMENT, 0, false, &moment)) return;
    reading->play->step = moment.step;
    world->steps = moment.world_steps;
    world->listed_bodies = (uint32_t)moment.listed_bodies;
    world->lost = moment.lost;
    world->pencil.lifted = moment.pencil_lifted;
    const RpBody *held = rp_body(world->physics, moment.hand_body);
    const RpJointDef *grip = rp_joint(world->physics, world->hand.joint);
    if (!held)
        rp_hand_release(world);
    else if (!grip || !rp_same_body(grip->a, moment.hand_body) ||
             rp_length(rp_sub(rp_as_vec(grip->anchor_a), moment.hand_anchor)) > 1e-3f)
        rp_hand_hold(world, moment.hand_body, rp_to_world(rp_body_pose(held), moment.hand_anchor));
    rp_hand_move(world, moment.hand_goal);
}

static void get_single(Reading *reading) {
    int table = rp_get_index(&reading->in, RP_SINGLE_TABLES);
    RpWorldRecord settings;
    if (table == RP_TABLE_MOMENT)
        get_moment(reading);
    else if (table == RP_TABLE_WORLD)
        reading->in.failed = !get_record(reading, table, 0, false, &settings) ||
                             !rp_world_record_apply(reading->world, &settings, &(RpError){0});
    else if (get_values(reading, table, 0, false))
        rp_load_values(stored(reading, table), values_of(reading, table, 0),
                       table == RP_TABLE_RULES ? reading->play->state : reading->play->options);
}

/* Bodies. */

static bool get_shapes(Reading *reading, int slot, RpBodyType type) {
    RpCursor *in = &reading->in;
    reading->follower->tracks.items[slot] = rp_get_motion_units(in);
    reading->shapes.count = reading->points.count = 0;
    for (int left = rp_get_index(in, RP_MAX_BODY_SHAPES + 1); left > 0; left--) {
        RpShapeDef shape;
        if (!get_record(reading, RP_TABLE_SHAPE, 0, false, &shape)) return false;
        shape.point_count = rp_get_index(in, RP_MAX_SHAPE_POINTS + 1);
        for (int i = 0; i < shape.point_count && !in->failed; i++)
            rp_array_push(&reading->points, rp_get_corner(in, shape.spec.type == RP_POLYGON));
        rp_array_push(&reading->shapes, shape);
    }
    for (int i = 0, first = 0; i < reading->shapes.count && !in->failed; i++) {
        RpShapeDef *shape = &reading->shapes.items[i];
        RpError error;
        shape->points = shape->point_count ? reading->points.items + first : NULL;
        first += shape->point_count;
        /* An outline with a fault is allowed, as the engine lets it be, and a plane with one is not. */
        in->failed = !rp_record_check(&rp_shape_schema, shape, NULL, &error) ||
                     ((!rp_shape_record_finish(shape, &error) || type == RP_DYNAMIC) && shape->spec.type == RP_PLANE);
    }
    return !in->failed;
}

static void set_body_data(RpWorld *world, RpBodyId id, const RpBodyRecord *record) {
    const char *name = rp_world_text(world, record->name);
    /* It may take the name from one that the frame has yet to rename. */
    rp_world_set_name(world, rp_world_find(world, name), "");
    rp_world_set_name(world, id, name);
    rp_world_body_data(world, id)->condition = record->condition;
    rp_world_reserve_group(world, record->def.spec.group);
}

static void get_body(Reading *reading, RpEntryType type) {
    RpFollower *follower = reading->follower;
    RpPhysics *physics = reading->world->physics;
    bool fills_slot = type == RP_ENTRY_BODY_ADD || type == RP_ENTRY_BODY_REMOVE;
    int slot = rp_get_index(&reading->in, rp_min_int(follower->bodies.count + fills_slot, MAX_SLOTS));
    if (reading->in.failed) return;
    if (slot == follower->bodies.count) {
        rp_array_push(&follower->bodies, (RpBodyId){0});
        rp_array_push(&follower->tracks, (RpMotionTrack){0});
    }
    RpBodyId *id = &follower->bodies.items[slot];
    if (fills_slot) rp_body_remove(physics, *id);
    if (type == RP_ENTRY_BODY_REMOVE) return;
    if (type == RP_ENTRY_BODY_ADD)
        *id = (RpBodyId){slot, (uint32_t)rp_max_int(rp_get_index(&reading->in, INT32_MAX), 1)};
    const RpBody *body = rp_body(physics, *id);
    if (type == RP_ENTRY_BODY_SHAPES) {
        if (get_shapes(reading, slot, body ? body->spec.type : RP_STATIC))
            rp_body_set_shapes(physics, *id, reading->shapes.items, reading->shapes.count);
        return;
    }
    RpBodyRecord record;
    if (!get_record(reading, RP_TABLE_BODY, slot, fills_slot, &record)) return;
    if (isnan(record.def.spec.mass)) record.def.spec.mass = 0;
    if (type == RP_ENTRY_BODY_ADD && get_shapes(reading, slot, record.def.spec.type)) {
        record.def.shapes = reading->shapes.items;
        record.def.shape_count = reading->shapes.count;
        rp_body_add_as(physics, *id, &record.def);
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): only a change to the bit matters */
    } else if (body && memcmp(&body->spec, &record.def.spec, sizeof body->spec) != 0) {
        /* Its shapes follow, and are checked against its new type. */
        if (body->spec.type != record.def.spec.type) rp_body_set_shapes(physics, *id, NULL, 0);
        rp_body_set_spec(physics, *id, &record.def.spec);
    }
    if (rp_body(physics, *id)) set_body_data(reading->world, *id, &record);
}

static void get_joint(Reading *reading, RpEntryType type) {
    RpJointIds *joints = &reading->follower->joints;
    RpWorld *world = reading->world;
    int slot = rp_get_index(&reading->in, MAX_SLOTS);
    while (joints->count <= slot) rp_array_push(joints, (RpJointId){0});
    RpJointId *id = &joints->items[slot];
    if (type != RP_ENTRY_JOINT_SET) rp_joint_remove(world->physics, *id);
    RpJointRecord record;
    RpJointDef def;
    RpError error;
    if (type == RP_ENTRY_JOINT_REMOVE ||
        !get_record(reading, RP_TABLE_JOINT, slot, type == RP_ENTRY_JOINT_ADD, &record) ||
        !rp_record_check(&rp_joint_schema, &record, &world->pool, &error) ||
        !rp_joint_record_resolve(world, &record, &def, &error))
        return;
    if (type == RP_ENTRY_JOINT_ADD) *id = rp_joint_add(world->physics, &def);
    const RpJointDef *joint = rp_joint(world->physics, *id);
    if (!joint || joint->type != def.type) return;
    rp_joint_set(world->physics, *id, &def);
    if (record.burnt != rp_cord_burnt(world, *id)) rp_cord_set_burnt(world, *id, record.burnt);
}

/* Parts. */

static void load_part(Reading *reading, int table, int index) {
    RpPartId id = reading->follower->things[table].parts.items[index];
    void *part = rp_part_get(reading->world, id);
    if (part) rp_load_values(stored(reading, table), values_of(reading, table, index), part);
}

/* After today's code has had a hand in them. */
static void load_all_parts(Reading *reading) {
    for (int table = RP_FIRST_PART_TABLE; table < reading->follower->tape->tables.count; table++)
        for (int i = 0; i < reading->follower->things[table].parts.count; i++) load_part(reading, table, i);
}

/* Likewise, as building a part may set its bodies alight. */
static void load_conditions(Reading *reading) {
    for (int slot = 0; slot < reading->follower->bodies.count; slot++) {
        RpBodyId id = reading->follower->bodies.items[slot];
        if (rp_part_owning(reading->world, id).kind == RP_NO_PART) continue;
        RpBodyRecord record = {0};
        rp_load_values(stored(reading, RP_TABLE_BODY), values_of(reading, RP_TABLE_BODY, slot), &record);
        rp_world_body_data(reading->world, id)->condition = record.condition;
    }
}

/* One of a kind that today's build lacks, or that it cannot build, is left out. Its bodies are still there. */
static void get_new_part(Reading *reading, int table) {
    Things *things = &reading->follower->things[table];
    RpPartKindId kind = stored(reading, table)->today - RP_FIRST_PART_TABLE;
    int index = things->parts.count;
    reading->in.failed |= index == MAX_SLOTS;
    if (!get_values(reading, table, index, true)) return;
    rp_array_push(&things->parts, (RpPartId){.kind = RP_NO_PART});
    if (kind < 0) return;
    reading->has_built |= rp_part_kind(kind)->keeps_joints;
    void *record = rp_allocate(1, stored(reading, table)->schema.size);
    rp_record_reset(&stored(reading, table)->schema, record);
    rp_load_values(stored(reading, table), values_of(reading, table, index), record);
    if (rp_part_add(reading->world, kind, record, &(RpError){0}))
        things->parts.items[index] = rp_part_id(reading->world, kind, rp_part_count(reading->world, kind) - 1);
    load_part(reading, table, index);
    free(record);
}

/* One that is left with fewer bodies must still be one that today's code can build. */
static void change_part(Reading *reading, int table, int index) {
    RpWorld *world = reading->world;
    RpPartId id = reading->follower->things[table].parts.items[index];
    rp_part_bodies(world, id, &reading->owned);
    int had = reading->owned.count;
    load_part(reading, table, index);
    rp_part_bodies(world, id, &reading->owned);
    if (reading->owned.count < had && !rp_part_kind(id.kind)->outlives_bodies && rp_part_kind(id.kind)->build)
        reading->in.failed = !rp_part_kind(id.kind)->build(world, rp_part_get(world, id), &(RpError){0});
    rp_part_claim_bodies(world, id);
}

static void get_part(Reading *reading, RpEntryType type) {
    int table = rp_get_index(&reading->in, reading->follower->tape->tables.count);
    reading->in.failed |= table < RP_FIRST_PART_TABLE;
    if (type == RP_ENTRY_PART_ADD) {
        get_new_part(reading, table);
        return;
    }
    Things *things = &reading->follower->things[table];
    int index = rp_get_index(&reading->in, things->parts.count);
    if (reading->in.failed) return;
    if (type == RP_ENTRY_PART_REMOVE) {
        rp_part_dissolve(reading->world, things->parts.items[index]);
        rp_array_swap_remove(&things->parts, index);
        memmove(values_of(reading, table, index), values_of(reading, table, things->parts.count),
                (size_t)stored(reading, table)->width * sizeof(double));
    } else if (get_values(reading, table, index, false)) {
        change_part(reading, table, index);
    }
}

/* The rest. */

static void get_picture(Reading *reading) {
    RpCursor *in = &reading->in;
    RpBytes name = {0};
    rp_get_text(in, &name);
    int size = rp_get_count(in);
    RpPictureFile *file = rp_picture_file_read(in->at, (size_t)size, &(RpError){0});
    in->at += size;
    in->failed |= !file || !name.count;
    if (!in->failed) rp_picture_put(reading->world, rp_pool_add_text(&reading->world->pool, name.items), file);
    rp_picture_file_release(file);
    rp_array_free(&name);
}

static void get_pencil(Reading *reading) {
    RpPencil *pencil = &reading->world->pencil;
    pencil->points.count = rp_get_index(&reading->in, pencil->points.count + 1);
    for (int left = rp_get_index(&reading->in, RP_PENCIL_POINTS - pencil->points.count + 1); left > 0; left--) {
        double x = rp_get_real(&reading->in, RP_MAX_POSITION), y = rp_get_real(&reading->in, RP_MAX_POSITION);
        rp_array_push(&pencil->points, (RpPoint){x, y});
    }
}

/* NULL if today's play has no such flock. Those past `kept` are new. */
static RpBoid *resize_boids(Reading *reading, int owner, int count, int *kept) {
    const RpPlay *play = reading->play;
    if (!owner) {
        RpBoids *own = play->scene->boids ? play->scene->boids(play) : NULL;
        if (!own || !count) return NULL;
        *kept = own->count;
        rp_array_resize(own, count);
        return own->items;
    }
    RpFlock *flock = NULL;
    for (int table = RP_FIRST_PART_TABLE; table < reading->follower->tape->tables.count; table++) {
        const Things *things = &reading->follower->things[table];
        if (stored(reading, table)->today == RP_FIRST_PART_TABLE + RP_PART_FLOCK && owner <= things->parts.count)
            flock = rp_part_get(reading->world, things->parts.items[owner - 1]);
    }
    if (!flock || reading->world->boids.count - flock->held + count > RP_MAX_BOIDS) return NULL;
    *kept = flock->held;
    rp_flock_resize(reading->world, flock, count);
    return rp_flock_boids(reading->world, flock);
}

static void get_boids(Reading *reading) {
    RpCursor *in = &reading->in;
    int owner = rp_get_index(in, MAX_SLOTS), count = rp_get_count(in), kept = 0;
    float place = (float)rp_get_real(in, FARTHEST_BOID) / RP_BOID_PLACE_UNITS;
    float speed = (float)rp_get_real(in, FARTHEST_BOID) / RP_BOID_SPEED_UNITS;
    in->failed |= (in->end - in->at) / RP_BOID_BYTES < count;
    if (in->failed) return;
    RpBoid *boids = resize_boids(reading, owner, count, &kept);
    for (int i = 0; boids && i < count; i++) {
        uint8_t bytes[RP_BOID_BYTES];
        for (int n = 0; n < RP_BOID_BYTES; n++) bytes[n] = in->at[n * count + i];
        RpBoid boid = i < kept ? boids[i] : (RpBoid){0}, was = boid;
        float *places[] = {&boid.x, &boid.y, &boid.z}, *speeds[] = {&boid.vx, &boid.vy, &boid.vz};
        for (int n = 0; n < 3; n++) {
            *places[n] = place * (float)(int16_t)(bytes[2 * n] | bytes[2 * n + 1] << 8);
            *speeds[n] = speed * (float)(int8_t)bytes[6 + n];
        }
        bool is_near =
            fabsf(boid.x - was.x) <= place && fabsf(boid.y - was.y) <= place && fabsf(boid.z - was.z) <= place;
        boids[i] = is_near && i < kept ? was : boid;
        if (!owner) continue;
        boids[i].kind = bytes[9] % RP_LETTER_KINDS;
        boids[i].sunk = (uint8_t)rp_min_int(bytes[10], RP_SINKING_STEPS);
    }
    in->at += (size_t)count * RP_BOID_BYTES;
}

static void get_scene_file(Reading *reading) {
    RpBytes text = {0};
    rp_get_text(&reading->in, &text);
    if (reading->play->scene->read_file && !reading->play->scene->read_file(reading->play, &text))
        reading->in.failed = true;
    rp_array_free(&text);
}

static RpObject object_at(const void *context, RpRecordedPlace place) {
    const RpFollower *follower = context;
    if (place.table == RP_TABLE_JOINT && place.index < follower->joints.count)
        return rp_joint_object(follower->joints.items[place.index]);
    bool is_part =
        place.table < follower->tape->tables.count && place.index < follower->things[place.table].parts.count;
    return is_part ? rp_part_object(follower->things[place.table].parts.items[place.index]) : rp_world_object();
}

static void get_selection(Reading *reading) {
    const RpFollower *follower = reading->follower;
    RpObjects objects = {0};
    for (int left = rp_get_count(&reading->in); left > 0; left--) {
        RpRecordedPlace place = {.table = rp_get_index(&reading->in, MAX_TABLES)};
        place.index = rp_get_index(&reading->in, MAX_SLOTS);
        bool is_body = place.table == RP_TABLE_BODY && place.index < follower->bodies.count;
        RpObject object = is_body ? rp_body_object(follower->bodies.items[place.index]) : object_at(follower, place);
        if (rp_is_object(object) && rp_object_exists(reading->world, object)) rp_array_push(&objects, object);
    }
    if (reading->play->scene->select) reading->play->scene->select(reading->play, &objects);
    rp_array_free(&objects);
}

static void get_entry(Reading *reading) {
    RpEntryType type = (RpEntryType)rp_get_index(&reading->in, RP_ENTRY_TYPES);
    RpEvent event;
    switch (type) {
    case RP_ENTRY_SINGLE: get_single(reading); break;
    case RP_ENTRY_BODY_ADD:
    case RP_ENTRY_BODY_SET:
    case RP_ENTRY_BODY_SHAPES:
    case RP_ENTRY_BODY_REMOVE: get_body(reading, type); break;
    case RP_ENTRY_JOINT_ADD:
    case RP_ENTRY_JOINT_SET:
    case RP_ENTRY_JOINT_REMOVE: get_joint(reading, type); break;
    case RP_ENTRY_PART_ADD:
    case RP_ENTRY_PART_SET:
    case RP_ENTRY_PART_REMOVE: get_part(reading, type); break;
    case RP_ENTRY_REFIT: reading->needs_refit = true; break;
    case RP_ENTRY_MOTION:
        rp_get_motion(&reading->in, reading->follower->tracks.items, reading->follower->tracks.count);
        break;
    case RP_ENTRY_EVENT:
        if (get_record(reading, RP_TABLE_EVENT, 0, false, &event)) rp_world_emit(reading->world, event);
        break;
    case RP_ENTRY_PICTURE: get_picture(reading); break;
    case RP_ENTRY_PENCIL: get_pencil(reading); break;
    case RP_ENTRY_LIQUID: rp_get_liquid(&reading->in, reading->world); break;
    case RP_ENTRY_BOIDS: get_boids(reading); break;
    case RP_ENTRY_FORMULAS: rp_get_formulas(&reading->in, reading->world, object_at, reading->follower); break;
    case RP_ENTRY_SELECTION: get_selection(reading); break;
    default: get_scene_file(reading);
    }
}

static void empty_world(RpPlay *play) {
    RpFollower *follower = play->follower;
    RpWorld *empty = rp_world_create(play->setup.seed);
    empty->read_body = rp_body_text_read;
    rp_world_replace(play->world, empty);
    rp_world_destroy(empty);
    if (play->scene->select) play->scene->select(play, &(RpObjects){0});
    follower->bodies.count = follower->tracks.count = follower->joints.count = 0;
    for (int i = 0; i < follower->tape->tables.count; i++)
        follower->things[i].values.count = follower->things[i].parts.count = 0;
}

/* What is not recorded, or not at every step. */
static void simulate(Reading *reading, RpWorkers *workers) {
    RpWorld *world = reading->world;
    rp_hand_before_step(world);
    rp_world_begin_flow(world, workers);
    rp_physics_trial_step(world->physics, workers);
    rp_world_end_flow(world, workers);
    if (world->boids.count) rp_flock_kind.step_all(world, workers);
    if (world->boids.count || world->liquid->kinds.count) load_all_parts(reading);
    if (reading->play->scene->step) reading->play->scene->step(reading->play, workers);
    world->events.count = 0;
}

/* Art and rules take it for granted that the parts that a scene needs are there, and that they have their bodies. */
static bool is_playable(const RpPlay *play) {
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++)
        for (int i = 0; i < rp_part_count(play->world, kind); i++)
            if (!rp_part_kind(kind)->outlives_bodies && rp_part_is_lost(play->world, rp_part_id(play->world, kind, i)))
                return false;
    return !play->scene->is_playable || play->scene->is_playable(play);
}

/* Leaves the cursor on the first entry of the frame at `at`. */
static int open_frame(const RpFollower *follower, RpCursor *in) {
    *in = cursor_at(follower->tape, follower->at);
    int size = rp_get_count(in);
    in->end = in->at + size;
    return rp_get_index(in, 2 * RP_FRAME_SNAPSHOT);
}

static RpFollowing follow_frame(RpPlay *play, RpCursor in, int flags, RpWorkers *workers) {
    Reading reading = {in, play, play->world, .follower = play->follower};
    RpFollower *follower = play->follower;
    if (flags & RP_FRAME_STEP && !rp_play_stands_still(play)) simulate(&reading, workers);
    if (flags & RP_FRAME_SNAPSHOT) empty_world(play);
    while (!reading.in.failed && reading.in.at < reading.in.end) get_entry(&reading);
    if (reading.needs_refit) {
        rp_parts_refit(play->world);
        load_all_parts(&reading);
    }
    if (!reading.in.failed && (reading.needs_refit || reading.has_built)) load_conditions(&reading);
    for (int i = 0; i < follower->bodies.count; i++)
        if (follower->tracks.items[i].is_placed)
            rp_follow_track(play->world->physics, follower->bodies.items[i], &follower->tracks.items[i],
                            flags == RP_FRAME_STEP);
    play->world->events_reported = play->world->events.count;
    rp_array_free(&reading.shapes);
    rp_array_free(&reading.points);
    rp_array_free(&reading.owned);
    return reading.in.failed || !is_playable(play) ? RP_RECORD_INVALID : RP_FOLLOWED;
}

RpFollowing rp_follow_commands(RpPlay *play, bool has_restarted) {
    RpCursor in;
    int flags = open_frame(play->follower, &in);
    if (in.failed || (has_restarted && !(flags & RP_FRAME_SNAPSHOT))) return RP_RECORD_ENDED;
    if (flags & RP_FRAME_STEP || (play->follower->has_shown_commands && !has_restarted)) return RP_FOLLOWED;
    play->follower->has_shown_commands = true;
    return follow_frame(play, in, flags, NULL);
}

RpFollowing rp_follow_step(RpPlay *play, RpWorkers *workers) {
    RpFollower *follower = play->follower;
    RpFollowing commands = rp_follow_commands(play, false);
    if (commands != RP_FOLLOWED) return commands;
    RpCursor in;
    int flags = open_frame(follower, &in);
    if (follower->has_shown_commands) {
        follower->at = (int32_t)((const char *)in.end - follower->tape->bytes.items);
        flags = open_frame(follower, &in);
    }
    follower->has_shown_commands = false;
    follower->at = (int32_t)((const char *)in.end - follower->tape->bytes.items);
    return !in.failed && flags & RP_FRAME_STEP ? follow_frame(play, in, flags, workers) : RP_RECORD_ENDED;
}
