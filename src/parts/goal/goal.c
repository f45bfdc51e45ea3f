#include "parts/goal/goal.h"

static const RpProperty properties[] = {
    {"needs", RP_ONE(INT, RpGoalZone, needs), RP_RANGE(NULL, 0, 10000), RP_SLIDE(0, 10), .initial = 1,
     .help = "How many bodies must be in it"},
    {"hold", RP_FLOAT(RpGoalZone, hold), RP_RANGE("s", 0, 3600), .help = "For how long they must stay"},
    {"key", RP_TRIGGER(RpGoalZone, key),
     .help = "It counts only while this is down, as a counter or a timer can hold it"},
    RP_ZONE_PROPERTIES(RpGoalZone),
    {"held", RP_ONE(DOUBLE, RpGoalZone, held), RP_RANGE("s", 0, 3601), .flags = RP_PROGRESS},
};

static bool after_step(RpWorld *world, void *part) {
    RpGoalZone *goal = part;
    if (rp_zone_is_lost(world, &goal->zone)) return false;
    int entered = rp_zone_survey(world, &goal->zone);
    bool is_met = rp_max_int(goal->zone.touching, entered) >= goal->needs && rp_is_triggered(world, goal->key);
    goal->held = is_met ? fmin(rp_one_step_on(goal->held), goal->hold) : 0;
    if (is_met && (float)goal->held >= goal->hold) rp_formulas_win(&world->formulas);
    return true;
}

const RpPartKind rp_goal_kind = {
    .schema = {"goal", sizeof(RpGoalZone), RP_PROPERTIES(properties), NULL},
    .about = "Get a body in here to win",
    .after_step = after_step,
};
