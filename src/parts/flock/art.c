#include "parts/flock/art.h"
#include "render/mesh.h"
#include "render/text.h"
#include "render/world/brush.h"

#include <stdio.h>

#define TYPE_SIZE 1.5f    /* times a letter's length */
#define BOWL_MIDDLE 0.27f /* ems above the baseline */
#define CAPITAL_MIDDLE 0.36f
#define TILE_COLOR RP_RGB(0xfbe7bd)
#define FINE_CROWD 600  /* boids, past which tails and shadows cost more than they show */
#define LEAST_TYPE 6.0f /* pixels, so that the last of a vast swarm can be found */

RpColor rp_letter_color(int kind) {
    static const RpColor colors[RP_NO_LETTER + 1] = {RP_RGB(0xdd4433), RP_RGB(0x2a6fd6), RP_RGB(0x22964f),
                                                     RP_RGB(0x8b4fd0), RP_RGB(0x4a445c)};
    return colors[kind];
}

typedef struct Type {
    RpGlyph glyph;
    float pixels;
    float middle; /* ems above the baseline */
} Type;

static Type type_of(RpDrawList *list, float size, int kind, bool capital) {
    int pixels = (int)rp_clamp(size * list->scale + 0.5f, 4, 160);
    return (Type){rp_atlas_glyph(list->atlas, RP_BOLD, pixels, (uint32_t)((capital ? 'A' : 'a') + kind)), (float)pixels,
                  capital ? CAPITAL_MIDDLE : BOWL_MIDDLE};
}

static void stamp(RpDrawList *list, const Type *type, RpVec at, float size, RpColor color) {
    const RpGlyph *glyph = &type->glyph;
    float stretch = size * list->scale / type->pixels;
    if (fabsf(stretch - 1) * type->pixels < 0.6f) stretch = 1;
    RpVec corner = {(float)glyph->left - glyph->advance / 2, (float)glyph->top + type->middle * type->pixels};
    RpVec low = rp_add_scaled(rp_in_pixels(list, at), corner, stretch);
    low = (RpVec){roundf(low.x), roundf(low.y)};
    RpVec high = rp_add_scaled(low, (RpVec){(float)glyph->sprite.width, (float)glyph->sprite.height}, stretch);
    if (glyph->sprite.width && rp_mesh_sees(list, low, high, 0)) rp_mesh_sprite(list, low, high, glyph->sprite, color);
}

void rp_draw_letter(RpDrawList *list, RpVec at, float size, int kind, RpColor color) {
    Type type = type_of(list, size, kind, false);
    stamp(list, &type, at, size, color);
}

static RpVec screen_place(const RpBrush *brush, const RpFlock *flock, const RpBoid *boid) {
    return rp_camera_to_screen(brush->camera, rp_boid_place(flock, boid, brush->blend));
}

static float share_left(const RpBoid *boid) { return 1 - (float)boid->sunk / RP_SINKING_STEPS; }

/* Each is on a wooden tile, as C and c would differ only in size. */
static void draw_capitals(const RpBrush *brush, const RpFlock *flock, const RpBoid *boids) {
    float size = rp_camera_length(brush->camera, 1.15f * flock->length);
    Type types[RP_LETTER_KINDS];
    for (int kind = 0; kind < RP_LETTER_KINDS; kind++) types[kind] = type_of(brush->list, size, kind, true);
    for (const RpBoid *boid = boids; boid < boids + flock->held; boid++) {
        float tilt = 0.15f * boid->vy / flock->speed + 0.1f * boid->vx / flock->speed;
        RpFrame tile = {screen_place(brush, flock, boid), rp_scale((RpVec){1, -tilt}, 0.52f * size * share_left(boid))};
        rp_ink_block(brush, tile, (RpVec){-1, -1}, (RpVec){1, 1}, 0.25f, TILE_COLOR);
        stamp(brush->list, &types[boid->kind], tile.origin, size * share_left(boid),
              rp_darken(rp_letter_color(boid->kind), 0.12f));
    }
}

static void draw_letters(const RpBrush *brush, const RpFlock *flock, const RpBoid *boids) {
    RpDrawList *list = brush->list;
    float size = rp_max(rp_camera_length(brush->camera, TYPE_SIZE * flock->length), LEAST_TYPE / list->scale);
    Type types[RP_LETTER_KINDS];
    for (int kind = 0; kind < RP_LETTER_KINDS; kind++) types[kind] = type_of(list, size, kind, false);
    for (int i = 0; flock->held <= FINE_CROWD && list->detail != RP_DETAIL_LOW && i < flock->held; i++) {
        const RpBoid *boid = &boids[i];
        RpVec at = screen_place(brush, flock, boid),
              wake = rp_camera_offset(brush->camera, (RpVec){boid->vx, boid->vy});
        RpVec tail[] = {rp_add_scaled(at, wake, -0.24f * share_left(boid)), at};
        RpColor color = rp_letter_color(boid->kind);
        rp_draw_trail(list, tail, 2, 0.3f * size * share_left(boid), rp_fade(color, 0), rp_fade(color, 0.2f));
        stamp(list, &types[boid->kind], rp_add_scaled(at, (RpVec){0.09f, 0.13f}, size), size * share_left(boid),
              rp_fade(RP_INK, 0.13f));
    }
    for (int i = 0; i < flock->held; i++)
        stamp(list, &types[boids[i].kind], screen_place(brush, flock, &boids[i]), size * share_left(&boids[i]),
              rp_letter_color(boids[i].kind));
}

