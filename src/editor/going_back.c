#include "editor/going_back.h"

#include "base/trig.h"
#include "editor/merge.h"

#define STAYED 0.05f /* of its reach: a body that has only settled has not gone anywhere */

/* The checkpoints that an edit is still to be made in, the latest first. */
typedef struct Keeper {
    RpCheckpoint **checkpoints;
    int count;
    RpEditFunction *edit;
    RpKeeping keeping;
} Keeper;

static RpWorld *copy_of(const RpWorld *world) {
    RpWorld *copy = rp_world_create(0);
    rp_world_copy(copy, world);
    return copy;
}

static void find_selection(const RpCheckpoint *checkpoint, const RpSelection *later, RpSelection *found) {
    for (int i = 0; i < later->bodies.count; i++) {
        RpBodyId body = rp_checkpoint_body(checkpoint, later->bodies.items[i]);
        if (body.serial) rp_array_push(&found->bodies, body);
    }
    for (int i = 0; i < later->joints.count; i++) {
        RpJointId joint = rp_checkpoint_find(checkpoint, rp_joint_object(later->joints.items[i])).joint;
        if (joint.serial) rp_array_push(&found->joints, joint);
    }
    for (int i = 0; i < later->parts.count; i++) {
        RpPartId part = rp_checkpoint_find(checkpoint, rp_part_object(later->parts.items[i])).part;
        if (part.kind != RP_NO_PART) rp_array_push(&found->parts, part);
    }
}

/* A part may have had bodies there that the run has since destroyed. */
static void complete_parts(RpSelection *selection, const RpWorld *world) {
    RpPartIds parts = {0};
    RpBodyIds owned = {0};
    bool *marks = rp_selection_marks(selection, world);
    rp_selection_parts(selection, world, &parts);
    for (int i = 0; i < parts.count; i++) {
        rp_part_bodies(world, parts.items[i], &owned);
        for (int n = 0; n < owned.count; n++)
            if (!marks[owned.items[n].index]) rp_array_push(&selection->bodies, owned.items[n]);
    }
    free(marks);
    rp_array_free(&owned);
    rp_array_free(&parts);
}

/* Merging. */

static void merge_into_all(Keeper keeper, const RpWorld *before, const RpWorld *after) {
    RpCheckpoint *checkpoint = *keeper.checkpoints;
    RpWorld *old = keeper.count > 1 ? copy_of(checkpoint->world) : NULL;
    rp_task_hold(after->task);
    rp_merge_edit(checkpoint, before, after);
    rp_task_release(after->task);
    keeper.checkpoints++, keeper.count--;
    if (old) merge_into_all(keeper, old, checkpoint->world);
    rp_world_destroy(old);
}

/* Repeating. */

/* The body by which a selection's place is judged, and whether anything ties the selection to where it is. */
typedef struct Reference {
    RpBodyId body;
    bool is_outside; /* the selection, which lies in its frame */
    bool is_tied;
} Reference;

static Reference find_reference(const RpCheckpoint *checkpoint, const RpWorld *world, const RpSelection *selection) {
    const RpPhysics *physics = world->physics;
    if (!selection->bodies.count) {
        RpBodyId body = selection->joints.count  ? rp_joint(physics, selection->joints.items[0])->a
                        : selection->parts.count ? rp_part_carrier(world, selection->parts.items[0])
                                                 : (RpBodyId){0};
        return (Reference){body, true, true};
    }
    Reference reference = {0};
    bool *marks = rp_selection_marks(selection, world);
    float least = INFINITY;
    for (int i = 0; i < selection->bodies.count && !reference.is_outside; i++) {
        RpBodyId id = selection->bodies.items[i];
        const RpBody *body = rp_body(physics, id),
                     *earlier = rp_body(checkpoint->world->physics, rp_checkpoint_body(checkpoint, id));
        if (!earlier) continue;
        float travel = rp_distance(body->position, earlier->position);
        if (travel < least) least = travel, reference.body = id;
        reference.is_tied |= travel <= STAYED * body->reach && selection->bodies.count > 1;
        for (RpJointId at = {0}; (at = rp_body_next_joint(physics, id, at)).serial;) {
            const RpJointDef *joint = rp_joint(physics, at);
            RpBodyId other = rp_same_body(joint->a, id) ? joint->b : joint->a;
            if (rp_joint_kind(joint->type)->is_hand || (other.serial && marks[other.index])) continue;
            reference.is_tied = true;
            if (other.serial && rp_joint_is_pin(joint->type)) reference = (Reference){other, true, true};
        }
    }
    free(marks);
    return reference;
}

