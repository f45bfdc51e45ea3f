#include "editor/edits.h"

#include "editor/arrange.h"
#include "editor/clipping.h"
#include "editor/formula_edits.h"
#include "editor/going_back.h"
#include "editor/looks.h"
#include "editor/operations.h"
#include "editor/reshape.h"
#include "editor/tools.h"
#include "formats/world_file.h"
#include "parts/ragdoll/limbs.h"
#include "world/booleans.h"

#include <string.h>

const char *const rp_edit_names[] = {
    RP_EDIT_NAMES,
    [RP_EDITS] = RP_EXPERIMENT_COMMAND_NAMES,
    NULL,
};

static bool is_below(double value, int count) { return value >= 0 && value < count; }

static bool open_or_paste(RpWorld *world, RpSelection *selection, const RpCommand *command, RpError *error) {
    bool pastes = command->id == RP_EDIT_PASTE;
    RpWorld *read = rp_world_create(1);
    read->task = world->task;
    bool done =
        rp_world_read(read, pastes ? "The clipboard" : "The world", command->text, strlen(command->text), error);
    if (done && pastes) done = rp_paste(world, selection, read, command->point, error);
    if (done && !pastes) {
        rp_world_replace(world, read);
        rp_selection_clear(selection);
    }
    rp_world_destroy(read);
    return done;
}

static void pose(RpWorld *world, double slot, RpPoint goal) {
    if (!is_below(slot, rp_body_slots(world->physics))) return;
    RpBodyId body = rp_body_at(world->physics, (int)slot);
    RpRagdoll *ragdoll = rp_ragdoll_of(world, body);
    if (ragdoll) rp_limb_reach(world, ragdoll, rp_limb_of(ragdoll, body), goal);
}

/* A new note is selected, so that it can be typed in at once. */
static bool use(RpWorld *world, RpSelection *selection, const RpCommand *command, float reach, RpError *error) {
    size_t length = strcspn(command->text, " ");
    int tool = rp_tool_named(command->text, length);
    if (tool == RP_NONE) return rp_fail(error, "There is no such tool.");
    const char *const *names = rp_tool(tool).has_liquid ? rp_liquid_type_names : rp_material_names;
    int substance = 0;
    const char *rest = command->text + length + (command->text[length] == ' ');
    for (int i = 0; names[i]; i++)
        if (strlen(names[i]) == strcspn(rest, " ") && !strncmp(names[i], rest, strlen(names[i]))) substance = i;
    RpActionOptions options = rp_action_options_usual(rp_tool(tool).options);
    if (!rp_action_options_read(rp_tool(tool).options, rest, &options, error)) return false;
    int notes = rp_part_count(world, RP_PART_NOTE);
    if (!rp_tool_use_with(world, tool, command->points, command->point_count, reach, substance, &options, error))
        return false;
    if (rp_part_count(world, RP_PART_NOTE) <= notes) return true;
    rp_selection_clear(selection);
    rp_selection_toggle(selection, world, rp_part_object(rp_part_id(world, RP_PART_NOTE, notes)));
    return true;
}

/* The others keep their places against the first, as the limbs of a ragdoll must. */
static bool set_pose(RpWorld *world, RpSelection *selection, const RpPropertyPath *path, double wanted,
                     RpError *error) {
    RpValue now;
    if (!rp_world_get(world, rp_body_object(selection->bodies.items[0]), path, &now) || path->index == RP_NONE)
        return true;
    if (!rp_property_check(path->property, wanted, error)) return rp_fail_within(error, "%s: ", path->property->name);
    RpTransform change = {rp_body(world->physics, selection->bodies.items[0])->position, .scale = 1};
    *(!path->property->count ? &change.turn : path->index ? &change.shift.y : &change.shift.x) = wanted - now.number;
    return rp_transform(world, selection, change, error);
}

static bool set_parts(RpWorld *world, RpSelection *selection, const RpPropertyPath *path, RpValue value,
                      RpError *error) {
    RpPartIds parts = {0};
    rp_selection_parts(selection, world, &parts);
    bool done = true;
    for (int i = 0; done && i < parts.count; i++) {
        done = rp_world_set(world, rp_part_object(parts.items[i]), path, value, error);
        rp_select_new_bodies(selection, world, parts.items[i]);
    }
    rp_array_free(&parts);
    return done;
}

static bool set_joint(RpWorld *world, RpJointId id, const RpPropertyPath *path, RpValue value, RpError *error) {
    RpJointDef old = *rp_joint(world->physics, id);
    if (!rp_world_set(world, rp_joint_object(id), path, value, error)) return false;
    if (rp_joint(world->physics, id)->length != old.length) rp_follow_length(world, id, old.length);
    return true;
}

