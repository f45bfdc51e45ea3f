/* The desk, the paper and all that is on it. */
#include "parts/fan/fan.h"
#include "parts/flock/art.h"
#include "parts/marble/marble.h"
#include "render/labels.h"
#include "render/picture.h"
#include "render/world/brush.h"
#include "scenes/letters/view.h"

#define PICTURE_KEY 0x6465736b00000000u /* "desk" */
#define WOOD RP_RGB(0xa9703f)
#define PLANKS 5
#define GRAINS 26 /* to a plank */
#define GRAIN_POINTS 28
#define COLUMNS 24
#define RULING 0.56f /* m */
#define STREAKS 18
#define STRAIGHT 8 /* points of one */
#define CURL 9
#define MOST_STAINS 48 /* of a kind */
#define MOST_THREADS 40
#define THREAD_REACH 1.15f /* times the magnet's */
#define ARROW_SPACING 2.4f /* m */
#define PAPER_COLOR RP_RGB(0xfffaee)

static void paint_wood(RpDrawList *list, RpRect area, const void *context) {
    (void)context;
    float height = area.height / PLANKS;
    for (int plank = 0; plank < PLANKS; plank++) {
        float top = area.y + height * (float)plank;
        RpColor color = rp_darken(WOOD, 0.04f + 0.16f * rp_speckle(3, plank));
        rp_draw_rect_gradient(list, (RpRect){area.x, top, area.width, height + 1}, rp_lighten(color, 0.06f), color);
        for (int grain = plank * GRAINS; grain < (plank + 1) * GRAINS; grain++) {
            RpVec line[GRAIN_POINTS];
            float y = top + height * (0.06f + 0.88f * rp_speckle(4, grain));
            for (int i = 0; i < GRAIN_POINTS; i++) {
                float along = (float)i / (GRAIN_POINTS - 1), wave = sinf(9 * along + 2.1f * (float)plank + 0.02f * y);
                line[i] = (RpVec){area.x + area.width * along,
                                  y + height * (0.035f * wave + 0.012f * sinf(23 * along + (float)grain))};
            }
            rp_draw_polyline(list, line, GRAIN_POINTS, height * (0.006f + 0.016f * rp_speckle(5, grain)),
                             rp_fade(grain % 3 ? RP_RGB(0x4d2a14) : RP_SAND, 0.05f + 0.11f * rp_speckle(6, grain)));
        }
        rp_draw_rect(list, (RpRect){area.x, top, area.width, 2}, RP_RGBA(0x2e180c, 130));
    }
    /* A lamp stands to the upper left. */
    enum { SIDE = 9 };
    RpColor shade[SIDE * SIDE];
    for (int i = 0; i < RP_COUNT(shade); i++) {
        int row = i / SIDE;
        RpVec from_lamp = {(float)(i % SIDE) / (SIDE - 1) - 0.38f, (float)row / (SIDE - 1) - 0.35f};
        shade[i] = rp_fade(RP_NIGHT, 0.62f * rp_dot(from_lamp, from_lamp));
    }
    rp_draw_color_grid(list, area, shade, SIDE, SIDE);
}

/* `lean` is the way from its point to its end, in units. */
static void draw_pencil(RpDrawList *list, RpVec point, RpVec lean) {
    static const struct {
        float from, to, low, high;
        RpColor color;
    } bands[] = {{0.15f, 0.86f, -1, 1, RP_YELLOW},
                 {0.15f, 0.86f, -1, -0.36f, RP_RGB(0xe8a325)},
                 {0.15f, 0.86f, 0.4f, 1, RP_RGB(0xffdd75)},
                 {0.9f, 1, -1, 1, RP_PINK},
                 {0.85f, 0.92f, -1.05f, 1.05f, RP_RGB(0xc9ceda)}};
    const float half = 0.042f;
    RpFrame frame = {point, lean};
    RpVec shadow = rp_scale((RpVec){0.02f, 0.04f}, rp_length(lean));
    rp_draw_capsule(list, rp_add(rp_frame_at(frame, 0.1f, 0), shadow), rp_add(rp_frame_at(frame, 0.97f, 0), shadow),
                    half * rp_length(lean), rp_fade(RP_SHADOW, 0.7f));
    rp_draw_polygon(list, (RpVec[]){point, rp_frame_at(frame, 0.155f, half), rp_frame_at(frame, 0.155f, -half)}, 3,
                    RP_SAND);
    rp_draw_polygon(list,
                    (RpVec[]){point, rp_frame_at(frame, 0.06f, 0.39f * half), rp_frame_at(frame, 0.06f, -0.39f * half)},
                    3, RP_INK);
    for (int i = 0; i < RP_COUNT(bands); i++)
        rp_fill_block(list, frame, (RpVec){bands[i].from, bands[i].low * half},
                      (RpVec){bands[i].to, bands[i].high * half}, 0, bands[i].color);
}

