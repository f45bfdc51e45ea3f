/* The birds, the hawk, and the bins in which birds find their neighbours. */
#include "render/mesh.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/murmuration/view.h"

#include <string.h>

#define RUST RP_RGB(0xc2481f)
#define TAWNY RP_RGB(0xe58b45)
#define UMBER RP_RGB(0x5e2318)
#define CREAM RP_RGB(0xf6dcb4)
#define PRIMARIES 6
#define SECONDARIES 6
#define TAIL_FEATHERS 7

#define WING 0.42f /* m */
#define HAWK_WING 2.1f
#define LEAST_HAWK 22.0f /* units, of a wing */
#define TOO_NEAR 2.2f    /* m: a bird there would hide the rest, so it has faded away */
#define STREAK_DEPTH 20.0f
#define PLUMAGE RP_RGB(0x1b1230)
#define DULL 0.42f /* of the way to the colour of panic */
#define MOST_SHADOWS 1200
#define MOST_SHAPED 20000 /* birds, past which each is only a dot */

/* A bird's own axes on the screen, each a wing long. It is small enough for one depth to serve for all of it. */
typedef struct BirdFrame {
    RpVec at, ahead, side, up;
} BirdFrame;

static RpVec frame_point(const BirdFrame *frame, float ahead, float side, float up) {
    return rp_add_scaled(rp_add_scaled(rp_add_scaled(frame->at, frame->ahead, ahead), frame->side, side), frame->up,
                         up);
}

typedef struct Wing {
    RpDrawList *list;
    const BirdFrame *frame;
    float side; /* -1 or 1 */
    float beat, fold;
} Wing;

/* `at` is how far ahead, and how far out. The tip lifts most, and sweeps back as the wing folds. */
static RpVec on_wing(const Wing *wing, RpVec at) {
    return frame_point(wing->frame, at.x - 0.5f * wing->fold * at.y * at.y, wing->side * at.y * (1 - 0.3f * wing->fold),
                       wing->beat * at.y * (0.5f + 0.5f * at.y));
}

/* A blade with a blunt point, whose last quarter is of another colour. */
static void draw_feather(const Wing *wing, RpVec root, RpVec tip, float width, RpColor color, RpColor end) {
    RpVec across = rp_scale(rp_left(rp_direction(rp_sub(tip, root), (RpVec){1, 0})), width / 2);
    RpVec bar = rp_lerp(root, tip, 0.72f), neck = rp_lerp(root, tip, 0.92f);
    RpVec left = on_wing(wing, rp_add(bar, across)), right = on_wing(wing, rp_sub(bar, across));
    RpVec vane[] = {on_wing(wing, rp_add_scaled(root, across, 0.7f)), left, right,
                    on_wing(wing, rp_add_scaled(root, across, -0.7f))};
    RpVec point[] = {left, on_wing(wing, rp_add_scaled(neck, across, 0.75f)), on_wing(wing, tip),
                     on_wing(wing, rp_add_scaled(neck, across, -0.75f)), right};
    rp_draw_polygon(wing->list, vane, RP_COUNT(vane), color);
    rp_draw_polygon(wing->list, point, RP_COUNT(point), end);
}

static RpColor shade_of(int feather) { return rp_darken(RUST, feather % 2 ? 0.2f : 0.08f); }

static void draw_wing(const Wing *wing) {
    for (int i = 0; i < PRIMARIES; i++) {
        float along = (float)i / (PRIMARIES - 1);
        RpVec tip = {0.26f - 0.56f * along, 1.22f - 0.44f * along * along};
        draw_feather(wing, (RpVec){0.27f - 0.1f * along, 0.58f}, tip, 0.105f, shade_of(i), UMBER);
    }
    for (int i = SECONDARIES - 1; i >= 0; i--) {
        float out = 0.1f + 0.1f * (float)i;
        draw_feather(wing, (RpVec){0.15f, out}, (RpVec){-0.27f - 0.1f * out, 1.08f * out}, 0.135f, shade_of(i), UMBER);
    }
    static const RpVec coverts[][6] = {
        {{0.25f, 0}, {0.34f, 0.3f}, {0.36f, 0.56f}, {0.24f, 0.84f}, {0, 0.62f}, {-0.04f, 0}},
        {{0.25f, 0}, {0.34f, 0.3f}, {0.36f, 0.56f}, {0.3f, 0.7f}, {0.19f, 0.5f}, {0.11f, 0}}};
    for (int layer = 0; layer < RP_COUNT(coverts); layer++) {
        RpVec points[RP_COUNT(coverts[0])];
        for (int i = 0; i < RP_COUNT(points); i++) points[i] = on_wing(wing, coverts[layer][i]);
        rp_draw_polygon(wing->list, points, RP_COUNT(points), layer ? TAWNY : RUST);
    }
}

