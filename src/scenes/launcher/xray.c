#include "scenes/launcher/xray.h"

#include "play/menus.h"
#include "render/labels.h"
#include "render/world/brush.h"
#include "systems/breaking/outline.h"

#define FILM RP_RGB(0x0b1b33)
#define SCENERY RP_RGB(0x1d4068)
#define FLESH RP_RGB(0x235a8c)
#define MOST_POSES 48      /* in a frame */
#define SIGHT 4.2          /* m, from the ragdoll to the nearer edge of the replay */
#define STEADYING 10       /* frames each way, over which the camera's place is averaged */
#define IMPACT_SPEED 0.12f /* of real time, while a bone is being hurt; */
#define FALL_SPEED 0.5f    /* and between */
#define FLASH_FRAMES 5
#define LEAD_IN 20 /* frames */
#define LIST_WIDTH 176.0f

RpColor rp_injury_color(RpInjuryGrade grade) {
    static const RpColor colors[RP_INJURY_GRADES] = {RP_RGB(0xdff3ff), RP_YELLOW, RP_ORANGE, RP_RGB(0xff5a4d)};
    return colors[grade];
}

void rp_xray_cut(RpXray *xray, int step) {
    while (xray->frames.count && xray->frames.items[xray->frames.count - 1].step >= step)
        xray->poses.count = xray->frames.items[--xray->frames.count].first;
    xray->playhead = 0;
}

void rp_xray_record(RpXray *xray, int step, const RpWorld *world, const RpRagdoll *ragdoll,
                    const float injuries[RP_LIMBS]) {
    const RpPhysics *physics = world->physics;
    rp_xray_cut(xray, step);
    RpXrayFrame frame = {step, xray->poses.count, .count = RP_LIMBS};
    for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++) {
        const RpBody *body = rp_body(physics, ragdoll->limbs[limb]);
        if (!body) {
            xray->poses.count = frame.first;
            return;
        }
        rp_array_push(&xray->poses, (RpXrayPose){ragdoll->limbs[limb], rp_body_pose(body)});
        xray->sizes[limb] = rp_limb_size(ragdoll, limb);
        frame.injuries[limb] = injuries[limb];
    }
    RpPoint center = xray->poses.items[frame.first].pose.position;
    for (int i = 0; i < rp_body_slots(physics) && frame.count < MOST_POSES; i++) {
        RpBodyId id = rp_body_at(physics, i);
        const RpBody *body = rp_body(physics, id);
        if (!body || body->spec.type == RP_STATIC || rp_ragdoll_of(world, id) == ragdoll ||
            rp_distance(body->position, center) > 2 * SIGHT + body->reach)
            continue;
        rp_array_push(&xray->poses, (RpXrayPose){id, rp_body_pose(body)});
        frame.count++;
    }
    rp_array_push(&xray->frames, frame);
}

/* The skeleton. Each bone is drawn in its limb's frame, in shares of the limb's size. */

typedef struct Bone {
    RpDrawList *list;
    RpFrame frame;
    RpVec size;
} Bone;

static RpVec bone_point(Bone bone, float x, float y) {
    return rp_frame_at(bone.frame, x * bone.size.x, y * bone.size.y);
}

static void stroke(Bone bone, RpVec from, RpVec to, float width, RpColor color) {
    rp_draw_capsule(bone.list, bone_point(bone, from.x, from.y), bone_point(bone, to.x, to.y),
                    width / 2 * bone.size.x * rp_frame_unit(bone.frame), color);
}

static void spot(Bone bone, float x, float y, float width, RpColor color) {
    rp_draw_circle(bone.list, bone_point(bone, x, y), width / 2 * bone.size.x * rp_frame_unit(bone.frame), color);
}

static void draw_skull(Bone bone, RpColor color) {
    spot(bone, 0, 0.06f, 0.8f, color);
    stroke(bone, (RpVec){-0.1f, -0.3f}, (RpVec){0.1f, -0.3f}, 0.3f, color);
    spot(bone, 0, -0.14f, 0.09f, FILM);
    for (int side = -1; side <= 1; side++) {
        float x = (float)side;
        if (side) spot(bone, 0.16f * x, 0.02f, 0.23f, FILM);
        stroke(bone, (RpVec){0.09f * x, -0.29f}, (RpVec){0.09f * x, -0.38f}, 0.025f, FILM);
    }
}

