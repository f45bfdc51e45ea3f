#include "scenes/viewer/viewer.h"

#include "formats/world_file.h"
#include "scenes/grab.h"

static bool start(RpPlay *play, RpError *error) { return rp_world_load(play->world, play->setup.file, error); }

static void draw(RpView *view, const RpPlay *play) { rp_grab_draw(view, play); }

const RpScene rp_viewer_scene = {
    .name = "viewer",
    .title = "World",
    .start = start,
    .apply = rp_grab_apply,
    .draw = draw,
};
