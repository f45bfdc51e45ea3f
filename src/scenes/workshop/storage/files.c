/* Opening and saving worlds. */
#include "formats/world_file.h"
#include "scenes/workshop/examples.h"
#include "scenes/workshop/storage/keep.h"
#include "scenes/workshop/workshop.h"

#include <stdio.h>
#include <string.h>

static void leave_world(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    rp_keep_now(view, play);
    bench->gestures++;
    bench->is_fresh = true;
    bench->world_changes = play->world_changes + 1;
    bench->dialog = RP_DIALOG_NONE;
    bench->shows_world = false;
    rp_bench_take(bench, RP_TOOL_HAND);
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
        rp_bench_send(view, (RpCommand){RP_COMMAND_DO, RP_EDIT_OPEN, .text = text.items});
        rp_workshop_look_at(view, rp_bench_sight(world));
    } else {
        rp_bench_tell(bench, RP_TOAST_ERROR, "%s", error.message);
    }
    rp_array_free(&text);
    rp_world_destroy(world);
    return read;
}

void rp_keep_open_from(RpView *view, const RpPlay *play, RpShelf shelf, const char *file) {
    RpBench *bench = view->state;
    RpBytes path = {0};
    rp_shelf_path(view->folder, shelf, file, &path);
    if (rp_keep_open(view, play, path.items)) {
        file = strrchr(path.items, '/') + 1; /* the caller's may have been the offer, which has gone */
        if (shelf == RP_SHELF_UNSAVED)
            rp_keep_adopt(view, file);
        else if (strlen(file) < sizeof bench->name)
            snprintf(bench->name, sizeof bench->name, "%.*s", (int)(strlen(file) - strlen(RP_WORLD_EXTENSION)), file);
    }
    rp_array_free(&path);
}

void rp_keep_open_example(RpView *view, const RpPlay *play, int example) {
    leave_world(view, play);
    rp_view_send(view, rp_command_restart(0, example));
}

static RpWorld *copy_to_keep(const RpWorld *world) {
    RpWorld *copy = rp_world_create(1);
    rp_world_copy(copy, world);
    rp_forget_starter_note(copy);
    return copy;
}

bool rp_workshop_write_level(const RpWorld *world, RpBytes *text, RpError *error) {
    RpWorld *level = copy_to_keep(world);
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

typedef struct FileName {
    char text[RP_MAX_NAME + sizeof RP_WORLD_EXTENSION];
} FileName;

static FileName file_named(const char *name) {
    FileName file;
    snprintf(file.text, sizeof file.text, "%.*s" RP_WORLD_EXTENSION, RP_MAX_NAME, name);
    return file;
}

bool rp_keep_name_is_taken(const RpView *view, const char *name) {
    return name[0] && rp_shelf_has(view->folder, RP_SHELF_SAVED, file_named(name).text);
}

static void note_saved(RpView *view, const RpWorld *world, const char *name) {
    RpBench *bench = view->state;
    rp_keep_discard(view, bench->autosave);
    rp_keep_let_go(bench);
    snprintf(bench->name, sizeof bench->name, "%s", name);
    bench->edits_kept = view->edits;
    RpError unheard; /* it has just been written once */
    rp_world_write(world, &bench->origin, &unheard);
    RpBytes path = {0};
    rp_shelf_path(view->folder, RP_SHELF_SAVED, file_named(name).text, &path);
    rp_bench_tell(bench, RP_TOAST_NOTE, "Saved %s", path.items);
    rp_array_free(&path);
}

bool rp_keep_save(RpView *view, const RpPlay *play, const char *name) {
    rp_keep_worlds_apart(view, play);
    RpWorld *world = copy_to_keep(play->world);
    world->level.title = rp_pool_add_text(&world->pool, name);
    RpError error;
    bool saved =
        check_name(name, &error) && rp_shelf_write(view->folder, RP_SHELF_SAVED, file_named(name).text, world, &error);
    if (saved)
        note_saved(view, world, name);
    else
        rp_bench_tell(view->state, RP_TOAST_ERROR, "%s", error.message);
    rp_world_destroy(world);
    return saved;
}
