#include "editor/marks.h"

#include "parts/note/note.h"
#include "play/graph_paper.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/world/art.h"
#include "ui/ui.h"
#include "world/teeth.h"

#include <stdio.h>

#define MAX_OUTLINES 600
#define MIN_GRID_GAP 9    /* units */
#define PORTRAIT_STEPS 20 /* for flames and the like to get going */
#define FAINT 150         /* the alpha of a glow or a streak, which an icon need not show whole */

/* Round all that a world draws, found by drawing it. */
static RpBox drawn_box(const RpWorld *world, const RpParticles *particles) {
    RpDrawList *list = rp_draw_create(NULL);
    RpCamera camera = {list->screen, {0, 0}, 30, {0, 0}};
    rp_draw_world(list, &camera, world, 1);
    rp_draw_particles(list, &camera, particles, 1);
    RpBox box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = 0; i < list->vertices.count; i++)
        if (rp_color_alpha(list->vertices.items[i].color) > FAINT)
            box = rp_box_union(box, rp_box_around(rp_camera_to_world(&camera, list->vertices.items[i].at), 0));
    rp_draw_destroy(list);
    return isfinite(box.low.x) ? rp_box_union(box, rp_box_around(rp_middle_of(box), 0.2))
                               : rp_box_around((RpPoint){0, 0}, 1);
}

/* A joint is shown between two discs. */
static void make_sample(RpWorld *world, int tool) {
    static const RpPoint ends[] = {{0, 0}, {1.6, 1.6}};
    bool joins = rp_tool(tool).group == RP_TOOLS_JOIN;
    RpError error;
    for (int i = 0; joins && i < RP_COUNT(ends); i++)
        rp_tool_use(world, RP_TOOL_CIRCLE, &ends[i], 1, 0, RP_NO_MATERIAL, &error);
    rp_tool_use(world, tool, ends, 1 + joins, 0, RP_NO_MATERIAL, &error);
}

void rp_draw_tool_icon(RpDrawList *list, RpRect tile, int tool) {
    if (rp_tool(tool).icon) {
        rp_draw_icon_shapes(list, rp_tool(tool).icon, rp_rect_center(tile), tile.width * 24 / 34);
        return;
    }
    RpWorld *world = rp_world_create(1);
    RpSettings weightless = rp_default_settings();
    weightless.gravity = (RpVec){0, 0};
    rp_physics_set_settings(world->physics, &weightless);
    RpParticles particles = {0};
    make_sample(world, tool);
    for (int step = 0; step < PORTRAIT_STEPS && !rp_body_count(world->physics); step++) {
        rp_world_step(world, NULL);
        rp_particles_follow(&particles, world);
    }
    RpSelection all = {0};
    rp_select_all(&all, world);
    RpBox box = drawn_box(world, &particles), own = rp_selection_box(&all, world);
    double size = fmin(fmax(own.high.x - own.low.x, own.high.y - own.low.y), 3.2), spare = 0.6 * size;
    /* What a part throws out, such as a stream of air, must not make a speck of it. */
    if (all.bodies.count) {
        RpBox near = rp_box_around(rp_middle_of(own), spare);
        box = (RpBox){{fmax(box.low.x, near.low.x), fmax(box.low.y, near.low.y)},
                      {fmin(box.high.x, near.high.x), fmin(box.high.y, near.high.y)}};
    }
    RpCamera camera = rp_camera_fitting(rp_rect_inset(tile, 3), box, false);
    /* What glows needs the dark. */
    if (rp_particles_count(&particles) || tool == RP_TOOL_PART + RP_PART_BULLET)
        rp_draw_round_rect(list, rp_rect_inset(tile, 3), 7, RP_INK);
    rp_draw_push_clip(list, rp_rect_inset(tile, 2));
    rp_draw_world(list, &camera, world, 1);
    rp_draw_particles(list, &camera, &particles, 1);
    rp_draw_pop_clip(list);
    rp_selection_free(&all);
    rp_particles_free(&particles);
    rp_world_destroy(world);
}

