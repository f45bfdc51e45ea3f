#include "render/world/brush.h"

static void draw_particle(RpDrawList *list, const RpCamera *camera, RpParticleKind kind, const RpParticleLook *look) {
    RpVec at = rp_camera_to_screen(camera, look->position);
    float radius = rp_camera_length(camera, look->radius);
    RpColor color = rp_world_color(look->color);
    if (kind == RP_PARTICLE_SPLINTER || kind == RP_PARTICLE_CONFETTI) {
        RpFrame frame = {at, {radius * cosf(look->angle), -radius * sinf(look->angle)}};
        /* A scrap of paper shows now its face and now its edge. */
        float width = kind == RP_PARTICLE_CONFETTI ? 0.15f + 0.55f * fabsf(sinf(2.3f * look->angle)) : 0.45f;
        RpVec corners[] = {rp_frame_at(frame, -1, -width), rp_frame_at(frame, 1.2f, -width),
                           rp_frame_at(frame, kind == RP_PARTICLE_CONFETTI ? 1.2f : -0.4f, width),
                           rp_frame_at(frame, -1, width)};
        rp_draw_polygon(list, corners, kind == RP_PARTICLE_CONFETTI ? 4 : 3, color);
    } else if (kind == RP_PARTICLE_FUME) {
        rp_draw_soft_ellipse(list, at, (RpVec){radius, radius}, color);
    } else if (kind == RP_PARTICLE_SPARK) {
        RpVec tail = rp_add_scaled(at, rp_camera_offset(camera, look->velocity), -0.035f);
        rp_draw_line(list, tail, at, rp_max(2 * radius, 1.5f), color);
    } else {
        /* Flat puffs suit the toy look, and cost far less than soft ones. Added light would vanish against the sky. */
        rp_draw_circle(list, at, radius, color);
    }
}

/* All the hot hearts go over all the rims, so that many flames run together into one fire. */
static void draw_hearts(RpDrawList *list, const RpCamera *camera, const RpParticles *particles, float blend) {
    const RpParticlePool *flames = &particles->pools[RP_PARTICLE_FLAME];
    for (int heat = 1; heat <= 2; heat++)
        for (int i = 0; i < flames->count; i++) {
            RpParticleLook look = rp_particle_look(particles, RP_PARTICLE_FLAME, i, blend);
            float share = 1 - (float)heat * (0.18f + 0.4f * flames->age[i]);
            RpColor color = rp_fade(heat == 1 ? RP_YELLOW : RP_PAPER, (float)(look.color & 0xff) / 255);
            if (share > 0)
                rp_draw_circle(list, rp_camera_to_screen(camera, look.position),
                               rp_camera_length(camera, share * look.radius), color);
        }
}

/* Solid puffs, lit from above, that dwindle rather than fade. As with flames, each tone goes over all of the last. */
static void draw_smoke(RpDrawList *list, const RpCamera *camera, const RpParticles *particles, float blend) {
    const RpParticlePool *smoke = &particles->pools[RP_PARTICLE_SMOKE];
    int tones = list->detail == RP_DETAIL_LOW ? 2 : 3;
    for (int tone = 0; tone < tones; tone++)
        for (int i = 0; i < smoke->count; i++) {
            RpParticleLook look = rp_particle_look(particles, RP_PARTICLE_SMOKE, i, blend);
            float left = (float)(look.color & 0xff) / (float)(smoke->color[i] & 0xff);
            float radius = rp_camera_length(camera, look.radius) * left, inset = 0.12f * (float)(tone * tone) * radius;
            RpVec at = rp_add_scaled(rp_camera_to_screen(camera, look.position), (RpVec){-0.4f, -0.6f}, inset);
            RpColor color = rp_lighten(rp_world_color(look.color | 0xff), 0.9f * (1 - left * left));
            rp_draw_circle(list, at, radius - inset,
                           tone ? rp_lighten(color, 0.14f * (float)(tone - 1)) : rp_darken(color, 0.3f));
        }
}