static void draw_bone(Bone bone, RpLimb limb, RpColor color) {
    enum { UPPER, LOWER, END } segment = (limb + 3 - RP_LEFT_UPPER_ARM) % 3;
    if (limb == RP_HEAD) draw_skull(bone, color);
    if (limb == RP_TORSO) stroke(bone, (RpVec){0, 0.5f}, (RpVec){0, -0.5f}, 0.11f, color);
    for (int side = -1; side <= 1 && limb != RP_HEAD; side += 2) {
        float x = (float)side;
        if (limb == RP_TORSO) {
            for (int rib = 0; rib < 4; rib++) {
                float y = 0.38f - 0.19f * (float)rib, reach = rib == 3 ? 0.3f : 0.39f;
                stroke(bone, (RpVec){0, y}, (RpVec){0.22f * x, y}, 0.08f, color);
                stroke(bone, (RpVec){0.22f * x, y}, (RpVec){reach * x, y - 0.08f}, 0.08f, color);
            }
        } else if (limb == RP_PELVIS) {
            stroke(bone, (RpVec){0.27f * x, 0.14f}, (RpVec){0.1f * x, -0.2f}, 0.3f, color);
            spot(bone, 0.17f * x, -0.08f, 0.1f, FILM);
        } else if (segment == END) {
            stroke(bone, (RpVec){0, 0.25f}, (RpVec){0.24f * x, -0.28f}, 0.15f, color);
            stroke(bone, (RpVec){0, 0.25f}, (RpVec){0, -0.36f}, 0.15f, color);
        } else {
            float apart = segment == LOWER ? 0.12f : 0.05f;
            stroke(bone, (RpVec){apart * x, 0.27f}, (RpVec){apart * x, -0.27f}, 0.17f, color);
            spot(bone, 0.11f * x, 0.28f, 0.32f, color);
            spot(bone, 0.11f * x, -0.28f, 0.32f, color);
        }
    }
}

/* A crack goes half way across, and a break is a gap, so that neither is told by colour alone. */
static void draw_fracture(Bone bone, RpLimb limb, RpInjuryGrade grade) {
    static const RpVec zigzag[] = {{-0.36f, -0.05f}, {-0.14f, 0.05f}, {0.02f, -0.05f}, {0.16f, 0.05f}, {0.36f, -0.04f}};
    RpVec points[RP_COUNT(zigzag)];
    for (int i = 0; i < RP_COUNT(zigzag); i++)
        points[i] = bone_point(bone, zigzag[i].x, zigzag[i].y + (limb == RP_HEAD ? 0.27f : 0));
    rp_draw_polyline(bone.list, points, grade == RP_BROKEN ? RP_COUNT(points) : 3,
                     (grade == RP_BROKEN ? 0.04f : 0.02f) * rp_frame_unit(bone.frame), FILM);
}

static void draw_skeleton(const Bone bones[RP_LIMBS], const float injuries[RP_LIMBS]) {
    for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++) {
        RpVec half = rp_scale(bones[limb].size, 0.53f);
        rp_fill_block(bones[limb].list, bones[limb].frame, rp_neg(half), half,
                      (limb == RP_TORSO ? 0.45f : 0.98f) * rp_min(half.x, half.y), FLESH);
    }
    for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++) {
        RpInjuryGrade grade = rp_injury_grade(injuries[limb]);
        draw_bone(bones[limb], limb, rp_injury_color(grade));
        if (grade >= RP_CRACKED) draw_fracture(bones[limb], limb, grade);
    }
}