void rp_editor_draw_grid(const RpEditor *editor) {
    double step = editor->grid;
    while (step * editor->view->camera->zoom < MIN_GRID_GAP) step *= 2;
    if (editor->snaps) rp_graph_paper_rule(editor->view->list, editor->view->camera, step, rp_fade(RP_INK, 0.13f));
}

static RpVec seen(const RpEditor *editor, RpPoint point) { return rp_camera_to_screen(editor->view->camera, point); }

static RpRect seen_box(const RpEditor *editor, RpBox box) {
    RpVec low = seen(editor, box.low), high = seen(editor, box.high);
    return (RpRect){rp_min(low.x, high.x), rp_min(low.y, high.y), fabsf(high.x - low.x), fabsf(high.y - low.y)};
}

static void trace_hull(const RpEditor *editor, RpPose pose, const RpHull *hull, float width, RpColor color) {
    float radius = rp_camera_length(editor->view->camera, hull->radius);
    if (hull->count > 2 && !hull->buried && radius == 0) {
        RpVec corners[RP_MAX_HULL_POINTS];
        for (int i = 0; i < hull->count; i++) corners[i] = seen(editor, rp_to_world(pose, hull->points[i]));
        rp_draw_outline(editor->view->list, corners, hull->count, width, color);
        return;
    }
    for (int i = 0; i < hull->count; i++) {
        RpVec from = seen(editor, rp_to_world(pose, hull->points[i]));
        RpVec to = seen(editor, rp_to_world(pose, hull->points[(i + 1) % hull->count]));
        RpVec out = rp_scale(rp_direction(rp_left(rp_sub(to, from)), (RpVec){0, 0}), radius);
        float turn = atan2f(-out.y, out.x);
        if (hull->count == 1) rp_draw_ring(editor->view->list, from, radius, width, color);
        if (hull->count == 2 && radius > 0)
            rp_draw_arc(editor->view->list, from, radius, turn - (float)RP_PI, turn, width, color);
        if (hull->count > 1 && !(hull->buried >> i & 1))
            rp_draw_capsule(editor->view->list, rp_add(from, out), rp_add(to, out), width / 2, color);
    }
    if (hull->count) return;
    RpVec along = rp_left(rp_rotate(pose.rot, hull->normals[0]));
    RpPoint near = rp_moved(pose.position,
                            rp_scale(along, rp_dot(along, rp_between(pose.position, editor->view->camera->center))));
    RpVec half = rp_scale((RpVec){along.x, -along.y}, editor->view->camera->viewport.width);
    rp_draw_line(editor->view->list, rp_sub(seen(editor, near), half), rp_add(seen(editor, near), half), width, color);
}

static void trace_part(const RpEditor *editor, const RpWorld *world, RpPartId id, float width, RpColor color) {
    RpPoints outline = {0};
    RP_ARRAY(RpVec) points = {0};
    rp_part_kind(id.kind)->trace(world, rp_part_get(world, id), editor->view->blend, &outline);
    for (int i = 0; i < outline.count; i++) rp_array_push(&points, seen(editor, outline.items[i]));
    if (points.count) rp_draw_outline(editor->view->list, points.items, points.count, width, color);
    rp_array_free(&outline);
    rp_array_free(&points);
}

