#include "formats/world/boids.h"

#include "formats/number.h"

enum { KIND, X, Y, VX, VY, NUMBERS };

static bool read_list(RpWorld *world, RpFlock *flock, const RpNode *part, RpError *error) {
    RpNode list = rp_node_field(part, "boids");
    int count = 0;
    if (!list.value) return true;
    if (!rp_node_list(&list, &count, error)) return false;
    if (count > rp_flock_room(world, flock))
        return rp_node_fail(&list, error, "makes more than a world's limit of %d boids", RP_MAX_BOIDS);
    rp_flock_resize(world, flock, count);
    for (int i = 0; i < count; i++) {
        RpNode item = rp_node_item(&list, i), first = rp_node_item(&item, KIND);
        double numbers[NUMBERS];
        int64_t kind = 0;
        if (!rp_node_numbers(&item, NUMBERS, -RP_MAX_POSITION, RP_MAX_POSITION, numbers, error) ||
            !rp_node_integer(&first, 0, RP_LETTER_KINDS - 1, &kind, error))
            return false;
        rp_flock_boids(world, flock)[i] = (RpBoid){.x = (float)numbers[X],
                                                   .y = (float)numbers[Y],
                                                   .vx = (float)numbers[VX],
                                                   .vy = (float)numbers[VY],
                                                   .kind = (uint8_t)kind};
    }
    return true;
}

bool rp_boids_read(RpWorld *world, const RpNode *part, RpError *error) {
    RpPartId newest = {RP_PART_FLOCK, rp_part_count(world, RP_PART_FLOCK) - 1};
    if (read_list(world, rp_part(world, newest.kind, newest.index), part, error)) return true;
    rp_part_remove(world, newest);
    return false;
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