/* A swallow, seen from below. */
static void draw_bird(const RpBrush *brush, RpFrame frame, float beat, RpColor color) {
    float span = 0.55f + 0.25f * beat, sweep = -0.22f + 0.16f * beat;
    RpVec body[] = {rp_frame_at(frame, 0.5f, 0), rp_frame_at(frame, 0.15f, 0.13f), rp_frame_at(frame, -0.55f, 0),
                    rp_frame_at(frame, 0.15f, -0.13f)};
    for (int wing = 0; wing < 2; wing++, span = -span) {
        RpVec points[] = {rp_frame_at(frame, 0.3f, 0), rp_frame_at(frame, 0.24f, 0.5f * span),
                          rp_frame_at(frame, sweep, span), rp_frame_at(frame, -0.1f, 0)};
        rp_draw_polygon(brush->list, points, RP_COUNT(points), color);
    }
    rp_draw_polygon(brush->list, body, RP_COUNT(body), rp_darken(color, 0.25f));
}

static void draw_flock(const RpBrush *brush, const void *part) {
    const RpFlock *flock = part;
    const RpBoid *boids = rp_flock_boids(brush->world, flock);
    if (flock->look == RP_LOOK_LETTERS) {
        (flock->capitals ? draw_capitals : draw_letters)(brush, flock, boids);
        return;
    }
    for (int i = 0; i < flock->held; i++) {
        RpVec heading = rp_direction((RpVec){boids[i].vx, boids[i].vy}, (RpVec){1, 0});
        RpFrame frame = {screen_place(brush, flock, &boids[i]),
                         rp_camera_offset(brush->camera, rp_scale(heading, flock->length * share_left(&boids[i])))};
        if (!rp_draw_sees(brush->list, frame.origin, rp_frame_unit(frame))) continue;
        RpColor color = flock->kinds > 1 ? rp_letter_color(boids[i].kind) : rp_color_mix(RP_INK, RP_BLUE, 0.25f);
        draw_bird(brush, frame, sinf(17 * brush->time + 2.4f * (float)i), color);
    }
}

/* The ring that a line must touch, to call capitals. */
static void draw_home(const RpBrush *brush, const void *part) {
    const RpFlock *flock = part;
    if (!flock->capitals || flock->roam == 0) return;
    RpVec at = rp_camera_to_screen(brush->camera, rp_moved(flock->position, flock->home));
    float radius = rp_camera_length(brush->camera, rp_flock_ring(flock));
    RpColor color = rp_fade(rp_letter_color(flock->kinds > 1 ? RP_NO_LETTER : flock->letter), flock->held ? 1 : 0.3f);
    rp_draw_circle(brush->list, at, radius, rp_fade(color, 0.08f));
    rp_draw_ring(brush->list, at, radius, brush->line, rp_fade(color, 0.55f));
}

void rp_draw_flock_bins(RpDrawList *list, const RpCamera *camera, const RpWorld *world, const RpFlock *flock) {
    RpBinGrid grid = rp_flock_rules(flock).grid;
    int counts[RP_FLOCK_BINS * RP_FLOCK_BINS] = {0}, most = 4;
    for (int i = 0; i < flock->held; i++) {
        int count = ++counts[rp_bin_of(&grid, &rp_flock_boids(world, flock)[i])];
        most = rp_max_int(most, count);
    }
    RpVec origin = rp_camera_to_screen(camera, rp_moved(flock->position, (RpVec){grid.low[0], grid.low[1]}));
    RpVec size = rp_camera_offset(camera, (RpVec){grid.size[0], grid.size[1]});
    RpTextStyle style = {.size = 12, .color = RP_PAPER, .weight = RP_BOLD, .align = RP_ALIGN_CENTER};
    for (int bin = 0; bin < RP_COUNT(counts); bin++) {
        int column = bin % RP_FLOCK_BINS, row = bin / RP_FLOCK_BINS;
        RpRect cell = {origin.x + size.x * (float)column, origin.y + size.y * (float)(row + 1), size.x, -size.y};
        if (!counts[bin]) continue;
        rp_draw_rect(list, cell, rp_fade(RP_YELLOW, 0.1f + 0.25f * (float)counts[bin] / (float)most));
        RpRect tag = {cell.x + 1, cell.y + 1, 6 + 8 * (float)snprintf(NULL, 0, "%d", counts[bin]), 15};
        rp_draw_rect(list, tag, rp_fade(RP_INK, 0.85f));
        rp_draw_textf(list, rp_rect_center(tag), style, "%d", counts[bin]);
    }
    /* The lines run off the screen, as the outer bins do. */
    RpRect screen = camera->viewport;
    for (int i = 1; i < RP_FLOCK_BINS; i++) {
        rp_draw_rect(list, (RpRect){origin.x + size.x * (float)i, screen.y, 1, screen.height}, rp_fade(RP_INK, 0.35f));
        rp_draw_rect(list, (RpRect){screen.x, origin.y + size.y * (float)i, screen.width, 1}, rp_fade(RP_INK, 0.35f));
    }
}

const RpPartArt rp_flock_art = {.back = draw_home, .front = draw_flock, .depth = 1};