static void trace_object(const RpEditor *editor, const RpWorld *world, RpObject object, float width, RpColor color) {
    const RpPhysics *physics = world->physics;
    const RpBody *body = rp_body(physics, object.body);
    if (rp_kind_owning(world, object.body)->trace) {
        trace_part(editor, world, rp_part_owning(world, object.body), width, color);
        return;
    }
    for (int s = body ? body->first_shape : RP_NONE; s != RP_NONE; s = rp_shape(physics, s)->next)
        for (int h = rp_shape(physics, s)->first_hull; h != RP_NONE; h = rp_hull(physics, h)->next)
            trace_hull(editor, rp_body_pose_between(body, editor->view->blend), rp_hull(physics, h), width, color);
    if (rp_joint(physics, object.joint)) {
        RpJointReading joint = rp_joint_read(physics, object.joint);
        rp_draw_ring(editor->view->list, seen(editor, joint.anchor_a), 11, width, color);
        rp_draw_ring(editor->view->list, seen(editor, joint.anchor_b), 11, width, color);
    }
    RpPoint *places[RP_MAX_PLACES];
    if (object.part.kind == RP_PART_NOTE) {
        RpRect paper = seen_box(editor, rp_note_box(world, rp_part_get(world, object.part)));
        rp_draw_round_rect_outline(editor->view->list, rp_rect_inset(paper, -3), 8, width, color);
        return;
    }
    for (int i = object.part.kind == RP_NO_PART ? 0 : rp_part_places(world, object.part, places); i--;)
        rp_draw_ring(editor->view->list, seen(editor, rp_place_to_world(world, object.part, *places[i])), 22, width,
                     color);
}

/* Not of earth, whose outline runs on under other earth, and which the pointer is always crossing. */
static void trace_hover(const RpEditor *editor, const RpWorld *world, RpObject object) {
    const RpBody *body = rp_body(world->physics, object.body);
    bool is_earth =
        body && body->first_shape != RP_NONE && rp_shape(world->physics, body->first_shape)->spec.material == RP_EARTH;
    if (!is_earth) trace_object(editor, world, object, 2.5f, RP_WHITE);
}

static void trace_selection(const RpEditor *editor, const RpWorld *world, const RpSelection *selection, float width,
                            RpColor color) {
    RpPartId last = {.kind = RP_NO_PART};
    for (int i = 0, traced = 0; i < selection->bodies.count && traced < MAX_OUTLINES; i++) {
        RpBodyId body = selection->bodies.items[i];
        if (rp_kind_owning(world, body)->trace && rp_same_part(rp_part_owning(world, body), last)) continue;
        last = rp_part_owning(world, body);
        trace_object(editor, world, rp_body_object(body), width, color);
        traced++;
    }
    for (int i = 0; i < selection->joints.count && i < MAX_OUTLINES; i++)
        trace_object(editor, world, rp_joint_object(selection->joints.items[i]), width, color);
    for (int i = 0; i < selection->parts.count; i++)
        trace_object(editor, world, rp_part_object(selection->parts.items[i]), width, color);
}

static void draw_handle(RpDrawList *list, RpVec at, RpIcon icon) {
    rp_draw_circle(list, at, 12, RP_BLUE);
    rp_draw_circle(list, at, 10.3f, RP_WHITE);
    rp_draw_icon(list, icon, at, 13, RP_BLUE);
}

static void draw_side_handle(const RpEditor *editor, RpPoint at, RpVec outward) {
    RpVec middle = seen(editor, at), half = {6 * outward.y, 6 * outward.x};
    rp_draw_capsule(editor->view->list, rp_sub(middle, half), rp_add(middle, half), 4.2f, RP_BLUE);
    rp_draw_capsule(editor->view->list, rp_sub(middle, half), rp_add(middle, half), 2.6f, RP_WHITE);
}

static void draw_reading(const RpEditor *editor, RpPoint at, const char *text) {
    RpTextStyle style = {RP_TEXT_SMALL, RP_PAPER, .weight = RP_BOLD};
    RpRect plate = {seen(editor, at).x + 16, seen(editor, at).y + 14,
                    rp_text_width(editor->view->list, style, text) + 16, 24};
    rp_draw_round_rect(editor->view->list, plate, 8, rp_fade(RP_INK, 0.85f));
    rp_draw_text(editor->view->list, (RpVec){plate.x + 8, plate.y + 12}, style, text);
}

