/* All the scenes. */
#pragma once

#include "play/scene.h"

/* In the picker's order. */
int rp_scene_count(void);
const RpScene *rp_scene_at(int index);
/* NULL if there is none. */
const RpScene *rp_scene_named(const char *name);
/* The scene that opens this kind of file, or else the one for world files. */
const RpScene *rp_scene_for_file(const char *path);
/* The scene that opens world files, and the one that suits a world which it has loaded: a level is played, not just
 * seen. */
const RpScene *rp_scene_for_files(void);
const RpScene *rp_scene_for_world(const RpWorld *world);
