#include "parts/sensor/art.h"
#include "parts/goal/goal.h"

enum { COLUMNS = 4, ROWS = 3 };

static RpVec on_flag(const RpBrush *brush, RpFrame frame, int column, int row) {
    float along = (float)column / COLUMNS;
    return rp_frame_at(frame, -0.55f + 1.3f * along,
                       0.9f - 0.3f * (float)row + 0.09f * along * sinf(5 * brush->time - 4 * along));
}

/* A chequered flag, and a ring that fills while the bodies stay. */
static void draw_goal(const RpBrush *brush, const void *part) {
    const RpGoalZone *goal = part;
    bool is_won = brush->world->formulas.status.won;
    RpFrame frame = rp_frame_scaled(rp_zone_frame(brush, &goal->zone),
                                    rp_min(0.36f * rp_min(goal->zone.size.x, goal->zone.size.y), 0.7f));
    float unit = rp_frame_unit(frame);
    rp_draw_zone(brush, &goal->zone, is_won ? RP_GREEN : RP_YELLOW, is_won || goal->zone.touching);
    if (goal->held > 0 && goal->hold > 0)
        rp_draw_arc(brush->list, frame.origin, 1.25f * unit, 0, 2 * (float)(RP_PI * goal->held) / goal->hold,
                    0.14f * unit, RP_GREEN);
    for (int cell = 0; cell < COLUMNS * ROWS; cell++) {
        int x = cell % COLUMNS, y = cell / COLUMNS;
        const RpVec corners[] = {on_flag(brush, frame, x, y), on_flag(brush, frame, x + 1, y),
                                 on_flag(brush, frame, x + 1, y + 1), on_flag(brush, frame, x, y + 1)};
        rp_draw_polygon(brush->list, corners, RP_COUNT(corners), (x + y) % 2 ? RP_WHITE : RP_INK);
    }
    rp_ink_capsule(brush, rp_frame_at(frame, -0.6f, -0.9f), rp_frame_at(frame, -0.6f, 0.95f), 0.06f * unit, RP_RED);
}

const RpPartArt rp_goal_art = {.back = draw_goal};
