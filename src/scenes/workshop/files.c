#include "scenes/workshop/files.h"

#include "scenes/workshop/storage.h"

#include <stdio.h>
#include <string.h>

/* Before the extension of a deleted file. An autosave has neither. */
static const char *const marks[] = {
    [RP_FOLDER_SAVED] = ".world", [RP_FOLDER_UNSAVED] = "", [RP_FOLDER_PARTS] = ".part"};

static bool cut_ending(char *text, const char *ending) {
    size_t length = strlen(text), tail = strlen(ending);
    if (length <= tail || strcmp(text + length - tail, ending) != 0) return false;
    text[length - tail] = '\0';
    return true;
}

RpWorldFolder rp_folder_before_deletion(const char *file) {
    RpFileTitle title;
    snprintf(title.text, sizeof title.text, "%s", file);
    cut_ending(title.text, RP_WORLD_EXTENSION);
    if (cut_ending(title.text, marks[RP_FOLDER_SAVED])) return RP_FOLDER_SAVED;
    return cut_ending(title.text, marks[RP_FOLDER_PARTS]) ? RP_FOLDER_PARTS : RP_FOLDER_UNSAVED;
}

RpFileTitle rp_file_title(RpWorldFolder folder, const char *file) {
    RpFileTitle title;
    snprintf(title.text, sizeof title.text, "%s", file);
    cut_ending(title.text, RP_WORLD_EXTENSION);
    if (folder == RP_FOLDER_DISCARDED) cut_ending(title.text, marks[rp_folder_before_deletion(file)]);
    return title;
}

static bool tell(RpView *view, bool done, const RpError *error) {
    if (!done) rp_view_tell(view, true, "%s", error->message);
    return done;
}

static bool path_for(const RpView *view, RpWorldFolder folder, const char *name, RpBytes *path, RpError *error) {
    bool is_ready = rp_storage_prepare_path(view->folder, folder, name, path, error);
    rp_bytes_add_text(path, RP_WORLD_EXTENSION);
    return is_ready;
}

static bool move(const RpView *view, RpWorldFolder folder, const char *file, const char *to, RpError *error) {
    RpBytes from = {0};
    rp_storage_path(view->folder, folder, file, &from);
    /* On some disks a name in another letter case is the file itself. */
    bool moved = !rp_file_exists(to) || rp_file_same(from.items, to)
                     ? rp_file_move(from.items, to) || rp_fail(error, "%s: cannot be moved", from.items)
                     : rp_fail(error, "Another has that name.");
    rp_array_free(&from);
    return moved;
}

/* To its title, with a number after that if it is taken, and then `mark`. */
static bool move_to_free_name(const RpView *view, RpWorldFolder from, const char *file, RpWorldFolder to,
                              const char *mark, RpError *error) {
    RpBytes name = {0}, path = {0};
    bool is_ready = true;
    for (int number = 1; is_ready && (number == 1 || rp_file_exists(path.items)); number++) {
        rp_bytes_cut(&name, 0);
        rp_bytes_add_text(&name, rp_file_title(from, file).text);
        if (number > 1) rp_bytes_add_format(&name, " %d", number);
        rp_bytes_add_text(&name, mark);
        is_ready = path_for(view, to, name.items, &path, error);
    }
    bool moved = is_ready && move(view, from, file, path.items, error);
    rp_array_free(&name);
    rp_array_free(&path);
    return moved;
}

bool rp_rename_file(RpView *view, RpWorldFolder folder, const char *file, const char *name) {
    RpBytes path = {0};
    RpError error;
    bool renamed = rp_file_check_name(name, &error) && path_for(view, folder, name, &path, &error) &&
                   move(view, folder, file, path.items, &error);
    if (renamed && folder == RP_FOLDER_SAVED) rp_storage_note_renamed(view, rp_file_title(folder, file).text, name);
    rp_array_free(&path);
    return tell(view, renamed, &error);
}

void rp_delete_file(RpView *view, RpWorldFolder folder, const char *file) {
    RpError error;
    if (folder == RP_FOLDER_UNSAVED)
        rp_storage_discard(view, file);
    else if (tell(view, move_to_free_name(view, folder, file, RP_FOLDER_DISCARDED, marks[folder], &error), &error))
        rp_view_tell(view, false, "%s is under Deleted, where a click brings it back.",
                     rp_file_title(folder, file).text);
}

bool rp_restore_file(RpView *view, const char *file) {
    RpError error;
    return tell(view, move_to_free_name(view, RP_FOLDER_DISCARDED, file, rp_folder_before_deletion(file), "", &error),
                &error);
}

static bool write_pending(RpView *view, const char *path, const char *news) {
    const RpBytes *text = &((const RpWorkshopView *)view->state)->pending;
    RpBytes backup = {0};
    RpError error;
    bool written = tell(view, rp_file_save(path, text->items, (size_t)text->count, &backup, &error), &error);
    if (written)
        rp_view_tell(view, false, "%s%s%s", news, backup.count ? " What it replaced is kept as " : "",
                     backup.count ? backup.items : "");
    rp_array_free(&backup);
    return written;
}

bool rp_keep_part(RpView *view, const char *name) {
    RpBytes path = {0};
    RpError error;
    bool kept =
        tell(view, rp_file_check_name(name, &error) && path_for(view, RP_FOLDER_PARTS, name, &path, &error), &error) &&
        write_pending(view, path.items, "It is in the palette, under My parts.");
    rp_array_free(&path);
    return kept;
}

bool rp_export_file(RpView *view, const char *folder, const char *name) {
    RpBytes path = {0}, news = {0};
    RpError error;
    rp_bytes_add_format(&path, "%s%s" RP_WORLD_EXTENSION, folder, rp_file_title(RP_FOLDER_ANYWHERE, name).text);
    rp_bytes_add_format(&news, "Exported to %s.", path.items);
    bool exported = tell(view, rp_file_check_name(name, &error), &error) && write_pending(view, path.items, news.items);
    rp_array_free(&path);
    rp_array_free(&news);
    return exported;
}
