/* All that flies, and the pillars that it flies round. */
#include "render/mesh.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/murmuration/figure.h"
#include "scenes/murmuration/look.h"

#include <string.h>

#define WING 0.42f /* m */
#define HAWK_WING 2.1f
#define LEAST_HAWK 22.0f /* units, of a wing */
#define TOO_NEAR 2.2f    /* m: a bird there would hide the rest, so it has faded away */
#define STREAK_DEPTH 20.0f
#define PLUMAGE RP_RGB(0x1b1230)
#define DULL 0.42f /* of the way to the colour of panic */
#define MOST_SHADOWS 1200
#define MOST_SHAPED 20000 /* birds, past which each is only a dot */

typedef struct Pose {
    RpSpot at, ahead, side, up; /* as the lens sees them */
} Pose;

static Pose pose_of(const RpLens *lens, const RpBoid *boid, RpSpot seen) {
    RpSpot ahead = rp_spot_scale(rp_velocity_of(boid), 1 / (rp_spot_length(rp_velocity_of(boid)) + 1e-6f));
    RpVec flat = rp_direction((RpVec){ahead.x, ahead.z}, (RpVec){1, 0});
    RpSpot side = {-flat.y, 0, flat.x},
           up = {-flat.x * ahead.y, flat.x * ahead.x + flat.y * ahead.z, -flat.y * ahead.y};
    float sine = boid->bank * (1 - 0.155f * boid->bank * boid->bank), cosine = sqrtf(1 - sine * sine);
    return (Pose){seen, rp_lens_turn(lens, ahead),
                  rp_lens_turn(lens, rp_spot_add(rp_spot_scale(side, cosine), up, -sine)),
                  rp_lens_turn(lens, rp_spot_add(rp_spot_scale(up, cosine), side, sine))};
}

static RpVec foreshortened(RpSpot at, RpSpot way, float scale) {
    return (RpVec){(way.x - at.x / at.z * way.z) * scale, (at.y / at.z * way.z - way.y) * scale};
}

static RpFigure figure_of(const RpLens *lens, Pose pose, float wing) {
    float scale = wing * lens->focal / pose.at.z;
    return (RpFigure){rp_lens_project(lens, pose.at), foreshortened(pose.at, pose.ahead, scale),
                      foreshortened(pose.at, pose.side, scale), foreshortened(pose.at, pose.up, scale)};
}

/* Two bare triangles and a dot. */
static void draw_far(RpDrawList *list, const RpFigure *figure, float size, float beat, RpColor color) {
    RpVec points[] = {rp_figure_point(figure, 0.45f, 0, 0), rp_figure_point(figure, -0.3f, 1, beat),
                      rp_figure_point(figure, -0.35f, 0, 0), rp_figure_point(figure, -0.3f, -1, beat)};
    RpMesh mesh = rp_mesh_add(list, 4, 2);
    for (int i = 0; i < 4; i++)
        mesh.vertices[i] = (RpVertex){.at = rp_in_pixels(list, points[i]), .color = rp_fade(color, 0.8f)};
    rp_mesh_quad(&mesh, 0, 1, 2, 3);
    rp_draw_circle(list, figure->at, 0.21f * size, color);
}

static void draw_near(RpDrawList *list, const RpFigure *figure, float size, float beat, RpColor color) {
    RpVec tail[] = {figure->at, rp_figure_point(figure, -0.85f, 0.2f, 0), rp_figure_point(figure, -0.85f, -0.2f, 0)};
    rp_draw_polygon(list, tail, RP_COUNT(tail), color);
    for (int wing = -1; wing <= 1; wing += 2) {
        float side = (float)wing * (1 - 0.25f * beat * beat);
        RpVec points[] = {rp_figure_point(figure, 0.3f, 0, 0), rp_figure_point(figure, 0.32f, 0.5f * side, 0.5f * beat),
                          rp_figure_point(figure, -0.22f, 1.15f * side, 1.15f * beat),
                          rp_figure_point(figure, -0.25f, 0, 0)};
        rp_draw_polygon(list, points, RP_COUNT(points),
                        rp_color_mix(color, RP_ORANGE, 0.07f + 0.07f * (float)wing * beat));
    }
    rp_draw_capsule(list, rp_figure_point(figure, -0.3f, 0, 0), rp_figure_point(figure, 0.3f, 0, 0), 0.12f * size,
                    color);
    rp_draw_capsule(list, rp_figure_point(figure, 0.3f, 0, 0), rp_figure_point(figure, 0.5f, 0, 0.03f), 0.085f * size,
                    color);
}

