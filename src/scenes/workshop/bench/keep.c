/* Saving, opening and the autosave. Each world that is worked on has an autosave of its own until it is saved, so
 * opening another, or a second copy of the game, never writes over unsaved work. */
#include "base/os/clock.h"
#include "base/os/file.h"
#include "formats/world_file.h"
#include "scenes/workshop/bench.h"
#include "scenes/workshop/examples.h"
#include "scenes/workshop/workshop.h"

#include <stdio.h>
#include <string.h>

#define AUTOSAVE_SECONDS 1.0
#define AUTOSAVE_SHARE 0.03 /* of real time, at most, for a large world */
#define MOST_AUTOSAVES 40

static const char *const folders[RP_SHELVES] = {[RP_SHELF_SAVED] = "worlds", [RP_SHELF_UNSAVED] = "unsaved"};

static void path_in(const char *folder, RpShelf shelf, const char *name, RpBytes *path) {
    rp_bytes_cut(path, 0);
    rp_bytes_add_format(path, "%s%s%s%s", folder, folders[shelf], name[0] ? "/" : "", name);
}

static void list_in(const char *folder, RpShelf shelf, RpFileEntries *files) {
    RpBytes path = {0};
    path_in(folder, shelf, "", &path);
    rp_folder_list(path.items, ".json", files);
    rp_array_free(&path);
}

void rp_keep_path(const RpView *view, RpShelf shelf, const char *name, RpBytes *path) {
    path_in(view->folder, shelf, name, path);
}

void rp_keep_list(RpView *view, RpShelf shelf, RpFileEntries *files) {
    files->count = 0;
    if (view->folder && folders[shelf]) list_in(view->folder, shelf, files);
}

static bool write_to(RpView *view, const RpWorld *world, RpShelf shelf, const char *name, RpError *error) {
    if (!view->folder) return rp_fail(error, "There is no folder for your data.");
    RpBytes path = {0};
    rp_keep_path(view, shelf, "", &path);
    bool written = rp_folder_make(path.items, error);
    rp_keep_path(view, shelf, name, &path);
    written = written && rp_world_save(world, path.items, error);
    rp_array_free(&path);
    return written;
}

/* NULL if it is being worked on. */
static RpClaim *claim_in(const char *folder, const char *autosave) {
    RpBytes path = {0};
    path_in(folder, RP_SHELF_UNSAVED, autosave, &path);
    RpClaim *claim = rp_claim(path.items, 0);
    rp_array_free(&path);
    return claim;
}

static bool adopt(RpView *view, const char *autosave) {
    RpBench *bench = view->state;
    bench->claim = claim_in(view->folder, autosave);
    if (bench->claim) snprintf(bench->autosave, sizeof bench->autosave, "%s", autosave);
    return bench->claim;
}

void rp_keep_let_go(RpBench *bench) {
    rp_claim_release(bench->claim);
    bench->claim = NULL;
    bench->autosave[0] = '\0';
}

static bool is_there(const RpView *view, const char *autosave) {
    RpBytes path = {0};
    rp_keep_path(view, RP_SHELF_UNSAVED, autosave, &path);
    bool exists = rp_file_exists(path.items);
    rp_array_free(&path);
    return exists;
}

void rp_keep_discard(RpView *view, const char *autosave) {
    if (!autosave[0]) return;
    RpBytes path = {0};
    rp_keep_path(view, RP_SHELF_UNSAVED, autosave, &path);
    bool is_ours = strcmp(autosave, ((const RpBench *)view->state)->autosave) == 0;
    RpClaim *claim = is_ours ? NULL : rp_claim(path.items, 0);
    if (is_ours || claim) rp_file_remove(path.items);
    rp_claim_release(claim);
    rp_array_free(&path);
}

/* The newest that no copy of the game is working on. */
static bool find_abandoned(const char *folder, RpFileEntry *found) {
    RpFileEntries files = {0};
    RpClaim *claim = NULL;
    list_in(folder, RP_SHELF_UNSAVED, &files);
    for (int i = 0; !claim && i < files.count; i++) {
        *found = files.items[i];
        claim = claim_in(folder, found->name);
    }
    bool any = claim;
    rp_claim_release(claim);
    rp_array_free(&files);
    return any;
}

bool rp_workshop_has_unsaved(const char *folder) { return find_abandoned(folder, &(RpFileEntry){0}); }

static void name_autosave(RpView *view) {
    RpBench *bench = view->state;
    RpFileEntries files = {0};
    rp_keep_list(view, RP_SHELF_UNSAVED, &files);
    long long last = 0;
    for (int i = 0; i < files.count; i++) {
        long number = strtol(files.items[i].name, NULL, 10);
        if (number > last && number < INT32_MAX) last = number;
        if (i + 1 >= MOST_AUTOSAVES) rp_keep_discard(view, files.items[i].name);
    }
    RpBytes path = {0};
    RpError error;
    rp_keep_path(view, RP_SHELF_UNSAVED, "", &path);
    rp_folder_make(path.items, &error); /* for the claim; if this fails, so does the save, which tells why */
    while (!bench->claim) {
        char name[32];
        snprintf(name, sizeof name, "%lld.json", ++last);
        if (adopt(view, name) && is_there(view, name)) rp_keep_let_go(bench);
    }
    rp_array_free(&path);
    rp_array_free(&files);
}