/* `size` is a wing's length in units, `beat` how far the wings are raised, and `fold` runs from 0 to 1 in a dive. */
static void paint_hawk(RpDrawList *list, const BirdFrame *frame, float size, float beat, float fold) {
    Wing tail = {list, frame, .side = 1};
    for (int i = 0; i < TAIL_FEATHERS; i++) {
        float across = 2 * (float)i / (TAIL_FEATHERS - 1) - 1;
        RpVec tip = {-0.88f + 0.07f * across * across, across * (0.25f - 0.13f * fold)};
        draw_feather(&tail, (RpVec){-0.25f, 0.04f * across}, tip, 0.1f, shade_of(i), CREAM);
    }
    for (int side = -1; side <= 1; side += 2) draw_wing(&(Wing){list, frame, (float)side, beat, fold});
    RpVec beak[] = {frame_point(frame, 0.5f, 0.05f, 0.03f), frame_point(frame, 0.66f, 0, -0.02f),
                    frame_point(frame, 0.5f, -0.05f, 0.03f)};
    rp_draw_polygon(list, beak, RP_COUNT(beak), RP_YELLOW);
    rp_draw_capsule(list, frame_point(frame, 0.3f, 0, 0), frame_point(frame, 0.46f, 0, 0.03f), 0.085f * size, CREAM);
    rp_draw_capsule(list, frame_point(frame, -0.28f, 0, 0), frame_point(frame, 0.2f, 0, 0), 0.115f * size,
                    rp_darken(RUST, 0.25f));
    rp_draw_capsule(list, frame_point(frame, -0.2f, 0, 0.04f), frame_point(frame, 0.18f, 0, 0.04f), 0.065f * size,
                    RUST);
}

typedef struct BirdPose {
    RpVec3 at, ahead, side, up; /* in the camera's frame */
} BirdPose;

static BirdPose pose_of(const RpCamera3 *camera, const RpBoid *boid, RpVec3 seen) {
    RpVec3 ahead = rp_vec3_scale(rp_velocity_of(boid), 1 / (rp_vec3_length(rp_velocity_of(boid)) + 1e-6f));
    RpVec flat = rp_direction((RpVec){ahead.x, ahead.z}, (RpVec){1, 0});
    RpVec3 side = {-flat.y, 0, flat.x},
           up = {-flat.x * ahead.y, flat.x * ahead.x + flat.y * ahead.z, -flat.y * ahead.y};
    float sine = boid->bank * (1 - 0.155f * boid->bank * boid->bank), cosine = sqrtf(1 - sine * sine);
    return (BirdPose){seen, rp_camera3_rotate(camera, ahead),
                      rp_camera3_rotate(camera, rp_vec3_add_scaled(rp_vec3_scale(side, cosine), up, -sine)),
                      rp_camera3_rotate(camera, rp_vec3_add_scaled(rp_vec3_scale(up, cosine), side, sine))};
}

static RpVec foreshortened(RpVec3 at, RpVec3 way, float scale) {
    return (RpVec){(way.x - at.x / at.z * way.z) * scale, (at.y / at.z * way.z - way.y) * scale};
}

static BirdFrame frame_of(const RpCamera3 *camera, BirdPose pose, float wing) {
    float scale = wing * camera->focal / pose.at.z;
    return (BirdFrame){rp_camera3_project(camera, pose.at), foreshortened(pose.at, pose.ahead, scale),
                       foreshortened(pose.at, pose.side, scale), foreshortened(pose.at, pose.up, scale)};
}

