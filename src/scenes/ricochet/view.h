/* What is only seen of Ricochet. */
#pragma once

#include "play/menus.h"
#include "render/world/brush.h"
#include "scenes/ricochet/rules.h"

#define RP_ARENA_FLASHES 64
#define RP_ARENA_CALLOUTS 12
#define RP_ARENA_PANEL 330.0f /* its width */

#define RP_NEON_TEXT RP_RGB(0xeaf2ff)
#define RP_NEON_DIM RP_RGB(0x9aa0d8)
#define RP_NEON_GOLD RP_RGB(0xffe066)
#define RP_NEON_RIM RP_RGB(0x5a5fd8)
#define RP_NEON_PLATE RP_RGBA(0x0c0a24, 225)

/* Light on the floor and walls, where a bullet struck or something blew up. */
typedef struct RpFlash {
    RpPoint at;
    float radius;
    float left; /* from 1 down to 0 */
    RpColor color;
    bool rings;
    RpVec bolt; /* unless zero, it is a spark that jumps so far */
} RpFlash;

typedef struct RpCallout {
    RpPoint at;
    float left; /* likewise */
    RpColor color;
    bool is_large;
    char text[40];
} RpCallout;

typedef struct RpRicochetView {
    RpFlash flashes[RP_ARENA_FLASHES];
    RpCallout callouts[RP_ARENA_CALLOUTS];
    int next_flash, next_callout;
    float damage_flash;       /* from 1 down to 0 */
    float since_over;         /* seconds */
    int hits_taken, own_hits; /* by people; the second by their own rebounds */
    float since_offer;        /* seconds for which the perks have been on offer */
    int floor;                /* that was last seen */
    bool panel_open;
} RpRicochetView;

extern const RpPadLayout rp_ricochet_pad_layout;

void rp_ricochet_open(RpView *view, const RpPlay *play);
bool rp_ricochet_intercept(RpView *view, const RpPlay *play, int action);
void rp_ricochet_watch(RpView *view, const RpPlay *play);
void rp_ricochet_jump(RpView *view, const RpPlay *play);
void rp_ricochet_draw(RpView *view, const RpPlay *play);
void rp_ricochet_draw_ghost(RpView *view, const RpPlay *ghost);
void rp_ricochet_overlay(RpView *view, const RpPlay *play);

/* Opens or shuts the arena's panel. */
void rp_ricochet_set_panel(RpView *view, const RpPlay *play, bool panel_open);

/* Starts again on a map of another seed. */
RpCommand rp_ricochet_new_map(const RpPlay *play);

/* The banner over the arena, if there is one, and the names over the ships. */
void rp_ricochet_draw_banners(RpView *view, const RpPlay *play);
void rp_ricochet_draw_panel(RpView *view, const RpPlay *play);

/* perk_cards.c: the choice between floors, and a perk's icon. */
void rp_ricochet_draw_choice(RpView *view, const RpPlay *play);
void rp_draw_perk_icon(RpDrawList *list, RpPerk perk, RpVec center, float radius);
/* A small enemy that has the trait. */
void rp_draw_trait_icon(RpDrawList *list, RpTrait trait, RpVec center, float radius, float time);

/* The seconds since the present wave came. */
static inline float rp_ricochet_wave_age(const RpPlay *play) {
    return (float)(play->step - rp_ricochet_match(play)->wave_began) * RP_STEP;
}

static inline RpTextStyle rp_neon_style(float size, RpColor color, RpAlign align) {
    return (RpTextStyle){
        .size = size, .color = color, .weight = size > RP_TEXT_BODY ? RP_BOLD : RP_REGULAR, .align = align};
}

static inline RpColor rp_ricochet_color(int player) { return rp_world_color(rp_ricochet_color_of(player)); }

static inline const char *rp_ricochet_upgrade_name(RpUpgradeKind kind) {
    static const char *const names[RP_UPGRADES] = {"More bounces", "Rapid fire", "Spread shot", "Shield", "Speed"};
    return names[kind < RP_UPGRADES ? kind : 0];
}

static inline void rp_ricochet_draw_plate(RpDrawList *list, RpRect rect, RpColor rim) {
    rp_draw_round_rect(list, rect, RP_ROUNDING, RP_NEON_PLATE);
    rp_draw_round_rect_outline(list, rect, RP_ROUNDING, 1.5f, rim);
}

static inline const char *rp_ricochet_name(const RpMatch *match, int player) {
    if (match->players[player].is_bot) return "BOT";
    return match->player_count == 1 || match->players[1].is_bot ? "YOU" : player ? "P2" : "P1";
}
