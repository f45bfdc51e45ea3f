#include "scenes/workshop/storage.h"

#include "base/os/clock.h"
#include "base/os/file.h"
#include "editor/going_back.h"
#include "formats/world_file.h"
#include "scenes/puzzles/puzzles.h"
#include "scenes/workshop/workshop.h"
#include "ui/ui.h"

#include <stdio.h>
#include <string.h>

#define AUTOSAVE_SECONDS 1.0
#define AUTOSAVE_SHARE 0.03 /* of real time, at most, for a large world */
#define LONGEST_PAUSE 30.0  /* seconds, however large */
#define RETRY_SECONDS 60.0

static const char *const folders[] = {[RP_FOLDER_SAVED] = "worlds",
                                      [RP_FOLDER_UNSAVED] = "unsaved",
                                      [RP_FOLDER_PARTS] = "parts",
                                      [RP_FOLDER_DISCARDED] = "discarded",
                                      [RP_FOLDER_ANYWHERE] = NULL};

static RpWorldStorage *storage_of(const RpView *view) { return &((RpWorkshopView *)view->state)->storage; }

void rp_storage_path(const char *home, RpWorldFolder folder, const char *file, RpBytes *path) {
    rp_bytes_cut(path, 0);
    rp_bytes_add_format(path, "%s%s%s%s", home, folders[folder], file[0] ? "/" : "", file);
}

void rp_storage_list(const char *home, RpWorldFolder folder, RpFileEntries *files) {
    files->count = 0;
    if (!home || !folders[folder]) return;
    RpBytes path = {0};
    rp_storage_path(home, folder, "", &path);
    rp_folder_list(path.items, RP_WORLD_EXTENSION, files);
    rp_array_free(&path);
}

bool rp_storage_prepare_path(const char *home, RpWorldFolder folder, const char *file, RpBytes *path, RpError *error) {
    if (!home) return rp_fail(error, "There is no folder for your data.");
    rp_storage_path(home, folder, "", path);
    bool made = rp_folder_make(path->items, error);
    rp_storage_path(home, folder, file, path);
    return made;
}

/* Without a note that only says how to start, which is untrue of what has been built since. */
static RpWorld *copy_to_keep(const RpView *view, const RpPlay *play, RpWorldMoment moment) {
    const RpWorkshop *workshop = play->state;
    RpWorld *copy = moment == RP_MOMENT_START ? rp_experiment_start(play) : rp_world_create(1);
    if (moment != RP_MOMENT_START)
        rp_world_copy(copy, moment == RP_MOMENT_RESUMED && play->resumed ? play->resumed->world : play->world);
    copy->level.paused |= moment == RP_MOMENT_START;
    RpBox own_view =
        view && view->kind == RP_VIEW_WINDOW ? rp_workshop_view_to_save(view, copy, moment) : copy->level.view;
    if (view) rp_add_view_to_world(view, copy);
    copy->level.view = own_view;
    if (copy->level.title.entry == workshop->starter_title.entry) copy->level.title = (RpBlob){0};
    if (copy->level.hint.entry == workshop->starter_hint.entry) copy->level.hint = (RpBlob){0};
    return copy;
}

bool rp_workshop_hand_out(const RpView *view, const RpPlay *play, RpBytes *text, RpError *error) {
    RpWorld *world = copy_to_keep(view, play, RP_MOMENT_START);
    bool written = rp_world_write(world, text, error);
    rp_world_destroy(world);
    return written;
}

bool rp_workshop_write(const RpPlay *play, RpBytes *text, RpError *error) {
    RpWorld *world = copy_to_keep(NULL, play, rp_world_is_puzzle(play->world) ? RP_MOMENT_START : RP_MOMENT_NOW);
    bool written = rp_world_write(world, text, error);
    rp_world_destroy(world);
    return written;
}

/* Autosaves. */

/* NULL if it is being worked on. */
static RpFileLock *lock_autosave(const char *home, const char *autosave) {
    RpBytes path = {0};
    rp_storage_path(home, RP_FOLDER_UNSAVED, autosave, &path);
    RpFileLock *lock = rp_file_lock(path.items, 0);
    rp_array_free(&path);
    return lock;
}

