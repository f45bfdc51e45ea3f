#include "app/screens/standing.h"

#include "parts/table.h"
#include "play/menus.h"
#include "render/shapes.h"
#include "render/theme.h"

#include <stdio.h>

static void count_record(RpStanding *standing, RpLevelRecord record) {
    standing->levels++;
    standing->stars += record.stars;
    if (record.stars) standing->medals[record.stars - 1]++;
    standing->has_played |= rp_level_is_won(record);
}

static void advise(RpStanding *standing, const RpPack *pack, int place, const char *verb) {
    const RpPackLevel *level = &pack->levels.items[place - 1];
    RpWorld *world = rp_world_create(1);
    rp_pack_load(pack->name, level, world, &(RpError){0});
    snprintf(standing->advice, sizeof standing->advice, "%s: %s", verb, rp_world_text(world, world->level.title));
    standing->next = level->number;
    rp_world_destroy(world);
}

/* The first level that is not won, which is never locked; and once all are, the first of those with fewest stars. */
static void count_pack(RpStanding *standing, const char *name, const RpProgress *progress) {
    RpPack pack = {0};
    if (!rp_pack_open(&pack, name, &(RpError){0})) return;
    int weakest = 0, fewest = RP_STARS;
    for (int place = 1; place <= pack.levels.count; place++) {
        RpLevelRecord record = rp_level_record(progress, name, pack.levels.items[place - 1].id, standing->ranking);
        int stars = rp_level_is_won(record) ? record.stars : -1;
        count_record(standing, record);
        if (stars < fewest) fewest = stars, weakest = place;
    }
    if (weakest) advise(standing, &pack, weakest, fewest >= 0 ? "Improve" : standing->has_played ? "Next" : "Try");
    rp_array_free(&pack.levels);
}

RpStanding rp_standing_of(const RpScene *scene, const RpSetup *setup, const RpProgress *progress) {
    RpPlay play;
    if (!scene->goal || !rp_play_start(&play, scene, setup, &(RpError){0})) return (RpStanding){0};
    RpGoal goal = rp_goal_for_records(&play);
    RpStanding standing = {.awards = goal.awards, .ranking = goal.ranking};
    if (scene->pack && !setup->date[0]) {
        count_pack(&standing, scene->pack, progress);
    } else if (goal.level) {
        RpLevelRecord record = rp_level_record(progress, goal.pack, goal.level, goal.ranking);
        count_record(&standing, record);
        standing.best = record.best;
    }
    const char *title = rp_world_text(play.world, play.world->level.title);
    if (setup->date[0])
        snprintf(standing.advice, sizeof standing.advice, "%s%s%s", scene->title, scene->pack ? ": " : "",
                 scene->pack ? title : "");
    rp_play_free(&play);
    return standing;
}

typedef struct Row {
    RpDrawList *list;
    RpVec at;
    bool is_drawn;
} Row;

static void add_text(Row *row, const char *text) {
    RpTextStyle style = {13, RP_PAPER, .weight = RP_BOLD};
    if (row->is_drawn) rp_draw_text(row->list, row->at, style, text);
    row->at.x += rp_text_width(row->list, style, text) + 8;
}

static void add_award(Row *row, int medal, const char *text) {
    RpVec middle = {row->at.x + 7, row->at.y};
    if (row->is_drawn && medal) rp_draw_medal(row->list, middle, 8.5f, medal);
    if (row->is_drawn && !medal) rp_draw_star(row->list, middle, 18, true, 0);
    row->at.x += 19;
    add_text(row, text);
}

static float lay_out(Row row, const RpStanding *standing) {
    float left = row.at.x;
    char text[40];
    row.at = rp_add(row.at, (RpVec){8, RP_STANDING_HEIGHT / 2});
    for (int medal = RP_STARS; standing->awards == RP_AWARDS_MEDALS && medal > 0; medal--) {
        snprintf(text, sizeof text, "%d", standing->medals[medal - 1]);
        if (standing->levels > 1 || standing->medals[medal - 1])
            add_award(&row, medal, standing->levels > 1 ? text : "");
    }
    snprintf(text, sizeof text, "%d / %d", standing->stars, RP_STARS * standing->levels);
    if (standing->awards == RP_AWARDS_STARS) add_award(&row, 0, text);
    snprintf(text, sizeof text, "Best %s", rp_value_text(standing->ranking, standing->best).text);
    if (standing->best > 0) add_text(&row, text);
    return row.at.x - left;
}

float rp_standing_plate(RpDrawList *list, RpVec at, const RpStanding *standing, bool is_drawn) {
    if (standing->levels <= 1 && !standing->has_played) return 0;
    float width = lay_out((Row){list, at, false}, standing);
    if (!is_drawn) return width;
    rp_draw_round_rect(list, (RpRect){at.x, at.y, width, RP_STANDING_HEIGHT}, RP_STANDING_HEIGHT / 2, RP_PLATE);
    return lay_out((Row){list, at, true}, standing);
}