typedef struct Scene {
    const RpLens *lens;
    const RpMurmuration *sky;
    float blend, time;
    int ridden;
    float clear_depth; /* up to which there is no haze */
} Scene;

/* Red in a panic, and then dull for as long as it cannot be panicked again. Without flashes, it swells into the dull.
 */
static RpColor plumage_of(const RpDrawList *list, const RpBoid *bird) {
    float alarmed = list->calm ? DULL * (1 - bird->alarm / RP_ALARM_SECONDS) : 1;
    float flush = bird->alarm > 0 ? alarmed : DULL * (1 + bird->alarm / RP_CALM_SECONDS);
    return flush > 0 ? rp_color_mix(PLUMAGE, RP_PANIC, flush) : PLUMAGE;
}

static void draw_bird(const Scene *scene, int index) {
    const RpLens *lens = scene->lens;
    const RpBoid *bird = &scene->sky->birds.items[index];
    RpSpot seen = rp_lens_see(lens, rp_spot_between_steps(bird, scene->blend));
    if (seen.z < (index == scene->ridden ? RP_NEAREST : TOO_NEAR)) return;
    float size = WING * lens->focal / seen.z;
    RpVec at = rp_lens_project(lens, seen);
    if (!rp_draw_sees(lens->list, at, 1.5f * size)) return;
    float haze = rp_min(0.42f * (seen.z - scene->clear_depth) / scene->sky->hall.half, 0.62f);
    RpColor color = rp_color_mix(plumage_of(lens->list, bird), RP_HAZE, bird->alarm > 0 ? haze / 3 : haze);
    if (index == scene->ridden)
        color = RP_YELLOW;
    else if (seen.z < 2 * TOO_NEAR)
        color = rp_fade(color, seen.z / TOO_NEAR - 1);
    if (size * lens->list->scale < 1.6f || (scene->sky->birds.count > MOST_SHAPED && size < 9)) {
        rp_draw_circle(lens->list, at, rp_max(size * (0.16f + 0.08f * fabsf(bird->bank)), 0.55f / lens->list->scale),
                       color);
        return;
    }
    float cycle = 4.5f * scene->time + 0.618f * (float)(index % 1024),
          beat = 2.4f * fabsf(cycle - (float)(int)cycle - 0.5f) - 0.55f;
    RpFigure figure = figure_of(lens, pose_of(lens, bird, seen), WING);
    (size * lens->list->scale < 11 ? draw_far : draw_near)(lens->list, &figure, size, beat, color);
}

static void draw_hawk(const Scene *scene) {
    const RpLens *lens = scene->lens;
    const RpBoid *hawk = &scene->sky->hawk.boid;
    RpSpot seen = rp_lens_see(lens, rp_spot_between_steps(hawk, scene->blend));
    if (seen.z < HAWK_WING) return;
    /* From afar it is a speck among thousands, so a streak shows where it is and which way it goes. */
    RpSpot tail =
        rp_lens_see(lens, rp_spot_add(rp_spot_between_steps(hawk, scene->blend), rp_velocity_of(hawk), -0.45f));
    if (tail.z > STREAK_DEPTH)
        rp_draw_trail(lens->list, (RpVec[]){rp_lens_project(lens, tail), rp_lens_project(lens, seen)}, 2, 4,
                      rp_fade(RP_PAPER, 0), rp_fade(RP_PAPER, seen.z / STREAK_DEPTH - 1));
    /* At its true bank, its turns would show it edge on. */
    RpBoid shown = *hawk;
    shown.bank /= 2;
    float wing = rp_max(HAWK_WING, rp_min(LEAST_HAWK * seen.z / lens->focal, 2 * HAWK_WING)),
          size = wing * lens->focal / seen.z;
    RpFigure figure = figure_of(lens, pose_of(lens, &shown, seen), wing);
    rp_draw_soft_ellipse(lens->list, figure.at, (RpVec){1.8f * size, 1.8f * size},
                         rp_fade(RP_PAPER, rp_min(seen.z / STREAK_DEPTH - 1, 0.75f)));
    float fold = rp_clamp(rp_spot_length(rp_velocity_of(hawk)) / RP_BIRD_SPEED - 1.3f, 0, 1);
    rp_draw_hawk(lens->list, &figure, size, 0.12f + (0.3f - 0.22f * fold) * sinf(9 * scene->time), fold);
}