static void draw_cup(RpDrawList *list, RpVec at, float radius) {
    rp_draw_soft_ellipse(list, rp_add_scaled(at, (RpVec){0.15f, 0.25f}, radius),
                         (RpVec){1.45f * radius, 1.45f * radius}, RP_RGBA(0x1c1228, 150));
    rp_draw_capsule(list, at, rp_add_scaled(at, (RpVec){0.5f, -1.15f}, radius), 0.2f * radius,
                    rp_darken(RP_TEAL, 0.15f));
    rp_draw_circle(list, at, radius, RP_TEAL);
    rp_draw_circle(list, at, 0.9f * radius, RP_PAPER);
    rp_draw_circle_gradient(list, at, 0.77f * radius, RP_RGB(0x4a2814), RP_RGB(0x8a5530));
    rp_draw_arc(list, at, 0.58f * radius, 1.8f, 2.8f, 0.07f * radius, rp_fade(RP_PAPER, 0.35f));
}

/* The desk and what lies on it beside the paper. */
static void draw_desk(RpDrawList *list, const RpCamera *camera) {
    rp_draw_picture(list, camera->viewport, PICTURE_KEY, paint_wood, NULL);
    draw_cup(list, rp_camera_to_screen(camera, (RpPoint){10.65, -4.5}), rp_camera_length(camera, 0.95f));
    RpFrame eraser = {rp_camera_to_screen(camera, RP_ERASER_PLACE), rp_camera_offset(camera, (RpVec){0.45f, 0.9f})};
    RpFrame shadow = {rp_add(eraser.origin, rp_camera_offset(camera, (RpVec){0.06f, -0.1f})), eraser.axis};
    rp_fill_block(list, shadow, (RpVec){-0.7f, -0.34f}, (RpVec){0.7f, 0.34f}, 0.12f, RP_SHADOW);
    rp_fill_block(list, eraser, (RpVec){-0.7f, -0.34f}, (RpVec){0.7f, 0.34f}, 0.12f, rp_lighten(RP_PINK, 0.3f));
    rp_fill_block(list, eraser, (RpVec){-0.72f, -0.36f}, (RpVec){0.12f, 0.36f}, 0.03f, RP_PAPER);
    rp_fill_block(list, eraser, (RpVec){-0.5f, -0.36f}, (RpVec){-0.1f, 0.36f}, 0, RP_SLATE);
}

typedef struct Paper {
    RpDrawList *list;
    const RpCamera *camera;
    RpVec sway;
    float time;
    float flutter; /* m: the height of the ripples that run along it */
} Paper;

static float ripple(const Paper *paper, float x) {
    return sinf(0.62f * x - 2.1f * paper->time) + 0.4f * sinf(1.3f * x - 3.3f * paper->time);
}

static RpVec on_paper(const Paper *paper, float x, float y) {
    float edge = y / (RP_PAPER_HEIGHT / 2),
          lift = paper->flutter * (0.3f + 0.7f * edge * edge) * ripple(paper, x + 0.3f * y);
    return rp_camera_to_screen(paper->camera, (RpPoint){x + paper->sway.x, y + paper->sway.y + lift});
}

static float column_x(int column) { return RP_PAPER_WIDTH * ((float)column / COLUMNS - 0.5f); }