void rp_draw_injury_chart(RpDrawList *list, RpRect panel, const float injuries[RP_LIMBS]) {
    /* The trunk, an arm and a leg, on the right. */
    static const struct {
        float x, y, angle;
    } places[] = {{0, 0.33f, 0},          {0, 0.82f, 0},          {0, 0, 0},
                  {0.32f, 0.42f, 0.6f},   {0.46f, 0.18f, 0.42f},  {0.55f, -0.03f, 0.42f},
                  {0.15f, -0.24f, 0.14f}, {0.19f, -0.58f, 0.07f}, {0.28f, -0.8f, 1.2f}};
    RpRagdoll model = rp_ragdoll_def(RP_BUILD_REGULAR, (RpPoint){0, 0});
    float metre = panel.height / 2.3f;
    RpFrame whole = {rp_add(rp_rect_center(panel), (RpVec){0, 0.09f * metre}), {metre, 0}};
    Bone bones[RP_LIMBS];
    for (int limb = 0; limb < RP_LIMBS; limb++) {
        int pair = limb / 3, index = 3 * ((pair + 1) / 2) + limb % 3;
        float side = pair % 2 ? -1 : 1, angle = side * places[index].angle;
        RpFrame frame = {rp_frame_at(whole, side * places[index].x, places[index].y),
                         {metre * cosf(angle), -metre * sinf(angle)}};
        bones[limb] = (Bone){list, frame, rp_limb_size(&model, limb)};
    }
    rp_draw_round_rect(list, panel, RP_ROUNDING, rp_fade(FILM, 0.92f));
    draw_skeleton(bones, injuries);
}

/* The replay. */

static const RpXrayFrame *frame_at(const RpXray *xray, int index) {
    return &xray->frames.items[rp_clamp_int(index, 0, xray->frames.count - 1)];
}

/* Of the i-th thing in a frame, at the playhead. */
static RpPose pose_at(const RpXray *xray, int index, int i) {
    const RpXrayFrame *frame = frame_at(xray, index), *next = frame_at(xray, index + 1);
    RpXrayPose now = xray->poses.items[frame->first + i];
    float share = xray->playhead - floorf(xray->playhead);
    for (const RpXrayPose *then = xray->poses.items + next->first; then < xray->poses.items + next->first + next->count;
         then++) {
        if (!rp_same_body(then->body, now.body)) continue;
        RpVec axis =
            rp_lerp((RpVec){now.pose.rot.c, now.pose.rot.s}, (RpVec){then->pose.rot.c, then->pose.rot.s}, share);
        axis = rp_direction(axis, (RpVec){1, 0});
        return (RpPose){
            rp_moved(now.pose.position, rp_scale(rp_between(now.pose.position, then->pose.position), share)),
            {.c = axis.x, .s = axis.y}};
    }
    return now.pose;
}

static RpFrame frame_of(const RpCamera *camera, RpPose pose) {
    return (RpFrame){rp_camera_to_screen(camera, pose.position),
                     rp_camera_offset(camera, (RpVec){pose.rot.c, pose.rot.s})};
}

static void draw_silhouette(RpDrawList *list, const RpPhysics *physics, const RpBody *body, RpFrame frame) {
    for (RpHullWalk walk = rp_walk_hulls(physics, body); rp_next_hull(&walk);) {
        RpVec points[RP_MAX_HULL_POINTS];
        for (int i = 0; i < walk.hull->count; i++) points[i] = rp_frame_point(frame, walk.hull->points[i]);
        if (walk.hull->count && !walk.shape->spec.sensor)
            rp_draw_polygon_gradient(list, points, walk.hull->count, walk.hull->radius * rp_frame_unit(frame) + 0.5f,
                                     rp_gradient_down(list->screen, SCENERY, SCENERY));
    }
}