static bool is_alone(const RpWorld *world, const RpSelection *selection) {
    return selection->bodies.count == 1 && !selection->parts.count &&
           !rp_body_next_joint(world->physics, selection->bodies.items[0], (RpJointId){0}).serial;
}

/* What is loose starts from where it is put, and a lone body as it is put. What is tied moves by as much as it is
 * moved.
 */
static RpPoint repeated_point(Keeper keeper, const RpWorld *world, const RpSelection *selection, RpPoint point) {
    RpCheckpoint *checkpoint = *keeper.checkpoints;
    Reference reference = find_reference(checkpoint, world, selection);
    RpBodyId earlier = rp_checkpoint_body(checkpoint, reference.body);
    const RpBody *body = rp_body(world->physics, reference.body);
    if (earlier.serial && keeper.keeping != RP_KEEP_AS_OTHER_PIVOT && is_alone(world, selection) &&
        is_alone(checkpoint->world, &(RpSelection){.bodies = {&earlier, 1, 1}}))
        rp_body_set_pose(checkpoint->world->physics, earlier, body->position, body->angle);
    RpRigidMotion motion = rp_motion_between(body, rp_body(checkpoint->world->physics, earlier));
    if (keeper.keeping != RP_KEEP_AS_SHIFT) return rp_motion_apply(motion, point);
    if (reference.is_outside) return rp_motion_apply((RpRigidMotion){.turn = motion.turn}, point);
    return reference.is_tied ? point : rp_motion_apply((RpRigidMotion){motion.to, motion.from, 0}, point);
}

typedef struct Serials {
    uint32_t body, joint;
} Serials;

static Serials last_serials(const RpPhysics *physics) {
    Serials last = {0};
    for (int i = 0; i < rp_body_slots(physics); i++)
        if (rp_body_at(physics, i).serial > last.body) last.body = rp_body_at(physics, i).serial;
    for (int i = 0; i < rp_joint_slots(physics); i++)
        if (rp_joint_at(physics, i).serial > last.joint) last.joint = rp_joint_at(physics, i).serial;
    return last;
}

/* A part that is built anew keeps its handle, and has its bodies in the same order in both. */
static void link_rebuilt_bodies(RpCheckpoint *checkpoint, const RpWorld *world, const RpSelection *selection) {
    RpPartIds parts = {0};
    RpBodyIds later = {0}, earlier = {0};
    rp_selection_parts(selection, world, &parts);
    for (int i = 0; i < parts.count; i++) {
        rp_part_bodies(world, parts.items[i], &later);
        rp_part_bodies(checkpoint->world, rp_checkpoint_find(checkpoint, rp_part_object(parts.items[i])).part,
                       &earlier);
        for (int n = 0; n < later.count && later.count == earlier.count; n++)
            rp_checkpoint_link(checkpoint, rp_body_object(later.items[n]), rp_body_object(earlier.items[n]));
    }
    rp_array_free(&parts);
    rp_array_free(&later);
    rp_array_free(&earlier);
}

/* Its joints are made again too, and are known by their type and their bodies. */
static void link_rebuilt_joints(RpCheckpoint *checkpoint, const RpWorld *world, uint32_t last_old) {
    const RpPhysics *physics = checkpoint->world->physics;
    for (int i = 0; i < rp_joint_slots(world->physics); i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        if (id.serial <= last_old) continue;
        const RpJointDef *joint = rp_joint(world->physics, id);
        RpBodyId a = rp_checkpoint_body(checkpoint, joint->a), b = rp_checkpoint_body(checkpoint, joint->b);
        for (RpJointId at = {0}; (at = rp_body_next_joint(physics, a, at)).serial;) {
            const RpJointDef *other = rp_joint(physics, at);
            if (other->type == joint->type && rp_same_body(other->a, a) && rp_same_body(other->b, b) &&
                rp_distance(other->anchor_a, joint->anchor_a) < 1e-3f)
                rp_checkpoint_link(checkpoint, rp_joint_object(id), rp_joint_object(at));
        }
    }
}

/* What is drawn while the world runs, and then frozen, is wanted where it has come to lie. */
static void fix_where_frozen(RpCheckpoint *checkpoint, const RpWorld *world, const RpSelection *selection) {
    for (int i = 0; i < selection->bodies.count; i++) {
        const RpBody *body = rp_body(world->physics, selection->bodies.items[i]);
        RpBodyId earlier = rp_checkpoint_body(checkpoint, selection->bodies.items[i]);
        if (body && body->spec.type == RP_STATIC && earlier.serial > checkpoint->last_serial &&
            rp_moving_mass(checkpoint->world->physics, earlier) > 0 &&
            is_alone(checkpoint->world, &(RpSelection){.bodies = {&earlier, 1, 1}}))
            rp_body_set_pose(checkpoint->world->physics, earlier, body->position, body->angle);
    }
}

