/* Marks on the paper that say what is left to do. */
#include "parts/flock/art.h"
#include "render/icons.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "scenes/letters/look.h"

#define DOT_SPACING 0.45f /* m */
#define CLEARANCE 1.1f    /* m, round the magnet and the inkwell */
#define FEW 3
#define TAUGHT_LEVELS 2

static void show_way_home(const RpView *view, const RpPlay *play, const RpMagnet *magnet) {
    RpPoint home = rp_letters_corner(play, magnet->letter)->position;
    RpColor color = rp_letter_color(magnet->letter);
    float pulse = (float)fmod(1.2 * view->time, 1), unit = rp_camera_length(view->camera, 1);
    rp_draw_ring(view->list, rp_camera_to_screen(view->camera, home), unit * (0.95f + 0.5f * pulse), 3,
                 rp_fade(color, 1 - pulse));
    if (((const RpLetters *)play->state)->level.place > TAUGHT_LEVELS) return;
    RpVec way = rp_between(home, magnet->position);
    int dots = (int)((rp_min(rp_length(way), 2 * RP_PAPER_WIDTH) - 2 * CLEARANCE) / DOT_SPACING);
    for (int i = 0; i < dots; i++) {
        RpVec out = rp_scale(rp_direction(way, way), CLEARANCE + DOT_SPACING * ((float)i + 1 - pulse));
        rp_draw_circle(view->list, rp_camera_to_screen(view->camera, rp_moved(home, out)), 0.05f * unit,
                       rp_fade(color, 0.4f));
    }
}

/* They hide under magnets and among the other letters. */
static void ring_stragglers(const RpView *view, const RpPlay *play) {
    const RpLetters *game = play->state;
    const RpFlock *flock = rp_letters_flock(play);
    const RpBoid *boids = rp_flock_boids(play->world, flock);
    float radius = rp_camera_length(view->camera, 0.4f + 0.04f * sinf(6 * (float)view->time));
    for (const RpBoid *boid = boids; boid < boids + flock->held; boid++) {
        int left = game->left[boid->kind], total = game->total[boid->kind];
        if (boid->sunk || left == total || left > rp_min_int(FEW + total / 50, 5 * FEW)) continue;
        rp_draw_ring(view->list, rp_camera_to_screen(view->camera, rp_boid_place(flock, boid, view->blend)), radius, 2,
                     rp_fade(rp_letter_color(boid->kind), 0.75f));
    }
}

/* A band closes round it as it fills. Once full it has a lid, unless its magnet is still in hand. */
static void show_filling(const RpView *view, const RpPlay *play, int letter) {
    const RpLetters *game = play->state;
    const RpCorner *corner = rp_letters_corner(play, letter);
    if (game->left[letter] == game->total[letter]) return;
    RpVec at = rp_camera_to_screen(view->camera, corner->position);
    float reach = rp_camera_length(view->camera, corner->reach), top = (float)RP_PI / 2;
    float turn = 2 * (float)RP_PI * (1 - (float)game->left[letter] / (float)game->total[letter]);
    RpColor color = rp_letter_color(letter);
    rp_draw_arc(view->list, at, reach, top - turn, top, 0.22f * reach, RP_PAPER);
    rp_draw_arc(view->list, at, reach, top - turn, top, 0.14f * reach, color);
    if (game->left[letter] || game->holds == letter) return;
    rp_draw_circle_gradient(view->list, at, 0.9f * reach, rp_lighten(color, 0.15f), rp_darken(color, 0.15f));
    rp_draw_icon(view->list, RP_ICON_CHECK, at, 1.1f * reach, RP_PAPER);
}

/* A new player parks it on the inkwell, and waits. */
static void warn_of_parking(const RpView *view, const RpPlay *play, int letter) {
    const RpLetters *game = play->state;
    if (!game->left[letter] || game->holds != RP_HOLDS_NOTHING || game->level.place > TAUGHT_LEVELS) return;
    RpPoint home = rp_letters_corner(play, letter)->position;
    if (rp_distance(rp_letters_magnet(play, letter)->position, home) > CLEARANCE) return;
    const char *words = "It pulls only while you hold it";
    RpTextStyle style = rp_centered(15, RP_PAPER, RP_BOLD);
    RpVec at = rp_camera_to_screen(view->camera, home);
    float away = rp_camera_length(view->camera, CLEARANCE) + rp_text_width(view->list, style, words) / 2 + 20;
    at.x += home.x < 0 ? away : -away;
    rp_draw_label(view->list, at, style, (RpPlate){rp_letter_color(letter), 12, 28, 14}, words);
}

void rp_letters_draw_guides(const RpView *view, const RpPlay *play) {
    const RpLetters *game = play->state;
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++) {
        show_filling(view, play, letter);
        warn_of_parking(view, play, letter);
    }
    const RpMagnet *magnet = rp_letters_magnet(play, game->holds);
    if (magnet && game->left[magnet->letter]) show_way_home(view, play, magnet);
    ring_stragglers(view, play);
}
