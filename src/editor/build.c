#include "editor/build.h"

#include "editor/overlap.h"
#include "editor/selection.h"
#include "editor/tools.h"
#include "formats/number.h"
#include "parts/fire/fire.h"
#include "parts/zone/zone.h"

#include <stdio.h>
#include <string.h>

#define ROUNDING 0.003f /* m: points are kept to the millimetre */
#define TOOL_REACH 0.1f
#define ZONE_SAMPLES 24

/* Zones. */

RpVec rp_shift_into_zone(const RpWorld *level, RpBox box) {
    RpVec least = {0, 0};
    float shortest = INFINITY;
    const RpBuildZone *zone;
    for (int i = 0; (zone = rp_part(level, RP_PART_ZONE, i)); i++) {
        RpBox room = rp_build_zone_box(zone);
        RpVec shift = {(float)(fmax(room.low.x - box.low.x, 0) + fmin(room.high.x - box.high.x, 0)),
                       (float)(fmax(room.low.y - box.low.y, 0) + fmin(room.high.y - box.high.y, 0))};
        if (rp_length(shift) < shortest) shortest = rp_length(shift), least = shift;
    }
    return least;
}

bool rp_piece_is_in_zones(const RpWorld *level, const RpPiece *piece) {
    RpPoint core[2];
    rp_piece_extent(level, piece, core);
    for (int i = 0; i <= ZONE_SAMPLES; i++) {
        RpPoint point = rp_moved(core[0], rp_scale(rp_between(core[0], core[1]), (float)i / ZONE_SAMPLES));
        if (rp_length(rp_shift_into_zone(level, rp_box_around(point, 0))) > ROUNDING) return false;
    }
    return true;
}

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
    const RpBin *bin = rp_bin_of(level, piece->sort);
    if (!bin) return rp_fail(error, "That is not in this puzzle's bin.");
    int left = rp_pieces_left(level, NULL, piece->sort);
    for (int i = 0; i <= index; i++) left -= pieces->items[i].sort == piece->sort;
    if (left < 0) return rp_fail(error, "There are no more of those in the bin.");
    if (!rp_piece_is_in_zones(level, piece)) return rp_fail(error, "Build inside the blue zones.");
    float length = rp_distance(piece->from, piece->to);
    RpPieceForm form = rp_sort_form(piece->sort);
    if (length > rp_bin_length(bin) + ROUNDING)
        return rp_fail(error, "That would make one longer than %g m.", (double)rp_bin_length(bin));
    return form == RP_PIECE_POINT || length > 0.05f || rp_fail(error, "Draw a longer one.");
}

/* Its tool would let it ride on what is there, and then it would not light that. */
static bool add_fire(RpWorld *world, RpPoint at, RpError *error) {
    RpFire fire;
    rp_record_reset(&rp_fire_kind.schema, &fire);
    fire.position = at;
    return rp_part_add(world, RP_PART_FIRE, &fire, error);
}

bool rp_piece_make(RpWorld *world, const RpWorld *level, const RpPiece *piece, RpError *error) {
    const RpBin *bin = rp_bin_of(level, piece->sort);
    int tool = rp_sort_tool(piece->sort), count = rp_sort_form(piece->sort) == RP_PIECE_POINT ? 1 : 2;
    RpPoint points[] = {piece->from, piece->to};
    if (tool == RP_TOOL_BOX || tool == RP_TOOL_CIRCLE) {
        float size = rp_bin_length(bin);
        RpBox box = rp_box_around(piece->from, size / 2);
        points[0] = tool == RP_TOOL_BOX ? box.low : piece->from;
        points[1] = tool == RP_TOOL_BOX ? box.high : rp_moved(piece->from, (RpVec){size, 0});
        count = 2;
    }
    Census old = census_of(world);
    bool made = tool == RP_TOOL_PART + RP_PART_FIRE
                    ? add_fire(world, piece->from, error)
                    : rp_tool_use(world, tool, points, count, TOOL_REACH, RP_NO_MATERIAL, error);
    return made && apply_settings(world, &old, rp_world_text(level, bin->settings), error);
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

/* What cannot move may cross its like. Loose things may overlap if the bin has pins to join them with. */
static bool is_clear(const RpWorld *world, const RpWorld *level, RpBodyId id) {
    static const char *const pins[] = {"hinge", "weld", "motor"};
    bool has_pins = false, moves = rp_moving_mass(world->physics, id) > 0;
    for (int i = 0; i < RP_COUNT(pins); i++)
        has_pins |= rp_bin_of(level, rp_sort_named(pins[i], strlen(pins[i]))) != NULL;
    RP_ARRAY(bool) skipped = {0};
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        bool other_moves = rp_moving_mass(world->physics, rp_body_at(world->physics, i)) > 0;
        rp_array_push(&skipped, moves == other_moves && (!moves || has_pins));
    }
    bool clear = !rp_find_overlap(world, id, skipped.items).serial && !lies_in_liquid(world, id);
    rp_array_free(&skipped);
    return clear;
}

static void note_fault(RpBuildFault *first, RpBuildFault fault, RpError *kept, const RpError *cause) {
    if (first->type) return;
    *first = fault;
    *kept = *cause;
}

RpBuildFault rp_build_make(RpWorld *world, const RpWorld *level, const RpPieces *pieces, RpError *error) {
    rp_world_copy(world, level);
    while (rp_part_count(world, RP_PART_ZONE)) rp_part_remove(world, rp_part_id(world, RP_PART_ZONE, 0));
    while (rp_part_count(world, RP_PART_BIN)) rp_part_remove(world, rp_part_id(world, RP_PART_BIN, 0));
    RpBuildFault fault = {RP_BUILD_IS_SOUND, RP_NONE};
    RpError cause;
    for (int i = 0; i < pieces->count; i++)
        if (!keeps_rules(level, pieces, i, &cause))
            note_fault(&fault, (RpBuildFault){RP_BUILD_BREAKS_A_RULE, i}, error, &cause);
    float budget = level->level.puzzle.budget;
    if (budget > 0 && rp_pieces_cost(level, pieces) > budget)
        note_fault(&fault, (RpBuildFault){RP_BUILD_BREAKS_A_RULE, pieces->count - 1}, error,
                   &(RpError){"That is over the budget."});

    uint32_t serials[RP_MAX_PIECES][2] = {{0}}; /* of the last body before each, and of its own last */
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < pieces->count; i++) {
            const RpPiece *piece = &pieces->items[i];
            if (rp_sort_attaches(piece->sort) != pass || !rp_bin_of(level, piece->sort)) continue;
            serials[i][0] = census_of(world).last_body;
            if (!rp_piece_make(world, level, piece, &cause))
                note_fault(&fault, (RpBuildFault){RP_BUILD_IS_LOOSE, i}, error, &cause);
            serials[i][1] = census_of(world).last_body;
        }
    for (int i = pieces->count - 1; i >= 0 && !fault.type; i--)
        for (int slot = 0; slot < rp_body_slots(world->physics); slot++) {
            RpBodyId id = rp_body_at(world->physics, slot);
            if (id.serial > serials[i][0] && id.serial <= serials[i][1] && !is_clear(world, level, id))
                note_fault(&fault, (RpBuildFault){RP_BUILD_OVERLAPS, i}, error, &(RpError){"Something is in the way."});
        }
    world->events.count = world->events_reported = 0;
    return fault;
}