/* It is made in a world of its own, so that it is just what the release will give. Returns any teeth that it has. */
static RpTeeth draw_result(const RpEditor *editor, const RpWorld *real, const RpPoint *ends, int count) {
    RpWorld *world = rp_world_create(1);
    RpTool tool = rp_tool(editor->tool);
    RpPoints points = {0};
    RpError error;
    float reach = editor->tool == RP_TOOL_PART + RP_PART_NOTE ? rp_view_fingertip(editor->view) : 0;
    if (rp_editor_tool_points(editor, ends, count, &points, &error))
        tool.apply(world,
                   &(RpToolUse){&tool,
                                points.items,
                                points.count,
                                points.items[0],
                                points.items[points.count - 1],
                                reach,
                                {editor->material},
                                editor->options[editor->tool],
                                real},
                   &error);
    rp_array_free(&points);
    RpTeeth teeth =
        rp_body_count(world->physics) ? rp_teeth_of(world->physics, rp_body_at(world->physics, 0)) : (RpTeeth){0};
    editor->view->list->opacity = count > 1 ? 0.8f : 0.45f;
    rp_draw_world(editor->view->list, editor->view->camera, world, 1);
    editor->view->list->opacity = 1;
    rp_world_destroy(world);
    return teeth;
}

static void draw_line(const RpEditor *editor, const RpPoint *points, int count, RpPoint last, RpColor color) {
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < count; i++)
            rp_draw_capsule(editor->view->list, seen(editor, points[i]),
                            seen(editor, i + 1 < count ? points[i + 1] : last), pass ? 1.8f : 3.2f,
                            pass ? color : RP_INK);
}

static void draw_path(const RpEditor *editor, RpPoint last, RpColor color) {
    const RpPoint *points = editor->points.items;
    float radius = rp_camera_length(editor->view->camera, (float)editor->options[editor->tool].values[0] / 2);
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0, count = editor->points.count; i < count; i++)
            rp_draw_capsule(editor->view->list, seen(editor, points[i]),
                            seen(editor, i + 1 < count ? points[i + 1] : last), radius + (pass ? -0.7f : 0.7f),
                            pass ? rp_lighten(color, 0.5f) : RP_INK);
    rp_draw_ring(editor->view->list, seen(editor, last), radius, 3, RP_WHITE);
    rp_draw_ring(editor->view->list, seen(editor, last), radius, 1.3f, RP_INK);
}

static void draw_readout(const RpEditor *editor, RpToolReadout readout, RpPoint pointer, RpVec span, int teeth) {
    char text[64];
    if (readout == RP_READOUT_SIZE)
        snprintf(text, sizeof text, "%.2f × %.2f m", fabsf(span.x), fabsf(span.y));
    else if (readout == RP_READOUT_TEETH)
        snprintf(text, sizeof text, "%d teeth", teeth);
    else if (readout == RP_READOUT_RADIUS)
        snprintf(text, sizeof text, "Radius %.2f m", rp_length(span));
    else
        snprintf(text, sizeof text, "%.2f m, %.0f°", rp_length(span), atan2f(span.y, span.x) * 180 / RP_PI);
    if (readout != RP_READOUT_NONE) draw_reading(editor, pointer, text);
}

