/* The screen between floors: three perks to choose from, and how the enemies have adapted. */
#include "parts/enemy/art.h"
#include "render/ease.h"
#include "render/labels.h"
#include "scenes/ricochet/view.h"

#include "ui/layout.h"

#define CARD_WIDTH 270.0f
#define CARD_HEIGHT 290.0f
#define TITLE_HEIGHT 56.0f
#define GENES_HEIGHT 112.0f
#define CLEAR_HABIT 0.75f
#define GRACE 0.45f /* seconds: a press that was meant as a shot must not choose */

/* The two perks of a combo share one. */
static RpColor color_of(RpPerk perk) {
    static const RpColor colors[RP_PERKS / 2] = {RP_RGB(0xff9ad0), RP_RGB(0x6fe0ff), RP_RGB(0xfff06a), RP_RGB(0xffa860),
                                                 RP_RGB(0xb9a2ff), RP_RGB(0x7dffb0), RP_RGB(0xff8080)};
    return colors[perk / 2];
}

void rp_draw_perk_icon(RpDrawList *list, RpPerk perk, RpVec center, float radius) {
    enum { STROKES = 4, POINTS = 6 };
    /* In tenths of the radius. A stroke of one point is a dot, and its second point gives the dot's radius. */
    static const struct {
        int count;
        RpVec points[POINTS];
    } glyphs[RP_PERKS][STROKES] = {
        [RP_FORK] = {{3, {{-6, 3}, {-1, -4}, {4, 4}}}, {2, {{-1, -4}, {-0.5f, 5}}}, {2, {{-1, -4}, {6.5f, -0.5f}}}},
        [RP_RUBBER_ROUNDS] = {{6, {{-6.5f, -3}, {-4, 3.5f}, {-1.3f, -3.5f}, {1.3f, 3.5f}, {4, -3.5f}, {6.5f, 3}}}},
        [RP_SEEKER] = {{5, {{-6.5f, 1}, {-3.5f, -4.5f}, {-2.5f, -1}, {-1, 1.3f}, {1, 2.4f}}}, {1, {{4, 3}, {2, 0}}}},
        [RP_CAROM] = {{3, {{-6, 4.5f}, {0, -0.5f}, {6, 4.5f}}}, {1, {{0, -4}, {2.6f, 0}}}},
        [RP_ARC] = {{4, {{-4, -3}, {-1.5f, 2}, {1.5f, -2}, {4, 3}}},
                    {1, {{-4.5f, -3.5f}, {1.7f, 0}}},
                    {1, {{4.5f, 3.5f}, {1.7f, 0}}}},
        [RP_SHOCKWAVE] = {{5, {{-6.5f, -3}, {-4.6f, 2}, {0, 4.3f}, {4.6f, 2}, {6.5f, -3}}},
                          {5, {{-3.6f, -3}, {-2.5f, -0.2f}, {0, 1}, {2.5f, -0.2f}, {3.6f, -3}}},
                          {1, {{0, -3}, {1.3f, 0}}}},
        [RP_DRILL] = {{2, {{-7, 0}, {6, 0}}},
                      {3, {{3.5f, 3}, {6.5f, 0}, {3.5f, -3}}},
                      {2, {{-4, 4.5f}, {-4, -4.5f}}},
                      {2, {{-0.5f, 4.5f}, {-0.5f, -4.5f}}}},
        [RP_SNOWBALL] = {{1, {{-5.5f, 2}, {1, 0}}}, {1, {{-2.4f, -2.8f}, {1.8f, 0}}}, {1, {{3, 1.5f}, {3.3f, 0}}}},
        [RP_CATCH] = {{6, {{-5.5f, 2}, {-5, -2}, {-2, -5}, {2, -5}, {5, -2}, {5.5f, 2}}},
                      {1, {{0, 0}, {2, 0}}},
                      {2, {{0, 3.5f}, {0, 6.5f}}}},
        [RP_RALLY] = {{2, {{-5.5f, 2.5f}, {5, 2.5f}}},
                      {3, {{3, 5}, {5.5f, 2.5f}, {3, 0}}},
                      {2, {{5.5f, -2.5f}, {-5, -2.5f}}},
                      {3, {{-3, 0}, {-5.5f, -2.5f}, {-3, -5}}}},
        [RP_SALVAGE] = {{2, {{-5.5f, 0}, {5.5f, 0}}}, {2, {{0, -5.5f}, {0, 5.5f}}}, {1, {{0, 0}, {2.2f, 0}}}},
        [RP_JAMMER] = {{6, {{4.2f, 4.2f}, {0.9f, 5.9f}, {-2.7f, 5.3f}, {-5.3f, 2.7f}, {-5.9f, -0.9f}, {-4.2f, -4.2f}}},
                       {6, {{-4.2f, -4.2f}, {-0.9f, -5.9f}, {2.7f, -5.3f}, {5.3f, -2.7f}, {5.9f, 0.9f}, {4.2f, 4.2f}}},
                       {2, {{-4.2f, -4.2f}, {4.2f, 4.2f}}},
                       {1, {{0, 0}, {2.2f, 0}}}},
        [RP_PINBALL] = {{2, {{-6, -2}, {-1.5f, -5}}}, {2, {{6, -2}, {1.5f, -5}}}, {1, {{0, 2.5f}, {2.8f, 0}}}},
        [RP_PARRY] = {{3, {{-3, 6}, {-5.5f, 0}, {-3, -6}}},
                      {3, {{5, -3.5f}, {-2.5f, 0}, {5, 3.5f}}},
                      {3, {{2, 4.8f}, {5, 3.5f}, {4, 0.6f}}}},
    };
    RpColor color = color_of(perk);
    RpFrame frame = {center, {radius / 10, 0}};
    RpRect tile = rp_rect_around(center, 2 * radius, 2 * radius);
    float line = rp_max(0.11f * radius, 1.4f);
    rp_draw_round_rect(list, tile, 0.4f * radius, rp_color_mix(RP_NIGHT, color, 0.15f));
    rp_draw_round_rect_outline(list, tile, 0.4f * radius, 0.6f * line, rp_fade(color, 0.7f));
    for (int stroke = 0; stroke < STROKES && glyphs[perk][stroke].count; stroke++) {
        RpVec points[POINTS];
        int count = glyphs[perk][stroke].count;
        for (int i = 0; i < count; i++) points[i] = rp_frame_point(frame, glyphs[perk][stroke].points[i]);
        if (count == 1) rp_draw_circle(list, points[0], glyphs[perk][stroke].points[1].x * radius / 10, color);
        for (int i = 1; i < count; i++) rp_draw_capsule(list, points[i - 1], points[i], line / 2, color);
    }
}

