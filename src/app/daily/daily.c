#include "app/daily/daily.h"

#include "scenes/table.h"

#include <stdio.h>

#define TEACHING_LEVELS 2 /* at the start of a pack, which are no challenge */

static bool takes_part(const RpScene *scene) { return scene->goal && (scene->pack || scene->is_seeded); }

/* A shuffle of the levels for each round, so that none comes twice before all have come once. */
static int level_for(const RpPack *pack, int turn) {
    int skipped = rp_min_int(TEACHING_LEVELS, pack->levels.count - 1), count = pack->levels.count - skipped;
    RpPackLevel *levels = pack->levels.items + skipped;
    RpRandom random = {rp_scramble((uint64_t)(turn / count))};
    for (int i = count - 1; i > 0; i--) {
        int other = rp_random_below(&random, i + 1);
        RpPackLevel moved = levels[i];
        levels[i] = levels[other];
        levels[other] = moved;
    }
    return levels[turn % count].number;
}

/* The games take turns. */
const RpScene *rp_daily_setup(int32_t day, RpSetup *setup) {
    RpInts games = {0};
    for (int i = 0; i < rp_scene_count(); i++)
        if (takes_part(rp_scene_at(i))) rp_array_push(&games, i);
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): the table has games */
    const RpScene *scene = rp_scene_at(games.items[day % games.count]);
    RpDate date = rp_date_of_day(day);
    *setup = (RpSetup){.seed = (uint64_t)date.year * 10000 + (uint64_t)date.month * 100 + (uint64_t)date.day};
    snprintf(setup->date, sizeof setup->date, "%s", rp_day_text(day).text);
    RpPack pack = {0};
    /* A fault in the pack is reported by the scene's `start`. */
    if (scene->pack && rp_pack_open(&pack, scene->pack, &(RpError){0}))
        rp_setup_give(setup, 0, level_for(&pack, day / games.count));
    rp_array_free(&pack.levels);
    rp_array_free(&games);
    return scene;
}

static bool has_record(const RpProgress *progress, int32_t day) {
    return day >= 0 && (rp_level_is_won(rp_level_record(progress, RP_DAILY, rp_day_text(day).text, RP_BY_SCORE)) ||
                        rp_level_is_won(rp_level_record(progress, RP_DAILY, rp_day_text(day).text, RP_BY_SECONDS)));
}

int rp_daily_streak(const RpProgress *progress, int32_t today) {
    int days = 0;
    for (int32_t day = has_record(progress, today) ? today : today - 1; has_record(progress, day); day--) days++;
    return days;
}