static bool set_value(RpWorld *world, RpSelection *selection, RpPropertyPath path, RpValue value, RpError *error) {
    if (path.section >= 0) return set_parts(world, selection, &path, value, error);
    if (path.section == RP_SECTION_WORLD)
        return rp_world_set(world, rp_body_object((RpBodyId){0}), &path, value, error);
    if (path.section == RP_SECTION_JOINT) {
        for (int i = 0; rp_selection_joint(selection, world, i).serial; i++)
            if (!set_joint(world, rp_selection_joint(selection, world, i), &path, value, error)) return false;
        return true;
    }
    const char *name = path.property->name;
    if (selection->bodies.count && path.section == RP_SECTION_BODY &&
        (!strcmp(name, "position") || !strcmp(name, "angle")))
        return set_pose(world, selection, &path, value.number, error);
    for (int i = 0; i < selection->bodies.count; i++)
        if (!rp_task_report(world->task, "setting", i, selection->bodies.count, error) ||
            !rp_world_set(world, rp_body_object(selection->bodies.items[i]), &path, value, error))
            return false;
    return true;
}

/* For all that is selected, but a name only for the first. A plain value takes the place of a formula. */
static bool set(RpWorld *world, RpSelection *selection, const RpCommand *command, RpError *error) {
    const char *equals = strchr(command->text, '=');
    RpValue value = {equals ? NAN : command->value, equals ? equals + 1 : NULL};
    RpPropertyPath path;
    if (rp_is_formula_edit(command->text))
        return rp_edit_formulas(world, selection, command->text, command->value, error);
    if (!rp_path_parse(command->text, &path, error)) return false;
    if (path.section >= 0 && path.property->flags & RP_PROGRESS)
        return rp_fail(error, "%s: is the part's own to change", path.property->name);
    if (equals && equals[1] == '=' && path.property->type != RP_PROPERTY_TEXT)
        return rp_set_formulas(world, selection, &path, value.text, error);
    return set_value(world, selection, path, value, error) && rp_set_formulas(world, selection, &path, NULL, error);
}

static bool set_joints_of_type(RpWorld *world, const RpSelection *selection, const RpCommand *command, RpError *error) {
    RpSelection some = {0};
    for (RpJointId id; (id = rp_selection_joint(selection, world, some.joints.count)).serial;)
        rp_array_push(&some.joints, id);
    int kept = 0;
    for (int i = 0; i < some.joints.count; i++)
        if (rp_joint(world->physics, some.joints.items[i])->type + 1 == command->point.x)
            some.joints.items[kept++] = some.joints.items[i];
    some.joints.count = kept;
    bool done = set(world, &some, command, error);
    rp_selection_free(&some);
    return done;
}

static int tool_of(const RpCommand *command) {
    return command->id == RP_EDIT_USE ? rp_tool_named(command->text, strcspn(command->text, " ")) : RP_NONE;
}

bool rp_edit_check_arguments(const RpCommand *command, RpError *error) {
    RpBox range = rp_box_around((RpPoint){0, 0}, RP_EDIT_RANGE);
    bool in_range = rp_box_holds(range, command->point);
    for (int i = 0; i < command->point_count; i++) in_range = in_range && rp_box_holds(range, command->points[i]);
    if (!in_range) return rp_fail(error, "That is too far out.");
    int tool = tool_of(command), most = tool != RP_NONE && rp_tool(tool).trace ? RP_MAX_UNTANGLED : RP_EDIT_MAX_POINTS;
    return command->point_count <= most || rp_fail(error, "A line can have at most %d points.", most);
}

