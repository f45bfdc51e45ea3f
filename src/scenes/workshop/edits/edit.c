#include "scenes/workshop/edits/edit.h"

#include "formats/world_file.h"
#include "parts/ragdoll/limbs.h"
#include "parts/spaceman/spaceman.h"
#include "scenes/workshop/edits/arrange.h"
#include "scenes/workshop/edits/grips.h"
#include "scenes/workshop/edits/inspect.h"
#include "scenes/workshop/edits/make.h"
#include "scenes/workshop/edits/transfer.h"
#include "systems/breaking/blast.h"
#include "systems/breaking/slice.h"
#include "systems/fire/heat.h"

#include <string.h>

#define BYTES_A_NUMBER 6 /* which any double holds exactly, as a whole number */
#define BLAST_POWER 200  /* for each metre of reach */

void rp_edit_add_text(RpCommands *commands, const char *text) {
    while (*text) {
        uint64_t numbers[3] = {0};
        for (int i = 0; i < RP_COUNT(numbers) * BYTES_A_NUMBER && *text; i++)
            numbers[i / BYTES_A_NUMBER] |= (uint64_t)(uint8_t)*text++ << 8 * (i % BYTES_A_NUMBER);
        RpPoint first_two = {(double)numbers[0], (double)numbers[1]};
        rp_array_push(commands, rp_edit(RP_EDIT_TEXT, first_two, (double)numbers[2]));
    }
}

void rp_edit_add_points(RpCommands *commands, const RpPoint *points, int count) {
    for (int i = 0; i < count; i++) rp_array_push(commands, rp_edit(RP_EDIT_POINT, points[i], 0));
}

static void take_text(RpBytes *text, double number) {
    if (!(number >= 0 && number < 0x1p48) || text->count > RP_EDIT_MAX_TEXT) return;
    for (uint64_t bytes = (uint64_t)number; bytes; bytes >>= 8) rp_bytes_add(text, &(uint8_t){(uint8_t)bytes}, 1);
}

static bool is_below(double value, int count) { return value >= 0 && value < count; }

static bool open_or_paste(RpWorld *world, RpWorkshop *shop, const RpCommand *command, RpError *error) {
    bool pastes = command->id == RP_EDIT_PASTE;
    RpWorld *read = rp_world_create(1);
    bool done = rp_world_read(read, pastes ? "The clipboard" : "The world", shop->text.items, shop->text.count, error);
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

static bool check_operands(const RpWorkshop *shop, RpPoint at, RpError *error) {
    RpBox range = rp_box_around((RpPoint){0, 0}, RP_EDIT_RANGE);
    bool in_range = rp_box_holds(range, at);
    for (int i = 0; i < shop->points.count; i++) in_range = in_range && rp_box_holds(range, shop->points.items[i]);
    if (!in_range) return rp_fail(error, "That is too far out.");
    return shop->text.count <= RP_EDIT_MAX_TEXT || rp_fail(error, "The Workshop takes at most 32 MB at a time.");
}

/* A replay may hold anything, so nothing here trusts its numbers. */
static bool place(RpWorld *world, RpPartKindId kind, RpPoint from, RpPoint to, bool careful, RpError *error) {
    if (!rp_make_part(world, kind, from, to, error)) return false;
    if (kind == RP_PART_SPACEMAN)
        ((RpSpaceman *)rp_part(world, kind, rp_part_count(world, kind) - 1))->careful = careful;
    return true;
}

static bool carry_out(RpWorld *world, RpWorkshop *shop, const RpCommand *command, RpError *error) {
    RpSelection *selection = &shop->selection;
    const RpPath *path = &shop->points;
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
    case RP_EDIT_DRAW:
        if (!path->count || !is_below(value, RP_FIGURES) || !is_below(at.x, RP_MATERIALS)) break;
        return rp_make_figure(world, (RpFigure)value, path, (RpMaterialId)at.x, error);
    case RP_EDIT_JOIN:
        if (!is_below(value, RP_JOINS) || !is_below(at.x, 1000)) break;
        return rp_make_joint(world, (RpJoin)value, from, to, (float)at.x, error);
    case RP_EDIT_PLACE: return place(world, rp_part_named(shop->text.items), from, to, value == 1, error);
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
    case RP_EDIT_SET: return rp_inspect_set(world, selection, shop->text.items, (int)at.x, (int)at.y, value, error);
    case RP_EDIT_POSE: pose(world, value, at); break;
    case RP_EDIT_CORNER:
        if (is_below(value, RP_MAX_GRIPS)) rp_move_corner(world, selection, (int)value, at);
        break;
    case RP_EDIT_END: return rp_move_end(world, selection, at.x != 0, to, reach, error);
    case RP_EDIT_REPIN: rp_repin(world, selection); break;
    case RP_EDIT_SLICE: rp_slice(world, from, to); break;
    case RP_EDIT_IGNITE: rp_ignite_at(world, at, reach); break;
    case RP_EDIT_EXPLODE:
        if (reach > 0) rp_blast(world, (RpBlast){at, reach, BLAST_POWER * reach, .fireball = 0});
        break;
    default: break;
    }
    return true;
}

static void edit(RpWorld *world, RpWorkshop *shop, const RpCommand *command) {
    if (command->id == RP_EDIT_POINT) {
        if (shop->points.count < RP_EDIT_MAX_POINTS) rp_array_push(&shop->points, command->point);
    } else if (command->id == RP_EDIT_TEXT) {
        take_text(&shop->text, command->point.x);
        take_text(&shop->text, command->point.y);
        take_text(&shop->text, command->value);
    } else {
        RpError error;
        rp_bytes_add_text(&shop->text, "");
        if (!check_operands(shop, command->point, &error) || !carry_out(world, shop, command, &error)) {
            strncpy(shop->complaint.message, error.message, sizeof error.message);
            shop->complaints++;
        }
        shop->points.count = shop->text.count = 0;
        rp_selection_tidy(&shop->selection, world);
    }
}

void rp_workshop_apply(RpPlay *play, const RpCommand *command) {
    bool lets_go = command->type == RP_COMMAND_RELEASE && command->id == RP_ACTION_PRIMARY;
    if (command->type == RP_COMMAND_OWN) edit(play->world, play->state, command);
    if (command->type == RP_COMMAND_OWN && command->id == RP_EDIT_OPEN && command->value == 0) play->world_changes++;
    if (command->type == RP_COMMAND_POINT) rp_hand_move(play->world, command->point);
    if (lets_go || command->type == RP_COMMAND_CANCEL) rp_hand_release(play->world);
}
