#include "app/measure/force_diagram.h"

#include "app/measure/marks.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "ui/properties.h"

#include <stdio.h>
#include <string.h>

#define WEIGHT_LENGTH 80.0f /* units, unless another force would then be too long */
#define LONGEST_ARROW 170.0f
#define SHORTEST_ARROW 4.0f
#define NEAREST_LABEL 22.0f /* to the body's centre */
#define NET_OFFSET 16.0f    /* beside the centre, so that it hides no force that it equals */
#define SEARCH_STEP 12.0f
#define SEARCH_RINGS 60
#define BOTTOM_BARS (RP_HINT_BAR + 48)

typedef struct Look {
    const char *name;
    RpColor color;
} Look;

static const Look looks[RP_FORCE_KINDS] = {
    [RP_FORCE_WEIGHT] = {"Weight", RP_RED},
    [RP_FORCE_NORMAL] = {"Normal", RP_BLUE},
    [RP_FORCE_NORMALS] = {"All normals", RP_BLUE},
    [RP_FORCE_FRICTION] = {"Friction", RP_ORANGE},
    [RP_FORCE_FRICTIONS] = {"All friction", RP_ORANGE},
    [RP_FORCE_TENSION] = {"Tension", RP_VIOLET},
    [RP_FORCE_TENSIONS] = {"All tension", RP_VIOLET},
    [RP_FORCE_COMPRESSION] = {"Push", RP_VIOLET},
    [RP_FORCE_COMPRESSIONS] = {"All pushes", RP_VIOLET},
    [RP_FORCE_SPRING] = {"Spring", RP_TEAL},
    [RP_FORCE_SPRINGS] = {"Springs", RP_TEAL},
    [RP_FORCE_JOINT] = {"Joint", RP_PINK},
    [RP_FORCE_JOINTS] = {"Joints", RP_PINK},
    [RP_FORCE_HAND] = {"Hand", RP_SAND},
    [RP_FORCE_ELECTRIC] = {"Electric", RP_YELLOW},
    [RP_FORCE_GRAVITATION] = {"Gravity", RP_RED},
    [RP_FORCE_DRAG] = {"Drag", RP_TEAL},
    [RP_FORCE_PUSH] = {NULL, RP_YELLOW},
    [RP_FORCE_IMPACT] = {"Impact", RP_BLUE},
    [RP_FORCE_OTHER] = {"Other", RP_SLATE},
};

typedef struct Arrow {
    RpVec from, by;
    RpVec label_by; /* from the same place, to where its label is wanted */
    RpColor color;
    char text[160];
} Arrow;

static bool is_clear(RpRect rect, const RpRect *others, int count) {
    for (int i = 0; i < count; i++) {
        RpRect shared = rp_rect_overlap(rp_rect_inset(rect, -1), others[i]);
        if (shared.width > 0 && shared.height > 0) return false;
    }
    return true;
}

static RpRect kept_within(RpRect rect, RpRect room) {
    rect.x = rp_max(room.x, rp_min(rect.x, room.x + room.width - rect.width));
    rect.y = rp_max(room.y, rp_min(rect.y, room.y + room.height - rect.height));
    return rect;
}