/* Two bare triangles and a dot. */
static void draw_far(RpDrawList *list, const BirdFrame *frame, float size, float beat, RpColor color) {
    RpVec points[] = {frame_point(frame, 0.45f, 0, 0), frame_point(frame, -0.3f, 1, beat),
                      frame_point(frame, -0.35f, 0, 0), frame_point(frame, -0.3f, -1, beat)};
    RpMesh mesh = rp_mesh_add(list, 4, 2);
    for (int i = 0; i < 4; i++)
        mesh.vertices[i] = (RpVertex){.at = rp_in_pixels(list, points[i]), .color = rp_fade(color, 0.8f)};
    rp_mesh_quad(&mesh, 0, 1, 2, 3);
    rp_draw_circle(list, frame->at, 0.21f * size, color);
}

static void draw_near(RpDrawList *list, const BirdFrame *frame, float size, float beat, RpColor color) {
    RpVec tail[] = {frame->at, frame_point(frame, -0.85f, 0.2f, 0), frame_point(frame, -0.85f, -0.2f, 0)};
    rp_draw_polygon(list, tail, RP_COUNT(tail), color);
    for (int wing = -1; wing <= 1; wing += 2) {
        float side = (float)wing * (1 - 0.25f * beat * beat);
        RpVec points[] = {frame_point(frame, 0.3f, 0, 0), frame_point(frame, 0.32f, 0.5f * side, 0.5f * beat),
                          frame_point(frame, -0.22f, 1.15f * side, 1.15f * beat), frame_point(frame, -0.25f, 0, 0)};
        rp_draw_polygon(list, points, RP_COUNT(points),
                        rp_color_mix(color, RP_ORANGE, 0.07f + 0.07f * (float)wing * beat));
    }
    rp_draw_capsule(list, frame_point(frame, -0.3f, 0, 0), frame_point(frame, 0.3f, 0, 0), 0.12f * size, color);
    rp_draw_capsule(list, frame_point(frame, 0.3f, 0, 0), frame_point(frame, 0.5f, 0, 0.03f), 0.085f * size, color);
}

typedef struct FlockPainter {
    const RpCamera3 *camera;
    const RpMurmuration *game;
    float blend, time;
    int ridden;
    float clear_depth; /* up to which there is no haze */
} FlockPainter;

/* Red in a panic, and then dull for as long as it cannot be panicked again. Without flashes, it swells into the dull.
 */
static RpColor plumage_of(const RpDrawList *list, const RpBoid *bird) {
    float alarmed = list->reduces_flashing ? DULL * (1 - bird->alarm / RP_ALARM_SECONDS) : 1;
    float flush = bird->alarm > 0 ? alarmed : DULL * (1 + bird->alarm / RP_CALM_SECONDS);
    return flush > 0 ? rp_color_mix(PLUMAGE, RP_PANIC, flush) : PLUMAGE;
}

static void draw_bird(const FlockPainter *painter, int index) {
    const RpCamera3 *camera = painter->camera;
    const RpBoid *bird = &painter->game->birds.items[index];
    RpVec3 seen = rp_camera3_to_view(camera, rp_position_between_steps(bird, painter->blend));
    if (seen.z < (index == painter->ridden ? RP_NEAR_PLANE : TOO_NEAR)) return;
    float size = WING * camera->focal / seen.z;
    RpVec at = rp_camera3_project(camera, seen);
    if (!rp_draw_sees(camera->list, at, 1.5f * size)) return;
    float haze = rp_min(0.42f * (seen.z - painter->clear_depth) / painter->game->hall.half, 0.62f);
    RpColor color = rp_color_mix(plumage_of(camera->list, bird), RP_HAZE, bird->alarm > 0 ? haze / 3 : haze);
    if (index == painter->ridden)
        color = RP_YELLOW;
    else if (seen.z < 2 * TOO_NEAR)
        color = rp_fade(color, seen.z / TOO_NEAR - 1);
    if (size * camera->list->scale < 1.6f || (painter->game->birds.count > MOST_SHAPED && size < 9)) {
        rp_draw_circle(camera->list, at,
                       rp_max(size * (0.16f + 0.08f * fabsf(bird->bank)), 0.55f / camera->list->scale), color);
        return;
    }
    float cycle = 4.5f * painter->time + 0.618f * (float)(index % 1024),
          beat = 2.4f * fabsf(cycle - (float)(int)cycle - 0.5f) - 0.55f;
    BirdFrame frame = frame_of(camera, pose_of(camera, bird, seen), WING);
    (size * camera->list->scale < 11 ? draw_far : draw_near)(camera->list, &frame, size, beat, color);
}

