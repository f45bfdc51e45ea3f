#include "floats.h"

static void add_member(Rig rig, Crowd crowd, int index) {
    float w = (float)crowd.width, h = (float)crowd.height;
    const RpVec corners[] = {{-w / 2, -h / 3}, {w / 2, -h / 3}, {0, 2 * h / 3}};
    RpShapeDef shape = crowd.shape == RP_BOX      ? rp_box_def(w, h)
                       : crowd.shape == RP_CIRCLE ? rp_circle_def(w / 2)
                       : crowd.shape == RP_CAPSULE
                           ? rp_capsule_def((RpVec){(h - w) / 2, 0}, (RpVec){(w - h) / 2, 0}, h / 2)
                           : rp_polygon_def(corners, RP_COUNT(corners));
    shape.spec.density = (float)crowd.density, shape.spec.friction = 0.55f;
    int across = (int)(crowd.tank / (crowd.width + 0.3)), row = index / across;
    double x = (index % across + 0.5) * crowd.tank / across + 0.03 * (row % 2);
    double y = crowd.depth + 0.85 * crowd.height + row * (crowd.height + 0.2);
    RpBodyId id = add_body(rig, RP_DYNAMIC, x, y, &shape, 1);
    rp_body_set_pose(rig.world->physics, id, at(rig, x, y), 0.1 * (index % 4));
}

double assert_crowd_settles(Crowd crowd, RpPoint origin, double most_seconds) {
    Rig rig = rig_at(origin);
    rig.world->liquid->drop_size = (float)crowd.drop_size;
    allow_sleep(rig);
    add_tank(rig, crowd.tank);
    for (int i = 0; i < crowd.count; i++) add_member(rig, crowd, i);
    pour(rig, RP_LIQUID_WATER, 0, 0, crowd.tank, crowd.depth);
    int seconds = 0;
    for (; rig.world->liquid->first_awake < drop_count(rig); seconds++) {
        if (seconds >= most_seconds)
            fail_msg("%d bodies %g m wide keep the water at %.3f m/s", crowd.count, crowd.width, rms_speed(rig));
        run_for(rig, 1);
    }
    rig_end(rig);
    return seconds;
}
