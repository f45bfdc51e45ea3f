/* The last try, as faint dots where things moved and crosses where joints broke. */
#include "scenes/puzzles/view.h"

#include "render/shapes.h"
#include "render/theme.h"

#include <string.h>

#define MOST_MARKS 3000
#define BODY_EVERY 3 /* steps */
#define DROP_EVERY 6
#define DROP_STRIDE 7
#define LEAST_SPEED 0.4f /* m/s */
#define CELL 0.16        /* m */

void rp_trace_clear(RpTrace *trace) {
    trace->marks.count = trace->steps = 0;
    memset(trace->taken, 0, sizeof trace->taken);
}

/* Dots that overlapped would no longer be faint. */
static void add_dot(RpTrace *trace, RpPoint at, RpTraceKind kind) {
    uint64_t cell = (uint64_t)((int64_t)floor(at.x / CELL) * 257 + (int64_t)floor(at.y / CELL)) % RP_TRACE_CELLS;
    if (trace->marks.count >= MOST_MARKS || trace->taken[cell / 8] >> cell % 8 & 1) return;
    trace->taken[cell / 8] |= (uint8_t)(1u << cell % 8);
    rp_array_push(&trace->marks, (RpTraceMark){at, kind});
}

void rp_trace_follow(RpTrace *trace, const RpWorld *world, int step) {
    if (step == 1) rp_trace_clear(trace);
    if (step <= trace->steps) return;
    trace->steps = step;
    for (int i = 0; i < world->events_reported && trace->marks.count < MOST_MARKS; i++)
        if (world->events.items[i].type == RP_EVENT_SNAP)
            rp_array_push(&trace->marks, (RpTraceMark){world->events.items[i].point, RP_MARK_BREAK});
    for (int i = 0; step % BODY_EVERY == 0 && i < rp_body_slots(world->physics); i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        const RpBody *body = rp_body(world->physics, id);
        /* What hangs together with others would only blur the picture, unless the level has named it. */
        bool is_of_note = body && (id.serial <= world->listed_bodies
                                       ? rp_world_name(world, id) != NULL
                                       : !rp_body_next_joint(world->physics, id, (RpJointId){0}).serial);
        if (is_of_note && rp_length(body->velocity) > LEAST_SPEED && !rp_world_condition(world, id).generation)
            add_dot(trace, rp_body_center(body), RP_MARK_BODY);
    }
    for (int i = 0; step % DROP_EVERY == 0 && i < world->liquid->drops.count; i += DROP_STRIDE) {
        const RpDrop *drop = &world->liquid->drops.items[i];
        if (rp_length(drop->velocity) > 2 * LEAST_SPEED) add_dot(trace, drop->position, RP_MARK_DROP);
    }
}

void rp_trace_draw(const RpTrace *trace, RpDrawList *list, const RpCamera *camera, bool on_dark) {
    RpColor ink = rp_fade(on_dark ? RP_PAPER : RP_INK, 0.34f);
    int breaks = 0;
    for (const RpTraceMark *mark = trace->marks.items; mark < trace->marks.items + trace->marks.count; mark++) {
        RpVec at = rp_camera_to_screen(camera, mark->at);
        if (mark->kind != RP_MARK_BREAK)
            rp_draw_circle(list, at, 2.4f, mark->kind == RP_MARK_DROP ? rp_fade(RP_BLUE, 0.36f) : ink);
        else if (breaks++ < 3) /* the first is the one to mend */
            rp_draw_icon(list, RP_ICON_CLOSE, at, breaks == 1 ? 26 : 14, rp_fade(RP_RED, breaks == 1 ? 0.9f : 0.45f));
    }
}
