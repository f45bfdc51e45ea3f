#include "scenes/murmuration/feats.h"

#define PEAK_DECAY 0.2f /* of the birds, a second */
#define SETTLING_SECONDS 6.0f
#define UNAIDED_SECONDS 4.0f
#define RESTLESS 0.1f      /* of the birds in a panic */
#define LONGEST_PEACE 2.5f /* seconds of peace that end a harrying */
#define STRAGGLERS 0.001f  /* of the birds: a cell with fewer joins no groups */
enum { ACROSS = 24, UP = 11, CELLS = ACROSS * ACROSS * UP, STEPS_A_COUNT = 10 };

const RpFeat rp_feats[RP_FEATS] = {
    [RP_FEAT_SCATTER] = {"murmuration.feat.scatter", "Panic half of the flock", "Steer into the thick of it"},
    [RP_FEAT_RIDE] = {"murmuration.feat.ride", "Panic half, riding the hawk", "{ride} gets on and off"},
    [RP_FEAT_STEER] = {"murmuration.feat.steer", "Panic half by steering alone", "No diving. Riding the hawk helps"},
    [RP_FEAT_HARRY] = {"murmuration.feat.harry", "Give them no peace for 20 s",
                       "Keep flying at the black, rested birds"},
    [RP_FEAT_SPLIT] = {"murmuration.feat.split", "Cut the flock in two", "Cross a long flock at its waist"},
    [RP_FEAT_ROUT] = {"murmuration.feat.rout", "Panic nine in ten at once", "Wait until they bunch up"},
};

bool rp_feat_is_done(const RpProgress *progress, RpFeatId feat) {
    return rp_progress_get(progress, rp_feats[feat].record, 0) > 0;
}

RpFeatId rp_next_feat(const RpProgress *progress) {
    RpFeatId feat = 0;
    while (feat < RP_FEATS && rp_feat_is_done(progress, feat)) feat++;
    return feat;
}

/* Empties a cell and all that are joined to it, by a face, an edge or a corner, and gives the birds that they held. */
static int take_group(int32_t birds[CELLS], int first, int least) {
    int16_t waiting[CELLS] = {(int16_t)first};
    int group = birds[first];
    birds[first] = 0;
    for (int count = 1; count;) {
        int cell = waiting[--count], x = cell % ACROSS, z = cell / ACROSS % ACROSS, y = cell / (ACROSS * ACROSS);
        for (int up = rp_max_int(y - 1, 0); up <= rp_min_int(y + 1, UP - 1); up++)
            for (int row = rp_max_int(z - 1, 0); row <= rp_min_int(z + 1, ACROSS - 1); row++)
                for (int column = rp_max_int(x - 1, 0); column <= rp_min_int(x + 1, ACROSS - 1); column++) {
                    int next = (up * ACROSS + row) * ACROSS + column;
                    if (birds[next] >= least) waiting[count++] = (int16_t)next;
                    group += birds[next];
                    birds[next] = 0;
                }
    }
    return group;
}

float rp_flock_parted(const RpMurmuration *game) {
    float half = game->hall.half, size = 2 * half / ACROSS;
    RpBinGrid grid = {{-half, -half, 0}, {size, size, size}, {ACROSS, ACROSS, UP}};
    int32_t birds[CELLS] = {0};
    for (const RpBoid *bird = game->birds.items; bird < game->birds.items + game->birds.count; bird++)
        birds[rp_bin_of(&grid, &(RpBoid){.x = bird->x, .y = bird->z, .z = bird->y})]++;
    int largest = 0, second = 0, least = 1 + (int)(STRAGGLERS * (float)game->birds.count);
    for (int cell = 0; cell < CELLS; cell++) {
        if (birds[cell] < least) continue;
        int group = take_group(birds, cell, least);
        second = rp_max_int(second, rp_min_int(group, largest));
        largest = rp_max_int(largest, group);
    }
    return (float)second / (float)game->birds.count;
}

float rp_hunt_progress(const RpHunt *hunt, RpFeatId feat, bool rides_hawk) {
    const float shares[RP_FEATS] = {[RP_FEAT_SCATTER] = hunt->panic / 0.5f,
                                    [RP_FEAT_RIDE] = rides_hawk ? hunt->panic / 0.5f : 0,
                                    [RP_FEAT_STEER] = hunt->unaided >= UNAIDED_SECONDS ? hunt->panic / 0.5f : 0,
                                    [RP_FEAT_HARRY] = hunt->harried / 20,
                                    [RP_FEAT_SPLIT] = hunt->parted / 0.3f,
                                    [RP_FEAT_ROUT] = hunt->panic / 0.9f};
    return hunt->counts ? rp_min(shares[feat], 1) : 0;
}

static void measure(RpHunt *hunt, const RpPlay *play) {
    const RpMurmuration *game = play->state;
    hunt->panic = (float)game->alarmed / (float)game->birds.count;
    hunt->peak = rp_max(hunt->panic, hunt->peak - PEAK_DECAY * RP_STEP);
    hunt->unaided = rp_hawk_dives(play) || rp_play_holds(play, 0, RP_ACTION_SECONDARY) ? 0 : hunt->unaided + RP_STEP;
    hunt->peace = hunt->panic < RESTLESS ? hunt->peace + RP_STEP : 0;
    bool harrying = hunt->counts && hunt->peace < LONGEST_PEACE && (hunt->harried > 0 || hunt->peace == 0);
    hunt->harried = harrying ? hunt->harried + RP_STEP : 0;
    if (play->step % STEPS_A_COUNT == 0) hunt->parted = hunt->counts ? rp_flock_parted(game) : 0;
}

/* The feats come one at a time, or a first lucky dive would do half of them unseen. */
void rp_hunt_follow(RpHunt *hunt, RpView *view, const RpPlay *play, bool rides_hawk) {
    const RpMurmuration *game = play->state;
    bool hunting = game->hawk.idle < RP_HAWK_PATIENCE;
    hunt->unsettled = rp_flock_is_usual(play) ? rp_max(hunt->unsettled - RP_STEP, 0) : SETTLING_SECONDS;
    hunt->fresh_best = rp_max(hunt->fresh_best - RP_STEP, 0);
    hunt->fresh_feat = rp_max(hunt->fresh_feat - RP_STEP, 0);
    hunt->counts = hunting && hunt->unsettled == 0;
    measure(hunt, play);
    if (!hunt->counts) return;
    if (hunt->panic >= 0.01f && rp_progress_raise(view->progress, RP_PANIC_RECORD, floorf(100 * hunt->panic)))
        hunt->fresh_best = RP_ANNOUNCE_SECONDS;
    RpFeatId feat = rp_next_feat(view->progress);
    if (feat == RP_FEATS || hunt->fresh_feat > 0 || rp_hunt_progress(hunt, feat, rides_hawk) < 1) return;
    if (!rp_progress_raise(view->progress, rp_feats[feat].record, 1)) return;
    hunt->last_feat = feat;
    hunt->fresh_feat = RP_ANNOUNCE_SECONDS;
    rp_listener_cue(&view->listener, rp_cue(feat == RP_FEATS - 1 ? RP_CUE_WIN : RP_CUE_GOAL));
}
