/* What sets a spaceman's wishes: the arrow keys, or a mind of his own. */
#include "parts/spaceman/control.h"
#include "world/keys.h"

#define BREAKS_INTO_A_RUN 0.9f /* seconds */
#define SHY_OF_FLAME 2.2f      /* m */
#define STRAYS_UP_TO 9.0f      /* m from his friend */
#define PANICS_FOR 3.5f        /* seconds, before he thinks of rolling */

static void obey_keys(const RpWorld *world, RpSpaceman *man) {
    float way = (float)(rp_is_triggered(world, RP_ON_RIGHT) - rp_is_triggered(world, RP_ON_LEFT));
    man->keen = way * man->wish.speed > 0 ? man->keen + RP_STEP : 0;
    man->wish.speed = way * rp_mix(RP_WALK_SPEED, RP_RUN_SPEED, rp_smooth_step(2 * (man->keen - BREAKS_INTO_A_RUN)));
    man->wish.jump = rp_is_triggered(world, RP_ON_UP);
    man->wish.crouch = rp_is_triggered(world, RP_ON_DOWN);
}

static const RpBody *friend_of(const RpWorld *world) {
    const RpSpaceman *man;
    for (int i = 0; (man = rp_part(world, RP_PART_SPACEMAN, i)); i++)
        if (man->mind == RP_MIND_KEYS) return rp_body(world->physics, man->doll.limbs[RP_HEAD]);
    return NULL;
}

static void panic(RpWorld *world, RpSpaceman *man) {
    if (man->resolve <= 0 || fabsf(man->whim) < RP_RUN_SPEED) {
        man->whim = man->whim > 0 ? -RP_RUN_SPEED : RP_RUN_SPEED;
        man->resolve = rp_random_between(&world->random, 0.9f, 1.8f);
    }
    bool rolls = man->burning < RP_SUIT_BURNS_FOR - PANICS_FOR;
    man->wish = (RpWish){.speed = man->whim, .jump = !rolls && man->resolve < 0.1f, .crouch = rolls};
}

static void choose_whim(RpWorld *world, RpSpaceman *man, float to_friend) {
    int choice = rp_random_below(&world->random, 5);
    man->resolve = rp_random_between(&world->random, 1.2f, 3);
    man->whim = choice == 0 ? -1.2f : choice == 1 ? 1.2f : 0;
    /* He is eager to catch up, but not so dogged as to stand for ever at a fire that is in the way. */
    if (fabsf(to_friend) > STRAYS_UP_TO && choice != (to_friend > 0 ? 0 : 1))
        man->whim = rp_clamp(0.3f * to_friend, -RP_RUN_SPEED, RP_RUN_SPEED);
    if (choice == 2 && man->whim == 0 && man->gesture == RP_NO_GESTURE) rp_spaceman_gesture(man, RP_WAVE);
}

static bool sees_flame(const RpWorld *world, const RpSpaceman *man, RpPoint hip, float x) {
    return rp_suit_feels_flame(world, man, (RpPoint){hip.x + x, hip.y - 0.2}, 0.6f * SHY_OF_FLAME);
}

static void roam(RpWorld *world, RpSpaceman *man) {
    RpPoint hip = rp_spaceman_joint(world, man, RP_LEFT_THIGH);
    const RpBody *friend = friend_of(world);
    if (man->resolve <= 0) choose_whim(world, man, friend ? rp_between(hip, friend->position).x : 0);

    RpController control = {.world = world, .man = man};
    float ahead = (man->whim > 0 ? 1.0f : -1.0f) * (1 + 0.3f * fabsf(man->whim));
    bool brink = !rp_footing_under(&control, (RpPoint){hip.x + ahead, hip.y + 1.5}, 5).body.serial;
    RpQueryFilter others = {.group = rp_controller_limb(&control, RP_TORSO)->spec.group};
    RpHit obstacle = rp_query_ray(world->physics, (RpPoint){hip.x, hip.y + 0.1}, (RpVec){ahead, 0}, 0, others);
    bool blocked = obstacle.body.serial && obstacle.normal.y < 0.5f;
    if (brink || blocked || sees_flame(world, man, hip, 1.5f * ahead)) man->whim = 0;
    float flight =
        (float)(sees_flame(world, man, hip, -0.3f * SHY_OF_FLAME) - sees_flame(world, man, hip, 0.3f * SHY_OF_FLAME));
    if (flight != 0) {
        man->whim = flight * RP_WALK_SPEED;
        man->resolve = 0.6f;
    }
    man->wish = (RpWish){.speed = man->whim, .reaching = friend};
    if (friend) man->wish.goal = friend->position;
}

void rp_mind_decide(RpWorld *world, RpSpaceman *man) {
    if (man->mind == RP_MIND_KEYS) obey_keys(world, man);
    if (man->mind != RP_MIND_OWN) return;
    if (man->wish.vault && man->posture == RP_LEAPING) return; /* he sees it through */
    man->resolve -= RP_STEP;
    if (man->burning > 0)
        panic(world, man);
    else
        roam(world, man);
}
