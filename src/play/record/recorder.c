#include "play/record/recorder.h"

#include "base/memory.h"
#include "base/sort.h"
#include "parts/flock/flock.h"
#include "physics/playback.h"
#include "play/record/format.h"
#include "play/record/formula_entry.h"
#include "play/record/liquid_entry.h"
#include "play/record/motion_entry.h"
#include "world/shapes.h"

#include <string.h>

#define LEAST_BOID_GAP 30 /* steps */
#define BOIDS_A_STEP 24

typedef struct Body {
    uint32_t serial, revision;
    RpBodyRecord record;
} Body;

typedef struct Joint {
    uint32_t serial;
    bool is_kept; /* by a part, so it is not recorded */
    RpJointDef def;
    RpJointRecord record;
} Joint;

typedef struct Parts {
    RP_ARRAY(RpPartId) ids;
    RpBytes records;
} Parts;

/* The world as it was last written. All zero is an empty one. */
typedef struct Written {
    void *singles[RP_SINGLE_TABLES];
    RP_ARRAY(Body) bodies; /* by slot, like the next two */
    RP_ARRAY(RpMotionTrack) tracks;
    RP_ARRAY(RpBodyData) body_data;
    RpInts awake;
    RP_ARRAY(Joint) joints;
    RP_ARRAY(RpScorch) scorches;
    Parts parts[RP_PART_KINDS];
    RP_ARRAY(uint32_t) part_generations; /* by slot */
    RP_ARRAY(RpPoint) pencil;
    RpObjects selected;
    RpPictures pictures;
    RpWrittenFormulas formulas;
    RpShapeDef shape;
    RpEvent event;
    bool has_shape, has_event;
    RpChangeCounts changes;
    RpWrittenLiquid liquid;
    int boids_due; /* in this many steps */
} Written;

struct RpRecorder {
    RpRecordTables tables;
    Written written;
    int32_t starts, replacements; /* of the play that was written; the first is 0 before any was */

    const RpPlay *play;
    RpWorld *world;
    RpBytes frame;
    bool exact;
    RpInts slots;
    RpObjects selected;
};

static void forget(Written *written) {
    rp_written_formulas_free(&written->formulas);
    rp_pictures_free(&written->pictures);
    for (int i = 0; i < RP_SINGLE_TABLES; i++) free(written->singles[i]);
    for (int i = 0; i < RP_PART_KINDS; i++) {
        free(written->parts[i].ids.items);
        free(written->parts[i].records.items);
    }
    void *arrays[] = {written->bodies.items, written->tracks.items,           written->body_data.items,
                      written->awake.items,  written->joints.items,           written->scorches.items,
                      written->pencil.items, written->part_generations.items, written->selected.items};
    for (int i = 0; i < RP_COUNT(arrays); i++) free(arrays[i]);
    *written = (Written){0};
}

RpRecorder *rp_recorder_create(const RpScene *scene) {
    RpRecorder *recorder = rp_allocate(1, sizeof *recorder);
    recorder->tables = rp_record_tables(scene);
    return recorder;
}

void rp_recorder_destroy(RpRecorder *recorder) {
    if (!recorder) return;
    forget(&recorder->written);
    rp_record_tables_free(&recorder->tables);
    rp_array_free(&recorder->frame);
    rp_array_free(&recorder->slots);
    rp_array_free(&recorder->selected);
    free(recorder);
}

void rp_record_put_dictionary(const RpScene *scene, RpBytes *out) {
    RpRecordTables tables = rp_record_tables(scene);
    rp_put_varint(out, (uint64_t)tables.count);
    for (int i = 0; i < tables.count; i++) rp_put_table(out, &tables.items[i]);
    rp_record_tables_free(&tables);
}

static void put(RpRecorder *recorder, int64_t value) { rp_put_varint(&recorder->frame, (uint64_t)value); }

/* Returns where it starts. */
static int begin_entry(RpRecorder *recorder, RpEntryType type, int operand) {
    int start = recorder->frame.count;
    put(recorder, type);
    put(recorder, operand);
    return start;
}

static bool put_changes(RpRecorder *recorder, int table, void *old, const void *record) {
    return rp_put_changes(&recorder->frame, &recorder->tables.items[table], old, record, &recorder->world->pool,
                          recorder->exact);
}

/* Ends the entry at `start` with the changes to `written`, or takes it back if there are none. */
static void end_with_changes(RpRecorder *recorder, int start, int table, void *written, const void *record) {
    if (!put_changes(recorder, table, written, record)) recorder->frame.count = start;
}

