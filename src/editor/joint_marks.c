/* What is drawn over joints: the keys that release them, their loads as colours, and why gears do not turn. */
#include "editor/gears.h"
#include "editor/marks.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "world/keys.h"

#include <stdio.h>

#define NEAR_BREAKING 0.5f /* of its strength: from here a joint shows its load unasked */
#define MAX_JAMS 4
#define MAX_KEY_CAPS 40
#define LEAST_LABELLED 40.0f /* units: a key would hide anything smaller */

RpColor rp_stress_color(float share) {
    static const RpColor ramp[] = {RP_BLUE, RP_GREEN, RP_YELLOW, RP_RED};
    float at = rp_clamp(share, 0, 1) * (RP_COUNT(ramp) - 1);
    int index = rp_min_int((int)at, RP_COUNT(ramp) - 2);
    return rp_color_mix(ramp[index], ramp[index + 1], at - (float)index);
}

void rp_editor_draw_tag(const RpView *view, RpPoint at, RpColor color, const char *text) {
    RpVec place = rp_add(rp_camera_to_screen(view->camera, at), (RpVec){0, -30});
    rp_draw_label(view->list, place, (RpTextStyle){13, RP_PAPER, .weight = RP_BOLD}, (RpPlate){color, 8, 22, 8}, text);
}

static bool is_shown(const RpWorld *world, RpJointId id) {
    const RpJointDef *joint = rp_joint(world->physics, id);
    return joint && !rp_joint_kind(joint->type)->is_hand && !rp_part_keeps_joint(world, id);
}

/* It also grows with the load, so that colour is not all that tells. */
static void draw_load(const RpView *view, const RpJointDef *joint, RpJointReading reading, float share) {
    RpVec a = rp_camera_to_screen(view->camera, reading.anchor_a),
          b = rp_camera_to_screen(view->camera, reading.anchor_b);
    RpVec path[] = {a, rp_camera_to_screen(view->camera, joint->pulley_a),
                    rp_camera_to_screen(view->camera, joint->pulley_b), b};
    if (!rp_joint_kind(joint->type)->has_pulleys) path[1] = path[2] = b;
    share = rp_min(share, 1);
    for (int pass = 0; pass < 2; pass++) {
        RpColor color = pass ? rp_stress_color(share) : rp_fade(RP_INK, 0.8f);
        float edge = pass ? 0 : 1.2f;
        for (int i = 0; i < 3 && !rp_joint_is_pin(joint->type); i++)
            rp_draw_capsule(view->list, path[i], path[i + 1], 1.3f + 2 * share + edge, color);
        if (rp_joint_is_pin(joint->type))
            rp_draw_ring(view->list, a, 6 + 5 * share, 2.5f + 2.5f * share + 2 * edge, color);
    }
}

static float greatest_load(const RpWorld *world) {
    float greatest = 0;
    for (int i = 0; i < rp_joint_slots(world->physics); i++)
        if (is_shown(world, rp_joint_at(world->physics, i)))
            greatest = rp_max(greatest, rp_length(rp_joint_read(world->physics, rp_joint_at(world->physics, i)).force));
    return greatest;
}

/* A joint that can break is judged by its strength, and any other by the greatest load in the world. */
void rp_editor_mark_loads(const RpEditor *editor, const RpWorld *world, bool names_worst) {
    float greatest = editor->shows_stress ? rp_max(greatest_load(world), 1e-3f) : 0, worst = 0;
    RpJointId worst_id = {0};
    for (int i = 0; i < rp_joint_slots(world->physics); i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        const RpJointDef *joint = rp_joint(world->physics, id);
        if (!is_shown(world, id) || (!editor->shows_stress && joint->break_force == 0)) continue;
        RpJointReading reading = rp_joint_read(world->physics, id);
        float share = rp_length(reading.force) / (joint->break_force > 0 ? joint->break_force : greatest);
        if (editor->shows_stress || share > NEAR_BREAKING) draw_load(editor->view, joint, reading, share);
        if (share > worst) worst = share, worst_id = id;
    }
    if (!names_worst || !worst_id.serial) return;
    RpJointReading reading = rp_joint_read(world->physics, worst_id);
    float load = rp_length(reading.force);
    char text[80];
    int length = snprintf(text, sizeof text, "%.3g %s", load < 999.5f ? load : load / 1000, load < 999.5f ? "N" : "kN");
    if (rp_joint(world->physics, worst_id)->break_force > 0)
        snprintf(text + length, sizeof text - (size_t)length, ", %.0f%% of its strength", 100 * worst);
    rp_editor_draw_tag(editor->view, rp_middle_of((RpBox){reading.anchor_a, reading.anchor_b}), rp_fade(RP_INK, 0.85f),
                       text);
}

static void draw_jams(const RpEditor *editor, const RpWorld *world) {
    RpJam jams[MAX_JAMS];
    for (int i = rp_find_jams(world, jams, MAX_JAMS); i--;) {
        const RpBody *wheel = rp_body(world->physics, jams[i].wheel);
        const char *name = rp_world_name(world, jams[i].obstacle);
        char text[128] = "Locked: these gears form a loop whose ratios disagree";
        if (jams[i].obstacle.serial)
            snprintf(text, sizeof text, "Jammed: it overlaps %.60s", name ? name : "another body");
        rp_draw_ring(editor->view->list, rp_camera_to_screen(editor->view->camera, rp_body_center(wheel)),
                     rp_camera_length(editor->view->camera, wheel->reach), 3, RP_RED);
        rp_editor_draw_tag(editor->view, rp_moved(rp_body_center(wheel), (RpVec){0, wheel->reach}),
                           rp_darken(RP_RED, 0.3f), text);
    }
}

static void draw_release_keys(const RpView *view, const RpWorld *world) {
    for (int i = 0, shown = 0; i < rp_joint_slots(world->physics) && shown < MAX_KEY_CAPS; i++) {
        const RpJointDef *joint = rp_joint(world->physics, rp_joint_at(world->physics, i));
        if (!joint || !joint->release_key) continue;
        RpJointReading ends = rp_joint_read(world->physics, rp_joint_at(world->physics, i));
        RpVec at = rp_camera_to_screen(view->camera, rp_middle_of((RpBox){ends.anchor_a, ends.anchor_b}));
        float size = rp_joint_is_pin(joint->type) ? 2 * rp_body(world->physics, joint->a)->reach
                                                  : rp_distance(ends.anchor_a, ends.anchor_b);
        if (rp_camera_length(view->camera, size) < LEAST_LABELLED) continue;
        const char *key = rp_machine_key_labels[joint->release_key];
        RpTextStyle style = {11, RP_INK, .weight = RP_BOLD};
        rp_draw_label(view->list, rp_add(at, (RpVec){0, rp_joint_is_pin(joint->type) ? 18.0f : 0}), style,
                      (RpPlate){rp_fade(RP_PAPER, 0.92f), 5, 16, 4}, key);
        shown++;
    }
}

void rp_editor_mark_joints(const RpEditor *editor, const RpWorld *world) {
    draw_release_keys(editor->view, world);
    rp_editor_mark_loads(editor, world, editor->shows_stress);
    draw_jams(editor, world);
}
