#include "parts/flock/art.h"
#include "parts/corner/corner.h"
#include "render/text.h"
#include "render/world/brush.h"

#define TURN (2 * (float)RP_PI)

#define TILE 0.66f /* times its reach, from one letter of a word to the next */
#define MOST_TILES 40

/* Under it, a tile for each letter: filled once it is in, and raised while it is wanted. */
static void draw_word(const RpBrush *brush, const RpCorner *corner, RpVec at, float reach) {
    const char *word = rp_world_text(brush->world, corner->word);
    int length = 0;
    while (word[length] && length < MOST_TILES) length++;
    for (int i = 0, count = 0; i < length; i++) {
        int letter = rp_word_letter(word[i]);
        if (letter == RP_NO_LETTER) continue;
        bool is_in = count < corner->taken, is_wanted = count++ == corner->taken;
        RpFrame tile = {
            {at.x + TILE * reach * ((float)i - (float)(length - 1) / 2), at.y + reach * (is_wanted ? 1.42f : 1.55f)},
            {TILE * reach / 2, 0}};
        RpColor color = rp_letter_color(letter);
        rp_ink_block(brush, tile, (RpVec){-0.88f, -1}, (RpVec){0.88f, 1}, 0.25f,
                     is_in       ? color
                     : is_wanted ? rp_lighten(RP_YELLOW, 0.4f)
                                 : RP_PAPER);
        rp_draw_letter(brush->list, rp_frame_at(tile, 0, -0.15f), 0.55f * reach, letter, is_in ? RP_PAPER : color);
    }
}

/* One that takes wrong letters has teeth, and its price on a tag. Rings close in on one that sucks. */
static void draw_warning(const RpBrush *brush, const RpCorner *corner, RpVec at, float reach) {
    RpDrawList *list = brush->list;
    float guard = rp_camera_length(brush->camera, corner->guard);
    for (int i = 0; corner->suction > 0 && i < 4; i++) {
        float age = fmodf(0.35f * brush->time + (float)i / 4, 1);
        rp_draw_ring(list, at, rp_mix(guard, reach, age * age), brush->line, rp_fade(RP_INK, 0.9f * age * (1 - age)));
    }
    RpColor teeth = rp_color_mix(RP_INK, RP_RED, corner->spit);
    for (int i = 0; i < 16; i++) {
        float angle = TURN * (float)i / 16 - 0.3f * brush->time;
        RpFrame tooth = {at, {reach * cosf(angle), reach * sinf(angle)}};
        RpVec points[] = {rp_frame_at(tooth, 0.7f, 0.16f), rp_frame_at(tooth, 1 + 0.2f * corner->spit, 0),
                          rp_frame_at(tooth, 0.7f, -0.16f)};
        rp_draw_polygon(list, points, RP_COUNT(points), teeth);
    }
}

static void draw_fine(const RpBrush *brush, const RpCorner *corner, RpVec at, float reach) {
    RpTextStyle style = {0.36f * reach, RP_PAPER, RP_BOLD, .align = RP_ALIGN_CENTER};
    if (style.size < 7 || style.size > 200) return;
    if (corner->letter == RP_NO_LETTER && !corner->word.entry)
        rp_draw_textf(brush->list, at, style, "+%.3g s", corner->fine);
    style.color = rp_fade(RP_RED, rp_min(3 * corner->spit, 1));
    style.size *= 1.5f;
    if (corner->spit > 0)
        rp_draw_textf(brush->list, (RpVec){at.x, at.y - reach * (2 - 0.7f * corner->spit)}, style, "+%.3g s",
                      corner->fine);
}

/* An inkwell from above, with a whirlpool in it. */
static void draw_corner(const RpBrush *brush, const void *part) {
    const RpCorner *corner = part;
    RpDrawList *list = brush->list;
    RpVec at = rp_camera_to_screen(brush->camera, corner->position);
    float reach = rp_camera_length(brush->camera, corner->reach), radius = reach * (0.74f + 0.1f * corner->gulp);
    RpColor color = rp_letter_color(corner->letter);
    rp_draw_circle(list, at, reach, rp_fade(color, 0.13f));
    if (corner->fine > 0) draw_warning(brush, corner, at, reach);
    for (int i = 0; corner->fine == 0 && i < 14; i++) {
        float from = 0.4f * brush->time + TURN * (float)i / 14;
        rp_draw_arc(list, at, reach, from, from + 0.26f, brush->line, rp_fade(color, 0.7f));
    }
    rp_draw_soft_ellipse(list, rp_add_scaled(at, (RpVec){0.1f, 0.16f}, radius), (RpVec){1.35f * radius, 1.35f * radius},
                         RP_SHADOW);
    rp_ink_circle(brush, at, radius, rp_lighten(color, 0.1f + 0.4f * corner->gulp));
    rp_draw_circle_gradient(list, at, 0.8f * radius, rp_darken(color, 0.75f), rp_darken(color, 0.3f));
    for (int i = 0; i < 6; i++) {
        float from = (2.6f - 0.5f * (float)(i % 2)) * brush->time + TURN * (float)i / 6;
        rp_draw_arc(list, at, radius * (i % 2 ? 0.7f : 0.56f), from, from + 1, 0.045f * radius,
                    rp_fade(rp_lighten(color, 0.4f), 0.6f));
    }
    draw_word(brush, corner, at, reach);
    if (corner->fine > 0) draw_fine(brush, corner, at, reach);
    if (corner->letter == RP_NO_LETTER) return;
    rp_draw_letter(list, (RpVec){at.x, at.y + (corner->letter % 2 ? 0.08f : 0) * radius}, 0.95f * radius,
                   corner->letter, RP_PAPER);
}

const RpPartArt rp_corner_art = {.back = draw_corner};
