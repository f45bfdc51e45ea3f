#include "scenes/viewer/viewer.h"

#include "draw/shapes.h"
#include "draw/text.h"
#include "draw/theme.h"
#include "draw/world/art.h"
#include "formats/world_file.h"
#include "scenes/grab.h"
#include "scenes/viewer/backdrop.h"

#define MARGIN 0.16     /* of the framed size, each side */
#define LEAST_SIZE 1.0  /* metres */
#define FOLLOW_EVERY 6  /* steps */
#define MOST_GROWTH 6.0 /* times the first frame's size: past that, a body is leaving and is let go */

typedef struct Look {
    RpBox first;   /* round the world as it was loaded */
    RpBox covered; /* and all that has since moved out of that */
    bool fixed;    /* the file says what to show */
} Look;

static bool start(RpPlay *play, RpError *error) { return rp_world_load(play->world, play->setup.file, error); }

static double size_of(RpBox box) { return fmax(box.high.x - box.low.x, box.high.y - box.low.y); }

static RpBox grown(RpBox box, double by) {
    return (RpBox){{box.low.x - by, box.low.y - by}, {box.high.x + by, box.high.y + by}};
}

static RpBox overlap(RpBox a, RpBox b) {
    return (RpBox){{fmax(a.low.x, b.low.x), fmax(a.low.y, b.low.y)},
                   {fmin(a.high.x, b.high.x), fmin(a.high.y, b.high.y)}};
}

static const RpBox nowhere = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

static RpBox moving_box(const RpPhysics *physics) {
    RpBox box = nowhere;
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (body && body->spec.type != RP_STATIC) box = rp_box_union(box, rp_body_box(physics, rp_body_at(physics, i)));
    }
    for (int i = 0; i < rp_joint_slots(physics); i++) {
        if (!rp_joint(physics, rp_joint_at(physics, i))) continue;
        RpJointReading joint = rp_joint_read(physics, rp_joint_at(physics, i));
        box = rp_box_union(box, rp_box_union(rp_box_around(joint.anchor_a, 0), rp_box_around(joint.anchor_b, 0)));
    }
    return box;
}

/* The part of a static body that is worth seeing with `near`: for a plane, the point of it that is closest. */
static RpBox scenery_box(const RpPhysics *physics, RpBodyId id, RpBox near) {
    const RpBody *body = rp_body(physics, id);
    const RpShape *shape = body->first_shape == RP_NONE ? NULL : rp_shape(physics, body->first_shape);
    if (!shape || shape->spec.type != RP_PLANE) return rp_body_box(physics, id);
    RpPoint middle = {(near.low.x + near.high.x) / 2, (near.low.y + near.high.y) / 2};
    RpVec normal = rp_direction(rp_rotate(body->rot, shape->spec.normal), (RpVec){0, 1});
    return rp_box_around(rp_moved(middle, rp_scale(normal, rp_dot(rp_between(middle, body->position), normal))), 0);
}

/* All that can move, and the scenery near it: a ground that is a kilometre wide must not make a speck of the rest. */
static RpBox first_frame(const RpPhysics *physics) {
    RpBox frame = moving_box(physics);
    bool moves = frame.low.x <= frame.high.x;
    RpBox core = moves ? frame : rp_box_around((RpPoint){0, 0}, 0);
    RpBox near = grown(core, moves ? fmax(size_of(core), 10 * LEAST_SIZE) : INFINITY);
    for (int i = 0; i < rp_body_slots(physics); i++) {
        RpBodyId id = rp_body_at(physics, i);
        if (!rp_body(physics, id) || rp_body(physics, id)->spec.type != RP_STATIC) continue;
        RpBox scenery = scenery_box(physics, id, core);
        if (rp_boxes_meet(scenery, near)) frame = rp_box_union(frame, overlap(scenery, near));
    }
    if (frame.low.x > frame.high.x) frame = core;
    return grown(frame, fmax(LEAST_SIZE - size_of(frame), 0) / 2);
}

