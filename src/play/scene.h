/* A scene is rules and a look over plain data. Adding one takes a folder, and a line in scenes/table.c.
 *
 * What is simulated (RpPlay) changes only through `apply` and `step`, so a copy of it and the commands since are the
 * whole game. What is only seen (RpView) reads the play, and can change it only by sending commands.
 * Every function but `start` and `draw` may be NULL. */
#pragma once

#include "formats/file_kind.h"
#include "play/goal.h"
#include "play/pad_layout.h"
#include "play/play.h"
#include "play/report.h"
#include "play/view.h"
#include "ui/input.h"
#include "world/keys.h"

/* Something that a player can do, by a key or a script. */
typedef struct RpAction {
    const char *name;       /* in scripts and `rumpus list`: "tuck" */
    const char *key;        /* its usual one or two, by label: "T", "Ctrl+Z", "Delete or Backspace"; NULL for none */
    const char *about;      /* on the help screen: "Tuck into a ball" */
    bool by_position;       /* it steers, so its keys go by position as movement does */
    const char *keywords;   /* more words by which a search finds it; may be NULL */
    RpProperties options;   /* that a script may give with its press: see play/action_options.h */
    const char *second_key; /* the second player's, if two can play and each has this action */
} RpAction;

/* What is about to happen to a player's work. */
typedef enum {
    RP_LOSS_NONE,   /* time is only moved */
    RP_LOSS_REWIND, /* play goes on from before some of it was made */
    RP_LOSS_RESTART,
    RP_LOSS_LEAVE,
} RpLoss;

typedef RP_ARRAY(RpObject) RpObjects;

struct RpScene {
    const char *name;  /* on the command line */
    const char *title; /* in the picker and the window's title */
    const char *about; /* a line of at most 70 letters */
    uint32_t accent;   /* 0xRRGGBB, for its card in the picker */
    bool has_depth;    /* it is seen in perspective, so the camera and the instruments mean nothing in it */
    bool is_seeded; /* it has no levels, and the seed lays out its world: the daily challenge and ghosts go by that */

    RpFileKind file_kind;        /* that it opens, if that is not worlds */
    RpSchema options;            /* what it can be started with, each a single number, switch or choice */
    const char *pack;            /* of its levels, or NULL. With one, its first option is RP_LEVEL_OPTION */
    RpProperties knobs;          /* likewise, what can be set while it runs; they are fields of its state */
    const char *const *commands; /* the names of its own, for RP_COMMAND_DO; ends with NULL */
    /* What the common actions do here, for the help screen. One that is NULL is not used: then, for the secondary
     * button and the arrows, it pans the camera. */
    const char *common[RP_COMMON_ACTIONS];
    const char *right_click; /* likewise, where that button pans, what its view does with one that is no drag */
    /* Its own, numbered from RP_COMMON_ACTIONS. The game keeps the keys in app/input/shortcuts.c for itself. */
    const RpAction *actions;
    RpAction (*action_at)(int index); /* in place of that table, where they come from others */
    int action_count;
    bool works_machines; /* it runs anyone's world, so after its own it has an action for each key of world/keys.h */
    int spare_keys;      /* the first of two that work machines as the arrows do; 0 if it has none */
    /* How many share the keyboard. Of two, the second has his own movement keys. */
    int (*players)(const RpPlay *play);
    const RpPadLayout *pad_layout; /* may be NULL */
    bool undoes;                   /* its view marks edits, so a restart can be undone too */

    /* Simulated. `play->state` is `state_size` bytes. They are copied and hashed by `state_table`, or whole if that is
     * empty. */
    size_t state_size;
    RpStateTable state_table;
    /* What a replay records of its state, besides the knobs: all that its view, its report and its rules' future read.
     */
    RpProperties recorded;
    /* Likewise, if its state has boids. */
    RpBoids *(*boids)(const RpPlay *play);
    /* Likewise, if it has an editor. Each replaces what the other had. */
    void (*list_selected)(const RpPlay *play, RpObjects *objects);
    void (*select)(RpPlay *play, const RpObjects *objects);
    /* Whether a play that was read from a record has all that its view and its rules take for granted. */
    bool (*is_playable)(const RpPlay *play);
    /* Fills an empty world and a zeroed state, as `play->setup` asks. */
    bool (*start)(RpPlay *play, RpError *error);
    /* Between steps, also while paused. `play->controls` already shows the command. */
    void (*apply)(RpPlay *play, const RpCommand *command);
    /* While it says so, a step only counts: neither the world nor the three hooks below take it. */
    bool (*stands_still)(const RpPlay *play);
    void (*before_step)(RpPlay *play);
    /* Just after the world's own step, for what is worth sharing among workers. `workers` may be NULL. It also
     * runs while a record is followed, so it must leave the bodies and the parts alone. */
    void (*step)(RpPlay *play, RpWorkers *workers);
    void (*after_step)(RpPlay *play);
    /* For a game: how it stands. Its records and its tunes for winning and losing follow from this. */
    RpGoal (*goal)(const RpPlay *play);
    /* Adds the members of the report's "scene". */
    void (*report)(const RpPlay *play, RpReport *report);
    /* And then those that are only seen, such as a count of particles. */
    void (*report_view)(const RpView *view, RpReport *report);
    /* What is being played, as a file of the kind that it opens, for `--save` with that kind's extension. */
    void (*write_file)(const RpPlay *play, RpBytes *text);
    /* Takes such a text back into its state alone, where `recorded` cannot hold it. Reading changes `text`. */
    bool (*read_file)(RpPlay *play, RpBytes *text);
    /* Adds commands that start the present run from a fresh start, if it needs no others. A saved replay or GIF then
     * shows all of that run, and nothing before it. */
    void (*rerun)(const RpPlay *play, RpCommands *commands);
    /* Plays the picker's preview: called before each step, to add what a player would do. */
    void (*demo)(const RpPlay *play, RpCommands *commands);