static void put_single(RpRecorder *recorder, RpTableId table, const void *record) {
    void **written = &recorder->written.singles[table];
    size_t size = recorder->tables.items[table].schema.size;
    if (*written && (!size || !memcmp(*written, record, size))) return;
    int start = begin_entry(recorder, RP_ENTRY_SINGLE, table);
    if (*written) {
        end_with_changes(recorder, start, table, *written, record);
        return;
    }
    put_changes(recorder, table, NULL, record);
    *written = memcpy(rp_allocate(1, size + 1), record, size);
}

/* Bodies. */

static void put_shapes(RpRecorder *recorder, int slot, const RpBody *body) {
    const RpPhysics *physics = recorder->world->physics;
    Written *written = &recorder->written;
    bool is_cell = rp_kind_owning(recorder->world, (RpBodyId){slot, body->serial})->trace;
    int count = 0;
    written->tracks.items[slot] = rp_put_motion_units(&recorder->frame, body, is_cell);
    written->bodies.items[slot].revision = body->revision;
    for (int i = body->first_shape; i != RP_NONE; i = rp_shape(physics, i)->next) count++;
    put(recorder, count);
    for (int i = body->first_shape; i != RP_NONE; i = rp_shape(physics, i)->next) {
        RpShapeDef shape = rp_shape_def_of(physics, rp_shape(physics, i));
        rp_put_changes(&recorder->frame, &recorder->tables.items[RP_TABLE_SHAPE],
                       written->has_shape ? &written->shape : NULL, &shape, &recorder->world->pool, true);
        written->shape = shape;
        written->has_shape = true;
        put(recorder, shape.point_count);
        for (int n = 0; n < shape.point_count; n++) {
            rp_put_real(&recorder->frame, shape.points[n].x);
            rp_put_real(&recorder->frame, shape.points[n].y);
        }
    }
}

static void put_new_body(RpRecorder *recorder, RpBodyId id) {
    Body *written = &recorder->written.bodies.items[id.index];
    written->serial = id.serial;
    rp_body_record_of(recorder->world, id, &written->record);
    written->record.def.asleep = !rp_body_is_awake(recorder->world->physics, id);
    begin_entry(recorder, RP_ENTRY_BODY_ADD, id.index);
    put(recorder, id.serial);
    put_changes(recorder, RP_TABLE_BODY, NULL, &written->record);
    put_shapes(recorder, id.index, rp_body(recorder->world->physics, id));
}

/* All but its motion, which has entries of its own. */
static void put_body_changes(RpRecorder *recorder, RpBodyId id) {
    RpBodyRecord *written = &recorder->written.bodies.items[id.index].record, record;
    rp_body_record_of(recorder->world, id, &record);
    RpBodySpec spec = record.def.spec;
    record.def = written->def;
    record.def.spec = spec;
    end_with_changes(recorder, begin_entry(recorder, RP_ENTRY_BODY_SET, id.index), RP_TABLE_BODY, written, &record);
}

static void put_body_slots(RpRecorder *recorder) {
    const RpBody *bodies = rp_physics_bodies(recorder->world->physics);
    Written *written = &recorder->written;
    for (int slot = 0, slots = rp_body_slots(recorder->world->physics); slot < slots; slot++) {
        bool is_new_slot = slot == written->bodies.count;
        if (is_new_slot) {
            rp_array_push(&written->bodies, (Body){0});
            rp_array_push(&written->tracks, (RpMotionTrack){0});
        }
        RpBodyId id = {slot, bodies[slot].serial};
        Body *was = &written->bodies.items[slot];
        if (!id.serial && (was->serial || is_new_slot)) {
            begin_entry(recorder, RP_ENTRY_BODY_REMOVE, slot);
            was->serial = 0;
        } else if (id.serial != was->serial) {
            put_new_body(recorder, id);
        } else if (id.serial && bodies[slot].revision != was->revision) {
            put_body_changes(recorder, id);
            begin_entry(recorder, RP_ENTRY_BODY_SHAPES, slot);
            put_shapes(recorder, slot, &bodies[slot]);
        }
    }
}