static RpBox with_margins(RpBox box) {
    double width = box.high.x - box.low.x, height = fmax(box.high.y - box.low.y, width / 2);
    return (RpBox){{box.low.x - width * MARGIN / 2, box.low.y - height * MARGIN},
                   {box.high.x + width * MARGIN / 2, box.high.y + height * MARGIN}};
}

static void open(RpView *view, const RpPlay *play) {
    Look *look = view->state;
    RpBox asked = play->world->level.view;
    look->fixed = size_of(asked) > 0;
    look->first = look->covered = first_frame(play->world->physics);
    view->focus = look->fixed ? asked : with_margins(look->first);
    view->focus_rate = 2.5f;
}

/* The frame only ever widens, and not under the player's hand, which would then pull ever farther. */
static void watch(RpView *view, const RpPlay *play) {
    Look *look = view->state;
    if (look->fixed || play->step % FOLLOW_EVERY || rp_grab_is_holding(play)) return;
    const RpPhysics *physics = play->world->physics;
    RpBox limit = grown(look->first, MOST_GROWTH * size_of(look->first));
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (body && body->spec.type != RP_STATIC && rp_box_holds(limit, rp_body_center(body)))
            look->covered = rp_box_union(look->covered, rp_box_around(rp_body_center(body), 0));
    }
    view->focus = with_margins(look->covered);
}

static void draw(RpView *view, const RpPlay *play) {
    rp_graph_paper_draw(view->list, view->camera);
    rp_draw_world(view->list, view->camera, play->world, view->blend);
    rp_draw_particles(view->list, view->camera, &view->particles, view->blend);
    view->drag_pans = !rp_grab_is_holding(play);
}

static void overlay(RpView *view, const RpPlay *play) {
    RpDrawList *list = view->list;
    const RpLevel *level = &play->world->level;
    const char *title = level->title[0] ? level->title : rp_setup_file_name(&play->setup);
    RpTextStyle heading = {.size = RP_TEXT_BODY + 2, .color = RP_PAPER, .weight = RP_BOLD, .max_width = 520};
    RpRect plate = {RP_CORNER_BAR, 10, rp_min(rp_text_width(list, heading, title), heading.max_width) + 32, 44};
    rp_draw_round_rect(list, plate, RP_ROUNDING, rp_fade(RP_INK, 0.82f));
    rp_draw_text(list, (RpVec){plate.x + 16, rp_rect_center(plate).y}, heading, title);
    if (level->hint[0]) {
        RpTextStyle style = {.size = RP_TEXT_SMALL + 1, .color = RP_INK};
        RpRect note = {RP_CORNER_BAR, RP_CORNER_BAR, 420, rp_paragraph_height(list, 396, style, level->hint) + 24};
        rp_draw_round_rect(list, note, RP_ROUNDING, rp_fade(RP_WHITE, 0.85f));
        rp_draw_paragraph(list, rp_rect_inset(note, 12), style, level->hint);
    }

    RpRect clock = {list->screen.width - 120, 10, 110, 44};
    rp_draw_round_rect(list, clock, RP_ROUNDING, rp_fade(RP_INK, 0.82f));
    heading.align = RP_ALIGN_RIGHT;
    rp_draw_textf(list, (RpVec){clock.x + clock.width - 14, rp_rect_center(clock).y}, heading, "%.2f s",
                  (double)play->step / RP_STEPS_PER_SECOND);
    rp_graph_paper_draw_scale(list, view->camera, (RpVec){list->screen.width - 22, clock.y + clock.height + 26});

    rp_view_hint_keys(view, "Drag", rp_grab_is_holding(play) ? "Let go to throw" : "Move a body, or pan");
    rp_view_hint_keys(view, "Wheel", "Zoom");
    if (!view->paused) rp_view_hint_keys(view, "P", "Pause");
    rp_view_hint_keys(view, "R", "Reload");
}

const RpScene rp_viewer_scene = {
    .name = "viewer",
    .title = "World file",
    .about = "Edit the file in any editor, and press R to see the change.",
    .common = {[RP_ACTION_PRIMARY] = "Drag and throw a body"},
    .start = start,
    .apply = rp_grab_apply,
    .view_size = sizeof(Look),
    .open = open,
    .watch = watch,
    .draw = draw,
    .overlay = overlay,
};