static void draw_fall(const RpXray *xray, RpDrawList *list, const RpPhysics *physics, RpRect area) {
    int index = (int)xray->playhead;
    const RpXrayFrame *frame = frame_at(xray, index), *before = frame_at(xray, index - FLASH_FRAMES);
    RpPoint center = pose_at(xray, index, RP_TORSO).position;
    RpVec lead = {0, 0};
    for (int i = -STEADYING; i <= STEADYING; i++)
        lead = rp_add(lead, rp_between(center, pose_at(xray, index + i, RP_TORSO).position));
    RpCamera camera =
        rp_camera_fitting(area, rp_box_around(rp_moved(center, rp_scale(lead, 0.5f / STEADYING)), SIGHT / 1.6), false);
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (body && body->spec.type == RP_STATIC)
            draw_silhouette(list, physics, body, frame_of(&camera, rp_body_pose(body)));
    }
    for (int i = RP_LIMBS; i < frame->count; i++) {
        const RpBody *body = rp_body(physics, xray->poses.items[frame->first + i].body);
        if (body) draw_silhouette(list, physics, body, frame_of(&camera, pose_at(xray, index, i)));
    }
    Bone bones[RP_LIMBS];
    for (int limb = 0; limb < RP_LIMBS; limb++) {
        bones[limb] = (Bone){list, frame_of(&camera, pose_at(xray, index, limb)), xray->sizes[limb]};
        RpInjuryGrade grade = rp_injury_grade(frame->injuries[limb]);
        if (grade > rp_injury_grade(before->injuries[limb]))
            rp_draw_glow(list, bones[limb].frame.origin, rp_camera_length(&camera, 0.7f),
                         rp_flash(list, rp_fade(rp_injury_color(grade), 0.7f)));
    }
    draw_skeleton(bones, frame->injuries);
}

static void list_injuries(RpDrawList *list, RpRect column, const float injuries[RP_LIMBS]) {
    float pitch = rp_min(column.height / RP_LIMBS, 26);
    for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++) {
        RpInjuryGrade grade = rp_injury_grade(injuries[limb]);
        RpTextStyle style = {RP_TEXT_SMALL, rp_fade(rp_injury_color(grade), grade ? 1 : 0.4f), .weight = RP_REGULAR};
        float y = column.y + pitch * ((float)limb + 0.5f);
        rp_draw_text(list, (RpVec){column.x, y}, style, rp_bone_name(limb));
        style.align = RP_ALIGN_RIGHT;
        style.weight = RP_BOLD;
        if (grade) rp_draw_text(list, (RpVec){column.x + column.width, y}, style, rp_injury_word(grade));
    }
}

/* The flight before the first injury is left out, but for its end. */
static int first_frame(const RpXray *xray) {
    for (int i = 0; i < xray->frames.count; i++)
        if (rp_injury_score(xray->frames.items[i].injuries)) return rp_max_int(i - LEAD_IN, 0);
    return 0;
}

void rp_show_xray(RpXray *xray, const RpView *view, const RpWorld *world, RpRect panel) {
    if (!xray->frames.count) return;
    RpDrawList *list = view->list;
    xray->playhead = rp_max(xray->playhead, (float)first_frame(xray));
    int index = (int)xray->playhead, score = rp_injury_score(frame_at(xray, index)->injuries);
    bool is_hurting = rp_injury_score(frame_at(xray, index + FLASH_FRAMES)->injuries) >
                      rp_injury_score(frame_at(xray, index - FLASH_FRAMES)->injuries) + 300;
    float speed = is_hurting ? IMPACT_SPEED : FALL_SPEED;

    rp_draw_round_rect(list, panel, RP_ROUNDING, FILM);
    RpRect area = rp_rect_inset(panel, RP_GAP), heading = rp_cut_top(&area, 28, 6);
    RpTextStyle style = {RP_TEXT_BODY, RP_SKY, .weight = RP_BOLD};
    rp_draw_textf(list, (RpVec){heading.x + 4, heading.y + 14}, style, "X-ray replay   %.2f\u00d7", (double)speed);
    style.align = RP_ALIGN_RIGHT;
    rp_draw_text(list, (RpVec){heading.x + heading.width - 4, heading.y + 14}, style,
                 rp_value_text(RP_BY_SCORE, score).text);
    rp_draw_meter(list, rp_cut_bottom(&area, 5, 8), xray->playhead / (float)xray->frames.count, SCENERY, RP_SKY);
    if (area.width > 2.5f * LIST_WIDTH)
        list_injuries(list, rp_cut_right(&area, LIST_WIDTH, RP_GAP), frame_at(xray, index)->injuries);
    rp_draw_push_clip(list, area);
    rp_draw_rect(list, area, rp_darken(FILM, 0.3f));
    draw_fall(xray, list, world->physics, area);
    rp_draw_pop_clip(list);
    xray->playhead = fmodf(xray->playhead + speed * view->elapsed * RP_STEPS_PER_SECOND, (float)xray->frames.count);
}
