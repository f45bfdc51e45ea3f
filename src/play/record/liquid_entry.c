#include "play/record/liquid_entry.h"

#include "base/memory.h"
#include "play/record/format.h"
#include "world/liquids.h"

#include <string.h>

#define PLACE_UNITS 16.0 /* to a drop */
#define SPEED_UNITS 32.0 /* to a metre a second */

enum {
    LEAST_GAP = 30, /* steps between entries that have all the drops */
    DROPS_A_STEP = 48,
    EDITED_GAP = 10, /* after an edit that did more than add some */
};

static void put_signed(RpBytes *out, int64_t value) { rp_put_varint(out, rp_zigzag((uint64_t)value)); }
static int64_t get_signed(RpCursor *in) { return (int64_t)rp_unzigzag(rp_get_varint(in)); }

/* Each column in turn, as that packs best. A place is stored as its difference from the last drop's. */
static void put_drops(RpBytes *out, const RpLiquid *liquid, int first) {
    rp_put_varint(out, RP_ENTRY_LIQUID);
    rp_put_varint(out, first > 0);
    rp_put_real(out, liquid->drop_size);
    rp_put_varint(out, (uint64_t)liquid->kinds.count);
    for (const RpLiquidKind *kind = liquid->kinds.items; kind < liquid->kinds.items + liquid->kinds.count; kind++) {
        rp_put_text(out, rp_liquid_type_names[kind->type]);
        rp_put_real(out, kind->density), rp_put_real(out, kind->viscosity), rp_put_real(out, kind->repose);
        rp_put_varint(out, kind->color);
    }
    rp_put_varint(out, (uint64_t)(liquid->drops.count - first));
    const RpDrop *drops = liquid->drops.items;
    for (int axis = 0; axis < 2; axis++) {
        int64_t last = 0;
        for (int i = first; i < liquid->drops.count; i++) {
            int64_t place =
                llround((axis ? drops[i].position.y : drops[i].position.x) * PLACE_UNITS / liquid->drop_size);
            put_signed(out, place - last), last = place;
        }
        for (int i = first; i < liquid->drops.count; i++)
            put_signed(out, llround((axis ? drops[i].velocity.y : drops[i].velocity.x) * SPEED_UNITS));
    }
    for (int i = first; i < liquid->drops.count; i++)
        rp_put_varint(out, 2 * (uint64_t)drops[i].kind + (drops[i].burnt > 0));
}

static bool has_blast(const RpWorld *world) {
    for (int i = 0; i < world->events.count; i++)
        if (world->events.items[i].type == RP_EVENT_BLAST) return true;
    return false;
}

void rp_put_liquid(RpBytes *frame, RpWrittenLiquid *written, const RpWorld *world, bool is_step) {
    const RpLiquid *liquid = world->liquid;
    int count = liquid->drops.count, gap = rp_max_int(LEAST_GAP, count / DROPS_A_STEP);
    if (!count && !written->count) return;
    bool was_edited = liquid->edits != written->edits;
    written->is_stale |= was_edited || liquid->steps != written->steps;
    if (was_edited && !is_step) written->age = rp_max_int(written->age + EDITED_GAP, gap - EDITED_GAP);
    written->age += is_step && written->is_stale;
    if (!count || !written->count || written->age >= gap || (was_edited && has_blast(world))) {
        put_drops(frame, liquid, 0);
        written->age = 0, written->is_stale = false;
    } else if (!is_step && !was_edited && count > written->count) {
        put_drops(frame, liquid, written->count);
    }
    written->count = count, written->edits = liquid->edits, written->steps = liquid->steps;
}

/* A type that today's build lacks is shown as water. */
static int get_kind(RpCursor *in, RpWorld *world, RpBytes *name) {
    RpLiquidKind kind = {0};
    rp_get_text(in, name);
    for (int type = 0; type < RP_LIQUID_TYPES && !in->failed; type++)
        if (!strcmp(name->items, rp_liquid_type_names[type])) kind.type = type;
    kind.density = rp_max((float)rp_get_real(in, RP_MAX_LIQUID_DENSITY), RP_MIN_LIQUID_DENSITY);
    kind.viscosity = fabsf((float)rp_get_real(in, RP_MAX_VISCOSITY));
    kind.repose = fabsf((float)rp_get_real(in, RP_MAX_REPOSE));
    kind.color = (uint32_t)rp_get_varint(in);
    return rp_liquid_kind_index(world, kind, &(RpError){0});
}

void rp_get_liquid(RpCursor *in, RpWorld *world) {
    RpLiquid *liquid = world->liquid;
    if (!rp_get_index(in, 2)) rp_liquid_clear(liquid);
    double size = fmax(rp_get_real(in, RP_MAX_DROP_SIZE), RP_MIN_DROP_SIZE);
    if (!liquid->drops.count) liquid->drop_size = (float)size;
    int kinds[RP_MAX_LIQUID_KINDS] = {0}, kind_count = rp_get_index(in, RP_MAX_LIQUID_KINDS + 1);
    RpBytes name = {0};
    for (int i = 0; i < kind_count; i++) kinds[i] = get_kind(in, world, &name);
    rp_array_free(&name);
    int count = rp_get_count(in);
    in->failed |= count > RP_MAX_DROPS;
    if (in->failed) return;

    RpDrop *drops = rp_allocate((size_t)count + 1, sizeof *drops);
    for (int axis = 0; axis < 2; axis++) {
        double place = 0;
        for (int i = 0; i < count; i++) {
            place += (double)get_signed(in);
            *(axis ? &drops[i].position.y : &drops[i].position.x) =
                rp_clamp_double(place * size / PLACE_UNITS, -RP_MAX_POSITION, RP_MAX_POSITION);
        }
        for (int i = 0; i < count; i++)
            *(axis ? &drops[i].velocity.y : &drops[i].velocity.x) =
                (float)rp_clamp_double((double)get_signed(in) / SPEED_UNITS, -RP_MAX_SPEED, RP_MAX_SPEED);
    }
    for (int i = 0; i < count; i++) {
        int code = rp_get_index(in, 2 * kind_count);
        if (in->failed || kinds[code / 2] == RP_NONE ||
            !rp_add_drop(world, kinds[code / 2], drops[i].position, drops[i].velocity, &(RpError){0}))
            continue;
        liquid->drops.items[liquid->drops.count - 1].burnt = (uint8_t)(code & 1);
    }
    free(drops);
}
