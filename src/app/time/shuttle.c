#include "app/time/shuttle.h"

#define SEEKING_SECONDS 0.05 /* in one frame; a longer seek goes on in the next */
#define FIRST_RATE 1.0f      /* of a rewind, in seconds a second */
#define LAST_RATE 6.0f
#define QUICKENING 1.0f /* of that rate, each second that it is held */
#define MOMENT RP_STEPS_PER_SECOND

void rp_shuttle_seek(RpShuttle *shuttle, int32_t step) {
    shuttle->place = step;
    shuttle->seeking = true;
}

/* The last restart, unless that was only a moment ago. Letting go beyond it would drop the level in play. */
static int32_t backstop_of(const RpHistory *history) {
    for (int i = history->head.applied - 1; i >= 0; i--) {
        const RpCommand *command = &history->commands.items[i];
        if (command->type == RP_COMMAND_RESTART && command->step < history->head.now - MOMENT) return command->step;
    }
    return 0;
}

static void rewind_by(RpShuttle *shuttle, const RpSession *session, double seconds, double speed) {
    if (!shuttle->rewinding) {
        shuttle->was_live = !rp_session_is_replaying(session);
        shuttle->held_for = 0;
        shuttle->backstop = backstop_of(&session->history);
        shuttle->place = session->history.head.now - 1;
    } else {
        shuttle->held_for += (float)seconds;
        shuttle->place -=
            seconds * RP_STEPS_PER_SECOND * speed * rp_min(FIRST_RATE + QUICKENING * shuttle->held_for, LAST_RATE);
    }
    shuttle->place = fmax(shuttle->place, shuttle->backstop);
    shuttle->seeking = true;
}

bool rp_shuttle_update(RpShuttle *shuttle, RpSession *session, RpWorkers *workers, double seconds, double speed,
                       bool plays_on) {
    bool held = shuttle->key_held || shuttle->button_held;
    if (held) rewind_by(shuttle, session, seconds, speed);
    if (!held && shuttle->rewinding && shuttle->was_live && plays_on) {
        rp_session_take_over(session);
        shuttle->seeking = false;
    }
    shuttle->rewinding = held;
    if (!shuttle->seeking) return shuttle->scrubbing;
    double step = ceil(shuttle->place);
    shuttle->seeking = !rp_session_seek(session, (int32_t)step, workers, SEEKING_SECONDS);
    session->view.blend = (float)(1 - (step - shuttle->place));
    return true;
}