/* Further work goes to this one, unless another copy of the game has it. */
static void adopt(RpView *view, const char *autosave) {
    RpWorldStorage *storage = storage_of(view);
    storage->lock = lock_autosave(view->folder, autosave);
    if (storage->lock) snprintf(storage->autosave, sizeof storage->autosave, "%s", autosave);
}

static void let_go(RpWorldStorage *storage) {
    rp_file_unlock(storage->lock);
    storage->lock = NULL;
    storage->autosave[0] = '\0';
}

void rp_storage_start_afresh(RpView *view) {
    let_go(storage_of(view));
    storage_of(view)->edits_kept = view->edits;
}

/* The newest that no copy of the game is working on. */
static bool find_abandoned(const char *home, RpFileEntry *found) {
    RpFileEntries files = {0};
    RpFileLock *lock = NULL;
    rp_storage_list(home, RP_FOLDER_UNSAVED, &files);
    for (int i = 0; !lock && i < files.count; i++) {
        *found = files.items[i];
        lock = lock_autosave(home, found->name);
    }
    bool any = lock;
    rp_file_unlock(lock);
    rp_array_free(&files);
    return any;
}

bool rp_workshop_has_unsaved(const char *folder) { return find_abandoned(folder, &(RpFileEntry){0}); }

static long last_number_in(const char *home, RpWorldFolder folder) {
    RpFileEntries files = {0};
    rp_storage_list(home, folder, &files);
    long last = 0;
    for (int i = 0; i < files.count; i++) {
        long number = strtol(files.items[i].name, NULL, 10);
        if (number > last && number < INT32_MAX / 2) last = number;
    }
    rp_array_free(&files);
    return last;
}

/* A wreck lacks some of the work, all of which is in the moment to go back to. */
static RpWorldMoment moment_to_autosave(const RpPlay *play) {
    if (rp_is_lesson(play->world)) return RP_MOMENT_START;
    return !rp_run_has_destroyed(play) ? RP_MOMENT_NOW : play->resumed ? RP_MOMENT_RESUMED : RP_MOMENT_START;
}

static bool write_autosave(RpView *view, const RpPlay *play, RpError *error) {
    RpWorldStorage *storage = storage_of(view);
    RpBytes path = {0};
    bool ready = rp_storage_prepare_path(view->folder, RP_FOLDER_UNSAVED, storage->autosave, &path, error);
    for (long number = ready && !storage->lock ? last_number_in(view->folder, RP_FOLDER_UNSAVED) : 0;
         ready && !storage->lock;) {
        char name[32];
        snprintf(name, sizeof name, "%ld" RP_WORLD_EXTENSION, ++number);
        rp_storage_path(view->folder, RP_FOLDER_UNSAVED, name, &path);
        adopt(view, name);
        if (rp_file_exists(path.items)) let_go(storage);
    }
    RpWorld *world = copy_to_keep(view, play, moment_to_autosave(play));
    bool written = ready && rp_world_save(world, path.items, error);
    rp_world_destroy(world);
    rp_array_free(&path);
    return written;
}

/* Keeps what is known of the world that the play has just left, and returns the place of the one that it has now. */
static RpFormerWorld *change_world(RpView *view, const RpPlay *play) {
    RpWorldStorage *storage = storage_of(view);
    while (storage->former.count <= rp_max_int(storage->world_changes, play->world_changes))
        rp_array_push(&storage->former, (RpFormerWorld){0});
    bool lacks_autosave = storage->edits_kept != view->edits && (storage->has_failed || !view->folder);
    storage->former.items[storage->world_changes] =
        (RpFormerWorld){storage->source, rp_workshop_look(view), true, lacks_autosave};
    storage->source = (RpWorldSource){0};
    storage->world_changes = play->world_changes, storage->starts = play->starts;
    rp_storage_start_afresh(view);
    return &storage->former.items[play->world_changes];
}

void rp_storage_follow_world(RpView *view, const RpPlay *play) {
    RpWorldStorage *storage = storage_of(view);
    if (storage->world_changes == play->world_changes) return;
    RpFormerWorld *former = change_world(view, play);
    storage->source = former->source;
    storage->edits_kept -= former->lacks_autosave;
    if (former->is_known)
        rp_workshop_look_again(view, former->look);
    else
        rp_workshop_look_at(view, rp_workshop_sight(play->world));
    *former = (RpFormerWorld){0};
}

