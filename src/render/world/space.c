/* The sky of a world with no air. */
#include "render/shapes.h"
#include "render/theme.h"
#include "render/world/art.h"
#include "world/world.h"

#define SKY_A_STAR 7000.0f   /* square units */
#define AIRLESS_GRAVITY 2.5f /* m/s² */

bool rp_is_in_space(const RpWorld *world) {
    const RpSettings *settings = rp_physics_settings(world->physics);
    return settings->gravity.y < 0 ? settings->gravity.y > -AIRLESS_GRAVITY : settings->gravitation > 0;
}

void rp_draw_space(RpDrawList *list, RpRect sky) {
    rp_draw_rect_gradient(list, sky, RP_NIGHT, rp_color_mix(RP_NIGHT, RP_VIOLET, 0.3f));
    RpRandom random = {1};
    for (int i = 0; (float)i * SKY_A_STAR < sky.width * sky.height + 20 * SKY_A_STAR; i++) {
        RpVec at = {sky.x + rp_random_between(&random, 0, sky.width),
                    sky.y + rp_random_between(&random, 0, sky.height)};
        float brightness = rp_random_between(&random, 0.2f, 0.8f);
        rp_draw_circle(list, at, 0.6f + brightness, rp_fade(RP_PAPER, brightness));
    }
}
