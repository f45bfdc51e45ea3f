/* Each puzzle's last build and last solution, in builds/ID.json; and players' own puzzles, as files to share. */
#include "scenes/puzzles/view.h"

#include "base/os/file.h"
#include "base/os/folder.h"
#include "formats/json.h"
#include "formats/world_file.h"
#include "scenes/puzzles/puzzles.h"

#include <inttypes.h>
#include <string.h>

#define FORMAT 1
#define VERSION_KEY "rumpus_build"

/* A player's file is known by its name and title, so that its build outlasts changes to it. */
static void find_path(const RpView *view, const RpPlay *play, RpBytes *path) {
    const RpPackLevel *level = &rp_puzzle(play)->now.level;
    const char *name = rp_setup_file_name(&play->setup), *title = rp_world_text(play->world, play->world->level.title);
    rp_bytes_cut(path, 0);
    if (level->number)
        rp_bytes_add_format(path, "%sbuilds/%s.json", view->folder, level->id);
    else
        rp_bytes_add_format(path, "%sbuilds/file-%016" PRIx64 ".json", view->folder,
                            rp_hash_bytes(rp_hash_bytes(0, name, strlen(name)), title, strlen(title)));
}

static bool make_folder(const RpView *view, const char *name, RpBytes *path, RpError *error) {
    rp_bytes_add_format(path, "%s%s", view->folder, name);
    return rp_folder_make(path->items, error);
}

static bool read_build(const RpNode *root, const char *key, RpBytes *build, RpError *error) {
    RpNode node = rp_node_optional(root, key);
    const char *text = "";
    RpPieces pieces;
    if (node.value && !rp_node_text(&node, &text, error)) return false;
    if (!rp_pieces_read(&pieces, text, error)) return rp_node_blame(&node, error);
    rp_pieces_write(&pieces, build);
    return true;
}

static bool read_file(const char *path, RpBytes *build, RpBytes *solution, RpError *error) {
    static const char *const keys[] = {VERSION_KEY, "build", "solution"};
    RpNode root = {.value = rp_json_load(path, error)};
    if (!root.value) return false;
    RpNode version = rp_node_field(&root, VERSION_KEY);
    bool read = rp_node_object(&root, keys, RP_COUNT(keys), error) &&
                rp_node_integer(&version, 1, FORMAT, &(int64_t){0}, error) &&
                read_build(&root, "build", build, error) && read_build(&root, "solution", solution, error);
    json_decref(root.value);
    return read || rp_fail_within(error, "%s: ", path);
}

static bool is_allowed(const RpPlay *play, const RpBytes *pieces) {
    RpPuzzleBuild build = {.level = rp_build_level(play)};
    RpError error;
    bool allowed =
        !pieces->count || (rp_pieces_read(&build.pieces, pieces->items, &error) && !rp_build_make(&build, &error).type);
    rp_build_free(&build);
    return allowed;
}

static void bring_back(RpView *view, const RpPlay *play) {
    RpKeptBuilds *kept = &((RpPuzzleView *)view->state)->kept;
    RpBytes path = {0}, build = {0};
    RpError error;
    find_path(view, play, &path);
    kept->has_looked = true;
    kept->needs_backup = rp_file_exists(path.items) && !read_file(path.items, &build, &kept->solution, &error);
    if (kept->needs_backup) rp_view_tell(view, true, "%s", error.message);
    if (!kept->needs_backup && !(is_allowed(play, &build) && is_allowed(play, &kept->solution))) {
        kept->needs_backup = true;
        rp_view_tell(
            view, false,
            "This puzzle has changed, and no longer takes all of your build. A copy of %s is kept before that changes.",
            path.items);
    }
    if (build.count && !rp_build_state(play)->now.changes && !*rp_build_text(play) && !rp_puzzle_run(play)->is_on)
        rp_view_send(view, (RpCommand){RP_COMMAND_DO, RP_EDIT_OPEN, .value = 1, .text = build.items});
    rp_array_free(&path);
    rp_array_free(&build);
}