static void draw_hawk(const FlockPainter *painter) {
    const RpCamera3 *camera = painter->camera;
    const RpBoid *hawk = &painter->game->hawk.boid;
    RpVec3 seen = rp_camera3_to_view(camera, rp_position_between_steps(hawk, painter->blend));
    if (seen.z < HAWK_WING) return;
    /* From afar it is a speck among thousands, so a streak shows where it is and which way it goes. */
    RpVec3 tail = rp_camera3_to_view(
        camera, rp_vec3_add_scaled(rp_position_between_steps(hawk, painter->blend), rp_velocity_of(hawk), -0.45f));
    if (tail.z > STREAK_DEPTH)
        rp_draw_trail(camera->list, (RpVec[]){rp_camera3_project(camera, tail), rp_camera3_project(camera, seen)}, 2, 4,
                      rp_fade(RP_PAPER, 0), rp_fade(RP_PAPER, seen.z / STREAK_DEPTH - 1));
    /* At its true bank, its turns would show it edge on. */
    RpBoid shown = *hawk;
    shown.bank /= 2;
    float wing = rp_max(HAWK_WING, rp_min(LEAST_HAWK * seen.z / camera->focal, 2 * HAWK_WING)),
          size = wing * camera->focal / seen.z;
    BirdFrame frame = frame_of(camera, pose_of(camera, &shown, seen), wing);
    rp_draw_soft_ellipse(camera->list, frame.at, (RpVec){1.8f * size, 1.8f * size},
                         rp_fade(RP_PAPER, rp_min(seen.z / STREAK_DEPTH - 1, 0.75f)));
    float fold = rp_clamp(rp_vec3_length(rp_velocity_of(hawk)) / RP_BIRD_SPEED - 1.3f, 0, 1);
    paint_hawk(camera->list, &frame, size, 0.12f + (0.3f - 0.22f * fold) * sinf(9 * painter->time), fold);
}

static void draw_shadow(const RpCamera3 *camera, RpVec3 above, float radius, float darkness) {
    RpVec3 seen = rp_camera3_to_view(camera, (RpVec3){above.x, 0, above.z});
    if (seen.z < 4 * radius) return;
    float size = radius * camera->focal / seen.z, slant = rp_clamp(camera->eye.y / rp_vec3_length(seen), 0.1f, 1);
    rp_draw_soft_ellipse(camera->list, rp_camera3_project(camera, seen), (RpVec){size, size * slant},
                         rp_fade(PLUMAGE, darkness));
}

static void draw_shadows(const FlockPainter *painter) {
    const RpMurmuration *game = painter->game;
    int stride = 1 + game->birds.count * (painter->camera->list->detail == RP_DETAIL_LOW ? 3 : 1) / MOST_SHADOWS;
    for (int i = 0; i < game->birds.count; i += stride)
        draw_shadow(painter->camera, rp_position_between_steps(&game->birds.items[i], painter->blend), 1.5f,
                    rp_min(0.07f + 0.014f * (float)stride, 0.3f));
    draw_shadow(painter->camera, rp_position_between_steps(&game->hawk.boid, painter->blend), HAWK_WING, 0.6f);
}

/* Upright pillars hide what is farther along the ground. */
static float range_of(const RpCamera3 *camera, float x, float z) {
    return rp_length((RpVec){x - camera->eye.x, z - camera->eye.z});
}

/* One that stands close before the orbiting eye would hide much of the flock, so it thins. */
static void draw_pillar(const FlockPainter *painter, int pillar) {
    const RpCamera3 *camera = painter->camera;
    const RpHall *hall = &painter->game->hall;
    float range = range_of(camera, hall->pillars[pillar].x, hall->pillars[pillar].y), opacity = camera->list->opacity;
    float share = range / rp_max(range_of(camera, painter->game->middle.x, painter->game->middle.z), 1);
    camera->list->opacity *= rp_clamp(4 * share - 2.8f, 0.3f, 1);
    rp_draw_pillar(camera, hall, pillar);
    camera->list->opacity = opacity;
}

