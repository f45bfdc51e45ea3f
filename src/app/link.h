/* Links that start what is being played, for a browser. */
#pragma once

#include "app/host.h"
#include "app/session.h"

/* `link` starts all zero, and is to be freed even on failure. */
bool rp_link_make(const RpSession *session, RpLink *link, RpError *error);
void rp_link_free(RpLink *link);