static void autosave(RpView *view, const RpPlay *play) {
    RpWorldStorage *storage = storage_of(view);
    rp_storage_follow_world(view, play);
    if (!view->folder || storage->edits_kept == view->edits) return;
    double began = rp_clock_seconds();
    RpError error;
    rp_task_begin(play->world->task, "Autosaving");
    bool written = write_autosave(view, play, &error);
    storage->has_failed = !rp_task_end(play->world->task) && !written;
    if (storage->has_failed) rp_view_tell(view, true, "No autosave: %s", error.message);
    if (written) storage->edits_kept = view->edits;
    double pause = fmin(fmax(AUTOSAVE_SECONDS, (rp_clock_seconds() - began) / AUTOSAVE_SHARE), LONGEST_PAUSE);
    storage->next_autosave = view->time + (storage->has_failed ? RETRY_SECONDS : pause);
}

void rp_storage_update(RpView *view, const RpPlay *play) {
    RpWorldStorage *storage = storage_of(view);
    RpFileEntry abandoned;
    rp_storage_follow_world(view, play);
    if (!storage->has_looked && !play->setup.file[0] && view->folder && find_abandoned(view->folder, &abandoned))
        memcpy(storage->offer, abandoned.name, sizeof storage->offer);
    storage->has_looked = true;
    bool is_busy = ((const RpWorkshopView *)view->state)->editor.drag.type || (view->ui && rp_ui_is_dragging(view->ui));
    if (view->time >= storage->next_autosave && !is_busy) autosave(view, play);
    view->has_chores = view->folder && storage->edits_kept != view->edits && !storage->has_failed;
}

static void tell_way_back(RpView *view, RpLoss loss) {
    static const char *const ways_back[] = {[RP_LOSS_REWIND] =
                                                "Redo ({redo}) brings back what you made after this moment.",
                                            [RP_LOSS_RESTART] = "Undo ({undo}) brings your work back.",
                                            [RP_LOSS_LEAVE] = "Your work is waiting in the Workshop."};
    const RpWorldStorage *storage = storage_of(view);
    bool is_kept = storage->edits_kept == view->edits;
    if (view->kind == RP_VIEW_WINDOW && (storage->autosave[0] || !is_kept || loss == RP_LOSS_REWIND))
        rp_view_tell(view, false, "%s%s", rp_view_words(view, ways_back[loss]).text,
                     storage->autosave[0] && is_kept ? " A copy is under Open, in Unsaved." : "");
}

bool rp_storage_keep_work(RpView *view, const RpPlay *play, RpLoss loss) {
    RpWorldStorage *storage = storage_of(view);
    autosave(view, play);
    if (rp_task_is_cancelled(play->world->task)) return false;
    if (loss == RP_LOSS_NONE || view->kind != RP_VIEW_WINDOW) return true;
    bool is_kept = storage->edits_kept == view->edits;
    if (loss == RP_LOSS_LEAVE && !is_kept && storage->edits_warned_of != view->edits) {
        storage->edits_warned_of = view->edits;
        rp_view_tell(
            view, true,
            "This work cannot be autosaved, so it is lost if you quit. Copy it first, or do that again to leave.");
        return false;
    }
    if (loss != RP_LOSS_RESTART) tell_way_back(view, loss); /* a restart may yet be cancelled */
    if (loss == RP_LOSS_REWIND) let_go(storage);
    return true;
}

void rp_storage_discard(RpView *view, const char *autosave) {
    RpBytes from = {0}, to = {0};
    char name[32];
    RpError error = {"That world is open, here or in another copy of Rumpus."};
    snprintf(name, sizeof name, "%ld" RP_WORLD_EXTENSION, last_number_in(view->folder, RP_FOLDER_DISCARDED) + 1);
    rp_storage_path(view->folder, RP_FOLDER_UNSAVED, autosave, &from);
    RpFileLock *lock = strcmp(autosave, storage_of(view)->autosave) ? rp_file_lock(from.items, 0) : NULL;
    if (lock && rp_storage_prepare_path(view->folder, RP_FOLDER_DISCARDED, name, &to, &error) &&
        ((!rp_file_exists(to.items) && rp_file_move(from.items, to.items)) ||
         rp_fail(&error, "%s: cannot be moved", from.items)))
        rp_view_tell(view, false, "Moved to %s. It is under Open, in Deleted.", to.items);
    else
        rp_view_tell(view, true, "%s", error.message);
    rp_file_unlock(lock);
    rp_array_free(&from);
    rp_array_free(&to);
}

