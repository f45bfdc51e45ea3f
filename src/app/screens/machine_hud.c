#include "app/screens/machine_hud.h"

#include "app/time/timeline.h"
#include "formulas/formulas.h"
#include "formulas/references.h"
#include "play/machine_keys.h"
#include "render/icons.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "ui/key_caps.h"

#include <string.h>

#define STRIP_HEIGHT 34.0f
#define KEY_GAP 14.0f
#define BANNER_WIDTH 620.0f

typedef struct Cap {
    RpTrigger key;
    float width;
    const char *purpose; /* NULL if the next has the same */
} Cap;

static bool same_purpose(const char *a, const char *b) { return a == b || (a && b && !strcmp(a, b)); }

/* Those of one purpose stand together. Returns how many. */
static int list_caps(const RpWorld *world, RpDrawList *list, Cap *caps) {
    const char *purposes[RP_TRIGGERS] = {0};
    uint64_t left = rp_machine_keys_used(world, purposes);
    int count = 0;
    for (RpTrigger first = RP_ON_LEFT; first < RP_TRIGGERS; first++) {
        if (!(left & rp_key_bit(first))) continue;
        for (RpTrigger key = first; key < RP_TRIGGERS; key++) {
            if (!(left & rp_key_bit(key)) || !same_purpose(purposes[key], purposes[first])) continue;
            left &= ~rp_key_bit(key);
            caps[count++] = (Cap){key, rp_key_hint_width(list, rp_machine_key_labels[key], NULL) + 5, NULL};
        }
        Cap *last = &caps[count - 1];
        last->purpose = purposes[first] && strlen(purposes[first]) < 30 ? purposes[first] : NULL;
        last->width = rp_key_hint_width(list, rp_machine_key_labels[last->key], last->purpose) + KEY_GAP;
    }
    return count;
}

/* In as many rows as they need, upward from the hints. Each lights up while it is down. */
static void draw_keys(const RpSession *session, RpDrawList *list) {
    const RpWorld *world = session->play.world;
    Cap caps[RP_TRIGGERS];
    int count = list_caps(world, list, caps);
    bool are_all_hinted = !rp_keys_in_formulas(world); /* by the scene, which knows only of motors and parts */
    for (int i = 0; i < count; i++)
        are_all_hinted &= rp_scene_action_for_key(session->play.scene, caps[i].key) != RP_NONE;
    float bottom = list->screen.height - RP_HINT_BAR - 12;
    for (int first = 0, end = 0; !are_all_hinted && first < count; first = end, bottom -= STRIP_HEIGHT + 4) {
        float width = 0;
        while (end < count && (end == first || width + caps[end].width < 0.6f * list->screen.width))
            width += caps[end++].width;
        RpRect strip = {(list->screen.width - width - 6) / 2, bottom - STRIP_HEIGHT, width + 6, STRIP_HEIGHT};
        RpVec at = {strip.x + 10, rp_rect_center(strip).y};
        rp_draw_round_rect(list, strip, RP_ROUNDING, rp_fade(RP_INK, 0.82f));
        for (const Cap *cap = caps + first; cap < caps + end; at.x += cap++->width) {
            const char *label = rp_machine_key_labels[cap->key];
            if (rp_is_triggered(world, cap->key))
                rp_draw_round_rect(list, (RpRect){at.x - 3, at.y - 15, rp_key_hint_width(list, label, NULL) + 6, 30}, 8,
                                   RP_YELLOW);
            rp_draw_key_hint(list, at, label, cap->purpose);
        }
    }
}

/* Above where the badge of a pause goes. */
static void draw_banner(RpDrawList *list, RpIcon icon, RpColor color, float size, const char *text) {
    RpTextStyle style = {size, RP_WHITE, .weight = RP_BOLD};
    float width = rp_min(rp_text_width(list, style, text) + 2, rp_min(BANNER_WIDTH, list->screen.width - 100));
    float height = rp_paragraph_height(list, width, style, text) + 16;
    RpRect banner = {(list->screen.width - width - 58) / 2,
                     list->screen.height - RP_HINT_BAR - RP_TIMELINE_HEIGHT - 42 - height, width + 58, height};
    rp_draw_round_rect(list, banner, RP_ROUNDING, color);
    rp_draw_icon(list, icon, (RpVec){banner.x + 24, rp_rect_center(banner).y}, 20, RP_WHITE);
    rp_draw_paragraph(list, (RpRect){banner.x + 44, banner.y + 8, width, height}, style, text);
}

void rp_machine_hud_draw(const RpStage *stage, RpDrawList *list) {
    const RpSession *session = stage->session;
    const RpWorld *world = session->play.world;
    if (!session->play.scene->works_machines || session->view.has_dialog) return;
    if (!session->view.has_timeline) draw_keys(session, list);
    if (rp_formulas_fault(world))
        draw_banner(list, RP_ICON_WARNING, rp_darken(RP_RED, 0.15f), RP_TEXT_SMALL, rp_formulas_fault(world));
    else if (world->formulas.status.won && stage->paused && session->play.scene->goal == rp_world_goal)
        draw_banner(list, RP_ICON_STAR, rp_darken(RP_GREEN, 0.2f), RP_TEXT_HEADING, "Goal reached!");
}
