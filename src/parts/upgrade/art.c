#include "parts/upgrade/art.h"
#include "render/world/brush.h"

void rp_draw_upgrade_icon(RpDrawList *list, RpUpgradeKind kind, RpVec center, float radius) {
    enum { STROKES = 3, POINTS = 7 };
    static const struct {
        int count;
        RpVec points[POINTS];
    } glyphs[RP_UPGRADES][STROKES] = {
        [RP_MORE_BOUNCES] = {{4, {{-6, -3}, {-2, 4}, {2, -4}, {6, 3}}}},
        [RP_RAPID_FIRE] = {{4, {{2, 6}, {-3, -0.5f}, {3, 0.5f}, {-2, -6}}}},
        [RP_SPREAD_SHOT] = {{2, {{0, -5}, {0, 6}}}, {3, {{-5, 4}, {0, -5}, {5, 4}}}},
        [RP_SHIELD] = {{7, {{0, 5.5f}, {4.5f, 4}, {4, -2}, {0, -6}, {-4, -2}, {-4.5f, 4}, {0, 5.5f}}}},
        [RP_SPEED] = {{3, {{-4.5f, 4}, {-0.5f, 0}, {-4.5f, -4}}}, {3, {{1, 4}, {5, 0}, {1, -4}}}},
    };
    RpColor color = rp_world_color(rp_upgrade_color(kind));
    float line = rp_max(0.14f * radius, 1);
    rp_draw_circle(list, center, radius + line, rp_color_mix(RP_NIGHT, color, 0.12f));
    rp_draw_ring(list, center, radius, 0.8f * line, color);
    for (int stroke = 0; stroke < STROKES && glyphs[kind][stroke].count; stroke++) {
        RpVec points[POINTS];
        for (int i = 0; i < glyphs[kind][stroke].count; i++)
            points[i] = rp_frame_point((RpFrame){center, {radius / 10, 0}}, glyphs[kind][stroke].points[i]);
        rp_draw_polyline(list, points, glyphs[kind][stroke].count, line, color);
    }
}

static void draw_upgrade(const RpBrush *brush, const void *part) {
    const RpUpgrade *upgrade = part;
    RpVec at = rp_camera_to_screen(brush->camera, upgrade->position);
    float radius = rp_camera_length(brush->camera, 0.3f) * (1 + 0.06f * sinf(4 * brush->time));
    RpColor color = rp_world_color(rp_upgrade_color(upgrade->kind));
    if (!rp_draw_sees(brush->list, at, 3 * radius)) return;
    if (upgrade->away > 0) {
        float share = 1 - upgrade->away / rp_max(upgrade->returns, upgrade->away);
        rp_draw_ring(brush->list, at, radius, brush->line, rp_fade(color, 0.1f));
        rp_draw_arc(brush->list, at, radius, 0, 2 * (float)RP_PI * share + 0.01f, brush->line, rp_fade(color, 0.3f));
        return;
    }
    rp_draw_soft_ellipse(brush->list, at, (RpVec){2.4f * radius, 2.4f * radius}, rp_fade(color, 0.3f));
    rp_draw_upgrade_icon(brush->list, upgrade->kind, at, radius);
}

const RpPartArt rp_upgrade_art = {.front = draw_upgrade};