void rp_keep_now(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    if (bench->is_fresh) bench->edits_kept = view->edits;
    bench->is_fresh = false;
    if (!view->folder || bench->edits_kept == view->edits) return;
    if (!bench->autosave[0]) name_autosave(view);
    double began = rp_clock_seconds();
    RpError error;
    bool written = write_to(view, play->world, RP_SHELF_UNSAVED, bench->autosave, &error);
    if (written) bench->edits_kept = view->edits;
    bench->autosave_failed = !written;
    if (!written && !rp_fail_within(&error, "No autosave: ")) rp_bench_tell(bench, RP_TOAST_ERROR, error.message);
    double pause = fmin(fmax(AUTOSAVE_SECONDS, (rp_clock_seconds() - began) / AUTOSAVE_SHARE), 30);
    bench->next_autosave = view->time + (written ? pause : 60);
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

void rp_keep_close(RpView *view, const RpPlay *play) {
    rp_keep_now(view, play);
    rp_keep_let_go(view->state);
}

static void leave_world(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    rp_keep_now(view, play);
    bench->gestures++;
    bench->is_fresh = true;
    bench->dialog = RP_DIALOG_NONE;
    bench->name[0] = bench->offer[0] = '\0';
    rp_keep_let_go(bench);
    bench->origin.count = 0;
}

/* It is read into a world of its own first, so a bad file changes nothing. */
bool rp_keep_open(RpView *view, const RpPlay *play, const char *path) {
    RpBench *bench = view->state;
    RpWorld *world = rp_world_create(1);
    RpBytes text = {0};
    RpError error;
    bool read = rp_world_load(world, path, &error) && rp_world_write(world, &text, &error) &&
                (text.count <= RP_EDIT_MAX_TEXT || rp_fail(&error, "%s: is over the Workshop's limit of 32 MB", path));
    if (read) {
        leave_world(view, play);
        rp_bytes_add_text(&bench->origin, text.items);
        rp_edit_add_text(&view->sent, text.items);
        rp_bench_edit(view, RP_EDIT_OPEN, (RpPoint){0, 0}, 0);
        rp_workshop_look_at(view, rp_bench_sight(world));
    } else {
        rp_bench_tell(bench, RP_TOAST_ERROR, error.message);
    }
    rp_array_free(&text);
    rp_world_destroy(world);
    return read;
}

void rp_keep_open_from(RpView *view, const RpPlay *play, RpShelf shelf, const char *name) {
    RpBench *bench = view->state;
    RpBytes path = {0};
    rp_keep_path(view, shelf, name, &path);
    if (rp_keep_open(view, play, path.items)) {
        const char *file = strrchr(path.items, '/') + 1;
        if (shelf == RP_SHELF_UNSAVED)
            adopt(view, file);
        else if (strlen(file) < sizeof bench->name)
            snprintf(bench->name, sizeof bench->name, "%.*s", (int)(strlen(file) - strlen(".json")), file);
    }
    rp_array_free(&path);
}

void rp_keep_open_example(RpView *view, const RpPlay *play, int example) {
    leave_world(view, play);
    rp_view_send(view, rp_command_restart(0, example));
}

bool rp_workshop_write_level(const RpWorld *world, RpBytes *text, RpError *error) {
    RpWorld *level = rp_world_create(1);
    rp_world_copy(level, world);
    rp_forget_starter_note(&level->level);
    bool written = rp_world_write(level, text, error);
    rp_world_destroy(level);
    return written;
}

/* One that any system can store, and that stays in its folder. */
static bool check_name(const char *name, RpError *error) {
    if (!name[0] || name[0] == '.' || name[0] == ' ') return rp_fail(error, "Start the name with a letter or a digit.");
    for (const char *letter = name; *letter; letter++)
        if (strchr("/\\:*?\"<>|", *letter) || (unsigned char)*letter < ' ')
            return rp_fail(error, "A name cannot have any of / \\ : * ? \" < > |");
    return true;
}

bool rp_keep_save(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    RpWorld *world = rp_world_create(1);
    rp_world_copy(world, play->world);
    rp_forget_starter_note(&world->level);
    memcpy(world->level.title, bench->name, sizeof bench->name);
    char file[sizeof bench->name + 8];
    snprintf(file, sizeof file, "%s.json", bench->name);
    RpError error;
    bool saved = check_name(bench->name, &error) && write_to(view, world, RP_SHELF_SAVED, file, &error);
    if (saved) {
        rp_keep_discard(view, bench->autosave);
        rp_keep_let_go(bench);
        bench->edits_kept = view->edits;
        rp_world_write(world, &bench->origin, &error);
        rp_fail(&error, "Saved %s%s/%s", view->folder, folders[RP_SHELF_SAVED], file);
    }
    rp_bench_tell(bench, saved ? RP_TOAST_NOTE : RP_TOAST_ERROR, error.message);
    rp_world_destroy(world);
    return saved;
}
