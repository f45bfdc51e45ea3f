#include "scenes/table.h"

#include "formats/text.h"
#include "parts/sling/sling.h"
#include "scenes/charges/charges.h"
#include "scenes/launcher/launcher.h"
#include "scenes/lessons/lessons.h"
#include "scenes/letters/letters.h"
#include "scenes/murmuration/murmuration.h"
#include "scenes/particles/particles.h"
#include "scenes/planet/planet.h"
#include "scenes/puzzles/puzzles.h"
#include "scenes/ricochet/ricochet.h"
#include "scenes/viewer/viewer.h"
#include "scenes/workshop/workshop.h"

#include <string.h>

static const RpScene *const scenes[] = {
    &rp_launcher_scene, &rp_workshop_scene, &rp_puzzles_scene,     &rp_letters_scene,   &rp_ricochet_scene,
    &rp_planet_scene,   &rp_charges_scene,  &rp_murmuration_scene, &rp_particles_scene, &rp_lessons_scene,
};

int rp_scene_count(void) { return RP_COUNT(scenes); }

const RpScene *rp_scene_at(int index) { return scenes[index]; }

const RpScene *rp_scene_named(const char *name) {
    for (int i = 0; i < RP_COUNT(scenes); i++)
        if (rp_text_same_word(scenes[i]->name, name)) return scenes[i];
    return NULL;
}

const RpScene *rp_scene_for_file(const char *path) {
    RpFileKind kind = rp_file_kind(path);
    for (int i = 0; kind != RP_FILE_WORLD && i < RP_COUNT(scenes); i++)
        if (scenes[i]->file_kind == kind) return scenes[i];
    return rp_scene_for_files();
}

const RpScene *rp_scene_for_files(void) { return &rp_viewer_scene; }

const RpScene *rp_scene_for_world(const RpWorld *world) {
    if (rp_world_is_puzzle(world)) return &rp_puzzles_scene;
    return rp_world_is_level(world) ? &rp_launcher_scene : &rp_viewer_scene;
}