static void put_conditions(RpRecorder *recorder) {
    const RpWorld *world = recorder->world;
    Written *written = &recorder->written;
    size_t size = (size_t)world->body_data.count * sizeof(RpBodyData);
    while (written->body_data.count < world->body_data.count) rp_array_push(&written->body_data, (RpBodyData){0});
    if (!size || !memcmp(written->body_data.items, world->body_data.items, size)) return;
    for (int slot = 0; slot < world->body_data.count; slot++) {
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): only a change to the bit matters */
        if (!memcmp(&written->body_data.items[slot], &world->body_data.items[slot], sizeof(RpBodyData))) continue;
        written->body_data.items[slot] = world->body_data.items[slot];
        const RpBodyData *data = &world->body_data.items[slot];
        if (!data->serial || data->serial != written->bodies.items[slot].serial) continue;
        RpBodyRecord *was = &written->bodies.items[slot].record, record = *was;
        record.condition = data->condition;
        record.name = data->name;
        end_with_changes(recorder, begin_entry(recorder, RP_ENTRY_BODY_SET, slot), RP_TABLE_BODY, was, &record);
    }
}

/* Unless bodies were changed from outside, only those that are awake, or were, can have moved. */
static void put_moved_bodies(RpRecorder *recorder, bool any_changed) {
    RpPhysics *physics = recorder->world->physics;
    const RpInts *awake = rp_physics_awake_bodies(physics);
    RpInts *was = &recorder->written.awake, *slots = &recorder->slots;
    size_t size = (size_t)awake->count * sizeof(int32_t);
    if (!any_changed && was->count == awake->count && (!size || !memcmp(was->items, awake->items, size))) {
        rp_put_motion(&recorder->frame, recorder->written.tracks.items, physics, awake, recorder->exact);
        return;
    }
    slots->count = 0;
    for (int i = 0; any_changed && i < recorder->written.bodies.count; i++) rp_array_push(slots, i);
    for (int a = 0, b = 0; !any_changed && (a < was->count || b < awake->count);) {
        int from_was = a < was->count ? was->items[a] : INT32_MAX;
        int from_awake = b < awake->count ? awake->items[b] : INT32_MAX;
        rp_array_push(slots, rp_min_int(from_was, from_awake));
        a += from_was <= from_awake;
        b += from_awake <= from_was;
    }
    rp_array_resize(was, awake->count);
    if (size) memcpy(was->items, awake->items, size);
    rp_put_motion(&recorder->frame, recorder->written.tracks.items, physics, slots, recorder->exact);
}

/* Joints. */

/* Nothing is left to be worked out from where the bodies are, as that is rounded. */
static RpJointRecord joint_record(const RpWorld *world, RpJointId id) {
    RpJointRecord record;
    rp_joint_record_of(world, id, &record);
    const RpJointDef *def = rp_joint(world->physics, id);
    record.def.reference_angle = def->reference_angle;
    record.def.axis = def->axis;
    record.axis = (RpVec){NAN, NAN};
    record.collide = (int8_t)def->collide;
    return record;
}

/* In the order of their making, which reports keep. */
static void put_new_joints(RpRecorder *recorder) {
    RpJointIds ids = {0};
    rp_world_list_joints(recorder->world, &ids);
    for (int i = 0; i < ids.count; i++) {
        RpJointId id = ids.items[i];
        Joint *written = &recorder->written.joints.items[id.index];
        if (written->serial == id.serial) continue;
        *written =
            (Joint){id.serial, false, *rp_joint(recorder->world->physics, id), joint_record(recorder->world, id)};
        begin_entry(recorder, RP_ENTRY_JOINT_ADD, id.index);
        put_changes(recorder, RP_TABLE_JOINT, NULL, &written->record);
    }
    rp_array_free(&ids);
}

/* True if a part has made or lost a joint. */
static bool put_joints(RpRecorder *recorder, bool any_scorched) {
    const RpWorld *world = recorder->world;
    Written *written = &recorder->written;
    bool any_new = false, any_kept = false;
    while (written->joints.count < rp_joint_slots(world->physics)) rp_array_push(&written->joints, (Joint){0});
    for (int slot = 0; slot < written->joints.count; slot++) {
        RpJointId id = rp_joint_at(world->physics, slot);
        Joint *was = &written->joints.items[slot];
        if (id.serial != was->serial) {
            if (was->serial && !was->is_kept) begin_entry(recorder, RP_ENTRY_JOINT_REMOVE, slot);
            bool is_kept = rp_part_keeps_joint(world, id);
            any_kept |= is_kept || was->is_kept;
            any_new |= id.serial && !is_kept;
            was->serial = is_kept ? id.serial : 0;
            was->is_kept = is_kept;
        }
        if (!was->serial || was->is_kept) continue;
        const RpJointDef *def = rp_joint(world->physics, id);
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): only a change to the bit matters */
        if (!any_scorched && !memcmp(def, &was->def, sizeof *def)) continue;
        was->def = *def;
        RpJointRecord record = joint_record(world, id);
        end_with_changes(recorder, begin_entry(recorder, RP_ENTRY_JOINT_SET, slot), RP_TABLE_JOINT, &was->record,
                         &record);
    }
    if (any_new) put_new_joints(recorder);
    return any_kept;
}

