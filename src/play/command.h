/* The only input to a play: whatever a player, a script, a widget or a replay does is one of these. */
#pragma once

#include "base/array.h"
#include "base/vec.h"

#define RP_MAX_PLAYERS 2

enum {
    RP_ACTION_BACK = -1, /* never reaches a play */
    RP_ACTION_PRIMARY,   /* the mouse buttons */
    RP_ACTION_SECONDARY,
    RP_ACTION_LEFT, /* the arrows, or WASD */
    RP_ACTION_RIGHT,
    RP_ACTION_UP,
    RP_ACTION_DOWN,
    RP_COMMON_ACTIONS
};

enum { RP_LEFT_STICK, RP_RIGHT_STICK, RP_STICKS };

/* An `id` is a place in one of the scene's tables. Files hold its name, so the tables can change freely. */
typedef enum {
    RP_COMMAND_POINT,     /* the pointer is now at `point`, in the world */
    RP_COMMAND_PRESS,     /* action `id` went down, never twice running; `value` is a fingertip's reach in metres */
    RP_COMMAND_RELEASE,   /* and up */
    RP_COMMAND_CANCEL,    /* the player's hands left the controls: nothing is held, and a drag ends without effect */
    RP_COMMAND_TILT,      /* stick `id` is now at `point`, with y up; `value` is 1 if it has just left its centre */
    RP_COMMAND_SET,       /* knob `id` is now `value`, held to its range */
    RP_COMMAND_DO,        /* the scene's own command `id`, which may use every argument */
    RP_COMMAND_RESTART,   /* starts again, with option `id` (if any) set to `value`, or unset by NaN; never reaches
                             `apply` */
    RP_COMMAND_TAKE_OVER, /* the play stops following its record; never reaches `apply` or a file */
    /* These are the session's own, and reach neither a play nor its history. */
    RP_COMMAND_MARK, /* what follows can be undone, as one with the last if that had the same `value`, other than 0 */
    RP_COMMAND_UNDO,
    RP_COMMAND_REDO,
} RpCommandType;

/* The `id` of a mark: whether what follows is worth an autosave. */
enum { RP_MARK_WORK, RP_MARK_PLAY };

typedef struct RpCommand {
    RpCommandType type;
    int32_t id;
    int32_t player; /* from 0 */
    int32_t step;   /* before which it acts; stamped as it enters */
    RpPoint point;
    double value;
    /* The payload, of any size. Both may be NULL. They are borrowed, unless the command is in a list. */
    const char *text; /* UTF-8 */
    const RpPoint *points;
    int32_t point_count;
} RpCommand;

/* It owns the payloads of its commands. All zero is an empty one. */
typedef RP_ARRAY(RpCommand) RpCommands;

/* Copies the payload. */
void rp_commands_add(RpCommands *commands, RpCommand command);
/* Keeps the first `count`. */
void rp_commands_cut(RpCommands *commands, int count);
void rp_commands_free(RpCommands *commands);

/* Of the pointer or a stick. These come at almost every step, and do nothing that cannot wait to be seen after it. */
static inline bool rp_command_is_motion(const RpCommand *command) {
    return command->type == RP_COMMAND_POINT || command->type == RP_COMMAND_TILT;
}

static inline RpCommand rp_command_point(RpPoint to) { return (RpCommand){.type = RP_COMMAND_POINT, .point = to}; }
static inline RpCommand rp_command_press(int action) { return (RpCommand){.type = RP_COMMAND_PRESS, .id = action}; }
static inline RpCommand rp_command_release(int action) { return (RpCommand){.type = RP_COMMAND_RELEASE, .id = action}; }
static inline RpCommand rp_command_set(int knob, double value) {
    return (RpCommand){.type = RP_COMMAND_SET, .id = knob, .value = value};
}
static inline RpCommand rp_command_do(int id, RpPoint point, double value) {
    return (RpCommand){.type = RP_COMMAND_DO, .id = id, .point = point, .value = value};
}
static inline RpCommand rp_command_restart(int option, double value) {
    return (RpCommand){.type = RP_COMMAND_RESTART, .id = option, .value = value};
}
static inline RpCommand rp_command_mark(int id, double gesture) {
    return (RpCommand){.type = RP_COMMAND_MARK, .id = id, .value = gesture};
}