    /* Seen. `view->state` is `view_size` bytes, zeroed once and kept across restarts. `view_table` names the arrays in
     * it, which are freed with it. */
    size_t view_size;
    RpStateTable view_table;
    /* After each start and restart: set the focus and forget the last play. */
    void (*open)(RpView *view, const RpPlay *play);
    /* Sees each press first, real or scripted. True keeps it from the play: for panels, and what is only shown. It is
     * also offered RP_ACTION_BACK, which leaves the scene unless it is taken. */
    bool (*intercept)(RpView *view, const RpPlay *play, int action);
    /* After the play has had a command: for turning gestures into edits. Replays have the edits, and skip this. */
    void (*hear)(RpView *view, const RpPlay *play, const RpCommand *command);
    /* The player has pressed play, and there is no recorded future for it to follow. */
    void (*resume)(RpView *view, const RpPlay *play);
    /* Sees the window's input that no widget took, for what actions cannot say. True keeps it from all else. */
    bool (*input)(RpView *view, const RpPlay *play, const RpInput *input);
    /* Before anything replaces or removes what the player has made, and before time is moved. It must leave that work
     * within reach, and say how. False, if it could not, holds the player back from leaving. */
    bool (*keep_work)(RpView *view, const RpPlay *play, RpLoss loss);
    /* Just before the view is freed. */
    void (*close)(RpView *view, const RpPlay *play);
    /* After each step: follow with the camera, shake, lay trails. */
    void (*watch)(RpView *view, const RpPlay *play);
    /* After a jump in time, and before the one `watch` that follows it: forget trails and the like. */
    void (*jump)(RpView *view, const RpPlay *play);
    /* Each frame: the backdrop and the world, over the camera's viewport, which in the picker is a card. */
    void (*draw)(RpView *view, const RpPlay *play);
    /* Then, faintly, what the player controls in a play of their best run. By default, its ragdolls, spacemen and
     * ships. */
    void (*draw_ghost)(RpView *view, const RpPlay *ghost);
    /* Then, except in the picker: scores, panels, widgets and rp_view_hint. The game has the bottom RP_HINT_BAR of the
     * window, and RP_CORNER_BAR at the left of the top, for its own. */
    void (*overlay)(RpView *view, const RpPlay *play);
};

static inline bool rp_play_stands_still(const RpPlay *play) {
    return play->scene->stands_still && play->scene->stands_still(play);
}
static inline bool rp_is_for_two(const RpPlay *play) { return play->scene->players && play->scene->players(play) > 1; }

/* Actions run from 0 to below rp_action_count, the common ones first. */
static inline int rp_machine_action(const RpScene *scene, RpTrigger key) {
    return RP_COMMON_ACTIONS + scene->action_count + (int)key - RP_ON_LEFT;
}
/* The action of the scene's own that also works a machine's key, or RP_NONE. */
static inline int rp_scene_action_for_key(const RpScene *scene, RpTrigger key) {
    int offset = (int)key - RP_ON_LEFT;
    if (key <= RP_ON_DOWN) return scene->common[RP_ACTION_LEFT + offset] ? RP_ACTION_LEFT + offset : RP_NONE;
    return key <= RP_ON_SPARE_2 && scene->spare_keys ? scene->spare_keys + (int)key - RP_ON_SPARE_1 : RP_NONE;
}
static inline int rp_action_count(const RpScene *scene) {
    return rp_machine_action(scene, scene->works_machines ? RP_TRIGGERS : RP_ON_LEFT);
}

static inline RpAction rp_action(const RpScene *scene, int action) {
    static const char *const names[] = {"primary", "secondary", "left", "right", "up", "down"};
    static const char *const keys[] = {"Click", "Right-click", "Left", "Right", "Up", "Down"};
    int key = action - rp_machine_action(scene, RP_ON_LEFT);
    if (key >= 0) return (RpAction){.name = rp_machine_action_names[key]};
    if (action >= RP_COMMON_ACTIONS)
        return scene->action_at ? scene->action_at(action - RP_COMMON_ACTIONS)
                                : scene->actions[action - RP_COMMON_ACTIONS];
    return (RpAction){names[action], keys[action], .about = scene->common[action]};
}