static bool repeat_in_all(Keeper keeper, RpWorld *world, RpSelection *selection, RpCommand command, RpError *error) {
    if (!keeper.count) return keeper.edit(world, selection, &command, error);
    RpCheckpoint *checkpoint = *keeper.checkpoints;
    RpCommand repeated = command;
    RpSelection earlier = {0};
    find_selection(checkpoint, selection, &earlier);
    complete_parts(&earlier, checkpoint->world);
    if (keeper.keeping != RP_KEEP_BY_REPEATING)
        repeated.point = repeated_point(keeper, world, selection, command.point);
    Serials last = last_serials(world->physics);
    bool done = keeper.edit(world, selection, &command, error);
    keeper.checkpoints++, keeper.count--;
    if (done) fix_where_frozen(checkpoint, world, selection);
    if (done) repeat_in_all(keeper, checkpoint->world, &earlier, repeated, &(RpError){0});
    if (last_serials(world->physics).body != last.body) {
        link_rebuilt_bodies(checkpoint, world, selection);
        link_rebuilt_joints(checkpoint, world, last.joint);
    }
    rp_selection_free(&earlier);
    return done;
}

static bool is_at_start(const RpPlay *play) {
    return !play->resumed && (!play->start || play->start->world->steps == play->world->steps);
}

bool rp_edit_and_keep(RpPlay *play, RpSelection *selection, RpEditFunction *edit, const RpCommand *command,
                      RpKeeping keeping, RpError *error) {
    if (keeping != RP_KEEP_NOTHING && is_at_start(play)) rp_play_drop_checkpoints(play);
    if (keeping == RP_KEEP_NOTHING || !play->start) return edit(play->world, selection, command, error);
    RpCheckpoint *checkpoints[2];
    Keeper keeper = {checkpoints, 0, edit, keeping};
    RpTask *task = play->world->task;
    if (play->resumed) checkpoints[keeper.count++] = rp_checkpoint_unshare(&play->resumed);
    rp_task_report(task, "copying", 1, 3, NULL);
    checkpoints[keeper.count++] = rp_checkpoint_unshare(&play->start);
    rp_task_report(task, "copying", 2, 3, NULL);
    if (keeping != RP_KEEP_BY_MERGING) return repeat_in_all(keeper, play->world, selection, *command, error);
    RpWorld *before = copy_of(play->world);
    rp_task_report(task, "copying", 3, 3, NULL);
    bool done = edit(play->world, selection, command, error);
    fix_where_frozen(checkpoints[0], play->world, selection);
    if (rp_task_report(task, "merging", 0, 1, &(RpError){0})) merge_into_all(keeper, before, play->world);
    rp_world_destroy(before);
    return done;
}

void rp_keep_start(RpPlay *play) {
    if (!play->start) play->start = rp_checkpoint_take(play->world);
}

void rp_keep_moment(RpPlay *play) {
    if (is_at_start(play)) return;
    if (play->resumed) rp_checkpoint_link_past(rp_checkpoint_unshare(&play->start), play->resumed);
    rp_checkpoint_release(&play->resumed);
    play->resumed = rp_checkpoint_take(play->world);
}

const RpWorld *rp_world_to_go_back_to(const RpPlay *play) {
    return is_at_start(play) ? NULL : play->resumed ? play->resumed->world : play->start->world;
}

static int count_things(const RpWorld *world, const RpCheckpoint *known_to) {
    int count = 0;
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        count += (known_to ? rp_checkpoint_body(known_to, id) : id).serial != 0;
    }
    RpJointIds joints = {0};
    rp_world_list_joints(world, &joints);
    for (int i = 0; i < joints.count; i++)
        count += !known_to || rp_is_object(rp_checkpoint_find(known_to, rp_joint_object(joints.items[i])));
    rp_array_free(&joints);
    return count;
}

bool rp_run_has_destroyed(const RpPlay *play) {
    const RpCheckpoint *checkpoint = play->resumed ? play->resumed : play->start;
    return checkpoint && count_things(play->world, checkpoint) < count_things(checkpoint->world, NULL);
}

void rp_go_back(RpPlay *play, RpSelection *selection) {
    if (is_at_start(play)) return;
    RpCheckpoint **checkpoint = play->resumed ? &play->resumed : &play->start;
    RpSelection earlier = {0};
    find_selection(*checkpoint, selection, &earlier);
    complete_parts(&earlier, (*checkpoint)->world);
    rp_selection_free(selection);
    *selection = earlier;
    rp_world_replace(play->world, (*checkpoint)->world);
    rp_checkpoint_release(checkpoint);
    play->step = 0;
}