/* A replay may hold anything, so nothing here trusts its numbers. */
static bool carry_out(RpWorld *world, RpSelection *selection, const RpCommand *command, RpError *error) {
    RpPoint at = command->point, from = command->point_count ? command->points[0] : at;
    RpPoint to = command->point_count ? command->points[command->point_count - 1] : at;
    double value = command->value;
    float reach = (float)rp_clamp_double(value, 0, 1e3);
    switch (command->id) {
    case RP_EDIT_DESELECT: rp_selection_clear(selection); break;
    case RP_EDIT_SELECT: rp_selection_toggle(selection, world, rp_pick(world, at, reach)); break;
    case RP_EDIT_SELECT_JOINED: rp_select_joined(selection, world, rp_pick_body(world, at, reach)); break;
    case RP_EDIT_SELECT_BOX:
        rp_select_box(selection, world, rp_box_union(rp_box_around(from, 0), rp_box_around(to, 0)));
        break;
    case RP_EDIT_SELECT_ALL: rp_select_all(selection, world); break;
    case RP_EDIT_GRAB: rp_hand_grab(world, at, reach); break;
    case RP_EDIT_USE: return use(world, selection, command, reach, error);
    case RP_EDIT_MOVE: return rp_transform(world, selection, (RpTransform){.shift = at, .scale = 1}, error);
    case RP_EDIT_TURN:
        return !(fabs(value) < 1e3) ||
               rp_transform(world, selection, (RpTransform){at, .turn = value, .scale = 1}, error);
    case RP_EDIT_SCALE:
        return !(value > 1e-3 && value < 1e3) ||
               rp_transform(world, selection, (RpTransform){at, .scale = (float)value}, error);
    case RP_EDIT_STRETCH:
        return !(value > 1e-3 && value < 1e3) ||
               rp_transform(world, selection,
                            (RpTransform){at, .scale = 1, .axis = rp_direction(rp_between(at, to), (RpVec){1, 0}),
                                          .stretch = (float)value},
                            error);
    case RP_EDIT_MIRROR: return rp_transform(world, selection, (RpTransform){at, .scale = 1, .mirror = true}, error);
    case RP_EDIT_FREEZE: rp_freeze(world, selection); break;
    case RP_EDIT_DELETE: rp_delete(world, selection); break;
    case RP_EDIT_DUPLICATE: return rp_duplicate(world, selection, at, error);
    case RP_EDIT_PASTE:
    case RP_EDIT_OPEN: return open_or_paste(world, selection, command, error);
    case RP_EDIT_SET:
        return at.x != 0 ? set_joints_of_type(world, selection, command, error) : set(world, selection, command, error);
    case RP_EDIT_POSE: pose(world, value, at); break;
    case RP_EDIT_CORNER:
        if (is_below(value, RP_MAX_CORNERS)) rp_move_corner(world, selection, (int)value, at);
        break;
    case RP_EDIT_END: return rp_move_end(world, selection, at.x != 0, to, reach, error);
    case RP_EDIT_PICTURE: return rp_drop_picture(world, selection, command->text, at, reach, error);
    case RP_EDIT_REPIN: rp_repin(world, selection); break;
    case RP_EDIT_OPERATE: return rp_operate(world, selection, command->text, error);
    default: break;
    }
    return true;
}

static bool carry_out_and_tidy(RpWorld *world, RpSelection *selection, const RpCommand *command, RpError *error) {
    bool done = carry_out(world, selection, command, error);
    if (command->id == RP_EDIT_SET || command->id == RP_EDIT_PASTE || command->id == RP_EDIT_DUPLICATE ||
        command->id == RP_EDIT_OPERATE)
        rp_update_formulas(world);
    rp_selection_tidy(selection, world);
    return done;
}

static RpKeeping keeping_of(const RpCommand *command) {
    int tool = tool_of(command);
    if (command->id <= RP_EDIT_GRAB || tool == RP_TOOL_EXPLODE || tool == RP_TOOL_IGNITE) return RP_KEEP_NOTHING;
    if (tool == RP_TOOL_SPONGE || tool == RP_TOOL_FILL) return RP_KEEP_BY_REPEATING;
    switch (command->id) {
    case RP_EDIT_OPEN: return RP_KEEP_NOTHING;
    case RP_EDIT_SET: return RP_KEEP_BY_REPEATING;
    case RP_EDIT_MOVE: return RP_KEEP_AS_SHIFT;
    case RP_EDIT_TURN: return RP_KEEP_AS_TURN;
    case RP_EDIT_SCALE:
    case RP_EDIT_MIRROR: return RP_KEEP_AS_OTHER_PIVOT;
    default: return RP_KEEP_BY_MERGING;
    }
}

static void edit(RpPlay *play, RpCommand command) {
    RpEditState *state = play->state;
    RpError error;
    if (!command.text) command.text = "";
    bool done = rp_edit_check_arguments(&command, &error);
    if (command.id == RP_EDIT_PLAY)
        rp_keep_moment(play);
    else if (command.id == RP_EDIT_GO_BACK)
        rp_go_back(play, &state->selection);
    else if (done)
        done = rp_edit_and_keep(play, &state->selection, carry_out_and_tidy, &command, keeping_of(&command), &error);
    strncpy(state->refusal.message, done ? "" : error.message, sizeof error.message); /* all of it is hashed */
    if (command.id == RP_EDIT_OPEN && done) rp_play_drop_checkpoints(play);
    play->world_changes += command.id == RP_EDIT_OPEN && command.value == 0 && done;
}

void rp_edits_apply(RpPlay *play, const RpCommand *command) {
    bool lets_go = command->type == RP_COMMAND_RELEASE && command->id == RP_ACTION_PRIMARY;
    if (command->type == RP_COMMAND_DO && command->id < RP_EDITS) edit(play, *command);
    if (command->type == RP_COMMAND_DO && command->id >= RP_EDITS) {
        rp_experiment_apply(play, command);
        rp_edits_after_step(play);
    }
    if (command->type == RP_COMMAND_POINT) rp_hand_move(play->world, command->point);
    if (lets_go || command->type == RP_COMMAND_CANCEL) rp_hand_release(play->world);
}

void rp_edits_before_step(RpPlay *play) { rp_keep_start(play); }

void rp_edits_after_step(RpPlay *play) { rp_selection_tidy(&((RpEditState *)play->state)->selection, play->world); }
