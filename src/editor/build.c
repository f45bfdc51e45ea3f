#include "editor/build.h"

#include "editor/nodes.h"
#include "editor/overlap.h"
#include "editor/tools.h"
#include "editor/zones.h"
#include "formats/number.h"
#include "parts/fire/fire.h"

#include <stdio.h>
#include <string.h>

#define ROUNDING 0.003f /* m for each side: points are kept to the millimetre */
#define TOOL_REACH 0.1f
#define WORLD_SEED 1 /* so that a build runs the same way in every sitting */

/* A bin's settings. */

/* What a world had before a piece was made in it. */
typedef struct Census {
    uint32_t last_body, last_joint;
    int parts[RP_PART_KINDS];
} Census;

static Census census_of(const RpWorld *world) {
    Census census = {0};
    for (int i = 0; i < rp_body_slots(world->physics); i++)
        if (rp_body_at(world->physics, i).serial > census.last_body)
            census.last_body = rp_body_at(world->physics, i).serial;
    for (int i = 0; i < rp_joint_slots(world->physics); i++)
        if (rp_joint_at(world->physics, i).serial > census.last_joint)
            census.last_joint = rp_joint_at(world->physics, i).serial;
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++) census.parts[kind] = rp_part_count(world, kind);
    return census;
}

static RpValue value_of(const char *words) {
    RpValue value = {NAN, NULL};
    if (*words == '#' && strlen(words) == 7) return (RpValue){(double)(strtoul(words + 1, NULL, 16) << 8 | 0xff), NULL};
    if (!strcmp(words, "true") || !strcmp(words, "false")) return (RpValue){*words == 't', NULL};
    return rp_number_parse(words, &value.number) ? value : (RpValue){NAN, words};
}

static bool set_on_new(RpWorld *world, const Census *old, const RpPropertyPath *path, RpValue value, RpError *error) {
    const RpPhysics *physics = world->physics;
    if (path->section >= 0)
        return rp_part_count(world, path->section) <= old->parts[path->section] ||
               rp_world_set(world, rp_part_object(rp_part_id(world, path->section, old->parts[path->section])), path,
                            value, error);
    bool done = true;
    for (int i = 0; done && path->section == RP_SECTION_JOINT && i < rp_joint_slots(physics); i++)
        if (rp_joint_at(physics, i).serial > old->last_joint)
            done = rp_world_set(world, rp_joint_object(rp_joint_at(physics, i)), path, value, error);
    for (int i = 0; done && path->section != RP_SECTION_JOINT && i < rp_body_slots(physics); i++)
        if (rp_body_at(physics, i).serial > old->last_body)
            done = rp_world_set(world, rp_body_object(rp_body_at(physics, i)), path, value, error);
    return done;
}

/* With no `world`, it only reads them. */
static bool apply_settings(RpWorld *world, const Census *old, const char *settings, RpError *error) {
    while (*(settings += strspn(settings, ", "))) {
        char setting[128];
        int length = (int)strcspn(settings, ", ");
        snprintf(setting, sizeof setting, "%.*s", length, settings);
        settings += length;
        RpPropertyPath path;
        const char *equals = strchr(setting, '=');
        if (!equals) return rp_fail(error, "each must be like shape.friction=0.2");
        if (!rp_path_parse(setting, &path, error)) return false;
        if (path.section == RP_SECTION_WORLD) return rp_fail(error, "a piece cannot change the world's own keys");
        if (world && !set_on_new(world, old, &path, value_of(equals + 1), error)) return false;
    }
    return true;
}

bool rp_build_check_bins(const RpWorld *level, RpError *error) {
    const RpBin *bin;
    for (int i = 0; (bin = rp_part(level, RP_PART_BIN, i)); i++)
        if (!apply_settings(NULL, NULL, rp_world_text(level, bin->settings), error))
            return rp_fail_within(error, "the bin of %s: set: ", rp_bin_tools[bin->tool]);
    return true;
}