static bool scorches_changed(RpRecorder *recorder) {
    const RpWorld *world = recorder->world;
    Written *written = &recorder->written;
    size_t size = (size_t)world->scorches.count * sizeof(RpScorch);
    bool same = written->scorches.count == world->scorches.count &&
                (!size || !memcmp(written->scorches.items, world->scorches.items, size));
    rp_array_resize(&written->scorches, world->scorches.count);
    if (!same && size) memcpy(written->scorches.items, world->scorches.items, size);
    return !same;
}

/* Parts. */

static void put_lost_parts(RpRecorder *recorder, RpPartKindId kind) {
    Parts *written = &recorder->written.parts[kind];
    size_t size = recorder->tables.items[RP_FIRST_PART_TABLE + kind].schema.size;
    for (int i = written->ids.count - 1; i >= 0; i--) {
        if (rp_part_get(recorder->world, written->ids.items[i])) continue;
        begin_entry(recorder, RP_ENTRY_PART_REMOVE, RP_FIRST_PART_TABLE + kind);
        put(recorder, i);
        rp_array_swap_remove(&written->ids, i);
        written->records.count -= (int32_t)size;
        memmove(written->records.items + i * size, written->records.items + written->records.count, size);
    }
}

static void put_parts(RpRecorder *recorder, RpPartKindId kind) {
    const RpWorld *world = recorder->world;
    Written *all = &recorder->written;
    Parts *written = &all->parts[kind];
    int table = RP_FIRST_PART_TABLE + kind, count = rp_part_count(world, kind);
    size_t size = recorder->tables.items[table].schema.size;
    for (int i = 0; i < written->ids.count; i++) {
        const void *part = rp_part_get(world, written->ids.items[i]);
        if (!memcmp(written->records.items + i * size, part, size)) continue;
        int start = begin_entry(recorder, RP_ENTRY_PART_SET, table);
        put(recorder, i);
        end_with_changes(recorder, start, table, written->records.items + i * size, part);
        memcpy(written->records.items + i * size, part, size);
    }
    for (int i = 0; written->ids.count < count; i++) {
        RpPartId id = rp_part_id(world, kind, i);
        while (all->part_generations.count <= id.slot) rp_array_push(&all->part_generations, 0);
        if (all->part_generations.items[id.slot] == id.generation) continue;
        all->part_generations.items[id.slot] = id.generation;
        rp_array_push(&written->ids, id);
        rp_bytes_add(&written->records, rp_part(world, kind, i), size);
        begin_entry(recorder, RP_ENTRY_PART_ADD, table);
        put_changes(recorder, table, NULL, rp_part(world, kind, i));
        if (kind == RP_PART_FLOCK) all->boids_due = 0;
    }
}

/* The rest. */

static void put_pictures(RpRecorder *recorder) {
    const RpPictures *pictures = &recorder->world->pictures;
    RpPictures *written = &recorder->written.pictures;
    bool any_new = false;
    /* Pictures keep their order, and new ones come last. */
    for (int i = 0, old = 0; i < pictures->count; i++) {
        RpNamedPicture picture = pictures->items[i];
        while (old < written->count && (written->items[old].name.entry != picture.name.entry ||
                                        written->items[old].file->digest != picture.file->digest))
            old++;
        if (old < written->count) continue;
        any_new = true;
        put(recorder, RP_ENTRY_PICTURE);
        rp_put_text(&recorder->frame, rp_world_text(recorder->world, picture.name));
        put(recorder, (int64_t)picture.file->size);
        rp_bytes_add(&recorder->frame, picture.file->bytes, picture.file->size);
    }
    if (any_new) rp_pictures_copy(written, pictures);
}