/* A file that could not be used whole is never written over without a copy. */
static bool write_builds(RpView *view, const RpPlay *play) {
    RpKeptBuilds *kept = &((RpPuzzleView *)view->state)->kept;
    RpBytes text = {0}, path = {0}, backup = {0};
    RpError error;
    rp_bytes_add_format(&text, "{\"%s\": %d,\n \"build\": ", VERSION_KEY, FORMAT);
    rp_json_add_string(&text, rp_build_text(play));
    rp_bytes_add_text(&text, ",\n \"solution\": ");
    rp_json_add_string(&text, kept->solution.count ? kept->solution.items : "");
    rp_bytes_add_text(&text, "}\n");
    bool written = make_folder(view, "builds", &path, &error);
    find_path(view, play, &path);
    written = written && (kept->needs_backup ? rp_file_save(path.items, text.items, (size_t)text.count, &backup, &error)
                                             : rp_file_write(path.items, text.items, (size_t)text.count, &error));
    if (written)
        kept->needs_backup = false;
    else
        rp_view_tell(view, true, "Your build is not being kept. %s", error.message);
    kept->edits = view->edits;
    rp_array_free(&text);
    rp_array_free(&path);
    rp_array_free(&backup);
    return written;
}

bool rp_puzzle_keep_work(RpView *view, const RpPlay *play, RpLoss loss) {
    (void)loss;
    const RpKeptBuilds *kept = &((RpPuzzleView *)view->state)->kept;
    return !view->folder || !kept->has_looked || kept->edits == view->edits || write_builds(view, play);
}

void rp_puzzle_update_storage(RpView *view, const RpPlay *play) {
    RpPuzzleView *display = view->state;
    if (!view->folder || play->setup.demo) return;
    if (!display->kept.has_looked) bring_back(view, play);
    if (rp_puzzle_run(play)->outcome == RP_WON && display->is_own_run && !display->has_kept_win) {
        display->has_kept_win = true;
        rp_bytes_cut(&display->kept.solution, 0);
        rp_bytes_add_text(&display->kept.solution, rp_build_text(play));
        write_builds(view, play);
    }
    rp_puzzle_keep_work(view, play, RP_LOSS_NONE);
}

bool rp_puzzle_write_solved(const RpPlay *play, RpBytes *text, RpError *error) {
    const RpPuzzle *puzzle = play->state;
    RpStarCondition twist = rp_challenge_condition(&puzzle->now.run.challenge, play->world);
    if (puzzle->now.run.outcome != RP_WON) return rp_fail(error, "Solve it first.");
    if (!*rp_build_text(play)) return rp_fail(error, "It solves itself, so it is no puzzle yet.");
    RpWorld *copy = rp_world_create(1);
    rp_world_copy(copy, rp_build_level(play));
    copy->level.puzzle.solution = rp_pool_add_text(&copy->pool, rp_build_text(play));
    if (copy->level.puzzle.par == 0 || !rp_is_under_par(play)) copy->level.puzzle.par = puzzle->now.cost;
    if (!twist.is_met) copy->level.challenge = (RpChallengeDef){0};
    bool written = rp_world_write(copy, text, error);
    rp_world_destroy(copy);
    return written;
}

/* Among the Workshop's saved worlds, where it can be renamed and exported. */
void rp_puzzle_share(RpView *view, const RpPlay *play) {
    RpBytes text = {0}, folder = {0}, path = {0};
    RpError error = {"There is no folder for your data."};
    bool written =
        view->folder && rp_puzzle_write_solved(play, &text, &error) && make_folder(view, "worlds/", &folder, &error);
    if (written) {
        RpFileLock *lock = rp_lock_numbered_file(&path, folder.items, "puzzle", ".json");
        written = rp_file_write(path.items, text.items, (size_t)text.count, &error);
        rp_file_unlock(lock);
    }
    bool lacks_twist = play->world->level.challenge.name.entry && !rp_puzzle_run(play)->challenge.is_met;
    if (written)
        rp_view_tell(view, false, "Saved %s%s. Whoever opens that file can play it.", path.items,
                     lacks_twist ? ", without the twist that you missed" : "");
    else
        rp_view_tell(view, true, "%s", error.message);
    rp_array_free(&text);
    rp_array_free(&folder);
    rp_array_free(&path);
}

bool rp_puzzle_write_level(const RpPlay *play, RpBytes *text, RpError *error) {
    RpWorld *copy = rp_world_create(1);
    rp_world_copy(copy, rp_build_level(play));
    copy->level.puzzle.clue = copy->level.puzzle.solution = (RpBlob){0};
    copy->level.paused = true;
    bool written = rp_world_write(copy, text, error);
    rp_world_destroy(copy);
    return written;
}
