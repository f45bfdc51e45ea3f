#include "app/screens/debug_view.h"

#include "app/time/timeline.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "ui/layout.h"

#define VELOCITY_SECONDS 0.2f /* an arrow shows where this much time would take a body */
#define LEAST_MARK 3.0f       /* units; smaller arrows and cells are left out */
#define FIGURES_WIDTH 232.0f
#define ROW 19.0f

#define AWAKE_COLOR RP_RGB(0x7df58a)
#define ASLEEP_COLOR RP_SKY
#define FIXED_COLOR RP_PAPER_DIM
#define VELOCITY_COLOR RP_YELLOW
#define JOINT_COLOR RP_PINK
#define CONTACT_COLOR RP_RGB(0xff6a55)

typedef struct DebugView {
    RpDrawList *list;
    const RpCamera *camera;
    const RpPhysics *physics;
} DebugView;

static RpVec on_screen(const DebugView *debug, RpPoint p) { return rp_camera_to_screen(debug->camera, p); }

static void draw_cell(void *context, RpBox cell, int level) {
    const DebugView *debug = context;
    RpVec low = on_screen(debug, cell.low), high = on_screen(debug, cell.high);
    if (high.x - low.x < 2 * LEAST_MARK) return;
    RpVec corners[] = {low, {high.x, low.y}, high, {low.x, high.y}};
    rp_draw_outline(debug->list, corners, 4, 1, rp_fade(level % 2 ? RP_TEAL : RP_VIOLET, 0.45f));
}

/* Only the stretch that can be seen, as its body's origin may be far away. */
static void draw_plane(const DebugView *debug, RpPose pose, const RpHull *hull, RpColor color) {
    RpVec along = rp_left(rp_rotate(pose.rot, hull->normals[0]));
    RpBox sight = rp_camera_sight(debug->camera);
    float middle = rp_dot(rp_between(pose.position, debug->camera->center), along);
    float reach = rp_distance(sight.low, sight.high);
    rp_draw_line(debug->list, on_screen(debug, rp_moved(pose.position, rp_scale(along, middle - reach))),
                 on_screen(debug, rp_moved(pose.position, rp_scale(along, middle + reach))), 1.5f, color);
}

static void draw_hull(const DebugView *debug, RpPose pose, const RpHull *hull, RpColor color) {
    RpVec points[RP_MAX_HULL_POINTS];
    float radius = rp_camera_length(debug->camera, hull->radius);
    for (int i = 0; i < hull->count; i++) {
        points[i] = on_screen(debug, rp_to_world(pose, hull->points[i]));
        if (radius > 0) rp_draw_ring(debug->list, points[i], radius, 1.2f, color);
    }
    if (hull->count == 0) draw_plane(debug, pose, hull, color);
    if (hull->count == 1 && radius > LEAST_MARK) {
        RpVec spoke = rp_camera_offset(debug->camera, rp_rotate(pose.rot, (RpVec){hull->radius, 0}));
        rp_draw_line(debug->list, points[0], rp_add(points[0], spoke), 1.2f, color);
    }
    for (int i = 0; hull->count > 1 && i < hull->count; i++) {
        RpVec from = points[i], to = points[(i + 1) % hull->count];
        RpVec out = rp_scale(rp_left(rp_direction(rp_sub(to, from), (RpVec){1, 0})), radius);
        rp_draw_line(debug->list, rp_add(from, out), rp_add(to, out), 1.2f, color);
    }
}

static void draw_body(const DebugView *debug, RpBodyId id, const RpBody *body) {
    const RpPhysics *physics = debug->physics;
    bool awake = rp_body_is_awake(physics, id);
    RpColor color = body->spec.type == RP_STATIC ? FIXED_COLOR : awake ? AWAKE_COLOR : ASLEEP_COLOR;
    for (int shape = body->first_shape; shape != RP_NONE; shape = rp_shape(physics, shape)->next)
        for (int hull = rp_shape(physics, shape)->first_hull; hull != RP_NONE; hull = rp_hull(physics, hull)->next)
            draw_hull(debug, rp_body_pose(body), rp_hull(physics, hull), color);

    RpVec center = on_screen(debug, rp_body_center(body));
    RpVec arrow = rp_camera_offset(debug->camera, rp_scale(body->velocity, VELOCITY_SECONDS));
    if (rp_length(arrow) > LEAST_MARK) rp_draw_arrow(debug->list, center, rp_add(center, arrow), 1.5f, VELOCITY_COLOR);
}

