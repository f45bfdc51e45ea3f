/* A painter or two for each kind of part, listed in art.c. Each takes its part's struct. */
#pragma once

#include "render/world/brush.h"

typedef void RpPainter(const RpBrush *brush, const void *part);

RpPainter rp_draw_ragdoll;
RpPainter rp_draw_spaceman;
RpPainter rp_draw_fire;
RpPainter rp_draw_sling_back;
RpPainter rp_draw_sling_front;
RpPainter rp_draw_target;
RpPainter rp_draw_barrel;
RpPainter rp_draw_fan_stream;
RpPainter rp_draw_fan;
RpPainter rp_draw_thruster;
RpPainter rp_draw_pad;
RpPainter rp_draw_bullet;
RpPainter rp_draw_ship, rp_draw_ship_aim;
RpPainter rp_draw_enemy;
RpPainter rp_draw_turret;
RpPainter rp_draw_upgrade;
RpPainter rp_draw_bridge;
RpPainter rp_draw_corner;
RpPainter rp_draw_flock;
RpPainter rp_draw_magnet_field;
RpPainter rp_draw_magnet;
RpPainter rp_draw_emitter;
RpPainter rp_draw_field;
RpPainter rp_draw_firework;
