#include "formats/world/boids.h"

#include "formats/number.h"

enum { KIND, X, Y, VX, VY, NUMBERS };

static bool read_boid(const RpNode *list, int index, RpBoid *boid, RpError *error) {
    RpNode item = rp_node_item(list, index), first = rp_node_item(&item, KIND);
    double numbers[NUMBERS];
    int64_t kind = 0;
    if (!rp_node_numbers(&item, NUMBERS, -RP_MAX_POSITION, RP_MAX_POSITION, numbers, error) ||
        !rp_node_integer(&first, 0, RP_LETTER_KINDS - 1, &kind, error))
        return false;
    *boid = (RpBoid){.x = (float)numbers[X],
                     .y = (float)numbers[Y],
                     .vx = (float)numbers[VX],
                     .vy = (float)numbers[VY],
                     .kind = (uint8_t)kind};
    return true;
}

bool rp_boids_check(const RpWorld *world, const RpNode *part, RpError *error) {
    RpNode list = rp_node_optional(part, "boids");
    int count = 0;
    if (list.value && !rp_node_list(&list, &count, error)) return false;
    if (count > RP_MAX_BOIDS - world->boids.count)
        return rp_node_fail(&list, error, "makes more than a world's limit of %d boids", RP_MAX_BOIDS);
    RpBoid boid;
    for (int i = 0; i < count; i++)
        if (!read_boid(&list, i, &boid, error)) return false;
    return true;
}

void rp_boids_read(RpWorld *world, RpFlock *flock, const RpNode *part) {
    RpNode list = rp_node_optional(part, "boids");
    if (!list.value) return;
    RpError none;
    rp_flock_resize(world, flock, (int)json_array_size(list.value));
    for (int i = 0; i < flock->held; i++) read_boid(&list, i, &rp_flock_boids(world, flock)[i], &none);
}

void rp_boids_write(RpRecordWriter *writer, const RpFlock *flock) {
    const RpBoid *boids = rp_flock_boids(writer->world, flock);
    rp_record_write_key(writer, "boids");
    rp_bytes_add_text(writer->text, "[");
    for (int i = 0; i < flock->held; i++)
        rp_bytes_add_format(writer->text, "%s\n      [%d, %s, %s, %s, %s]", i ? "," : "", boids[i].kind,
                            rp_float_text(boids[i].x).text, rp_float_text(boids[i].y).text,
                            rp_float_text(boids[i].vx).text, rp_float_text(boids[i].vy).text);
    rp_bytes_add_text(writer->text, "]");
}
