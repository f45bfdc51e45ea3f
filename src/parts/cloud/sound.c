#include "audio/part_sound.h"
#include "parts/cloud/cloud.h"

/* From the part of the rain that is nearest to the middle of the screen. */
static void hear(RpListener *listener, const RpWorld *world) {
    RpPoint middle = rp_listener_point_across(listener, 0);
    const RpCloud *cloud;
    for (int i = 0; (cloud = rp_part(world, RP_PART_CLOUD, i)); i++) {
        RpBox rain = {rp_moved(cloud->position, (RpVec){-cloud->width / 2, -cloud->reach}),
                      rp_moved(cloud->position, (RpVec){cloud->width / 2, 0})};
        if (rp_cloud_is_raining(world, cloud))
            rp_listener_cue(listener, rp_cue_at(RP_CUE_SPRAY, rp_box_nearest(rain, middle), 0.7f, 0.3f));
    }
}

const RpPartSound rp_cloud_sound = {.hear = hear};