void rp_draw_birds(const RpCamera3 *camera, const RpMurmuration *game, float blend, float time, int ridden,
                   RpInts *scratch) {
    enum { SLABS = 128 };
    const RpHall *hall = &game->hall;
    FlockPainter painter = {camera, game,   blend,
                            time,   ridden, rp_max(rp_camera3_to_view(camera, game->middle).z - 0.4f * hall->half, 4)};
    draw_shadows(&painter);

    /* Each slab is a linked list of the birds, and then the pillars, that are in it. */
    int heads[SLABS], count = game->birds.count;
    float nearest = rp_max(range_of(camera, 0, 0) - 1.5f * hall->half, 0);
    memset(heads, 0xff, sizeof heads);
    rp_array_resize(scratch, count + RP_PILLARS);
    for (int i = scratch->count - 1; i >= 0; i--) {
        RpVec at = i < count ? (RpVec){game->birds.items[i].x, game->birds.items[i].z} : hall->pillars[i - count];
        int slab = (int)rp_clamp((range_of(camera, at.x, at.y) - nearest) * SLABS / (3 * hall->half), 0, SLABS - 1);
        scratch->items[i] = heads[slab];
        heads[slab] = i;
    }
    for (int slab = SLABS - 1; slab >= 0; slab--)
        for (int i = heads[slab]; i >= 0; i = scratch->items[i]) {
            if (i < count)
                draw_bird(&painter, i);
            else
                draw_pillar(&painter, i - count);
        }
    draw_hawk(&painter);
}

void rp_draw_lone_hawk(const RpCamera3 *camera, const RpMurmuration *game, float blend, float time) {
    draw_hawk(&(FlockPainter){.camera = camera, .game = game, .blend = blend, .time = time});
}

/* Each bin that holds a bird is a box, the brighter the fuller. The lines on the floor are the grid's. */
void rp_draw_bird_bins(const RpCamera3 *camera, const RpMurmuration *game, RpInts *scratch) {
    RpBinGrid grid = rp_murmuration_rules(game).grid;
    const float size = grid.size[0], half = game->hall.half;
    for (int i = 0; i < grid.count[0]; i++) {
        float at = grid.low[0] + size * (float)i;
        rp_camera3_draw_line(camera, (RpVec3){at, 0, -half}, (RpVec3){at, 0, half}, 0.05f, rp_fade(RP_PAPER, 0.4f));
        rp_camera3_draw_line(camera, (RpVec3){-half, 0, at}, (RpVec3){half, 0, at}, 0.05f, rp_fade(RP_PAPER, 0.4f));
    }
    rp_array_resize(scratch, rp_bin_total(&grid));
    memset(scratch->items, 0, (size_t)scratch->count * sizeof *scratch->items);
    for (int i = 0; i < game->birds.count; i++) scratch->items[rp_bin_of(&grid, &game->birds.items[i])]++;
    for (int bin = 0; bin < scratch->count; bin++) {
        if (!scratch->items[bin]) continue;
        int x = bin % grid.count[0], y = bin / grid.count[0] % grid.count[1], z = bin / grid.count[0] / grid.count[1];
        RpVec3 low = {grid.low[0] + size * (float)x, size * (float)y, grid.low[2] + size * (float)z};
        RpColor color = rp_fade(RP_RGB(0x7dfbe0), rp_min(0.2f + 0.04f * (float)scratch->items[bin], 0.8f));
        for (int edge = 0; edge < 12; edge++) {
            float a = size * (float)(edge & 1), b = size * (float)(edge >> 1 & 1);
            RpVec3 start = edge < 4 ? (RpVec3){0, a, b} : edge < 8 ? (RpVec3){a, 0, b} : (RpVec3){a, b, 0};
            RpVec3 from = rp_vec3_add_scaled(low, start, 1), along = {edge < 4, edge / 4 == 1, edge >= 8};
            rp_camera3_draw_line(camera, from, rp_vec3_add_scaled(from, along, size), 0.07f, color);
        }
    }
}