void rp_draw_trait_icon(RpDrawList *list, RpTrait trait, RpVec center, float radius, float time) {
    RpCraftLook look = {{center, {radius, 0}}, radius, rp_max(0.19f * radius, 1.2f), RP_RGB(0xffa02e)};
    rp_draw_circle(list, center, 0.85f * radius, rp_color_mix(RP_NEON_DARK, look.color, 0.25f));
    rp_draw_ring(list, center, 0.85f * radius, look.line, look.color);
    rp_draw_trait(list, &look, trait, time);
}

/* Lit if this card completes it. */
static void draw_combo(RpDrawList *list, RpRect area, RpPerk perk, bool completes) {
    RpTextStyle style = rp_neon_style(RP_TEXT_SMALL, completes ? RP_NEON_GOLD : RP_NEON_DIM, RP_ALIGN_CENTER),
                heading = style;
    heading.weight = RP_BOLD;
    heading.max_width = area.width - RP_GAP;
    rp_draw_round_rect(list, area, 8, rp_fade(style.color, completes ? 0.16f : 0.08f));
    rp_draw_textf(list, (RpVec){rp_rect_center(area).x, area.y + 15}, heading,
                  completes ? "With your %s: %s!" : "With %s: %s", rp_perk_text(rp_perk_partner(perk)).title,
                  rp_combo_text(perk).title);
    rp_draw_paragraph(list, (RpRect){area.x + 8, area.y + 26, area.width - 16, area.height - 26}, style,
                      rp_combo_text(perk).about);
}

static void draw_card(RpView *view, const RpMatch *match, int offer, RpRect card, float lit) {
    RpDrawList *list = view->list;
    RpPerk perk = match->offers[offer];
    RpColor color = color_of(perk);
    rp_draw_rect_shadow(list, card, RP_ROUNDING, 26, rp_fade(color, 0.12f + 0.4f * lit));
    rp_draw_round_rect_gradient(list, card, RP_ROUNDING, rp_color_mix(RP_NEON_DARK, color, 0.1f + 0.1f * lit),
                                RP_NEON_DARK);
    rp_draw_round_rect_outline(list, card, RP_ROUNDING, 1.5f + 1.5f * lit, rp_fade(color, 0.6f + 0.4f * lit));
    RpRect inside = rp_rect_inset(card, 14);
    if (!view->on_pad)
        rp_draw_key_hint(list, (RpVec){inside.x, inside.y + 12},
                         rp_keys_name(view->keys, RP_RICOCHET_PERK + offer).text, NULL);
    draw_combo(list, rp_cut_bottom(&inside, 72, 0), perk, match->perks.has[rp_perk_partner(perk)]);
    RpRect picture = rp_cut_top(&inside, rp_max(inside.height - 100, 20), 0);
    rp_draw_perk_icon(list, perk, rp_rect_center(picture), 0.42f * picture.height);
    rp_draw_text(list, rp_rect_center(rp_cut_top(&inside, 42, 0)),
                 rp_neon_style(RP_TEXT_HEADING, color, RP_ALIGN_CENTER), rp_perk_text(perk).title);
    rp_draw_paragraph(
        list, inside,
        rp_neon_style(card.width < CARD_WIDTH ? RP_TEXT_SMALL : RP_TEXT_BODY - 1, RP_NEON_TEXT, RP_ALIGN_CENTER),
        rp_perk_text(perk).about);
}