static void trace_row(const Paper *paper, float y, RpVec line[COLUMNS + 1]) {
    for (int i = 0; i <= COLUMNS; i++) line[i] = on_paper(paper, column_x(i), y);
}

static RpColor shade_of(const Paper *paper, int column) {
    return rp_color_mix(PAPER_COLOR, RP_RGB(0xcdbfae),
                        paper->flutter * (1.5f + 1.1f * ripple(paper, column_x(column) + 2.5f)));
}

static void draw_paper(const Paper *paper) {
    RpDrawList *list = paper->list;
    const float half = RP_PAPER_HEIGHT / 2, unit = rp_camera_length(paper->camera, 1);
    RpVec top[COLUMNS + 1], bottom[COLUMNS + 1], line[COLUMNS + 1];
    trace_row(paper, half, top);
    trace_row(paper, -half, bottom);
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
        RpColor left = shade_of(paper, i), right = shade_of(paper, i + 1);
        if (list->detail == RP_DETAIL_LOW) right = left;
        rp_draw_triangle(list, (RpVec[]){top[i], top[i + 1], bottom[i]}, (RpColor[]){left, right, left});
        rp_draw_triangle(list, (RpVec[]){top[i + 1], bottom[i + 1], bottom[i]}, (RpColor[]){right, right, left});
    }
    for (int rule = 2; (float)rule * RULING < RP_PAPER_HEIGHT - 0.3f; rule++) {
        trace_row(paper, half - (float)rule * RULING, line);
        rp_draw_polyline(list, line, COLUMNS + 1, rp_max(0.024f * unit, 1.3f / list->scale), rp_fade(RP_BLUE, 0.23f));
    }
    const float margin = 2 - RP_PAPER_WIDTH / 2;
    rp_draw_line(list, on_paper(paper, margin, half), on_paper(paper, margin, -half), 0.03f * unit,
                 rp_fade(RP_RED, 0.4f));
    for (int hole = -1; hole <= 1; hole++) {
        RpVec at = on_paper(paper, margin - 1.3f, 2.2f * (float)hole);
        rp_draw_circle(list, at, 0.17f * unit, RP_RGB(0x6e4528));
        rp_draw_circle(list, (RpVec){at.x + 0.02f * unit, at.y + 0.03f * unit}, 0.135f * unit, RP_RGB(0x9a6639));
    }
}

/* Streaks of wind, which show a little before the gust itself, as a warning. */
static void draw_gust(const Paper *paper, const RpFlock *flock) {
    RpVec gust = rp_lerp(rp_flock_gust(flock, paper->time), rp_flock_gust(flock, paper->time + 0.7), 0.5f);
    float strength = rp_length(gust);
    RpVec way = rp_direction(gust, (RpVec){1, 0});
    for (int streak = 0; strength > 0.02f && streak < STREAKS; streak++) {
        RpVec line[STRAIGHT + CURL];
        float head = 30 * fmodf(rp_speckle(7, streak) + paper->time * (0.5f + 0.3f * rp_speckle(8, streak)), 1) - 15;
        for (int i = 0; i < RP_COUNT(line); i++) {
            float along = head + 0.4f * (float)rp_min_int(i, STRAIGHT),
                  across = 13 * rp_speckle(9, streak) - 6.5f + 0.16f * sinf(1.2f * along + (float)streak);
            float turn = 0.62f * (float)rp_max_int(i - STRAIGHT, 0), radius = 0.34f - 0.025f * turn;
            along += radius * sinf(turn);
            across += 0.34f - radius * cosf(turn);
            line[i] = rp_camera_to_screen(
                paper->camera, rp_moved((RpPoint){0, 0}, rp_add_scaled(rp_scale(way, along), rp_left(way), across)));
        }
        rp_draw_trail(paper->list, line, RP_COUNT(line), 3, rp_fade(RP_SLATE, 0), rp_fade(RP_SLATE, 1.6f * strength));
    }
}

