#include "scenes/launcher/levels.h"

#include "base/assets.h"
#include "formats/world_file.h"
#include "parts/sling/sling.h"

#include <stdio.h>

#define OPEN_AHEAD 2

bool rp_level_load(RpWorld *world, int level, RpError *error) {
    int count;
    const RpAsset *files = rp_assets_under("levels/", &count);
    if (level < 1 || level > count) return rp_fail(error, "there is no level %d", level);
    const RpAsset *file = &files[level - 1];
    return rp_world_read(world, file->name, file->bytes, file->size, error);
}

RpBox rp_level_view(const RpWorld *world) {
    RpBox view = world->level.view;
    const RpSling *sling = rp_part(world, RP_PART_SLING, 0);
    /* A world that became a level in the Workshop may have a view from before it had a sling. */
    RpPoint below_sling = {sling->position.x, sling->position.y - sling->height - 1};
    if (view.high.x > view.low.x && rp_box_holds(view, below_sling)) return view;
    view = rp_box_around(sling->position, rp_max(sling->reach, sling->height));
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        const RpBody *body = rp_body(world->physics, id);
        if (body && body->spec.type == RP_DYNAMIC) view = rp_box_union(view, rp_body_box(world->physics, id));
    }
    double margin = 0.08 * fmax(view.high.x - view.low.x, view.high.y - view.low.y);
    return (RpBox){{view.low.x - margin, view.low.y - 1.5 * margin}, {view.high.x + margin, view.high.y + 2 * margin}};
}

typedef struct Name {
    char text[32];
} Name;

static Name record_name(int level, const char *what) {
    Name name;
    snprintf(name.text, sizeof name.text, "launcher.%d.%s", level, what);
    return name;
}

/* The file is the player's to edit, so it may hold anything. */
static int recorded(const RpProgress *progress, int level, const char *what, double most) {
    Name name = record_name(level, what);
    return (int)rp_clamp_double(rp_progress_get(progress, name.text, 0), 0, most);
}

int rp_level_stars(const RpProgress *progress, int level) { return recorded(progress, level, "stars", RP_STARS); }

int rp_all_level_stars(const RpProgress *progress) {
    int stars = 0;
    for (int level = 1; level <= RP_LEVELS; level++) stars += rp_level_stars(progress, level);
    return stars;
}

int rp_level_best(const RpProgress *progress, int level) { return recorded(progress, level, "score", INT32_MAX); }

void rp_level_record(RpProgress *progress, int level, int stars, int score) {
    Name stars_name = record_name(level, "stars"), score_name = record_name(level, "score");
    rp_progress_raise(progress, stars_name.text, stars);
    rp_progress_raise(progress, score_name.text, score);
}

bool rp_level_is_open(const RpProgress *progress, int level) {
    if (level <= OPEN_AHEAD) return true;
    for (int won = level - OPEN_AHEAD; won <= RP_LEVELS; won++)
        if (rp_level_stars(progress, won)) return true;
    return false;
}
