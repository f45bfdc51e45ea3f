#include "scenes/launcher/guide.h"

#include "scenes/launcher/rules.h"

#define GIRTH 0.2f /* m: it passes nothing more closely */

static bool is_in_liquid(const RpWorld *world, RpPoint point) {
    RpDropWalk walk = rp_drops_in(world->liquid, rp_box_around(point, world->liquid->drop_size));
    return rp_next_drop(&walk);
}

RpGuide rp_launcher_guide(const RpPlay *play) {
    const RpWorld *world = play->world;
    const RpSling *sling = rp_launcher_sling(play);
    RpGuide guide = {0};
    int most = ((const RpLauncher *)play->state)->level.chapter ? RP_SHORT_GUIDE : RP_LONGEST_GUIDE;
    if (!rp_sling_preview(world, sling, guide.dots, most)) return guide;
    RpQueryFilter filter = {.group = rp_body(world->physics, sling->load)->spec.group, .ignore = sling->load};
    for (guide.count = 1; guide.count < most; guide.count++) {
        RpPoint from = guide.dots[guide.count - 1], to = guide.dots[guide.count];
        RpHit hit = rp_query_ray(world->physics, from, rp_between(from, to), GIRTH, filter);
        guide.is_stopped = hit.body.serial || is_in_liquid(world, to);
        guide.end = hit.body.serial ? hit.point : to;
        if (guide.is_stopped) break;
    }
    return guide;
}