/* Ink is hard to read on wood, so a letter that is blown off the sheet takes a scrap of it along. */
static void draw_scraps(const Paper *paper, const RpPlay *play, float blend) {
    const RpFlock *flock = rp_letters_flock(play);
    if (flock->roam > 0) return;
    const RpBoid *boids = rp_flock_boids(play->world, flock);
    float radius = rp_camera_length(paper->camera, 0.72f * flock->length);
    for (const RpBoid *boid = boids; boid < boids + flock->held; boid++) {
        RpPoint place = rp_boid_place(flock, boid, blend);
        float out = rp_max(fabsf((float)place.x - paper->sway.x) - RP_PAPER_WIDTH / 2,
                           fabsf((float)place.y - paper->sway.y) - RP_PAPER_HEIGHT / 2);
        float share = 1 + out / flock->length;
        if (share > 0 && !boid->sunk)
            rp_draw_circle(paper->list, rp_camera_to_screen(paper->camera, place), radius,
                           rp_fade(PAPER_COLOR, 2 * share));
    }
}

/* Each letter that goes into a corner splashes the page, so a finished one has been painted. */
static void draw_stains(const Paper *paper, const RpPlay *play) {
    const RpLetters *game = play->state;
    if (rp_part_count(play->world, RP_PART_TRACK)) return; /* they would mark a corner that the inkwell has left */
    for (int letter = 0; letter < RP_LETTER_KINDS; letter++) {
        if (!game->total[letter]) continue;
        int stains = MOST_STAINS * (game->total[letter] - game->left[letter]) / game->total[letter];
        RpPoint corner = rp_letters_corner(play, letter)->position;
        if (fabs(corner.x) < RP_PAPER_WIDTH / 2 - 2 || fabs(corner.y) < RP_PAPER_HEIGHT / 2 - 2) continue;
        uint64_t seed = 100 * (uint64_t)game->level.number + (uint64_t)letter;
        for (int64_t i = 0; i < stains; i++) {
            float far = rp_speckle(seed, 3 * i), angle = 1.5f * rp_speckle(seed, 3 * i + 1),
                  size = rp_speckle(seed, 3 * i + 2);
            float out = 1 + 4.6f * far * far;
            RpVec at = on_paper(paper, (float)corner.x - copysignf(out * cosf(angle) - 0.3f, (float)corner.x),
                                (float)corner.y - copysignf(0.7f * out * sinf(angle), (float)corner.y));
            rp_draw_circle(paper->list, at,
                           rp_camera_length(paper->camera, 0.04f + 0.42f * size * size * size * (1 - 0.8f * far)),
                           rp_fade(rp_letter_color(letter), 0.2f));
        }
    }
}

/* Lines to the letters that the held magnet pulls. They fade with distance, which tells the player to wait. */
static void draw_threads(const RpView *view, const RpPlay *play, const RpFlock *flock) {
    const RpLetters *game = play->state;
    const RpMagnet *magnet = rp_letters_magnet(play, game->holds);
    if (!magnet || flock->capitals) return;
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
        draw_pencil(view->list, (RpVec){at.x, at.y - (game->holds == RP_HOLDS_PENCIL ? 0 : 7.0f)}, lean);
    }
}

/* One in hand has been lifted, so that its letters gather under its poles and not behind it. */
static void draw_magnet(const RpBrush *brush, const RpMagnet *magnet) {
    RpMagnet lifted = *magnet;
    if (lifted.on) lifted.position.y += 1.6 * RP_MAGNET_RADIUS;
    rp_magnet_art.front(brush, &lifted);
}

/* One with nothing to fetch is faint. */
static void draw_magnets(const RpBrush *brush, const RpPlay *play) {
    float opacity = brush->list->opacity;
    const RpMagnet *magnet;
    for (int i = 0; (magnet = rp_part(play->world, RP_PART_MAGNET, i)); i++) {
        brush->list->opacity = magnet->on || rp_letters_small_count(play, magnet->letter) ? opacity : 0.3f * opacity;
        draw_magnet(brush, magnet);
    }
    brush->list->opacity = opacity;
}

