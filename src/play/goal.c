#include "play/goal.h"

#include "parts/table.h"
#include "play/scene.h"

#include <stdio.h>

static const char *const ranking_names[] = {[RP_BY_SCORE] = "score", [RP_BY_SECONDS] = "seconds"};

/* A threshold counts only if those before it were reached. */
static unsigned earned_with(const RpGoal *goal, double value) {
    double sign = goal->ranking == RP_BY_SCORE ? 1 : -1;
    unsigned earned = 0;
    bool reaches = true;
    for (int i = 0; goal->awards && i < RP_STARS; i++) {
        RpStarCondition condition = goal->conditions[i];
        if (!condition.name) reaches = reaches && sign * value >= sign * goal->thresholds[i];
        if (condition.name ? condition.is_met : reaches) earned |= 1u << i;
    }
    return earned;
}

int rp_goal_stars_for(const RpGoal *goal, double value) { return __builtin_popcount(earned_with(goal, value)); }

unsigned rp_goal_earned(const RpGoal *goal) { return goal->outcome == RP_WON ? earned_with(goal, goal->value) : 0; }

void rp_goal_report(const RpPlay *play, RpReport *report) {
    static const char *const outcomes[] = {[RP_PLAYING] = "playing", [RP_WON] = "won", [RP_LOST] = "lost"};
    static const char *const medals[RP_STARS + 1] = {"none", "bronze", "silver", "gold"};
    RpGoal goal = play->scene->goal(play);
    rp_report_text(report, "state", outcomes[goal.outcome]);
    if (goal.awards == RP_AWARDS_STARS) rp_report_number(report, "stars", rp_goal_stars(&goal));
    if (goal.awards == RP_AWARDS_MEDALS) rp_report_text(report, "medal", medals[rp_goal_stars(&goal)]);
}

RpGoal rp_world_goal(const RpPlay *play) {
    const RpFormulaStatus *status = &play->world->formulas.status;
    return (RpGoal){status->won ? RP_WON : RP_PLAYING, RP_BY_SECONDS, .is_waiting = true};
}

void rp_world_goal_report(const RpPlay *play, RpReport *report) {
    const RpFormulaStatus *status = &play->world->formulas.status;
    if (status->goal.entry || status->won || rp_part_count(play->world, RP_PART_GOAL)) rp_goal_report(play, report);
}

static RpRecord named(const char *pack, const char *level, const char *what) {
    RpRecord record = {0};
    snprintf(record.name, sizeof record.name, "%s.%s.%s", pack, level, what);
    return record;
}

/* The file is the player's to edit, so it may hold any number. */
RpLevelRecord rp_level_record(const RpProgress *progress, const char *pack, const char *level, RpRanking ranking) {
    double best = rp_progress_get(progress, named(pack, level, ranking_names[ranking]).name, 0);
    double stars = rp_progress_get(progress, named(pack, level, "stars").name, 0);
    double bits = rp_progress_get(progress, named(pack, level, "earned").name, 0);
    unsigned earned = (unsigned)rp_clamp_double(bits, 0, (1 << RP_STARS) - 1);
    /* Stars that were only counted are the first ones. */
    for (int i = 0; i < RP_STARS && __builtin_popcount(earned) + 1 <= stars; i++) earned |= 1u << i;
    return (RpLevelRecord){rp_clamp_double(best, 0, 1e9), __builtin_popcount(earned), earned};
}

RpPackProgress rp_pack_progress(const RpPack *pack, const RpProgress *progress, RpRanking ranking) {
    RpPackProgress sum = {.unlocked = pack->lookahead};
    for (int i = 0; i < pack->levels.count; i++) {
        RpLevelRecord record = rp_level_record(progress, pack->name, pack->levels.items[i].id, ranking);
        sum.stars += record.stars;
        sum.perfect += record.stars == RP_STARS;
        if (rp_level_is_won(record) && !rp_pack_chapter_at(pack, i + 1)->is_bonus)
            sum.unlocked = i + 1 + pack->lookahead;
    }
    return sum;
}

RpGoal rp_goal_for_records(const RpPlay *play) {
    RpGoal goal = play->scene->goal ? play->scene->goal(play) : (RpGoal){0};
    if (goal.level && play->setup.date[0]) goal.pack = RP_DAILY, goal.level = play->setup.date;
    return goal;
}

void rp_goal_open(RpView *view, const RpPlay *play) {
    RpGoal goal = rp_goal_for_records(play);
    view->best_before = goal.level ? rp_level_record(view->progress, goal.pack, goal.level, goal.ranking).best : 0;
    view->has_new_best = view->was_won = false;
}

static void keep_record(RpView *view, const RpGoal *goal) {
    RpRecord best = named(goal->pack, goal->level, ranking_names[goal->ranking]);
    if (goal->value > 0)
        view->has_new_best |= goal->ranking == RP_BY_SCORE ? rp_progress_raise(view->progress, best.name, goal->value)
                                                           : rp_progress_lower(view->progress, best.name, goal->value);
    if (!rp_goal_earned(goal)) return;
    unsigned earned =
        rp_goal_earned(goal) | rp_level_record(view->progress, goal->pack, goal->level, goal->ranking).earned;
    rp_progress_raise(view->progress, named(goal->pack, goal->level, "stars").name, __builtin_popcount(earned));
    bool has_gap = earned & (earned + 1); /* which a count cannot tell */
    if (has_gap) rp_progress_raise(view->progress, named(goal->pack, goal->level, "earned").name, earned);
}

void rp_goal_watch(RpView *view, const RpPlay *play) {
    if (!play->scene->goal) return;
    RpGoal goal = rp_goal_for_records(play);
    bool won = goal.outcome == RP_WON;
    rp_listener_tally(&view->listener, rp_cue(RP_CUE_WIN), won);
    rp_listener_tally(&view->listener, rp_cue(RP_CUE_LOSE), goal.outcome == RP_LOST);
    /* Each record is a write to disk. So while a win settles, only its first moment is kept, in case the player
     * leaves at once. */
    bool counts = goal.counts_unwon || (won && !(goal.is_settling && view->was_won));
    if (counts && goal.level) keep_record(view, &goal);
    view->was_won = won;
}

/* Before the first move and after the end, slowness gains nothing. */
void rp_goal_note_slow_step(RpView *view, const RpPlay *play) {
    RpGoal goal = play->scene->goal ? play->scene->goal(play) : (RpGoal){0};
    view->slowed |= goal.outcome == RP_PLAYING && !goal.is_waiting;
}
