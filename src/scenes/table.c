#include "formats/text.h"
#include "play/scene.h"
#include "scenes/charges/charges.h"
#include "scenes/launcher/launcher.h"
#include "scenes/letters/letters.h"
#include "scenes/murmuration/murmuration.h"
#include "scenes/particles/particles.h"
#include "scenes/planet/planet.h"
#include "scenes/ricochet/ricochet.h"
#include "scenes/viewer/viewer.h"
#include "scenes/workshop/workshop.h"

#include <string.h>

static const RpScene *const scenes[] = {
    &rp_launcher_scene, &rp_workshop_scene, &rp_letters_scene,     &rp_ricochet_scene,
    &rp_planet_scene,   &rp_charges_scene,  &rp_murmuration_scene, &rp_particles_scene,
};

static const RpAction common_actions[RP_COMMON_ACTIONS] = {
    {.name = "primary", .key = "Click"}, {.name = "secondary", .key = "Right-click"},
    {.name = "left", .key = "Left"},     {.name = "right", .key = "Right"},
    {.name = "up", .key = "Up"},         {.name = "down", .key = "Down"},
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
    bool is_level = rp_part_count(world, RP_PART_SLING) > 0 && rp_part_count(world, RP_PART_TARGET) > 0;
    return is_level ? &rp_launcher_scene : &rp_viewer_scene;
}

int rp_action_count(const RpScene *scene) { return RP_COMMON_ACTIONS + scene->action_count; }

RpAction rp_action(const RpScene *scene, int action) {
    if (action >= RP_COMMON_ACTIONS) return scene->actions[action - RP_COMMON_ACTIONS];
    RpAction common = common_actions[action];
    common.about = scene->common[action];
    return common;
}
