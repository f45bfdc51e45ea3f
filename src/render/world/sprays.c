/* The particles of emitters. The tiny ones, and all past a budget, are written straight into an image of the screen:
 * a million of those cost less than twenty thousand shapes. */
#include "render/mesh.h"
#include "render/picture.h"
#include "render/world/brush.h"

#define SHADES 256
#define MOST_SHAPES 12000 /* in a frame; a ribbon's link is a third of one */
#define WORTH_AN_IMAGE 3000
#define SPECK_RADIUS 1.1f     /* units, or pixels where those are larger */
#define STREAK_SECONDS 0.045f /* of flight */
#define STREAK_SPECKS 4.0f    /* times as bright as a point's */
#define FADES_IN 0.08f        /* of a life */
#define WIDEST_PUFF 3.0f      /* m. Larger ones are a glow, and would show the pixels of the texture */
#define SPECKS_KEY 0x737065636b730000u

/* What depends only on age, worked out once for a spray. */
typedef struct SprayLook {
    const RpSpray *spray;
    RpColor colors[SHADES];
    float radii[SHADES]; /* units */
    RpVec origin;        /* of the world, on the screen */
    float zoom, ago;
} SprayLook;

typedef struct Seen {
    RpVec at;
    float radius;
    RpColor color;
} Seen;

static void prepare(SprayLook *look, const RpDrawList *list, const RpCamera *camera, const RpSpray *spray,
                    float blend) {
    const RpEmission *emission = &spray->emission;
    RpColor stops[] = {rp_world_color(emission->color), rp_world_color(emission->middle_color),
                       rp_world_color(emission->end_color)};
    for (int shade = 0; shade < SHADES; shade++) {
        int half = shade / (SHADES / 2);
        float age = (float)shade / (SHADES - 1);
        look->colors[shade] = rp_color_mix(stops[half], stops[half + 1], 2 * age - (float)half);
        /* A wide source would show as a cut edge. */
        float grown = emission->width > 0 ? rp_min(age / FADES_IN, 1) : 1;
        if (grown < 1) look->colors[shade] = rp_fade(look->colors[shade], grown * grown);
        if (list->reduces_flashing && emission->additive)
            look->colors[shade] = rp_fade(look->colors[shade], rp_min(3 * age, 0.6f));
        look->radii[shade] = rp_camera_length(camera, rp_mix(emission->size, emission->end_size, age));
    }
    look->spray = spray;
    look->origin = rp_camera_to_screen(camera, (RpPoint){0, 0});
    look->zoom = (float)camera->zoom;
    look->ago = (1 - blend) * RP_STEP;
}

static inline RpVec place_of(const SprayLook *look, int i) {
    const RpParticlePool *pool = &look->spray->pool;
    return (RpVec){look->origin.x + (pool->x[i] - pool->vx[i] * look->ago) * look->zoom,
                   look->origin.y - (pool->y[i] - pool->vy[i] * look->ago) * look->zoom};
}

static inline Seen see(const SprayLook *look, int i) {
    const RpParticlePool *pool = &look->spray->pool;
    int shade = (int)(pool->age[i] * (SHADES - 1));
    RpColor color = look->colors[shade];
    float variety = look->spray->emission.variety;
    if (variety > 0) color = rp_color_mix(color, RP_RGBA(pool->color[i] >> 8, rp_color_alpha(color)), variety);
    return (Seen){place_of(look, i), look->radii[shade] * pool->size[i], color};
}

static void draw_quad(RpDrawList *list, const SprayLook *look, int i, Seen seen) {
    const RpParticlePool *pool = &look->spray->pool;
    const RpEmission *emission = &look->spray->emission;
    RpSprite sprite = RP_SOFT_SPRITE;
    if (list->atlas->has_textures && (emission->texture != RP_TEXTURE_PUFF || emission->size < WIDEST_PUFF))
        sprite = rp_texture_sprite(emission->texture, pool->turns[i] * (pool->age[i] + 1));
    RpVec at = rp_in_pixels(list, seen.at), half = {seen.radius * list->scale, seen.radius * list->scale};
    rp_mesh_sprite(list, rp_sub(at, half), rp_add(at, half), sprite, seen.color);
}

/* One triangle, which tapers to its tail. */
static void draw_streak(RpDrawList *list, const SprayLook *look, int i, Seen seen) {
    const RpParticlePool *pool = &look->spray->pool;
    float seconds = rp_min(STREAK_SECONDS, pool->age[i] / pool->rate[i]),
          half = rp_max(seen.radius, 0.8f / list->scale);
    RpVec flown = rp_scale((RpVec){pool->vx[i], -pool->vy[i]}, seconds * look->zoom);
    RpVec way = rp_scale(rp_direction(flown, (RpVec){0, 1}), half), head = rp_add(seen.at, way);
    RpVec corners[] = {rp_add(head, rp_left(way)), rp_add(head, rp_right(way)), rp_sub(rp_sub(seen.at, way), flown)};
    rp_draw_triangle(list, corners, (RpColor[]){seen.color, seen.color, seen.color & 0xffffff});
}

static void draw_ribbon(RpDrawList *list, const SprayLook *look, int head) {
    RpVec links[RP_RIBBON_LINKS];
    for (int link = 0; link < RP_RIBBON_LINKS; link++) links[link] = place_of(look, head + link);
    Seen seen = see(look, head);
    rp_draw_trail(list, links, RP_RIBBON_LINKS, 2 * seen.radius, seen.color, seen.color & 0xffffff);
}

