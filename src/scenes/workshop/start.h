/* Keeps the start that a world runs again from in step with its edits. */
#pragma once

#include "play/play.h"

/* In place of rp_edits_apply. An edit that does not depend on where things have got to is made to the start too. After
 * any other, the world as it then is becomes the start. */
void rp_edit_world_and_start(RpPlay *play, const RpCommand *command);
