#include "draw/world/brush.h"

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

void rp_draw_particles(RpDrawList *list, const RpCamera *camera, const RpParticles *particles, float blend) {
    for (RpParticleKind kind = 0; kind < RP_PARTICLE_KINDS; kind++) {
        bool sparse = list->detail == RP_DETAIL_LOW && (kind == RP_PARTICLE_SMOKE || kind == RP_PARTICLE_DUST);
        int count = particles->pools[kind].count;
        for (int i = 0; i < (sparse ? rp_min_int(count, 40) : count); i++) {
            RpParticleLook look = rp_particle_look(particles, kind, i, blend);
            draw_particle(list, camera, kind, &look);
        }
        if (kind == RP_PARTICLE_FLAME) draw_hearts(list, camera, particles, blend);
    }
}