static void draw_tool(const RpEditor *editor, const RpWorld *world, RpPoint pointer) {
    const RpView *view = editor->view;
    RpTool tool = rp_tool(editor->tool);
    RpPoint ends[2];
    int count = rp_editor_span(editor, world, pointer, ends);
    bool held = editor->drag.type == RP_DRAG_TOOL || editor->drag.type == RP_DRAG_CARRY;
    RpTeeth teeth = {0};
    if (tool.apply && !editor->scope->make_draft &&
        (tool.preview == RP_PREVIEW_ALWAYS || (tool.preview == RP_PREVIEW_RESULT && held)))
        teeth = draw_result(editor, world, ends, count);
    if (tool.preview == RP_PREVIEW_TARGET)
        trace_object(editor, world, rp_pick(world, pointer, rp_view_fingertip(view)), 3, RP_RED);
    if (tool.preview == RP_PREVIEW_CONNECTION)
        trace_hover(editor, world, rp_body_object(rp_pick_body(world, ends[1], rp_view_fingertip(view))));
    if (tool.preview == RP_PREVIEW_CIRCLE) {
        float radius = rp_camera_length(view->camera, count > 1 ? rp_distance(ends[0], ends[1]) : tool.radius);
        rp_draw_ring(view->list, seen(editor, ends[0]), radius, 2, rp_fade(RP_RED, 0.7f));
    }
    if (tool.preview == RP_PREVIEW_BOX) {
        RpRect box = seen_box(editor, (RpBox){ends[0], ends[1]});
        if (count > 1) rp_draw_rect(view->list, box, rp_fade(tool.color, 0.35f));
        if (count == 1)
            rp_draw_capsule(view->list, (RpVec){box.x - 36, box.y}, (RpVec){box.x + 36, box.y}, 1.2f, tool.color);
    }
    if (tool.preview == RP_PREVIEW_PATH)
        draw_path(editor, rp_editor_snap(editor, pointer), tool.color);
    else if (editor->points.count)
        draw_line(editor, editor->points.items, editor->points.count, rp_editor_snap(editor, pointer), tool.color);
    else if (tool.preview == RP_PREVIEW_LINE || tool.preview == RP_PREVIEW_CONNECTION)
        draw_line(editor, ends, count - 1, ends[1], tool.color);
    if (editor->points.count >= 3 && tool.input == RP_INPUT_CORNERS)
        draw_handle(view->list, seen(editor, editor->points.items[0]), RP_ICON_CHECK);
    if (count > 1 && !editor->draft.is_shown)
        draw_readout(editor, tool.readout, pointer, rp_between(ends[0], ends[1]), teeth.count);
    if (editor->drag.type != RP_DRAG_TOOL && !editor->draft.is_shown && !editor->points.count && tool.icon)
        rp_draw_icon_shapes(view->list, tool.icon, rp_add(seen(editor, pointer), (RpVec){24, 24}), 20);
}

static void draw_stamp(const RpEditor *editor, RpPoint at) {
    RpCamera camera = *editor->view->camera;
    camera.center =
        (RpPoint){camera.center.x + editor->stamp.middle.x - at.x, camera.center.y + editor->stamp.middle.y - at.y};
    editor->view->list->opacity = 0.6f;
    rp_draw_world(editor->view->list, &camera, editor->stamp.world, 1);
    editor->view->list->opacity = 1;
}

static void draw_grips(const RpEditor *editor, const RpPlay *play, RpPoint pointer) {
    const RpDrag *drag = &editor->drag;
    RpGrips grips = rp_editor_grips(editor, play);
    if (drag->type == RP_DRAG_END && drag->has_moved && grips.count == 2) {
        RpPoint end = grips.at[drag->grip] = rp_editor_snap(editor, pointer);
        trace_hover(editor, play->world, rp_body_object(rp_pick_body(play->world, end, drag->reach)));
        rp_draw_capsule(editor->view->list, seen(editor, grips.at[0]), seen(editor, grips.at[1]), 1.5f, RP_BLUE);
    }
    for (int i = 0; i < grips.count; i++) {
        float radius = rp_distance(grips.at[i], pointer) < rp_view_fingertip(editor->view) ? 7.5f : 5.5f;
        rp_draw_circle(editor->view->list, seen(editor, grips.at[i]), radius, RP_INK);
        rp_draw_circle(editor->view->list, seen(editor, grips.at[i]), radius - 1.5f, RP_YELLOW);
    }
}

static void draw_handles(const RpEditor *editor, const RpHandles *handles) {
    RpDrawList *list = editor->view->list;
    RpRect frame = seen_box(editor, handles->box);
    rp_draw_round_rect_outline(list, frame, 4, 1.3f, RP_BLUE);
    rp_draw_line(list, seen(editor, handles->turn), (RpVec){rp_rect_center(frame).x, frame.y}, 1.3f, RP_BLUE);
    for (int i = 0; i < handles->side_count; i++)
        draw_side_handle(editor, handles->stretches[i], handles->sides[i].outward);
    if (handles->shown & RP_HANDLE_TURN) draw_handle(list, seen(editor, handles->turn), RP_ICON_RESTART);
    if (handles->shown & RP_HANDLE_SCALE) draw_handle(list, seen(editor, handles->scale), RP_ICON_FULL_SCREEN);
    if (handles->shown & RP_HANDLE_REMOVE) draw_handle(list, seen(editor, handles->remove), RP_ICON_TRASH);
}

