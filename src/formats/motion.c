#include "formats/motion.h"

#include "formats/csv.h"
#include "formats/number.h"
#include "world/liquids.h"

void rp_motion_header(RpBytes *csv) { rp_bytes_add_text(csv, "time,body,x,y,angle,vx,vy,spin\n"); }

void rp_motion_rows(RpBytes *csv, const RpWorld *world, int64_t step) {
    RpBodyIds ids = {0};
    rp_world_list_bodies(world, &ids);
    for (int i = 0; i < ids.count; i++) {
        const RpBody *body = rp_body(world->physics, ids.items[i]);
        const char *name = body && body->spec.type != RP_STATIC ? rp_world_name(world, ids.items[i]) : NULL;
        if (!name) continue;
        rp_csv_double(csv, (double)step / RP_STEPS_PER_SECOND);
        rp_csv_text(csv, name);
        rp_csv_double(csv, body->position.x);
        rp_csv_double(csv, body->position.y);
        rp_csv_double(csv, body->angle);
        rp_csv_float(csv, body->velocity.x);
        rp_csv_float(csv, body->velocity.y);
        rp_csv_float(csv, body->spin);
        rp_csv_end_row(csv);
    }
    rp_array_free(&ids);
}

void rp_drops_header(RpBytes *csv) { rp_bytes_add_text(csv, "time,x,y,vx,vy,type,pressure\n"); }

void rp_drops_rows(RpBytes *csv, const RpWorld *world, int64_t step) {
    const RpLiquid *liquid = world->liquid;
    RpNumberText time = rp_double_text((double)step / RP_STEPS_PER_SECOND);
    for (const RpDrop *drop = liquid->drops.items; drop < liquid->drops.items + liquid->drops.count; drop++) {
        rp_bytes_add_text(csv, time.text);
        rp_csv_rounded(csv, drop->position.x);
        rp_csv_rounded(csv, drop->position.y);
        rp_csv_rounded(csv, drop->velocity.x);
        rp_csv_rounded(csv, drop->velocity.y);
        rp_csv_text(csv, rp_liquid_type_names[rp_drop_kind(liquid, drop)->type]);
        rp_csv_rounded(csv, drop->pressure);
        rp_csv_end_row(csv);
    }
}
