/* The paper and all that is on it. */
#include "parts/flock/art.h"
#include "render/world/brush.h"
#include "scenes/letters/look.h"

#define COLUMNS 24
#define RULING 0.56f /* m */
#define STREAKS 18
#define STRAIGHT 8 /* points of one */
#define CURL 9
#define MOST_STAINS 48 /* of a kind */
#define MOST_THREADS 40
#define THREAD_REACH 1.15f /* times the magnet's */
#define SHEET RP_RGB(0xfffaee)

typedef struct Sheet {
    RpDrawList *list;
    const RpCamera *camera;
    RpVec sway;
    float time;
    float flutter; /* m: the height of the ripples that run along it */
} Sheet;

static float ripple(const Sheet *sheet, float x) {
    return sinf(0.62f * x - 2.1f * sheet->time) + 0.4f * sinf(1.3f * x - 3.3f * sheet->time);
}

static RpVec on_sheet(const Sheet *sheet, float x, float y) {
    float edge = y / (RP_PAPER_HEIGHT / 2),
          lift = sheet->flutter * (0.3f + 0.7f * edge * edge) * ripple(sheet, x + 0.3f * y);
    return rp_camera_to_screen(sheet->camera, (RpPoint){x + sheet->sway.x, y + sheet->sway.y + lift});
}

static float column_x(int column) { return RP_PAPER_WIDTH * ((float)column / COLUMNS - 0.5f); }

static void trace_row(const Sheet *sheet, float y, RpVec line[COLUMNS + 1]) {
    for (int i = 0; i <= COLUMNS; i++) line[i] = on_sheet(sheet, column_x(i), y);
}

static RpColor shade_of(const Sheet *sheet, int column) {
    return rp_color_mix(SHEET, RP_RGB(0xcdbfae),
                        sheet->flutter * (1.5f + 1.1f * ripple(sheet, column_x(column) + 2.5f)));
}

static void draw_paper(const Sheet *sheet) {
    RpDrawList *list = sheet->list;
    const float half = RP_PAPER_HEIGHT / 2, unit = rp_camera_length(sheet->camera, 1);
    RpVec top[COLUMNS + 1], bottom[COLUMNS + 1], line[COLUMNS + 1];
    trace_row(sheet, half, top);
    trace_row(sheet, -half, bottom);
    for (int layer = 1; layer <= 3; layer++) {
        float drop = 0.055f * (float)layer * unit;
        for (int i = 0; i <= COLUMNS; i++) line[i] = (RpVec){bottom[i].x + drop / 2, bottom[i].y};
        rp_draw_polyline(list, line, COLUMNS + 1, 2 * drop, rp_fade(RP_SHADOW, 0.5f));
        rp_draw_line(list, (RpVec){top[COLUMNS].x, top[COLUMNS].y + drop}, bottom[COLUMNS], 1.4f * drop,
                     rp_fade(RP_SHADOW, 0.5f));
    }
    rp_draw_polyline(list, top, COLUMNS + 1, 2, RP_PAPER_DIM);
    rp_draw_polyline(list, bottom, COLUMNS + 1, 2, RP_PAPER_DIM);
    for (int i = 0; i < COLUMNS; i++) {
        RpColor left = shade_of(sheet, i), right = shade_of(sheet, i + 1);
        if (list->detail == RP_DETAIL_LOW) right = left;
        rp_draw_triangle(list, (RpVec[]){top[i], top[i + 1], bottom[i]}, (RpColor[]){left, right, left});
        rp_draw_triangle(list, (RpVec[]){top[i + 1], bottom[i + 1], bottom[i]}, (RpColor[]){right, right, left});
    }
    for (int rule = 2; (float)rule * RULING < RP_PAPER_HEIGHT - 0.3f; rule++) {
        trace_row(sheet, half - (float)rule * RULING, line);
        rp_draw_polyline(list, line, COLUMNS + 1, rp_max(0.024f * unit, 1.3f / list->scale), rp_fade(RP_BLUE, 0.23f));
    }
    const float margin = 2 - RP_PAPER_WIDTH / 2;
    rp_draw_line(list, on_sheet(sheet, margin, half), on_sheet(sheet, margin, -half), 0.03f * unit,
                 rp_fade(RP_RED, 0.4f));
    for (int hole = -1; hole <= 1; hole++) {
        RpVec at = on_sheet(sheet, margin - 1.3f, 2.2f * (float)hole);
        rp_draw_circle(list, at, 0.17f * unit, RP_RGB(0x6e4528));
        rp_draw_circle(list, (RpVec){at.x + 0.02f * unit, at.y + 0.03f * unit}, 0.135f * unit, RP_RGB(0x9a6639));
    }
}

