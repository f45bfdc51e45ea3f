/* The particles of fireworks. */
#include "particles/pool.h"

#define GOLD 0xffb848ffu
#define SPIRAL_ARMS 5
#define HUES 6
#define MOST_TRAILED 2 /* times the usual number of stars */

/* Within the unit circle. */
static RpVec star_of(RpRandom *random, RpShellPattern pattern, int star, int stars) {
    float share = (float)star / (float)stars;
    RpRot turn = rp_rot(2 * RP_PI * share);
    switch (pattern) {
    case RP_SHELL_RING: return (RpVec){0.95f * turn.c - 0.15f * turn.s, 0.3f * turn.c + 0.5f * turn.s};
    case RP_SHELL_STAR:
        return rp_scale((RpVec){turn.s, turn.c}, 0.45f + 1.1f * fabsf((float)(star * 5 % stars) / (float)stars - 0.5f));
    case RP_SHELL_HEART: return (RpVec){0.8f * turn.s, 0.62f * turn.c + 0.6f * sqrtf(fabsf(turn.s)) - 0.3f};
    case RP_SHELL_SPIRAL:
        turn = rp_rot(2 * RP_PI * (star % SPIRAL_ARMS) / SPIRAL_ARMS + 2.2f * share);
        return rp_scale((RpVec){turn.c, turn.s}, 0.12f + 0.88f * share);
    default: {
        /* A sphere, seen from afar. */
        float depth = rp_random_between(random, -1, 1);
        return rp_scale((RpVec){turn.c, turn.s}, sqrtf(1 - depth * depth));
    }
    }
}

typedef struct Shell {
    RpPoint center;
    float radius;
    RpShellPattern pattern;
    int hue;
} Shell;

static RpBurst star_burst(RpRandom *random, const Shell *shell, int star, int stars) {
    static const uint32_t colors[HUES] = {0xff4a66ff, 0xffc030ff, 0x38e8a0ff, 0x48a8ffff, 0xd068ffff, 0xff8438ff};
    bool heart = shell->pattern == RP_SHELL_PEONY && star % 3 == 0, willow = shell->pattern == RP_SHELL_WILLOW;
    return (RpBurst){RP_PARTICLE_STAR,
                     1,
                     shell->center,
                     .velocity =
                         rp_scale(star_of(random, shell->pattern, star, stars), (heart ? 1 : 2.2f) * shell->radius),
                     .size = 0.04f + 0.01f * shell->radius,
                     .life = willow ? 3 : 1.8f,
                     .color = willow ? GOLD : colors[(shell->hue + heart) % HUES]};
}

void rp_particles_shell(RpParticles *particles, RpPoint center, float radius, RpShellPattern pattern) {
    static const RpShellStyle usual = {.crowding = 1, .size = 1, .life = 1, .trails = true};
    const RpShellStyle *style = particles->shell_style.crowding > 0 ? &particles->shell_style : &usual;
    RpRandom *random = &particles->random;
    if (pattern == RP_SHELL_PATTERNS) pattern = rp_random_below(random, RP_SHELL_PATTERNS);
    Shell shell = {center, radius, pattern, rp_random_below(random, HUES)};
    int usual_stars = 70 + 10 * (int)radius, stars = (int)((float)usual_stars * style->crowding + 0.5f);
    int trailed = style->trails ? rp_min_int(stars, MOST_TRAILED * usual_stars) : 0;
    for (int star = 0; star < trailed; star++) {
        RpBurst burst = star_burst(random, &shell, star, trailed);
        burst.size *= style->size;
        burst.life *= style->life;
        rp_particles_burst(particles, &burst);
    }
    if (stars == trailed) return;
    RpSpray *spray = rp_free_spray(particles, RP_SPRAY_OF_STARS, &style->stars);
    int rest = spray->links > 1 ? rp_max_int(stars / spray->links, rp_min_int(stars, usual_stars)) : stars - trailed;
    for (int star = 0; star < rest; star++) {
        RpBurst burst = star_burst(random, &shell, star, rest);
        rp_spray_throw(spray, random, center, burst.velocity, burst.color);
    }
}

void rp_fireworks_show(RpParticles *particles, const RpWorld *world) {
    const RpFirework *firework;
    for (int i = 0; (firework = rp_part(world, RP_PART_FIREWORK, i)); i++) {
        if (!firework->flight) continue;
        RpPoint at = rp_firework_shell(firework, (float)firework->flight);
        bool bursts = firework->flight == RP_SHELL_CLIMB;
        int sparks = bursts ? 30 : firework->flight == 1 ? 14 : 2;
        rp_particles_burst(particles,
                           &(RpBurst){RP_PARTICLE_SPARK, sparks, at, .speed = bursts ? 1.5f * firework->radius : 1.2f,
                                      .size = 0.02f, .life = 0.5f, .color = GOLD});
        if (bursts) rp_particles_shell(particles, at, firework->radius, firework->pattern);
    }
}
