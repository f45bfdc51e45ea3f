/* How a play is being looked at. None of it is simulated, so rewinding leaves it alone. */
#pragma once

#include "audio/listener.h"
#include "base/bytes.h"
#include "particles/particles.h"
#include "play/command.h"
#include "play/keys.h"
#include "play/progress.h"
#include "render/camera.h"
#include "render/list.h"
#include "world/instrument_setup.h"

/* In the interface's units. */
#define RP_USUAL_WIDTH 1280 /* of the window, where they are also pixels */
#define RP_USUAL_HEIGHT 720
#define RP_EDGE 10.0f       /* between the window's and what floats by it */
#define RP_HINT_BAR 52.0f   /* its height */
#define RP_CORNER_BAR 64.0f /* the side of the square that holds the back button */
#define RP_MAX_HINTS 8

typedef struct RpUi RpUi;

typedef enum {
    RP_VIEW_WINDOW,
    RP_VIEW_PREVIEW,  /* in the picker */
    RP_VIEW_HEADLESS, /* `rumpus run`: start in play, with every level open */
} RpViewKind;

typedef enum { RP_CLOCK_AS_IT_IS, RP_CLOCK_PAUSE, RP_CLOCK_PLAY } RpClockRequest;

typedef struct RpHint {
    int action;       /* whose key is shown */
    const char *keys; /* or, if not NULL, this: "Drag", or as for rp_keys_words: "{restart}" */
    const char *text;
} RpHint;

typedef struct RpView {
    RpViewKind kind;
    void *state;           /* the scene's own */
    RpProgress *progress;  /* never NULL, but kept only for a window */
    const char *folder;    /* for the player's own files, ending with a slash; NULL outside a window */
    RpParticles particles; /* the game makes them follow the world, clears them at a restart, and frees them */
    RpListener listener;   /* likewise; a scene adds only its own cues, and only a window's are played */

    const RpKeys *keys; /* never NULL */
    const RpFont *font; /* NULL until it has been drawn or given one */
    RpClipboard clipboard;
    const char *pressed_with; /* during `intercept`: the options that a script gave, as words; else NULL */
    int undos, redos;         /* that can be had */
    int32_t edits;            /* grows with each edit, undo and redo */

    /* For `draw` and `overlay`. */
    RpDrawList *list;
    const RpCamera *camera;
    RpUi *ui;      /* NULL in `draw` */
    float blend;   /* between the last two steps, for rp_body_pose_between */
    float elapsed; /* real seconds since the last frame */
    double time;   /* real seconds since it was opened */
    bool paused;
    bool has_timeline; /* it is unfolded above the hints, where advice would go: in a pause, a rewind or a replay */
    int camera_resets; /* that the player has asked for, for a scene with a camera of its own */
    bool rewound;      /* this run has been rewound, or is a replay, so `progress` takes no record from it */
    bool slowed;       /* likewise, by the player's own slow motion or single steps */
    bool has_pointer;  /* the player has pointed somewhere, so `controls.pointer` means something */
    bool on_pad;       /* advice should name a gamepad's buttons, and not keys */
    bool has_pad[RP_MAX_PLAYERS];

    /* For a scene with a goal. */
    double best_before; /* the record when this run began; 0 if there was none */
    bool has_new_best, was_won;

    /* For the panel of sliders. */
    bool runs_on_release; /* of the slider that is held */
    int slider_gestures;  /* so far */

    RpInstrumentSetup instruments; /* all zero until a stage has shown the view */
    RpBox chosen_sight; /* the focus that would put the camera where the player has; all zero if it follows the scene */
    RpRect dock;        /* where the instruments are, while they are in their usual place; else empty */

    /* The scene sets these, and the game moves the camera and the clock. */
    RpBox focus;                  /* the camera eases until all of this is in sight; it starts there */
    RpBox margins;                /* that the focus has round a world's own view, as shares of its width and height */
    RpClockRequest clock_request; /* the game clears it */
    float focus_rate;             /* how briskly, in 1/s; 4 unless changed */
    bool take_camera; /* drops the player's own pan and zoom, which otherwise outranks the focus; the game clears it */
    bool keep_floor;  /* spare height goes above the focus rather than round it, so that the ground stays low */
    bool between_panels; /* the focus is fitted between `left_panel` and `side_panel`, and not the window's sides */
    bool drag_pans;      /* while true, a drag with the primary button pans: set it when there is nothing to grab */
    bool holds_clock;    /* while true, no step is taken */
    bool has_chores;     /* it needs a frame now and then even while paused, as for an autosave */
    bool wants_level;    /* to cross from the Workshop to its world as a level, or back; the game clears it */
    bool wants_replay;   /* saved; likewise */
    bool wants_gif;
    float shake;       /* from 0 to 1; dies away by itself */
    float slow_motion; /* real seconds for which the clock runs at a quarter of its speed; counts down by itself */

    float side_panel; /* the width that its widgets take at the right, which the instruments keep clear of */
    float left_panel; /* likewise at the left, so that the camera does not make room for them by hiding things there */
    float dock_top;   /* how high the instruments may go, if that is higher than usual */
    bool has_dialog;  /* it shows one, which the instruments must not cover */
    RpRect new_panel; /* one that has just come up: the camera brings `subject` out from under it; the game clears it */
    /* What the player has chosen, for the instruments; nothing if the scene has no such choice. */
    RpBodyId subject;
    RpJointId subject_joint;

    RpError notice; /* for the player, until whoever drives the session has shown it */
    bool notice_is_error;
    RpCommands sent;
    RpHint hints[RP_MAX_HINTS];
    int hint_count;
} RpView;

/* How far off a press may be, in metres. */
static inline float rp_view_fingertip(const RpView *view) { return (float)(10 / view->camera->zoom); }

/* Any text that names a key goes through one of these, as the player may have bound another. */
static inline RpWords rp_view_words(const RpView *view, const char *text) { return rp_keys_words(view->keys, text); }
static inline RpWords rp_view_tip(const RpView *view, const char *text, int action) {
    return rp_keys_tip(text, rp_keys_name(view->keys, action));
}

/* The command takes the same path as input, as soon as the function that sent it returns. */
static inline void rp_view_send(RpView *view, RpCommand command) { rp_commands_add(&view->sent, command); }

/* As a toast, or on standard error if it is an error and there is no window. */
#define rp_view_tell(view, is_error, ...)                                                                              \
    ((view)->notice_is_error = (is_error), (void)rp_fail(&(view)->notice, __VA_ARGS__))

/* A click on a widget, as the key that does the same. */
static inline void rp_view_tap(RpView *view, int action) {
    rp_view_send(view, rp_command_press(action));
    rp_view_send(view, rp_command_release(action));
}

/* Why this run sets no record, as a word to start a sentence; NULL if it can. */
static inline const char *rp_view_assist(const RpView *view) {
    return view->rewound ? "Rewound" : view->slowed ? "Slowed down" : NULL;
}

/* Names a control that matters now, for this frame, the most important first. The texts must outlast the frame. */
static inline void rp_view_hint(RpView *view, int action, const char *text) {
    if (view->hint_count < RP_MAX_HINTS) view->hints[view->hint_count++] = (RpHint){action, NULL, text};
}
static inline void rp_view_hint_keys(RpView *view, const char *keys, const char *text) {
    if (view->hint_count < RP_MAX_HINTS) view->hints[view->hint_count++] = (RpHint){0, keys, text};
}
