/* A Workshop with no window, worked by the commands that a player gives. */
#pragma once

#include "check.h"

#include "app/session.h"
#include "editor/panels.h"
#include "scenes/workshop/view.h"

RpSession *open_workshop(const char *example);
void act(RpSession *session, int action);
void take(RpSession *session, int tool);
void drag_through(RpSession *session, const RpPoint *points, int count);
void drag(RpSession *session, int tool, double x, double y, double to_x, double to_y);
void click(RpSession *session, int tool, double x, double y);
/* As the inspector does. */
void set(RpSession *session, const char *path, int index, double value);
void run(RpSession *session, int steps);

static inline RpEditor *editor_of(const RpSession *session) { return &((RpWorkshopView *)session->view.state)->editor; }
static inline const RpSelection *selection_of(const RpSession *session) { return rp_selection(&session->play); }
const RpBody *body_at(const RpSession *session, double x, double y);
const RpBody *named(const RpSession *session, const char *name);
int joint_count(const RpSession *session);
void assert_loads_again(const RpWorld *world);

/* One edit of any kind, or a few steps. */
void edit_at_random(RpSession *session, RpRandom *random);
/* Holds that undoing all gives the first hash, redoing all the last, and history the same; and that the world saves. */
void check_edits(uint64_t seed, int count, size_t budget);