/* They show a little before the gust itself, as a warning. */
static void draw_gust(const Sheet *sheet, const RpFlock *flock) {
    RpVec gust = rp_lerp(rp_flock_gust(flock, sheet->time), rp_flock_gust(flock, sheet->time + 0.7), 0.5f);
    float strength = rp_length(gust);
    RpVec way = rp_direction(gust, (RpVec){1, 0});
    for (int streak = 0; strength > 0.02f && streak < STREAKS; streak++) {
        RpVec line[STRAIGHT + CURL];
        float head = 30 * fmodf(rp_speckle(7, streak) + sheet->time * (0.5f + 0.3f * rp_speckle(8, streak)), 1) - 15;
        for (int i = 0; i < RP_COUNT(line); i++) {
            float along = head + 0.4f * (float)rp_min_int(i, STRAIGHT),
                  across = 13 * rp_speckle(9, streak) - 6.5f + 0.16f * sinf(1.2f * along + (float)streak);
            float turn = 0.62f * (float)rp_max_int(i - STRAIGHT, 0), radius = 0.34f - 0.025f * turn;
            along += radius * sinf(turn);
            across += 0.34f - radius * cosf(turn);
            line[i] = rp_camera_to_screen(
                sheet->camera, rp_moved((RpPoint){0, 0}, rp_add_scaled(rp_scale(way, along), rp_left(way), across)));
        }
        rp_draw_trail(sheet->list, line, RP_COUNT(line), 3, rp_fade(RP_SLATE, 0), rp_fade(RP_SLATE, 1.6f * strength));
    }
}

/* Ink is hard to read on wood, so a letter that is blown off the sheet takes a scrap of it along. */
static void draw_scraps(const Sheet *sheet, const RpPlay *play, float blend) {
    const RpFlock *flock = rp_letters_flock(play);
    const RpBoid *boids = rp_flock_boids(play->world, flock);
    float radius = rp_camera_length(sheet->camera, 0.72f * flock->length);
    for (const RpBoid *boid = boids; boid < boids + flock->held; boid++) {
        RpPoint place = rp_boid_place(flock, boid, blend);
        float out = rp_max(fabsf((float)place.x - sheet->sway.x) - RP_PAPER_WIDTH / 2,
                           fabsf((float)place.y - sheet->sway.y) - RP_PAPER_HEIGHT / 2);
        float share = 1 + out / flock->length;
        if (share > 0 && !boid->sunk)
            rp_draw_circle(sheet->list, rp_camera_to_screen(sheet->camera, place), radius, rp_fade(SHEET, 2 * share));
    }
}

/* Each letter that goes in splashes the page, so a finished one has been painted. */
static void draw_stains(const Sheet *sheet, const RpPlay *play) {
    const RpLetters *game = play->state;
    if (rp_part_count(play->world, RP_PART_TRACK)) return; /* they would mark a corner that the inkwell has left */
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++) {
        if (!game->total[letter]) continue;
        int stains = MOST_STAINS * (game->total[letter] - game->left[letter]) / game->total[letter];
        RpPoint corner = rp_letters_corner(play, letter)->position;
        uint64_t seed = 100 * (uint64_t)game->level.number + (uint64_t)letter;
        for (int64_t i = 0; i < stains; i++) {
            float far = rp_speckle(seed, 3 * i), angle = 1.5f * rp_speckle(seed, 3 * i + 1),
                  size = rp_speckle(seed, 3 * i + 2);
            float out = 1 + 4.6f * far * far;
            RpVec at = on_sheet(sheet, (float)corner.x - copysignf(out * cosf(angle) - 0.3f, (float)corner.x),
                                (float)corner.y - copysignf(0.7f * out * sinf(angle), (float)corner.y));
            rp_draw_circle(sheet->list, at,
                           rp_camera_length(sheet->camera, 0.04f + 0.42f * size * size * size * (1 - 0.8f * far)),
                           rp_fade(rp_letter_color(letter), 0.2f));
        }
    }
}

