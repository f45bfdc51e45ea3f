/* Scripted input: a JSON list of what a player's hands do, and at which step. */
#pragma once

#include "play/scene.h"

/* Scripts may press this in any scene, besides the scene's actions. */
#define RP_RESTART_ACTION "restart"

/* Appends the script's commands, in step order. Every error starts with the path. */
bool rp_script_load(const char *path, const RpScene *scene, RpCommands *commands, RpError *error);