/* Making. */

static bool keeps_rules(const RpWorld *level, const RpPieces *pieces, int index, RpError *error) {
    const RpPiece *piece = &pieces->items[index];
    const RpBin *bin = rp_bin_for(level, piece->sort);
    if (!bin) return rp_fail(error, "That is not in this puzzle's bin.");
    int left = rp_pieces_left(level, NULL, piece->sort);
    for (int i = 0; i <= index; i++) left -= pieces->items[i].sort == piece->sort;
    if (left < 0) return rp_fail(error, "There are no more of those in the bin.");
    if (!rp_piece_is_in_zones(level, piece))
        return rp_fail(error, rp_has_own_zones(level, piece->sort) ? "That goes in its own violet zone."
                                                                   : "Build inside the blue zones.");
    float length = rp_piece_length(piece);
    if (length > rp_bin_length(bin) + ROUNDING * (float)(piece->count - 1))
        return rp_fail(error, "That would make one longer than %g m.", (double)rp_bin_length(bin));
    return piece->count == 1 || length > 0.05f || rp_fail(error, "Draw a longer one.");
}

/* Its tool would let it ride on what is there, and then it would not light that. */
static bool add_fire(RpWorld *world, RpPoint at, RpError *error) {
    RpFire fire;
    rp_record_reset(&rp_fire_kind.schema, &fire);
    fire.position = at;
    return rp_part_add(world, RP_PART_FIRE, &fire, error);
}

static bool use_tool(RpWorld *world, RpPiece piece, float size, RpError *error) {
    int tool = rp_sort_tool(piece.sort);
    RpPoint at = piece.points[0];
    if (tool == RP_TOOL_PART + RP_PART_FIRE) return add_fire(world, at, error);
    if (tool == RP_TOOL_BOX)
        piece = (RpPiece){piece.sort, 2, {rp_box_around(at, size / 2).low, rp_box_around(at, size / 2).high}};
    if (tool == RP_TOOL_CIRCLE) piece = (RpPiece){piece.sort, 2, {at, rp_moved(at, (RpVec){size, 0})}};
    RpActionOptions options = rp_action_options_usual(rp_tool(tool).options);
    /* Or it would become a part of the level's bodies. */
    if (rp_property_find(rp_tool(tool).options, "adds"))
        rp_action_options_read(rp_tool(tool).options, "adds=0", &options, error);
    float reach = tool == RP_TOOL_POUR ? size / RP_POURED_REACHES : TOOL_REACH;
    return rp_tool_use_with(world, tool, piece.points, piece.count, reach, 0, &options, error);
}

bool rp_piece_make(RpWorld *world, const RpWorld *level, const RpPiece *piece, RpError *error) {
    const RpBin *bin = rp_bin_for(level, piece->sort);
    Census old = census_of(world);
    return use_tool(world, *piece, rp_bin_length(bin), error) &&
           apply_settings(world, &old, rp_world_text(level, bin->settings), error);
}

/* Its bodies stand for a piece; if it has none its parts do, and else its joints. A truss's nodes are shared. */
static void list_objects(RpPuzzleBuild *build, int piece, const Census *old) {
    const RpWorld *world = build->world;
    bool is_member = rp_sort_form(build->pieces.items[piece].sort) == RP_PIECE_MEMBER, has_body = false,
         has_part = false;
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        if (id.serial <= old->last_body) continue;
        bool is_node = is_member && rp_is_truss_node(world->physics, id);
        rp_array_push(&build->objects, (RpPieceObject){rp_body_object(id), piece, !is_node});
        has_body |= !is_node;
    }
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++)
        for (int i = old->parts[kind]; i < rp_part_count(world, kind); i++, has_part = true)
            rp_array_push(&build->objects,
                          (RpPieceObject){rp_part_object(rp_part_id(world, kind, i)), piece, !has_body});
    for (int i = 0; i < rp_joint_slots(world->physics); i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        if (id.serial > old->last_joint)
            rp_array_push(&build->objects, (RpPieceObject){rp_joint_object(id), piece, !has_body && !has_part});
    }
}