static void mark_selection(const RpEditor *editor, const RpPlay *play) {
    const RpDraft *draft = &editor->draft;
    const RpWorld *world = draft->is_shown ? draft->build.world : play->world;
    const RpSelection *selection = draft->is_shown ? &draft->selection : rp_selection(play);
    trace_selection(editor, world, selection, 5, RP_WHITE);
    trace_selection(editor, world, selection, 2.4f, draft->is_shown && !draft->is_sound ? RP_RED : RP_BLUE);
    rp_editor_mark_joints(editor, world);
    RpHandles handles;
    if (editor->drag.type != RP_DRAG_TURN && !draft->is_shown && rp_editor_handles(editor, play, &handles))
        draw_handles(editor, &handles);
}

static void mark_draft(const RpEditor *editor, RpPoint pointer) {
    const RpDraft *draft = &editor->draft;
    const RpView *view = editor->view;
    if (draft->reach > 0)
        rp_draw_ring(view->list, seen(editor, draft->reach_from), rp_camera_length(view->camera, draft->reach), 1.5f,
                     rp_fade(RP_WHITE, 0.6f));
    if (!draft->is_sound) rp_editor_draw_tag(view, pointer, rp_darken(RP_RED, 0.15f), draft->refusal.message);
    if (*draft->reading) draw_reading(editor, pointer, draft->reading);
}

void rp_editor_draw_marks(const RpEditor *editor, const RpPlay *play) {
    const RpDrag *drag = &editor->drag;
    RpPoint pointer = editor->view->kind == RP_VIEW_WINDOW
                          ? rp_camera_to_world(editor->view->camera, rp_ui_pointer(editor->view->ui))
                          : play->controls.pointer;
    float reach = rp_view_fingertip(editor->view);
    mark_selection(editor, play);
    draw_grips(editor, play, pointer);
    if (editor->draft.is_shown) mark_draft(editor, pointer);
    char text[64];
    if (drag->type == RP_DRAG_TURN || (drag->type == RP_DRAG_SCALE && !editor->draft.is_shown)) {
        bool turns = drag->type == RP_DRAG_TURN;
        snprintf(text, sizeof text, turns ? "%.0f°" : "%.0f%%",
                 turns ? remainder(drag->applied * 180 / RP_PI, 360) : 100 * drag->applied);
        draw_reading(editor, pointer, text);
    } else if (drag->type == RP_DRAG_STRETCH) {
        snprintf(text, sizeof text, "%.2f m", drag->applied * rp_distance(drag->side.opposite, drag->side.at));
        draw_reading(editor, pointer, text);
    } else if (drag->type == RP_DRAG_BOX) {
        RpRect box = seen_box(editor, (RpBox){drag->start, pointer});
        rp_draw_rect(editor->view->list, box, rp_fade(RP_BLUE, 0.15f));
        rp_draw_round_rect_outline(editor->view->list, box, 1, 1.5f, RP_BLUE);
    } else if (!editor->view->has_pointer || (rp_ui_has_pointer(editor->view->ui) && !drag->type) ||
               (drag->type == RP_DRAG_CARRY && !drag->has_moved)) {
        return;
    } else if (editor->stamp.world) {
        draw_stamp(editor, rp_editor_snap(editor, pointer));
    } else if (drag->type == RP_DRAG_TOOL || drag->type == RP_DRAG_CARRY ||
               (!drag->type && !rp_editor_takes_hold(editor, play, pointer, reach))) {
        draw_tool(editor, play->world, pointer);
    } else if (!drag->type) {
        trace_hover(editor, play->world, editor->scope->pick(play, pointer, &reach));
    }
}
