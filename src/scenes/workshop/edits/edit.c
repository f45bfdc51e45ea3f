#include "scenes/workshop/edits/edit.h"

#include "formats/world_file.h"
#include "parts/ragdoll/limbs.h"
#include "parts/spaceman/spaceman.h"
#include "scenes/workshop/edits/arrange.h"
#include "scenes/workshop/edits/grips.h"
#include "scenes/workshop/edits/inspect.h"
#include "scenes/workshop/edits/make.h"
#include "scenes/workshop/edits/transfer.h"
#include "scenes/workshop/tools.h"
#include "systems/breaking/blast.h"
#include "systems/breaking/slice.h"
#include "systems/fire/heat.h"

#include <string.h>

#define BLAST_POWER 200 /* for each metre of reach */

const char *const rp_edit_names[] = {"deselect", "select",    "select_joined", "select_box", "select_all", "grab",
                                     "use",      "move",      "turn",          "scale",      "mirror",     "freeze",
                                     "delete",   "duplicate", "paste",         "open",       "set",        "pose",
                                     "corner",   "end",       "repin",         NULL};

static bool is_below(double value, int count) { return value >= 0 && value < count; }

static bool open_or_paste(RpWorld *world, RpWorkshop *shop, const RpCommand *command, RpError *error) {
    bool pastes = command->id == RP_EDIT_PASTE;
    RpWorld *read = rp_world_create(1);
    bool done =
        rp_world_read(read, pastes ? "The clipboard" : "The world", command->text, strlen(command->text), error);
    if (done && pastes) done = rp_paste(world, &shop->selection, read, command->point, error);
    if (done && !pastes) {
        rp_world_copy(world, read);
        rp_selection_clear(&shop->selection);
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

static bool check_arguments(const RpCommand *command, RpError *error) {
    RpBox range = rp_box_around((RpPoint){0, 0}, RP_EDIT_RANGE);
    bool in_range = rp_box_holds(range, command->point);
    for (int i = 0; i < command->point_count; i++) in_range = in_range && rp_box_holds(range, command->points[i]);
    if (!in_range) return rp_fail(error, "That is too far out.");
    return command->point_count <= RP_EDIT_MAX_POINTS ||
           rp_fail(error, "A line can have at most %d points.", RP_EDIT_MAX_POINTS);
}

static bool use(RpWorld *world, const RpCommand *command, const char *text, float reach, RpError *error) {
    if (!command->point_count) return true;
    const RpPath path = {(RpPoint *)command->points, command->point_count, 0};
    RpPoint from = path.items[0], to = path.items[path.count - 1];
    size_t length = strcspn(text, " ");
    int tool = 0, material = RP_MATERIALS - 1;
    while (tool < RP_TOOL_PART &&
           (strncmp(rp_workshop_actions[tool].name, text, length) != 0 || rp_workshop_actions[tool].name[length]))
        tool++;
    while (material && (!text[length] || strcmp(rp_material_names[material], text + length + 1) != 0)) material--;
    float radius = rp_min(rp_distance(from, to), 1e3f);
    if (tool == RP_TOOL_KNIFE) rp_slice(world, from, to);
    if (tool == RP_TOOL_IGNITE) rp_ignite_at(world, from, reach);
    if (tool == RP_TOOL_EXPLODE && radius > 0)
        rp_blast(world, (RpBlast){from, radius, BLAST_POWER * radius, .fireball = 0});
    if (tool < RP_TOOL_FIGURE) return true;
    if (tool < RP_TOOL_JOIN) return rp_make_figure(world, tool - RP_TOOL_FIGURE, &path, material, error);
    if (tool < RP_TOOL_PART) return rp_make_joint(world, tool - RP_TOOL_JOIN, from, to, reach, error);
    RpPartKindId kind = rp_part_named(text);
    if (!rp_make_part(world, kind, from, to, error)) return false;
    if (kind == RP_PART_SPACEMAN) ((RpSpaceman *)rp_part(world, kind, rp_part_count(world, kind) - 1))->careful = true;
    return true;
}

static bool carry_out(RpWorld *world, RpWorkshop *shop, const RpCommand *command, RpError *error) {
    RpSelection *selection = &shop->selection;
    const RpPath *path = &(RpPath){(RpPoint *)command->points, command->point_count, 0};
    RpPoint at = command->point, from = path->count ? path->items[0] : at;
    RpPoint to = path->count ? path->items[path->count - 1] : at;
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
    case RP_EDIT_USE: return use(world, command, command->text, reach, error);
    case RP_EDIT_MOVE: return rp_transform(world, selection, (RpChange){.shift = at, .scale = 1}, error);
    case RP_EDIT_TURN:
        return !(fabs(value) < 1e3) || rp_transform(world, selection, (RpChange){at, .turn = value, .scale = 1}, error);
    case RP_EDIT_SCALE:
        return !(value > 1e-3 && value < 1e3) ||
               rp_transform(world, selection, (RpChange){at, .scale = (float)value}, error);
    case RP_EDIT_MIRROR: return rp_transform(world, selection, (RpChange){at, .scale = 1, .mirror = true}, error);
    case RP_EDIT_FREEZE: rp_freeze(world, selection); break;
    case RP_EDIT_DELETE: rp_delete(world, selection); break;
    case RP_EDIT_DUPLICATE: return rp_duplicate(world, selection, at, error);
    case RP_EDIT_PASTE:
    case RP_EDIT_OPEN: return open_or_paste(world, shop, command, error);
    case RP_EDIT_SET: return rp_inspect_set(world, selection, command->text, value, error);
    case RP_EDIT_POSE: pose(world, value, at); break;
    case RP_EDIT_CORNER:
        if (is_below(value, RP_MAX_GRIPS)) rp_move_corner(world, selection, (int)value, at);
        break;
    case RP_EDIT_END: return rp_move_end(world, selection, at.x != 0, to, reach, error);
    case RP_EDIT_REPIN: rp_repin(world, selection); break;
    default: break;
    }
    return true;
}

static void edit(RpWorld *world, RpWorkshop *shop, RpCommand command) {
    RpError error;
    if (!command.text) command.text = "";
    if (!check_arguments(&command, &error) || !carry_out(world, shop, &command, &error)) {
        strncpy(shop->complaint.message, error.message, sizeof error.message);
        shop->complaints++;
    }
    rp_selection_tidy(&shop->selection, world);
}

void rp_workshop_apply(RpPlay *play, const RpCommand *command) {
    bool lets_go = command->type == RP_COMMAND_RELEASE && command->id == RP_ACTION_PRIMARY;
    if (command->type == RP_COMMAND_DO) edit(play->world, play->state, *command);
    if (command->type == RP_COMMAND_DO && command->id == RP_EDIT_OPEN && command->value == 0) play->world_changes++;
    if (command->type == RP_COMMAND_POINT) rp_hand_move(play->world, command->point);
    if (lets_go || command->type == RP_COMMAND_CANCEL) rp_hand_release(play->world);
}
