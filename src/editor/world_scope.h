/* The scope of an editor that may change all of a world, as the Workshop's does. */
#pragma once

#include "editor/editor.h"

extern const RpEditScope rp_world_scope;