static RpRect nearest_clear(RpRect wanted, const RpRect *others, int count, RpRect room) {
    static const RpVec ways[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    for (int ring = 0; ring < SEARCH_RINGS; ring++)
        for (int i = 0; i < RP_COUNT(ways); i++) {
            RpVec by = rp_scale(ways[i], SEARCH_STEP * (float)ring);
            RpRect tried = kept_within(rp_rect_moved(wanted, by.x, by.y), room);
            if (is_clear(tried, others, count)) return tried;
        }
    return wanted;
}

void rp_spread_labels(RpRect *labels, int count, int fixed, RpRect room) {
    for (int i = fixed; i < count; i++) labels[i] = nearest_clear(kept_within(labels[i], room), labels, i, room);
}

/* Units to a newton: one scale for all, so that the arrows add up. */
static float force_scale(const RpForces *forces) {
    float largest = rp_max(1e-30f, rp_length(forces->net)), weight = 0;
    for (int i = 0; i < forces->count; i++) {
        largest = rp_max(largest, rp_length(forces->items[i].newtons));
        if (forces->items[i].kind == RP_FORCE_WEIGHT) weight = rp_length(forces->items[i].newtons);
    }
    return rp_min(WEIGHT_LENGTH / (weight > 0 ? weight : largest), LONGEST_ARROW / largest);
}

static RpLabel name_of(const RpForce *force) {
    if (!force->pusher) return rp_label_of(looks[force->kind].name);
    return rp_label_of(strcmp(force->pusher, "thruster") ? force->pusher : "thrust");
}

static Arrow arrow_of(RpVec from, RpVec newtons, float scale, const char *name, RpColor color) {
    Arrow arrow = {from, {newtons.x * scale, -newtons.y * scale}, .color = color};
    arrow.label_by = rp_scale(rp_direction(arrow.by, (RpVec){1, 0}), rp_max(rp_length(arrow.by), NEAREST_LABEL));
    snprintf(arrow.text, sizeof arrow.text, "%s %s N", name, rp_reading_text(rp_length(newtons)).text);
    return arrow;
}

static Arrow net_arrow(RpVec at, RpVec net, float scale) {
    Arrow arrow = arrow_of(at, net, scale, "Sum = m a =", RP_PAPER);
    RpVec beside = rp_left(rp_direction(arrow.by, (RpVec){0, -1}));
    if (beside.x < 0) beside = rp_neg(beside);
    arrow.from = rp_add_scaled(at, beside, NET_OFFSET);
    /* Past a short one, it would lie on the longer force that points the same way. */
    arrow.label_by = rp_add_scaled(rp_scale(arrow.by, 0.1f), beside, NET_OFFSET);
    return arrow;
}

static void draw_labels(const RpView *view, RpVec center, const Arrow *arrows, int count, const RpRect *taken,
                        int taken_count) {
    RpDrawList *list = view->list;
    RP_ARRAY(RpRect) rects = {0};
    rp_array_push(&rects, rp_rect_around(center, NEAREST_LABEL, NEAREST_LABEL));
    for (int i = 0; i < taken_count; i++) rp_array_push(&rects, taken[i]);
    int fixed = rects.count;
    for (int i = 0; i < count; i++)
        rp_array_push(&rects, rp_label_past(list, arrows[i].from, arrows[i].label_by, arrows[i].text));
    RpRect room = rp_rect_inset(list->screen, RP_EDGE);
    rp_cut_bottom(&room, BOTTOM_BARS - RP_EDGE, 0);
    rp_spread_labels(rects.items, rects.count, fixed, room);
    for (int i = 0; i < count; i++) {
        RpRect rect = rects.items[fixed + i];
        RpVec tip = rp_add(arrows[i].from,
                           rp_length(arrows[i].by) < rp_length(arrows[i].label_by) ? arrows[i].by : arrows[i].label_by);
        RpVec edge = {rp_clamp(tip.x, rect.x, rect.x + rect.width), rp_clamp(tip.y, rect.y, rect.y + rect.height)};
        if (rp_length(rp_sub(edge, tip)) > SEARCH_STEP) rp_draw_line(list, tip, edge, 1, rp_fade(RP_SLATE, 0.9f));
    }
    for (int i = 0; i < count; i++)
        rp_mark_label(list, rp_rect_center(rects.items[fixed + i]), arrows[i].color, "%s", arrows[i].text);
    rp_array_free(&rects);
}

void rp_draw_force_diagram(const RpView *view, const RpBody *body, const RpForces *forces, const RpRect *taken,
                           int taken_count) {
    RpVec at = rp_center_on_screen(view, body);
    if (!forces->count || !rp_draw_sees(view->list, at, 0)) return;
    float scale = force_scale(forces);
    RP_ARRAY(Arrow) arrows = {0};
    for (const RpForce *force = forces->items; force < forces->items + forces->count; force++)
        rp_array_push(&arrows, arrow_of(at, force->newtons, scale, name_of(force).text, looks[force->kind].color));
    if (forces->count > 1) rp_array_push(&arrows, net_arrow(at, forces->net, scale));
    for (int i = arrows.count; i--;) {
        const Arrow *arrow = &arrows.items[i];
        if (rp_length(arrow->by) >= SHORTEST_ARROW)
            rp_mark_arrow(view->list, arrow->from, arrow->by, i < forces->count ? 4 : 2.5f, arrow->color);
    }
    draw_labels(view, at, arrows.items, arrows.count, taken, taken_count);
    rp_array_free(&arrows);
}