/* A spawner's tool takes the body that it is put on. */
static bool has_every_body_of(const RpWorld *world, const RpWorld *level) {
    for (int i = 0; i < rp_body_slots(level->physics); i++) {
        RpBodyId id = rp_body_at(level->physics, i);
        if (id.serial && !rp_body(world->physics, id)) return false;
    }
    return true;
}

static bool lies_in_liquid(const RpWorld *world, RpBodyId body) {
    RpBox box = rp_body_box(world->physics, body);
    for (int i = 0; i < world->liquid->drops.count; i++) {
        RpPoint drop = world->liquid->drops.items[i].position;
        if (rp_box_holds(box, drop) &&
            rp_same_body(rp_query_point(world->physics, drop, 0, (RpQueryFilter){.layers = RP_ALL_LAYERS}).body, body))
            return true;
    }
    return false;
}

static bool has_pins(const RpWorld *level) {
    static const char *const pins[] = {"hinge", "weld", "motor"};
    for (int i = 0; i < RP_COUNT(pins); i++)
        if (rp_bin_for(level, rp_sort_named(pins[i], strlen(pins[i])))) return true;
    return false;
}

static bool is_fitted(const RpPuzzleBuild *build, const RpPieceObject *made) {
    return made->object.body.serial && rp_sort_rank(build->pieces.items[made->piece].sort) == RP_IS_FITTED;
}

/* What cannot move may cross its like. Loose things may overlap if the bin has pins to join them with. */
static bool is_clear(const RpPuzzleBuild *build, const RpPieceObject *made) {
    const RpWorld *world = build->world;
    RpBodyId id = made->object.body;
    bool moves = rp_moving_mass(world->physics, id) > 0;
    bool may_overlap = !moves || has_pins(build->level) || is_fitted(build, made);
    RP_ARRAY(bool) skipped = {0};
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        bool other_moves = rp_moving_mass(world->physics, rp_body_at(world->physics, i)) > 0;
        rp_array_push(&skipped, moves == other_moves && may_overlap);
    }
    for (int i = 0; moves && skipped.items && i < build->objects.count; i++)
        if (is_fitted(build, &build->objects.items[i])) skipped.items[build->objects.items[i].object.body.index] = true;
    bool clear = !rp_find_overlap(world, id, skipped.items).serial && !lies_in_liquid(world, id);
    rp_array_free(&skipped);
    return clear;
}

/* The first that is found. */
typedef struct Verdict {
    RpBuildFault fault;
    RpError *error;
} Verdict;

static void note_fault(Verdict *verdict, RpBuildFaultType type, int piece, const RpError *cause) {
    if (verdict->fault.type) return;
    verdict->fault = (RpBuildFault){type, piece};
    *verdict->error = *cause;
}

static const RpError in_the_way = {"Something is in the way."};

static void make_pieces(RpPuzzleBuild *build, RpPieceRank rank, Verdict *verdict) {
    for (int i = 0; i < build->pieces.count; i++) {
        const RpPiece *piece = &build->pieces.items[i];
        if (rp_sort_rank(piece->sort) != rank || !rp_bin_for(build->level, piece->sort)) continue;
        Census old = census_of(build->world);
        RpError cause;
        if (!rp_piece_make(build->world, build->level, piece, &cause))
            note_fault(verdict, RP_BUILD_IS_LOOSE, i, &cause);
        if (!has_every_body_of(build->world, build->level)) note_fault(verdict, RP_BUILD_OVERLAPS, i, &in_the_way);
        list_objects(build, i, &old);
    }
}