static void draw_shapes(RpDrawList *list, const SprayLook *look, int count) {
    const RpSpray *spray = look->spray;
    RpBlend before = rp_draw_blend(list, spray->emission.additive ? RP_BLEND_ADD : RP_BLEND_ALPHA);
    for (int i = 0; i < count; i += spray->links) {
        Seen seen = see(look, i);
        if (spray->links > 1)
            draw_ribbon(list, look, i);
        else if (!rp_draw_sees(list, seen.at, seen.radius))
            continue;
        else if (spray->emission.draw == RP_AS_QUADS)
            draw_quad(list, look, i, seen);
        else if (spray->emission.draw == RP_AS_STREAKS)
            draw_streak(list, look, i, seen);
        else
            rp_draw_circle(list, seen.at, seen.radius, seen.color);
    }
    rp_draw_blend(list, before);
}

/* Adds `share` 256ths of a colour, each channel stopping at its brightest. */
static inline RpColor add_light(RpColor pixel, RpColor color, uint32_t share) {
    uint32_t even = (pixel & 0xff00ff) + (((color & 0xff00ff) * share + 0x800080) >> 8 & 0xff00ff);
    uint32_t green = (pixel >> 8 & 0xff) + (((color >> 8 & 0xff) * share + 0x80) >> 8);
    even |= (even >> 8 & 0x10001) * 0xff;
    green |= (green >> 8) * 0xff;
    return (even & 0xff00ff) | (green & 0xff) << 8 | RP_BLACK;
}

static inline void lay_speck(RpColor *pixel, RpColor color, uint32_t share, bool additive) {
    uint32_t under = rp_color_alpha(*pixel);
    *pixel =
        additive ? add_light(*pixel, color, share) : (color & 0xffffff) | (under + (255 - under) * share / 255) << 24;
}

/* Each is as bright as its area, and is one pixel; or on a fine screen, where that would be too dim, a few.
 * `corner` is the image's, in pixels. */
static void draw_specks(RpImage image, RpVec corner, float scale, const SprayLook *look, int first) {
    bool additive = look->spray->emission.additive;
    int side = rp_max_int(1, (int)(scale + 0.5f));
    float width = (float)(image.width + 1 - side), height = (float)(image.height + 1 - side);
    float per_area = (float)RP_PI * scale * scale / (float)(side * side);
    if (look->spray->emission.draw == RP_AS_STREAKS) per_area *= STREAK_SPECKS;
    for (int i = first, count = look->spray->pool.count; i < count; i++) {
        Seen seen = see(look, i);
        RpVec at = rp_sub(rp_scale(seen.at, scale), corner);
        if (!(at.x >= 0 && at.x < width && at.y >= 0 && at.y < height)) continue;
        RpColor *row = &image.pixels[(int)at.y * image.width + (int)at.x];
        float cover = per_area * seen.radius * seen.radius * (float)rp_color_alpha(seen.color);
        uint32_t share = (uint32_t)(int)rp_min(cover, 255);
        if (side == 1)
            lay_speck(row, seen.color, share, additive);
        else
            for (int y = 0; y < side; y++)
                for (int x = 0; x < side; x++) lay_speck(row + y * image.width + x, seen.color, share, additive);
    }
}

/* How many of a spray's particles are worth a shape, given each spray's part of the budget. */
static int count_shapes(const RpDrawList *list, const RpCamera *camera, const RpSpray *spray, float share) {
    const RpEmission *emission = &spray->emission;
    float radius = rp_camera_length(camera, rp_max(emission->size, emission->end_size)) * rp_min(list->scale, 1);
    if (emission->draw == RP_AS_POINTS && radius < SPECK_RADIUS && spray->pool.count > WORTH_AN_IMAGE) return 0;
    int count = (int)((float)spray->pool.count * rp_min(spray->links > 1 ? 3 * share : share, 1));
    return count / spray->links * spray->links;
}

static void draw_all_specks(RpDrawList *list, const RpCamera *camera, const RpParticles *particles, float blend,
                            float share, bool additive) {
    RpImage image = {0};
    RpVec corner = {roundf(camera->viewport.x * list->scale), roundf(camera->viewport.y * list->scale)};
    RpBlend before = rp_draw_blend(list, additive ? RP_BLEND_ADD : RP_BLEND_ALPHA);
    for (int i = 0; i < particles->sprays.count; i++) {
        const RpSpray *spray = &particles->sprays.items[i];
        int shapes = count_shapes(list, camera, spray, share);
        if (spray->emission.additive != additive || shapes == spray->pool.count) continue;
        if (!image.pixels) image = rp_draw_pixels(list, camera->viewport, SPECKS_KEY + additive);
        if (!image.pixels) break;
        SprayLook look;
        prepare(&look, list, camera, spray, blend);
        draw_specks(image, corner, list->scale, &look, shapes);
    }
    rp_draw_blend(list, before);
}

void rp_draw_sprays(RpDrawList *list, const RpCamera *camera, const RpParticles *particles, float blend) {
    if (!particles->sprays.count) return;
    if (particles->textures && !list->atlas->has_textures)
        rp_atlas_add_textures(list->atlas, particles->textures, RP_TEXTURES, RP_TEXTURE_SIDE);
    int wanted = 1;
    for (int i = 0; i < particles->sprays.count; i++)
        wanted += count_shapes(list, camera, &particles->sprays.items[i], 1);
    float share = (float)MOST_SHAPES / (float)wanted;
    draw_all_specks(list, camera, particles, blend, share, false);
    draw_all_specks(list, camera, particles, blend, share, true);
    for (int i = 0; i < particles->sprays.count; i++) {
        SprayLook look;
        prepare(&look, list, camera, &particles->sprays.items[i], blend);
        draw_shapes(list, &look, count_shapes(list, camera, look.spray, share));
    }
}