/* Opening. The view changes only once the play has, as until then it can be cancelled. */

static void enter_new_world(RpView *view, const RpPlay *play) {
    RpWorkshopView *shop = view->state;
    tell_way_back(view, RP_LOSS_RESTART);
    RpFormerWorld *undone = change_world(view, play);
    rp_array_free(&undone->source.text);
    *undone = (RpFormerWorld){0};
    shop->storage.offer[0] = '\0';
    shop->dialog = RP_DIALOG_NONE;
    view->has_dialog = shop->editor.shows_world = false;
    rp_editor_take(&shop->editor, RP_TOOL_HAND);
    rp_workshop_look_at(view, rp_workshop_sight(play->world));
}

static void finish_restart(RpView *view, const RpPlay *play) {
    if (!view->rewound) tell_way_back(view, RP_LOSS_RESTART);
    storage_of(view)->starts = play->starts;
    rp_storage_start_afresh(view);
}

void rp_storage_follow_start(RpView *view, const RpPlay *play) {
    RpWorldStorage *storage = storage_of(view);
    const RpBytes *text = &storage->source.text;
    if (storage->world_changes != play->world_changes) {
        (view->rewound ? rp_storage_follow_world : enter_new_world)(view, play);
    } else if (text->count && !view->rewound) {
        rp_view_send(view, (RpCommand){RP_COMMAND_DO, RP_EDIT_OPEN, .value = 1, .text = text->items});
    } else if (storage->starts != play->starts) { /* else that command was cancelled */
        finish_restart(view, play);
        if (!text->count) rp_workshop_look_at(view, rp_workshop_sight(play->world));
    }
}

void rp_storage_hear(RpView *view, const RpPlay *play, const RpCommand *command) {
    RpWorldStorage *storage = storage_of(view);
    if (command->type != RP_COMMAND_DO || command->id != RP_EDIT_OPEN) return;
    if (storage->starts != play->starts) finish_restart(view, play);
    if (storage->world_changes == play->world_changes) return;
    enter_new_world(view, play);
    rp_bytes_add_text(&storage->source.text, command->text);
    memcpy(storage->source.name, storage->opening.name, sizeof storage->source.name);
    if (storage->opening.autosave[0]) adopt(view, storage->opening.autosave);
    memset(&storage->opening, 0, sizeof storage->opening);
}

/* It is read into a world of its own first, so a bad file changes nothing. */
bool rp_storage_open(RpView *view, const RpPlay *play, const char *path) {
    RpWorkshopView *shop = view->state;
    RpWorld *world = rp_world_create(1);
    RpBytes text = {0};
    RpError error;
    rp_task_begin(world->task = play->world->task, "Opening");
    autosave(view, play);
    bool read = rp_world_load(world, path, &error) && rp_world_write(world, &text, &error) &&
                (text.count <= RP_EDIT_MAX_TEXT || rp_fail(&error, "%s: is over the Workshop's limit of 32 MB", path));
    if (rp_task_end(world->task)) read = rp_fail(&error, RP_CANCELLED);
    if (read) {
        memset(&shop->storage.opening, 0, sizeof shop->storage.opening);
        rp_editor_send_alone(&shop->editor, (RpCommand){RP_COMMAND_DO, RP_EDIT_OPEN, .text = text.items});
    } else {
        rp_view_tell(view, true, "%s", error.message);
    }
    rp_array_free(&text);
    rp_world_destroy(world);
    return read;
}

void rp_storage_open_from(RpView *view, const RpPlay *play, RpWorldFolder folder, const char *file) {
    RpWorldStorage *storage = storage_of(view);
    RpBytes path = {0};
    rp_storage_path(view->folder, folder, file, &path);
    if (rp_storage_open(view, play, path.items)) {
        int length = (int)strlen(file);
        if (folder == RP_FOLDER_UNSAVED)
            snprintf(storage->opening.autosave, sizeof storage->opening.autosave, "%s", file);
        else if (length < RP_MAX_WORLD_NAME)
            snprintf(storage->opening.name, RP_MAX_WORLD_NAME, "%.*s", length - (int)strlen(RP_WORLD_EXTENSION), file);
    }
    rp_array_free(&path);
}