static void draw_light(RpDrawList *list, const RpCamera *camera, RpParticleKind kind, const RpParticleLook *look,
                       float age) {
    RpVec at = rp_camera_to_screen(camera, look->position), velocity = rp_camera_offset(camera, look->velocity);
    float radius = rp_camera_length(camera, look->radius);
    RpColor color = rp_world_color(look->color);
    if (kind == RP_PARTICLE_STAR) {
        /* Drag has been slowing it and gravity bending its way, so its trail runs back along a curve. */
        float back = rp_min(1.5f * age, 0.45f), sag = rp_camera_length(camera, 2.2f) * back * back;
        RpVec trail[] = {rp_add(rp_add_scaled(at, velocity, -1.3f * back), (RpVec){0, sag / 2}),
                         rp_add_scaled(at, velocity, -0.55f * back), at};
        rp_draw_trail(list, trail, RP_COUNT(trail), rp_max(1.3f * radius, 1), rp_fade(color, 0), color);
        if (list->detail != RP_DETAIL_LOW)
            rp_draw_soft_ellipse(list, at, (RpVec){5 * radius, 5 * radius}, rp_fade(color, 0.35f));
        rp_draw_circle(list, at, radius, rp_lighten(color, 0.6f));
    } else if (kind == RP_PARTICLE_EMBER) {
        at.x += 6 * radius * age * sinf(look->angle);
        rp_draw_trail(list, (RpVec[]){rp_add_scaled(at, velocity, -0.09f), at}, 2, 1.3f * radius, rp_fade(color, 0),
                      color);
        rp_draw_circle(list, at, 0.7f * radius, color);
    } else {
        RpColor cooled = rp_color_mix(color, color & RP_RGBA(0xffff00, 255), 5 * age);
        cooled = rp_color_mix(cooled, cooled & RP_RGBA(0xff0000, 255), 0.25f + 1.1f * age);
        rp_draw_soft_ellipse(list, at, (RpVec){1.3f * radius, 2 * radius}, cooled);
    }
}

/* What is born bright swells in instead, and stays dimmer. A blast's flames all lie on one spot, so they start slowest.
 */
static uint32_t softened(uint32_t color, RpParticleKind kind, float age) {
    float share = kind == RP_PARTICLE_FLAME || kind == RP_PARTICLE_SPARK ? rp_min(4 * age * age, 0.5f)
                  : kind >= RP_PARTICLE_BLAZE                            ? rp_min(2 * age, 0.5f)
                  : kind == RP_PARTICLE_SMOKE                            ? rp_min(4 * age, 1)
                                                                         : 1;
    return (color & ~0xffu) | (uint32_t)((float)(color & 0xff) * share);
}

void rp_draw_particle_kind(RpDrawList *list, const RpCamera *camera, const RpParticles *particles, RpParticleKind kind,
                           float blend) {
    /* Solid smoke would flash on a dark ground, and be a white blot where particles are added as light. */
    if (kind == RP_PARTICLE_SMOKE && !list->reduces_flashing && list->pen.blend != RP_BLEND_ADD) {
        draw_smoke(list, camera, particles, blend);
        return;
    }
    bool hazy = kind == RP_PARTICLE_SMOKE || kind == RP_PARTICLE_DUST || kind == RP_PARTICLE_FUME,
         shines = kind >= RP_PARTICLE_BLAZE;
    const RpParticlePool *pool = &particles->pools[kind];
    int count = hazy && list->detail == RP_DETAIL_LOW ? rp_min_int(pool->count, 40) : pool->count;
    if (!count) return;
    /* Stars that were added would vanish against a daylit sky. */
    RpBlend before = rp_draw_blend(list, shines && kind != RP_PARTICLE_STAR ? RP_BLEND_ADD : list->pen.blend);
    for (int i = 0; i < count; i++) {
        RpParticleLook look = rp_particle_look(particles, kind, i, blend);
        if (list->reduces_flashing) look.color = softened(look.color, kind, pool->age[i]);
        if (shines)
            draw_light(list, camera, kind, &look, pool->age[i]);
        else
            draw_particle(list, camera, kind, &look);
    }
    if (kind == RP_PARTICLE_FLAME && !list->reduces_flashing) draw_hearts(list, camera, particles, blend);
    rp_draw_blend(list, before);
}

void rp_draw_particles(RpDrawList *list, const RpCamera *camera, const RpParticles *particles, float blend) {
    rp_draw_sprays(list, camera, particles, blend);
    for (RpParticleKind kind = 0; kind < RP_PARTICLE_KINDS; kind++)
        rp_draw_particle_kind(list, camera, particles, kind, blend);
}