static void draw_gene_pool(RpView *view, const RpGenes *genes, RpRect plate) {
    static const char *const titles[RP_TRAITS] = {"Armoured", "Meshed", "Nimble", "Tough"};
    static const char *const effects[RP_TRAITS] = {"Stops straight shots", "Stops bank shots", "Sidesteps long shots",
                                                   "Twice the health"};
    RpDrawList *list = view->list;
    rp_ricochet_draw_plate(list, plate, RP_NEON_RIM);
    RpRect inside = rp_rect_inset(plate, RP_GAP);
    RpTextStyle note = rp_neon_style(RP_TEXT_SMALL, RP_NEON_TEXT, RP_ALIGN_CENTER);
    note.max_width = inside.width;
    float bias = rp_genes_armour_bias(genes);
    rp_draw_textf(list, rp_rect_center(rp_cut_top(&inside, 20, 8)), note,
                  "%s. The three of a wave that last longest pass on their genes",
                  bias > CLEAR_HABIT       ? "You shoot straight, so they grow armour"
                  : bias < 1 - CLEAR_HABIT ? "You bank your shots, so they grow mesh"
                                           : "They adapt to how you shoot");
    for (RpTrait trait = 0; trait < RP_TRAITS; trait++) {
        RpRect cell = rp_rect_column(inside, (int)trait, RP_TRAITS, RP_GAP);
        float share = rp_genes_share(genes, trait);
        rp_draw_trait_icon(list, trait, rp_rect_center(rp_cut_left(&cell, 50, 8)), 11, (float)view->time);
        RpTextStyle name = rp_neon_style(RP_TEXT_SMALL + 1, RP_NEON_TEXT, RP_ALIGN_LEFT),
                    small = rp_neon_style(13, RP_NEON_DIM, RP_ALIGN_LEFT);
        name.weight = RP_BOLD;
        name.max_width = small.max_width = cell.width;
        rp_draw_textf(list, (RpVec){cell.x, cell.y + 10}, name, "%s  %.0f%%", titles[trait], 100.0 * share);
        rp_draw_meter(list, (RpRect){cell.x, cell.y + 25, cell.width - 6, 8}, share, rp_fade(RP_NEON_DIM, 0.25f),
                      share == 0 ? 0 : RP_NEON_GOLD);
        rp_draw_text(list, (RpVec){cell.x, cell.y + 48}, small, effects[trait]);
    }
}

void rp_ricochet_draw_choice(RpView *view, const RpPlay *play) {
    const RpRicochetView *display = view->state;
    const RpMatch *match = rp_ricochet_match(play);
    RpDrawList *list = view->list;
    /* In a pause no step counts the time, and nobody is firing. */
    float age = view->paused ? GRACE : display->since_offer, arrival = rp_ease_out(age / GRACE);
    float width = rp_min(RP_OFFERS * (CARD_WIDTH + RP_MARGIN) - RP_MARGIN, list->screen.width - 2 * RP_MARGIN);
    float room = list->screen.height - RP_CORNER_BAR - RP_HINT_BAR,
          whole = TITLE_HEIGHT + CARD_HEIGHT + RP_MARGIN + GENES_HEIGHT;
    RpRect area = rp_rect_around((RpVec){list->screen.width / 2, RP_CORNER_BAR + room / 2}, width, rp_min(whole, room));
    rp_ui_menu(view->ui, 0.62f * arrival);
    list->opacity = arrival;
    rp_draw_textf(list, rp_rect_center(rp_cut_top(&area, TITLE_HEIGHT - 8, 8)),
                  rp_neon_style(30, RP_NEON_GOLD, RP_ALIGN_CENTER), "Floor %d cleared. Choose a perk", match->floor);
    if (area.height > 0.8f * CARD_HEIGHT + GENES_HEIGHT)
        draw_gene_pool(view, &match->genes, rp_cut_bottom(&area, GENES_HEIGHT, RP_MARGIN));
    for (int i = 0; i < RP_OFFERS; i++) {
        RpRect card = rp_rect_column(area, i, RP_OFFERS, RP_MARGIN);
        RpPress press = rp_ui_area(view->ui, card, rp_perk_names[match->offers[i]]);
        draw_card(view, match, i, rp_rect_moved(card, 0, 30 * (1 - arrival) - 5 * press.lit), press.lit);
        if (press.clicked && age >= GRACE) rp_view_tap(view, RP_RICOCHET_PERK + i);
    }
    list->opacity = 1;
    rp_view_hint_keys(view, "Enter", "Choose");
}