void rp_storage_close(RpView *view, const RpPlay *play) {
    RpWorldStorage *storage = storage_of(view);
    autosave(view, play);
    let_go(storage);
    rp_array_free(&storage->source.text);
    for (int i = 0; i < storage->former.count; i++) rp_array_free(&storage->former.items[i].source.text);
    rp_array_free(&storage->former);
}

/* Saving. */

void rp_storage_note_renamed(RpView *view, const char *from, const char *to) {
    RpWorldStorage *storage = storage_of(view);
    for (int i = 0; i <= storage->former.count; i++) {
        RpWorldSource *source = i < storage->former.count ? &storage->former.items[i].source : &storage->source;
        if (!strcmp(source->name, from)) snprintf(source->name, sizeof source->name, "%s", to);
    }
}

bool rp_storage_name_is_taken(const RpView *view, RpWorldFolder folder, const char *name) {
    if (!view->folder || !name[0]) return false;
    RpBytes path = {0};
    rp_storage_path(view->folder, folder, name, &path);
    rp_bytes_add_text(&path, RP_WORLD_EXTENSION);
    bool exists = rp_file_exists(path.items);
    rp_array_free(&path);
    return exists;
}

/* Only what this very sitting last saved there is replaced with no copy kept. */
static bool write_saved(const RpWorldStorage *storage, const char *path, const char *name, const RpBytes *text,
                        RpBytes *backup, RpError *error) {
    RpBytes old = {0};
    bool is_ours = storage->source.was_written && !strcmp(name, storage->source.name) &&
                   rp_file_read(path, (size_t)storage->source.text.count, &old, error) &&
                   old.count == storage->source.text.count &&
                   !memcmp(old.items, storage->source.text.items, (size_t)old.count);
    rp_array_free(&old);
    return is_ours ? rp_file_write(path, text->items, (size_t)text->count, error)
                   : rp_file_save(path, text->items, (size_t)text->count, backup, error);
}

static void note_saved(RpView *view, const char *name, const RpBytes *text) {
    RpWorldStorage *storage = storage_of(view);
    RpBytes path = {0};
    rp_storage_path(view->folder, RP_FOLDER_UNSAVED, storage->autosave, &path);
    if (storage->lock) rp_file_remove(path.items);
    rp_array_free(&path);
    rp_storage_start_afresh(view);
    snprintf(storage->source.name, sizeof storage->source.name, "%s", name);
    rp_bytes_cut(&storage->source.text, 0);
    rp_bytes_add_text(&storage->source.text, text->items);
    storage->source.was_written = true;
}

bool rp_storage_write(RpView *view, const RpPlay *play, const char *name, RpBytes *text, RpError *error) {
    const RpWorkshopView *shop = view->state;
    const char *old_name = shop->storage.source.name;
    RpWorld *world = copy_to_keep(view, play, shop->saved_moment);
    world->level.paused = shop->saves_paused;
    if (!world->level.title.entry || !strcmp(rp_world_text(world, world->level.title), old_name))
        world->level.title = rp_pool_add_text(&world->pool, name);
    bool written = rp_world_write(world, text, error);
    rp_world_destroy(world);
    return written;
}

bool rp_storage_save(RpView *view, const RpPlay *play, const char *name) {
    RpBytes path = {0}, text = {0}, backup = {0};
    RpError error;
    bool saved = rp_file_check_name(name, &error) && rp_storage_write(view, play, name, &text, &error) &&
                 rp_storage_prepare_path(view->folder, RP_FOLDER_SAVED, name, &path, &error);
    rp_bytes_add_text(&path, RP_WORLD_EXTENSION);
    saved = saved && write_saved(storage_of(view), path.items, name, &text, &backup, &error);
    if (saved) note_saved(view, name, &text);
    if (!saved)
        rp_view_tell(view, true, "%s", error.message);
    else if (backup.count)
        rp_view_tell(view, false, "Saved %s. What it held before is under Open, as %s", path.items,
                     strrchr(backup.items, '/') + 1);
    else
        rp_view_tell(view, false, "Saved %s", path.items);
    rp_array_free(&path);
    rp_array_free(&text);
    rp_array_free(&backup);
    return saved;
}