static void draw_joint(const DebugView *debug, RpJointId id) {
    RpJointReading reading = rp_joint_read(debug->physics, id);
    RpVec a = on_screen(debug, reading.anchor_a), b = on_screen(debug, reading.anchor_b);
    rp_draw_line(debug->list, a, b, 1.5f, JOINT_COLOR);
    rp_draw_ring(debug->list, a, 4, 1.5f, JOINT_COLOR);
    rp_draw_circle(debug->list, b, 2, JOINT_COLOR);
}

static void draw_touch(void *context, const RpTouch *touch) {
    const DebugView *debug = context;
    RpVec at = on_screen(debug, touch->point);
    rp_draw_circle(debug->list, at, 2.2f, CONTACT_COLOR);
    rp_draw_line(debug->list, at, (RpVec){at.x + 9 * touch->normal.x, at.y - 9 * touch->normal.y}, 1, CONTACT_COLOR);
}

void rp_debug_draw_world(RpDrawList *list, const RpCamera *camera, const RpPhysics *physics) {
    DebugView debug = {list, camera, physics};
    rp_draw_rect(list, camera->viewport, rp_fade(RP_NIGHT, 0.72f));
    rp_query_cells(physics, rp_camera_sight(camera), draw_cell, &debug);
    for (int i = 0; i < rp_body_slots(physics); i++) {
        RpBodyId id = rp_body_at(physics, i);
        if (rp_body(physics, id)) draw_body(&debug, id, rp_body(physics, id));
    }
    for (int i = 0; i < rp_joint_slots(physics); i++)
        if (rp_joint(physics, rp_joint_at(physics, i))) draw_joint(&debug, rp_joint_at(physics, i));
    rp_query_touches(physics, (RpBodyId){0}, draw_touch, &debug);
}

static void draw_figure(RpDrawList *list, RpRect row, RpColor color, const char *name, double value, int decimals) {
    RpTextStyle style = {.size = RP_TEXT_SMALL, .color = color};
    rp_draw_text(list, (RpVec){row.x, row.y + ROW / 2}, style, name);
    style.align = RP_ALIGN_RIGHT;
    rp_draw_textf(list, (RpVec){row.x + row.width, row.y + ROW / 2}, style, "%.*f", decimals, value);
}

void rp_debug_draw_figures(RpDrawList *list, RpUi *ui, const RpSession *session) {
    const RpPhysics *physics = session->play.world->physics;
    const RpStepStats *stats = rp_physics_stats(physics);
    const struct {
        const char *name;
        RpColor color;
        int value;
    } counts[] = {
        {"step", RP_PAPER, session->play.step},       {"bodies", RP_PAPER, rp_body_count(physics)},
        {"awake", AWAKE_COLOR, stats->awake_bodies},  {"pairs", RP_PAPER, stats->pairs},
        {"contacts", CONTACT_COLOR, stats->contacts}, {"most substeps", RP_PAPER, stats->most_substeps},
    };
    RpRect room = {RP_EDGE, 0, FIGURES_WIDTH, list->screen.height - RP_HINT_BAR - RP_TIMELINE_HEIGHT - RP_EDGE / 2};
    RpRect panel =
        rp_ui_begin_panel(ui, (RpPanelSpec){"debug", room, RP_PANEL_DARK, RP_GAP, RP_ANCHOR_BOTTOM, .is_bare = true});
    rp_draw_round_rect(list, panel, RP_ROUNDING, rp_fade(RP_INK, 0.92f)); /* which lets clicks through */
    for (int i = 0; i < RP_COUNT(counts); i++)
        draw_figure(list, rp_ui_row(ui, ROW, 0), counts[i].color, counts[i].name, counts[i].value, 0);
    rp_ui_row(ui, RP_GAP, 0);
    draw_figure(list, rp_ui_row(ui, ROW, 0), RP_YELLOW, "frame, ms", session->view.elapsed * 1000, 2);
    draw_figure(list, rp_ui_row(ui, ROW, 0), RP_YELLOW, "step, ms", session->step_seconds * 1000, 2);
    for (RpPhase phase = 0; phase < RP_PHASES; phase++) {
        RpRect row = rp_ui_row(ui, ROW, 0);
        float share = rp_clamp((float)(stats->seconds[phase] / fmax(session->step_seconds, 1e-9)), 0, 1);
        rp_draw_rect(list, (RpRect){row.x + 84, row.y + 6, 80 * share, ROW - 11}, RP_TEAL);
        draw_figure(list, row, RP_PAPER_DIM, rp_phase_name(phase), stats->seconds[phase] * 1000, 2);
    }
    rp_ui_end_panel(ui);
}