/* To each letter that the magnet in hand has a hold on. They pale as it gets away, which tells the player to wait. */
static void draw_threads(const RpView *view, const RpPlay *play) {
    const RpLetters *game = play->state;
    const RpMagnet *magnet = rp_letters_magnet(play, game->holds);
    if (!magnet) return;
    const RpFlock *flock = rp_letters_flock(play);
    const RpBoid *boids = rp_flock_boids(play->world, flock);
    RpColor color = rp_letter_color(magnet->letter);
    int drawn = 0;
    for (const RpBoid *boid = boids; boid < boids + flock->held && drawn < MOST_THREADS; boid++) {
        RpPoint place = rp_boid_place(flock, boid, view->blend);
        float hold = 1 - rp_distance(place, magnet->position) / (THREAD_REACH * magnet->reach);
        if (boid->kind != magnet->letter || boid->sunk || hold <= 0) continue;
        RpVec ends[] = {rp_camera_to_screen(view->camera, place), rp_camera_to_screen(view->camera, magnet->position)};
        rp_draw_trail(view->list, ends, 2, 1 + 2 * hold, rp_fade(color, rp_min(1.4f * hold, 0.6f)),
                      rp_fade(color, 0.15f * hold));
        drawn++;
    }
}

static void draw_hand(const RpView *view, const RpPlay *play) {
    const RpLetters *game = play->state;
    RpVec at = rp_camera_to_screen(view->camera, game->hand),
          lean = rp_camera_offset(view->camera, (RpVec){1.3f, 1.9f});
    if (game->holds == RP_HOLDS_PENCIL || (game->by_keys && game->holds == RP_HOLDS_NOTHING && !game->won)) {
        rp_draw_circle(view->list, at, 3, RP_SHADOW);
        rp_letters_draw_pencil(view->list, (RpVec){at.x, at.y - (game->holds == RP_HOLDS_PENCIL ? 0 : 7.0f)}, lean);
    }
}

/* One that is on has been lifted, so that its letters gather under its poles and not behind it. */
static void draw_magnet_in_hand(const RpBrush *brush, const void *part) {
    RpMagnet lifted = *(const RpMagnet *)part;
    if (lifted.on) lifted.position.y += 1.6 * RP_MAGNET_RADIUS;
    rp_magnet_art.front(brush, &lifted);
}

static void draw_parts(const RpView *view, const RpPlay *play) {
    RpBrush brush = rp_brush(view->list, view->camera, play->world, view->blend);
    rp_paint_parts(&brush, RP_PART_TRACK, rp_track_art.back);
    rp_paint_parts(&brush, RP_PART_BLOT, rp_blot_art.front);
    rp_paint_parts(&brush, RP_PART_RULER, rp_ruler_art.front);
    rp_paint_parts(&brush, RP_PART_MARBLE, rp_marble_art.front);
    draw_threads(view, play);
    rp_paint_parts(&brush, RP_PART_CORNER, rp_corner_art.back);
    rp_paint_parts(&brush, RP_PART_MAGNET, rp_magnet_art.back);
    rp_draw_pencil_line(&brush);
    rp_paint_parts(&brush, RP_PART_FLOCK, rp_flock_art.front);
    rp_paint_parts(&brush, RP_PART_MAGNET, draw_magnet_in_hand);
}

void rp_letters_draw(RpView *view, const RpPlay *play) {
    const RpLettersLook *look = view->state;
    const RpFlock *flock = rp_letters_flock(play);
    const RpCamera *camera = view->camera;
    double time = ((double)play->step + view->blend - 1) * RP_STEP;
    Sheet sheet = {view->list, camera, rp_flock_sway(flock, time), (float)time,
                   0.05f + 0.12f * rp_length(rp_flock_gust(flock, time))};
    rp_letters_draw_desk(view->list, camera);
    draw_paper(&sheet);
    draw_scraps(&sheet, play, view->blend);
    draw_stains(&sheet, play);
    draw_parts(view, play);
    if (look->bins) rp_draw_flock_bins(view->list, camera, play->world, flock);
    draw_gust(&sheet, flock);
    rp_draw_particles(view->list, camera, &view->particles, view->blend);
    draw_hand(view, play);
}