/* As far as the page goes. */
static void draw_draught(const RpBrush *brush, const void *part) {
    const RpFan *fan = part;
    const RpBody *body = rp_body(brush->world->physics, fan->body);
    if (!body) return;
    RpFrame frame = rp_body_frame(brush, body);
    float far = rp_min(fan->reach, RP_PAPER_WIDTH - 0.5f), near = fan->width / 2,
          wide = near + 0.7f * RP_FAN_SPREAD * far;
    RpVec corners[] = {rp_frame_at(frame, -near, 0), rp_frame_at(frame, near, 0), rp_frame_at(frame, wide, far),
                       rp_frame_at(frame, -wide, far)};
    rp_draw_polygon_gradient(
        brush->list, corners, RP_COUNT(corners), 0,
        (RpGradient){frame.origin, rp_frame_at(frame, 0, far), rp_fade(RP_SKY, 0.45f), rp_fade(RP_SKY, 0.08f)});
}

/* Capitals go the way that a line was drawn. */
static void draw_arrowheads(const RpBrush *brush) {
    const RpPencil *pencil = &brush->world->pencil;
    float way = 0;
    for (int i = 0; i + 1 < pencil->points.count; i++) {
        RpVec stroke = rp_between(pencil->points.items[i], pencil->points.items[i + 1]);
        way = rp_pencil_joins(pencil, i) ? way + rp_length(stroke) : 0;
        if (way < ARROW_SPACING / 2) continue;
        way -= ARROW_SPACING;
        RpFrame frame = {rp_camera_to_screen(brush->camera, pencil->points.items[i + 1]),
                         rp_camera_offset(brush->camera, rp_direction(stroke, stroke))};
        RpVec head[] = {rp_frame_at(frame, -0.17f, 0.13f), frame.origin, rp_frame_at(frame, -0.17f, -0.13f)};
        rp_draw_polyline(brush->list, head, RP_COUNT(head), 0.05f * rp_frame_unit(frame), rp_fade(RP_INK, 0.7f));
    }
}

/* Where a marble rolls. */
static void draw_lane(const RpBrush *brush, const void *part) {
    const RpMarble *marble = part;
    const RpBody *body = rp_body(brush->world->physics, marble->body);
    if (!body) return;
    RpPoint middle = rp_moved(body->position, rp_scale(marble->travel, -sinf((float)marble->phase)));
    rp_draw_capsule(brush->list, rp_camera_to_screen(brush->camera, rp_moved(middle, marble->travel)),
                    rp_camera_to_screen(brush->camera, rp_moved(middle, rp_neg(marble->travel))),
                    rp_camera_length(brush->camera, marble->radius), rp_fade(RP_SLATE, 0.16f));
}

/* New players leave a magnet on its inkwell, and wait in vain. */
static bool has_parked_a_magnet(const RpPlay *play) {
    const RpLetters *game = play->state;
    for (int letter = 0; game->holds == RP_HOLDS_NOTHING && letter < RP_LETTER_KINDS; letter++)
        if (game->left[letter] && rp_letters_small_count(play, letter) &&
            rp_distance(rp_letters_magnet(play, letter)->position, rp_letters_corner(play, letter)->position) < 1.1f)
            return true;
    return false;
}

/* It lies on the desk below the page, and is drawn before the letters, so that it can hide none. */
static void draw_note(const RpView *view, const RpPlay *play) {
    const RpLetters *game = play->state;
    const char *words = rp_world_text(play->world, play->world->level.hint);
    if (game->level.place <= RP_TAUGHT_LEVELS && has_parked_a_magnet(play))
        words = "A magnet pulls only while you hold it.";
    if (rp_letters_ink_left(play) < RP_LEAST_INK && !game->won)
        words = "No line is left. If you need more, click the eraser or start again.";
    float unit = rp_min(rp_camera_length(view->camera, 1), 160);
    if (!*words || view->kind == RP_VIEW_PREVIEW || unit < 20) return;
    RpTextStyle style = {.size = 0.31f * unit, .color = RP_INK, .weight = RP_BOLD};
    style.size = rp_text_size_within(view->list, style, words, (RP_PAPER_WIDTH + 1) * unit);
    RpVec middle = rp_camera_to_screen(view->camera, (RpPoint){0, -RP_PAPER_HEIGHT / 2 - 0.55});
    RpPlate plate = {rp_lighten(RP_YELLOW, 0.45f), 0.3f * unit, 0.58f * unit, 3};
    RpRect rect = rp_label_rect(view->list, middle, style, plate, words);
    rp_draw_rect_shadow(view->list, rp_rect_moved(rect, 1, 2), 3, 6, RP_SHADOW);
    rp_draw_label(view->list, middle, style, plate, words);
}

