/* What the Workshop's files share. None of the view is simulated. */
#pragma once

#include "base/os/file.h"
#include "base/os/folder.h"
#include "editor/editor.h"
#include "play/trails.h"
#include "ui/file_browser.h"

#define RP_WORKSHOP_FLOOR (RP_HINT_BAR + 48) /* the game has what is below */
#define RP_MAX_WORLD_NAME 96                 /* bytes */
#define RP_WORLD_EXTENSION ".json"

enum { RP_DO_OPEN = RP_EDITOR_ACTIONS, RP_DO_SAVE, RP_HOLD_SPARE_1, RP_HOLD_SPARE_2, RP_WORKSHOP_ACTIONS };

typedef struct RpWorkshop {
    RpEditState edits;
    /* The title and note of an example that only says how to start. They are dropped on saving, unless rewritten. */
    RpBlob starter_title, starter_hint;
    int32_t has_lesson; /* that note is the steps of building a car */
} RpWorkshop;

typedef enum { RP_DIALOG_NONE, RP_DIALOG_OPEN, RP_DIALOG_SAVE, RP_DIALOG_KEEP_PART, RP_DIALOG_EXPORT } RpDialog;
typedef enum {
    RP_FOLDER_GALLERY, /* built in */
    RP_FOLDER_SAVED,
    RP_FOLDER_UNSAVED,
    RP_FOLDER_PARTS,
    RP_FOLDER_DISCARDED,
    RP_FOLDER_ANYWHERE, /* wherever the browser is */
} RpWorldFolder;
/* Of a world that has run. */
typedef enum { RP_MOMENT_START, RP_MOMENT_RESUMED, RP_MOMENT_NOW, RP_MOMENTS } RpWorldMoment;
typedef enum { RP_LESSON_BOX, RP_LESSON_WHEELS, RP_LESSON_DRIVE, RP_LESSON_DONE } RpLesson;

typedef struct RpWorldCard {
    char title[128], hint[512];
} RpWorldCard;

/* What the camera and the note showed of a world. */
typedef struct RpWorkshopLook {
    RpBox focus, home;
    RpLesson lesson;
    bool keeps_floor, note_closed;
} RpWorkshopLook;

typedef struct RpWorldSource {
    char name[RP_MAX_WORLD_NAME]; /* under which it was last saved or opened */
    RpBytes text;                 /* that it was then, for a restart */
    bool was_written;             /* by saving it */
} RpWorldSource;

/* One that another has replaced, and that an undo, a redo or a rewind may bring back. */
typedef struct RpFormerWorld {
    RpWorldSource source;
    RpWorkshopLook look;
    bool is_known, lacks_autosave;
} RpFormerWorld;

/* Where the open world is kept. */
typedef struct RpWorldStorage {
    RpWorldSource source;
    RP_ARRAY(RpFormerWorld) former; /* by the play's `world_changes` */
    struct {
        char name[RP_MAX_WORLD_NAME], autosave[256];
    } opening;                           /* of the file that was last sent to the play, which may yet be cancelled */
    char autosave[256];                  /* the name of its own, once it has one */
    RpFileLock *lock;                    /* on that, which keeps other copies of the game off it */
    char offer[256];                     /* an autosave from an earlier sitting */
    int32_t world_changes, starts;       /* the play's, as of the world that the source and the autosave belong to */
    int32_t edits_kept, edits_warned_of; /* as the view counts them */
    bool has_looked;                     /* for the work of earlier sittings */
    bool has_failed;
    double next_autosave;
} RpWorldStorage;

typedef struct RpWorkshopView {
    RpEditor editor;
    RpWorldStorage storage;

    RpBox home;                 /* the camera's focus when the world was opened */
    double horizon;             /* the height on which the backdrop stands; NaN until it has been found */
    bool follows, has_followed; /* a vehicle: now, and since then */
    RpBox before_following;     /* what was in sight */
    RpBox sight_at_play;        /* likewise, when play was last pressed */
    int camera_resets;          /* of the view's, that have been obeyed */
    RpTrails trails;            /* of what is in orbit */
    RpLesson lesson;
    bool note_closed;
    RpWords tool_hint;

    RpDialog dialog;
    bool dialog_is_new;
    char typed_name[RP_MAX_WORLD_NAME];
    RpWorldMoment saved_moment;
    bool saves_paused;
    bool warns; /* the name just typed is taken, so the first try to save only says so */
    RpWorldFolder folder;
    RpFileEntries files; /* in that folder */
    RP_ARRAY(RpWorldCard) cards;
    int renamed;         /* the card whose name is being typed, or RP_NONE */
    RpFileEntries parts; /* the player's own, while the palette shows them */
    bool has_listed_parts;
    RpFileBrowser browser;
    RpBytes pending; /* the file that is to be exported, or kept as a part */
} RpWorkshopView;

/* picture.c: the camera and the backdrop. */
/* A world's own view, or else all that is in it. */
RpBox rp_workshop_sight(const RpWorld *world);
RpWorkshopLook rp_workshop_look(const RpView *view);
void rp_workshop_look_again(RpView *view, RpWorkshopLook look);
/* The `view` by which a world opens looking at what is on the screen, or was at that moment. */
RpBox rp_workshop_view_to_save(const RpView *view, const RpWorld *world, RpWorldMoment moment);
/* Each frame, and after each command. */
void rp_workshop_heed_reset(RpView *view, const RpPlay *play);
void rp_workshop_follow_edit(RpView *view, const RpPlay *play, const RpCommand *command);
void rp_workshop_watch(RpView *view, const RpPlay *play);
void rp_workshop_jump(RpView *view, const RpPlay *play);
void rp_workshop_draw(RpView *view, const RpPlay *play);
/* Markers, within `room`, of what has left the window. */
void rp_workshop_mark_offscreen(RpView *view, const RpPlay *play, RpRect room);

/* notes.c: the cards beside the palette. They take their room off the top. */
void rp_workshop_notes(RpView *view, const RpPlay *play, RpRect *room);
bool rp_has_lesson(const RpPlay *play);
RpLesson rp_lesson_reached(const RpWorld *world);

/* dialogs.c */
void rp_workshop_open_dialog(RpView *view, RpDialog dialog);
void rp_workshop_show_dialog(RpView *view, const RpPlay *play);

static inline RpRect rp_large_dialog_room(const RpView *view) {
    RpRect screen = view->list->screen,
           room = {screen.width / 2 - 460, RP_EDGE, 920, screen.height - RP_WORKSHOP_FLOOR - 20};
    if (room.x < RP_CORNER_BAR) rp_cut_top(&room, RP_CORNER_BAR - RP_EDGE, 0);
    return room;
}

/* open_dialog.c */
void rp_workshop_list_folder(RpView *view, RpWorldFolder folder);
void rp_workshop_show_open(RpView *view, const RpPlay *play);

/* save_dialog.c */
void rp_workshop_show_save(RpView *view, const RpPlay *play);
void rp_workshop_show_keep_part(RpView *view, const RpPlay *play);
void rp_workshop_show_export(RpView *view);