RpBuildFault rp_build_make(RpPuzzleBuild *build, RpError *error) {
    const RpWorld *level = build->level;
    const RpPieces *pieces = &build->pieces;
    RpWorld *world = build->world = build->world ? build->world : rp_world_create(WORLD_SEED);
    rp_world_copy(world, level);
    build->objects.count = 0;
    while (rp_part_count(world, RP_PART_ZONE)) rp_part_remove(world, rp_part_id(world, RP_PART_ZONE, 0));
    while (rp_part_count(world, RP_PART_BIN)) rp_part_remove(world, rp_part_id(world, RP_PART_BIN, 0));
    Verdict verdict = {{RP_BUILD_IS_SOUND, RP_NONE}, error};
    RpError cause;
    for (int i = 0; i < pieces->count; i++)
        if (!keeps_rules(level, pieces, i, &cause)) note_fault(&verdict, RP_BUILD_BREAKS_A_RULE, i, &cause);
    float budget = level->level.puzzle.budget;
    if (budget > 0 && rp_pieces_cost(level, pieces) > budget)
        note_fault(&verdict, RP_BUILD_BREAKS_A_RULE, pieces->count - 1, &(RpError){"That is over the budget."});
    for (RpPieceRank rank = 0; rank < RP_PIECE_RANKS; rank++) make_pieces(build, rank, &verdict);
    for (int i = build->objects.count; i-- && !verdict.fault.type;) {
        const RpPieceObject *made = &build->objects.items[i];
        if (rp_body(world->physics, made->object.body) && !is_clear(build, made))
            note_fault(&verdict, RP_BUILD_OVERLAPS, made->piece, &in_the_way);
    }
    world->events.count = world->events_reported = 0;
    return verdict.fault;
}

void rp_build_free(RpPuzzleBuild *build) {
    rp_world_destroy(build->world);
    build->world = NULL;
    rp_array_free(&build->objects);
}

/* Pieces, by their objects. */

static bool is_in(const RpWorld *world, RpObject object) {
    return rp_body(world->physics, object.body) || rp_joint(world->physics, object.joint) ||
           (object.part.kind != RP_NO_PART && rp_part_get(world, object.part));
}

RpObject rp_pick_built(const RpWorld *world, const RpWorld *level, RpPoint point, float reach) {
    RpObject object = rp_pick(world, point, reach);
    if (!is_in(level, object)) return object;
    RpBodyIds given = {0};
    for (int i = 0; i < rp_body_slots(level->physics); i++) rp_array_push(&given, rp_body_at(level->physics, i));
    RpQueryFilter filter = {.others = given.items, .other_count = given.count, .sensors = true};
    object = rp_body_object(rp_query_point(world->physics, point, reach, filter).body);
    rp_array_free(&given);
    return object;
}

int rp_piece_owning(const RpPuzzleBuild *build, RpObject object) {
    for (int i = 0; i < build->objects.count; i++)
        if (rp_same_object(build->objects.items[i].object, object)) return build->objects.items[i].piece;
    return RP_NONE;
}

void rp_build_select(RpPuzzleBuild *build, const RpSelection *objects) {
    for (int i = 0; i < build->objects.count; i++) {
        const RpPieceObject *made = &build->objects.items[i];
        build->is_selected[made->piece] |= made->stands_for_it && rp_selection_has(objects, made->object);
    }
}

void rp_build_list_selected(const RpPuzzleBuild *build, RpSelection *objects) {
    rp_selection_clear(objects);
    for (int i = 0; i < build->objects.count; i++) {
        const RpPieceObject *made = &build->objects.items[i];
        if (made->stands_for_it && build->is_selected[made->piece] && is_in(build->world, made->object))
            rp_selection_add(objects, made->object);
    }
}

int rp_lone_piece(const RpPuzzleBuild *build) {
    int lone = RP_NONE, count = 0;
    for (int i = 0; i < build->pieces.count; i++)
        if (build->is_selected[i]) lone = i, count++;
    return count == 1 ? lone : RP_NONE;
}