static void put_pencil(RpRecorder *recorder) {
    const RpPencil *pencil = &recorder->world->pencil;
    Written *written = &recorder->written;
    int kept = written->pencil.count, count = pencil->points.count;
    if (kept > count || (kept && memcmp(written->pencil.items, pencil->points.items, kept * sizeof(RpPoint)) != 0))
        kept = 0;
    if (kept == written->pencil.count && kept == count) return;
    begin_entry(recorder, RP_ENTRY_PENCIL, kept);
    put(recorder, count - kept);
    for (written->pencil.count = kept; kept < count; kept++) {
        rp_array_push(&written->pencil, pencil->points.items[kept]);
        rp_put_real(&recorder->frame, pencil->points.items[kept].x);
        rp_put_real(&recorder->frame, pencil->points.items[kept].y);
    }
}

/* A byte of each boid and then the next byte, as that packs best. */
static void put_boids(RpRecorder *recorder, int owner, const RpBoid *boids, int count) {
    float far = 1, fast = 1;
    for (const RpBoid *boid = boids; boid < boids + count; boid++) {
        far = rp_max(far, rp_max(fabsf(boid->x), rp_max(fabsf(boid->y), fabsf(boid->z))));
        fast = rp_max(fast, rp_max(fabsf(boid->vx), rp_max(fabsf(boid->vy), fabsf(boid->vz))));
    }
    begin_entry(recorder, RP_ENTRY_BOIDS, owner);
    put(recorder, count);
    rp_put_real(&recorder->frame, far);
    rp_put_real(&recorder->frame, fast);
    int start = recorder->frame.count;
    rp_array_resize(&recorder->frame, start + count * RP_BOID_BYTES);
    double place = RP_BOID_PLACE_UNITS / far, speed = RP_BOID_SPEED_UNITS / fast;
    for (int i = 0; i < count; i++) {
        const RpBoid *boid = &boids[i];
        uint64_t x = rp_nearest_whole(boid->x * place), y = rp_nearest_whole(boid->y * place),
                 z = rp_nearest_whole(boid->z * place);
        const uint64_t bytes[RP_BOID_BYTES] = {x,
                                               x >> 8,
                                               y,
                                               y >> 8,
                                               z,
                                               z >> 8,
                                               rp_nearest_whole(boid->vx * speed),
                                               rp_nearest_whole(boid->vy * speed),
                                               rp_nearest_whole(boid->vz * speed),
                                               owner ? boid->kind : 0,
                                               owner ? boid->sunk : 0};
        for (int n = 0; n < RP_BOID_BYTES; n++) recorder->frame.items[start + n * count + i] = (char)bytes[n];
    }
}

/* They are too many for every step: the more there are, the more seldom they are put. */
static void put_all_boids(RpRecorder *recorder) {
    const RpPlay *play = recorder->play;
    const Parts *flocks = &recorder->written.parts[RP_PART_FLOCK];
    const RpBoids *own = play->scene->boids ? play->scene->boids(play) : NULL;
    if (own) put_boids(recorder, 0, own->items, own->count);
    for (int i = 0; i < flocks->ids.count; i++) {
        const RpFlock *flock = rp_part_get(play->world, flocks->ids.items[i]);
        put_boids(recorder, i + 1, rp_flock_boids(play->world, flock), flock->held);
    }
    recorder->written.boids_due =
        rp_max_int(LEAST_BOID_GAP, (play->world->boids.count + (own ? own->count : 0)) / BOIDS_A_STEP);
}

static void put_events(RpRecorder *recorder) {
    Written *written = &recorder->written;
    for (int i = 0; i < recorder->world->events.count; i++) {
        put(recorder, RP_ENTRY_EVENT);
        put_changes(recorder, RP_TABLE_EVENT, written->has_event ? &written->event : NULL,
                    &recorder->world->events.items[i]);
        written->event = recorder->world->events.items[i];
        written->has_event = true;
    }
}

static void put_moment(RpRecorder *recorder) {
    const RpWorld *world = recorder->world;
    const RpJointDef *grip = rp_joint(world->physics, world->hand.joint);
    RpMomentRecord moment = {.world_steps = world->steps,
                             .step = recorder->play->step,
                             .listed_bodies = (int32_t)world->listed_bodies,
                             .lost = world->lost,
                             .pencil_lifted = world->pencil.lifted};
    if (grip) {
        moment.hand_goal = world->hand.goal;
        moment.hand_anchor = rp_as_vec(grip->anchor_a);
        moment.hand_body = world->hand.body;
    }
    put_single(recorder, RP_TABLE_MOMENT, &moment);
}

static void put_scene_file(RpRecorder *recorder) {
    RpBytes text = {0};
    recorder->play->scene->write_file(recorder->play, &text);
    put(recorder, RP_ENTRY_SCENE_FILE);
    rp_put_text(&recorder->frame, text.items);
    rp_array_free(&text);
}

