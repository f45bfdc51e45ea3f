/* The autosave, and the claim on it. */
#include "base/os/clock.h"
#include "base/os/file.h"
#include "scenes/workshop/storage/keep.h"
#include "scenes/workshop/workshop.h"

#include <stdio.h>
#include <string.h>

#define AUTOSAVE_SECONDS 1.0
#define AUTOSAVE_SHARE 0.03 /* of real time, at most, for a large world */
#define LONGEST_PAUSE 30.0  /* seconds, however large */
#define RETRY_SECONDS 60.0
#define MOST_AUTOSAVES 40

/* NULL if it is being worked on. */
static RpFileLock *claim_in(const char *folder, const char *autosave) {
    RpBytes path = {0};
    rp_shelf_path(folder, RP_SHELF_UNSAVED, autosave, &path);
    RpFileLock *claim = rp_file_lock(path.items, 0);
    rp_array_free(&path);
    return claim;
}

bool rp_keep_adopt(RpView *view, const char *autosave) {
    RpBench *bench = view->state;
    bench->claim = claim_in(view->folder, autosave);
    if (bench->claim) snprintf(bench->autosave, sizeof bench->autosave, "%s", autosave);
    return bench->claim;
}

void rp_keep_let_go(RpBench *bench) {
    rp_file_unlock(bench->claim);
    bench->claim = NULL;
    bench->autosave[0] = '\0';
}

void rp_keep_discard(RpView *view, const char *autosave) {
    if (!autosave[0]) return;
    RpBytes path = {0};
    rp_shelf_path(view->folder, RP_SHELF_UNSAVED, autosave, &path);
    bool is_ours = strcmp(autosave, ((const RpBench *)view->state)->autosave) == 0;
    RpFileLock *claim = is_ours ? NULL : rp_file_lock(path.items, 0);
    if (is_ours || claim) rp_file_remove(path.items);
    rp_file_unlock(claim);
    rp_array_free(&path);
}

/* The newest that no copy of the game is working on. */
static bool find_abandoned(const char *folder, RpFileEntry *found) {
    RpFileEntries files = {0};
    RpFileLock *claim = NULL;
    rp_shelf_list(folder, RP_SHELF_UNSAVED, &files);
    for (int i = 0; !claim && i < files.count; i++) {
        *found = files.items[i];
        claim = claim_in(folder, found->name);
    }
    bool any = claim;
    rp_file_unlock(claim);
    rp_array_free(&files);
    return any;
}

bool rp_workshop_has_unsaved(const char *folder) { return find_abandoned(folder, &(RpFileEntry){0}); }

static void name_autosave(RpView *view) {
    RpBench *bench = view->state;
    RpFileEntries files = {0};
    rp_shelf_list(view->folder, RP_SHELF_UNSAVED, &files);
    long long last = 0;
    for (int i = 0; i < files.count; i++) {
        long number = strtol(files.items[i].name, NULL, 10);
        if (number > last && number < INT32_MAX) last = number;
        if (i + 1 >= MOST_AUTOSAVES) rp_keep_discard(view, files.items[i].name);
    }
    RpError unheard; /* the claim needs the folder; if this fails, so does the save, which tells why */
    rp_shelf_make(view->folder, RP_SHELF_UNSAVED, &unheard);
    while (!bench->claim) {
        char name[32];
        snprintf(name, sizeof name, "%lld" RP_WORLD_EXTENSION, ++last);
        if (rp_keep_adopt(view, name) && rp_shelf_has(view->folder, RP_SHELF_UNSAVED, name)) rp_keep_let_go(bench);
    }
    rp_array_free(&files);
}

void rp_keep_worlds_apart(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    if (bench->world_changes == play->world_changes) return;
    bench->world_changes = play->world_changes;
    bench->name[0] = '\0';
    rp_keep_let_go(bench);
    if (view->redos) bench->edits_kept = view->edits; /* a world that an undo brings back was kept as it was left */
}

void rp_keep_now(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    if (bench->is_fresh) bench->edits_kept = view->edits;
    bench->is_fresh = false;
    if (bench->edits_kept != view->edits) rp_keep_worlds_apart(view, play);
    if (!view->folder || bench->edits_kept == view->edits) return;
    if (!bench->autosave[0]) name_autosave(view);
    double began = rp_clock_seconds();
    RpError error;
    bool written = rp_shelf_write(view->folder, RP_SHELF_UNSAVED, bench->autosave, play->world, &error);
    if (written) bench->edits_kept = view->edits;
    bench->autosave_failed = !written;
    if (!written) rp_bench_tell(bench, RP_TOAST_ERROR, "No autosave: %s", error.message);
    double pause = fmin(fmax(AUTOSAVE_SECONDS, (rp_clock_seconds() - began) / AUTOSAVE_SHARE), LONGEST_PAUSE);
    bench->next_autosave = view->time + (written ? pause : RETRY_SECONDS);
}

void rp_keep_up(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    RpFileEntry abandoned;
    if (!bench->has_looked && !play->setup.file[0] && view->folder && find_abandoned(view->folder, &abandoned))
        memcpy(bench->offer, abandoned.name, sizeof bench->offer);
    bench->has_looked = true;
    if (bench->is_fresh || (view->time >= bench->next_autosave && !bench->gesture.type && !bench->sliding))
        rp_keep_now(view, play);
    view->has_chores = view->folder && bench->edits_kept != view->edits && !bench->autosave_failed;
}

bool rp_keep_warn_of_loss(RpView *view, const RpPlay *play, RpLoss loss) {
    RpBench *bench = view->state;
    rp_keep_now(view, play);
    if (loss != RP_LOSS_LEAVE || view->kind != RP_VIEW_WINDOW || view->edits == bench->edits_kept ||
        view->edits == bench->edits_warned_of)
        return true;
    bench->edits_warned_of = view->edits;
    rp_bench_tell(
        bench, RP_TOAST_ERROR,
        "This work cannot be autosaved, so it is lost if you leave. Copy it first, or do that again to leave.");
    return false;
}

void rp_keep_close(RpView *view, const RpPlay *play) {
    rp_keep_now(view, play);
    rp_keep_let_go(view->state);
}