static void draw_shadow(const RpLens *lens, RpSpot above, float radius, float darkness) {
    RpSpot seen = rp_lens_see(lens, (RpSpot){above.x, 0, above.z});
    if (seen.z < 4 * radius) return;
    float size = radius * lens->focal / seen.z, slant = rp_clamp(lens->eye.y / rp_spot_length(seen), 0.1f, 1);
    rp_draw_soft_ellipse(lens->list, rp_lens_project(lens, seen), (RpVec){size, size * slant},
                         rp_fade(PLUMAGE, darkness));
}

static void draw_shadows(const Scene *scene) {
    const RpMurmuration *sky = scene->sky;
    int stride = 1 + sky->birds.count * (scene->lens->list->detail == RP_DETAIL_LOW ? 3 : 1) / MOST_SHADOWS;
    for (int i = 0; i < sky->birds.count; i += stride)
        draw_shadow(scene->lens, rp_spot_between_steps(&sky->birds.items[i], scene->blend), 1.5f,
                    rp_min(0.07f + 0.014f * (float)stride, 0.3f));
    draw_shadow(scene->lens, rp_spot_between_steps(&sky->hawk.boid, scene->blend), HAWK_WING, 0.6f);
}

/* Upright pillars hide what is farther along the ground. */
static float range_of(const RpLens *lens, float x, float z) {
    return rp_length((RpVec){x - lens->eye.x, z - lens->eye.z});
}

/* One that stands close before the orbiting eye would hide much of the flock, so it thins. */
static void draw_pillar(const Scene *scene, int pillar) {
    const RpLens *lens = scene->lens;
    const RpHall *hall = &scene->sky->hall;
    float range = range_of(lens, hall->pillars[pillar].x, hall->pillars[pillar].y), opacity = lens->list->opacity;
    float share = range / rp_max(range_of(lens, scene->sky->middle.x, scene->sky->middle.z), 1);
    lens->list->opacity *= rp_clamp(4 * share - 2.8f, 0.3f, 1);
    rp_draw_pillar(lens, hall, pillar);
    lens->list->opacity = opacity;
}

void rp_draw_birds(const RpLens *lens, const RpMurmuration *sky, float blend, float time, int ridden, RpInts *scratch) {
    enum { SLABS = 128 };
    const RpHall *hall = &sky->hall;
    Scene scene = {lens, sky, blend, time, ridden, rp_max(rp_lens_see(lens, sky->middle).z - 0.4f * hall->half, 4)};
    draw_shadows(&scene);

    /* Each slab is a linked list of the birds, and then the pillars, that are in it. */
    int heads[SLABS], count = sky->birds.count;
    float nearest = rp_max(range_of(lens, 0, 0) - 1.5f * hall->half, 0);
    memset(heads, 0xff, sizeof heads);
    rp_array_resize(scratch, count + RP_PILLARS);
    for (int i = scratch->count - 1; i >= 0; i--) {
        RpVec at = i < count ? (RpVec){sky->birds.items[i].x, sky->birds.items[i].z} : hall->pillars[i - count];
        int slab = (int)rp_clamp((range_of(lens, at.x, at.y) - nearest) * SLABS / (3 * hall->half), 0, SLABS - 1);
        scratch->items[i] = heads[slab];
        heads[slab] = i;
    }
    for (int slab = SLABS - 1; slab >= 0; slab--)
        for (int i = heads[slab]; i >= 0; i = scratch->items[i]) {
            if (i < count)
                draw_bird(&scene, i);
            else
                draw_pillar(&scene, i - count);
        }
    draw_hawk(&scene);
}