static RpRecordedPlace place_of(const void *context, RpObject object) {
    if (object.body.serial) return (RpRecordedPlace){RP_TABLE_BODY, object.body.index};
    if (object.joint.serial) return (RpRecordedPlace){RP_TABLE_JOINT, object.joint.index};
    const Parts *parts = &((const Written *)context)->parts[object.part.kind];
    int index = 0;
    while (index < parts->ids.count && !rp_same_part(parts->ids.items[index], object.part)) index++;
    return (RpRecordedPlace){RP_FIRST_PART_TABLE + object.part.kind, index};
}

static void put_formulas(RpRecorder *recorder, bool is_step) {
    int start = recorder->frame.count;
    put(recorder, RP_ENTRY_FORMULAS);
    if (!rp_put_formulas(&recorder->frame, &recorder->written.formulas, recorder->world, is_step, place_of,
                         &recorder->written))
        recorder->frame.count = start;
}

static void put_selection(RpRecorder *recorder) {
    RpObjects *now = &recorder->selected, was = recorder->written.selected;
    recorder->play->scene->list_selected(recorder->play, now);
    if (now->count == was.count &&
        (!was.count || !memcmp(now->items, was.items, (size_t)was.count * sizeof *was.items)))
        return;
    begin_entry(recorder, RP_ENTRY_SELECTION, now->count);
    for (int i = 0; i < now->count; i++) {
        RpRecordedPlace place = place_of(&recorder->written, now->items[i]);
        put(recorder, place.table);
        put(recorder, place.index);
    }
    recorder->written.selected = *now;
    *now = was;
}

static bool needs_snapshot(const RpRecorder *recorder, const RpPlay *play) {
    return play->starts != recorder->starts || play->world->replacements != recorder->replacements;
}

static void put_frame(RpRecorder *recorder, const RpPlay *play, bool is_step, RpBytes *out) {
    Written *written = &recorder->written;
    bool is_snapshot = needs_snapshot(recorder, play);
    if (is_snapshot) forget(written);
    recorder->starts = play->starts;
    recorder->replacements = play->world->replacements;
    recorder->play = play;
    recorder->world = play->world;
    recorder->exact = !is_step;
    recorder->frame.count = 0;
    put(recorder, (is_step ? RP_FRAME_STEP : 0) | (is_snapshot ? RP_FRAME_SNAPSHOT : 0));

    RpChangeCounts changes = rp_physics_change_counts(play->world->physics);
    bool bodies_changed = changes.bodies != written->changes.bodies, any_scorched = scorches_changed(recorder);
    RpWorldRecord settings;
    rp_world_record_of(play->world, &settings);
    put_single(recorder, RP_TABLE_WORLD, &settings);
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++)
        if (written->parts[kind].ids.count) put_lost_parts(recorder, kind);
    if (bodies_changed) put_body_slots(recorder);
    put_conditions(recorder);
    bool needs_refit =
        (any_scorched || changes.joints != written->changes.joints) && put_joints(recorder, any_scorched);
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++)
        if (play->world->parts.by_kind[kind].slots.count) put_parts(recorder, kind);
    if (needs_refit && !is_snapshot) put(recorder, RP_ENTRY_REFIT);
    put_moved_bodies(recorder, bodies_changed);
    written->changes = changes;

    put_pictures(recorder);
    put_pencil(recorder);
    put_moment(recorder);
    put_formulas(recorder, is_step);
    if (play->scene->list_selected) put_selection(recorder);
    if (is_snapshot && play->scene->read_file) put_scene_file(recorder);
    put_single(recorder, RP_TABLE_OPTIONS, play->options);
    put_single(recorder, RP_TABLE_RULES, play->state);
    if ((written->boids_due -= is_step) <= 0) put_all_boids(recorder);
    rp_put_liquid(&recorder->frame, &written->liquid, play->world, is_step);
    if (is_step) put_events(recorder);
    rp_put_varint(out, (uint64_t)recorder->frame.count);
    rp_bytes_add(out, recorder->frame.items, (size_t)recorder->frame.count);
}

void rp_recorder_before_step(RpRecorder *recorder, const RpPlay *play, bool was_edited, RpBytes *out) {
    if (was_edited || needs_snapshot(recorder, play)) put_frame(recorder, play, false, out);
}

void rp_recorder_after_step(RpRecorder *recorder, const RpPlay *play, RpBytes *out) {
    put_frame(recorder, play, true, out);
}
