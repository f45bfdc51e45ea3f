#include "editor/zones.h"

#include <string.h>

#define ROUNDING 0.003f /* m: points are kept to the millimetre */
#define SAMPLES 24      /* along each side of a piece */

/* Steps over the next name in a list. Returns its length, which is 0 at the end. */
static size_t next_name(const char **list, const char **name) {
    *name = *list + strspn(*list, ", ");
    *list = *name + strcspn(*name, ", ");
    return (size_t)(*list - *name);
}

bool rp_zone_names(const RpWorld *level, const RpBuildZone *zone, int sort) {
    const char *list = rp_world_text(level, zone->tools), *name;
    for (size_t length; (length = next_name(&list, &name));)
        if (length == strlen(rp_bin_tools[sort]) && !strncmp(name, rp_bin_tools[sort], length)) return true;
    return false;
}

bool rp_has_own_zones(const RpWorld *level, int sort) {
    const RpBuildZone *zone;
    for (int i = 0; (zone = rp_part(level, RP_PART_ZONE, i)); i++)
        if (rp_zone_names(level, zone, sort)) return true;
    return false;
}

static bool takes(const RpWorld *level, const RpBuildZone *zone, int sort, bool has_own) {
    return has_own ? rp_zone_names(level, zone, sort) : !*rp_world_text(level, zone->tools);
}

bool rp_zone_takes(const RpWorld *level, const RpBuildZone *zone, int sort) {
    return takes(level, zone, sort, rp_has_own_zones(level, sort));
}

bool rp_check_zones(const RpWorld *level, RpError *error) {
    const RpBuildZone *zone;
    for (int i = 0; (zone = rp_part(level, RP_PART_ZONE, i)); i++) {
        const char *list = rp_world_text(level, zone->tools), *name;
        for (size_t length; (length = next_name(&list, &name));)
            if (rp_sort_named(name, length) == RP_NONE)
                return rp_fail(error, "zone %d: tools: no bin can hold \"%.*s\"", i + 1, (int)length, name);
    }
    return true;
}

RpVec rp_shift_into_zone(const RpWorld *level, int sort, RpBox box) {
    RpVec least = {0, 0};
    float shortest = INFINITY;
    bool has_own = rp_has_own_zones(level, sort);
    const RpBuildZone *zone;
    for (int i = 0; (zone = rp_part(level, RP_PART_ZONE, i)); i++) {
        RpBox room = rp_build_zone_box(zone);
        RpVec shift = {(float)(fmax(room.low.x - box.low.x, 0) + fmin(room.high.x - box.high.x, 0)),
                       (float)(fmax(room.low.y - box.low.y, 0) + fmin(room.high.y - box.high.y, 0))};
        if (rp_length(shift) < shortest && takes(level, zone, sort, has_own))
            shortest = rp_length(shift), least = shift;
    }
    return least;
}

bool rp_piece_is_in_zones(const RpWorld *level, const RpPiece *piece) {
    int count = rp_piece_core_count(piece);
    int sides = rp_sort_form(piece->sort) == RP_PIECE_LOOP ? count : rp_max_int(count - 1, 1);
    for (int side = 0; side < sides; side++) {
        RpVec span = rp_between(piece->points[side], piece->points[(side + 1) % count]);
        for (int i = 0; i <= (count > 1 ? SAMPLES : 0); i++) {
            RpPoint point = rp_moved(piece->points[side], rp_scale(span, (float)i / SAMPLES));
            if (rp_length(rp_shift_into_zone(level, piece->sort, rp_box_around(point, 0))) > ROUNDING) return false;
        }
    }
    return true;
}