static void draw_parts(const RpView *view, const RpPlay *play) {
    RpBrush brush = rp_brush(view->list, view->camera, play->world, view->blend);
    rp_paint_parts(&brush, RP_PART_TRACK, rp_track_art.back);
    rp_paint_parts(&brush, RP_PART_MARBLE, draw_lane);
    rp_paint_parts(&brush, RP_PART_FAN, draw_draught);
    rp_paint_parts(&brush, RP_PART_STAMP, rp_stamp_art.back);
    rp_paint_parts(&brush, RP_PART_FLOCK, rp_flock_art.back);
    rp_paint_parts(&brush, RP_PART_FAN, rp_fan_art.back);
    rp_paint_parts(&brush, RP_PART_FAN, rp_fan_art.front);
    rp_paint_parts(&brush, RP_PART_FENCE, rp_fence_art.back);
    rp_paint_parts(&brush, RP_PART_FENCE, rp_fence_art.front);
    rp_paint_parts(&brush, RP_PART_BLOT, rp_blot_art.front);
    rp_paint_parts(&brush, RP_PART_RULER, rp_ruler_art.front);
    rp_paint_parts(&brush, RP_PART_MARBLE, rp_marble_art.front);
    for (int i = 0; i < rp_part_count(play->world, RP_PART_FLOCK); i++)
        draw_threads(view, play, rp_part(play->world, RP_PART_FLOCK, i));
    rp_paint_parts(&brush, RP_PART_CORNER, rp_corner_art.back);
    rp_paint_parts(&brush, RP_PART_MAGNET, rp_magnet_art.back);
    rp_draw_pencil_line(&brush);
    if (play->world->level.ink > 0) draw_arrowheads(&brush);
    rp_paint_parts(&brush, RP_PART_FLOCK, rp_flock_art.front);
    draw_magnets(&brush, play);
}

void rp_letters_draw(RpView *view, const RpPlay *play) {
    const RpLettersView *display = view->state;
    const RpFlock *flock = rp_letters_flock(play);
    const RpCamera *camera = view->camera;
    double time = ((double)play->step + view->blend - 1) * RP_STEP;
    Paper paper = {view->list, camera, rp_flock_sway(flock, time), (float)time,
                   0.05f + 0.12f * rp_length(rp_flock_gust(flock, time))};
    draw_desk(view->list, camera);
    draw_paper(&paper);
    if (!display->menu.open) draw_note(view, play);
    draw_scraps(&paper, play, view->blend);
    draw_stains(&paper, play);
    draw_parts(view, play);
    if (display->bins) rp_draw_flock_bins(view->list, camera, play->world, flock);
    draw_gust(&paper, flock);
    rp_draw_particles(view->list, camera, &view->particles, view->blend);
    draw_hand(view, play);
}

/* Its hand, and its lines as dots, so that they are not taken for walls. Its letters would only be taken for the
 * player's. */
void rp_letters_draw_ghost(RpView *view, const RpPlay *ghost) {
    RpBrush brush = rp_brush(view->list, view->camera, ghost->world, view->blend);
    const RpMagnet *held = rp_letters_magnet(ghost, ((const RpLetters *)ghost->state)->holds);
    const RpPencil *pencil = &ghost->world->pencil;
    for (int i = 0, last = 0; i < pencil->points.count; i++) {
        if (i && rp_distance(pencil->points.items[last], pencil->points.items[i]) < 0.19f) continue;
        last = i;
        rp_draw_circle(view->list, rp_camera_to_screen(view->camera, pencil->points.items[i]),
                       rp_camera_length(view->camera, 0.06f), RP_TEAL);
    }
    if (held) draw_magnet(&brush, held);
    draw_hand(view, ghost);
}
