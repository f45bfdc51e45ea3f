#include "scratch.h"

#include "base/os/file.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static int count_files(void) {
    int count = 0;
    DIR *folder = opendir(".");
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    if (folder) closedir(folder);
    return count;
}

static void assert_holds(const char *path, const char *text) { assert_string_equal(read_text(path).text, text); }

TEST(the_old_file_stays_until_the_new_is_whole) {
    RpError error;
    write_text("a", "old");
    RpOutput *output = rp_output_open("a", &error);
    for (int i = 0; i < 50000; i++) assert_true(rp_output_write(output, "new", 3));
    assert_holds("a", "old");
    assert_true(rp_output_finish(output, &error));
    struct stat about;
    assert_int_equal(stat("a", &about), 0);
    assert_int_equal(about.st_size, 150000);
    assert_int_equal(count_files(), 1);
}

TEST(abandoning_leaves_no_trace) {
    RpError error;
    RpOutput *output = rp_output_open("a", &error);
    rp_output_write(output, "new", 3);
    rp_output_abandon(output);
    assert_int_equal(count_files(), 0);
}

TEST(running_out_of_room_keeps_the_old_file) {
    static const char large[100000];
    RpError error;
    struct rlimit before;
    write_text("a", "old");
    getrlimit(RLIMIT_FSIZE, &before);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, before.rlim_max});
    bool written = rp_file_write("a", large, sizeof large, &error);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_false(written);
    assert_contains(error.message, "a: cannot be written: ");
    assert_holds("a", "old");
    assert_int_equal(count_files(), 1);
}

TEST(a_closed_pipe_is_an_error_and_no_signal) {
    RpError error;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    RpOutput *output = rp_output_open("pipe", &error);
    close(reader);
    rp_output_write(output, "x", 1);
    assert_false(rp_output_finish(output, &error));
    assert_string_equal(error.message, "pipe: cannot be written: Broken pipe");
}

TEST(standard_output_is_added_to_and_never_replaced) {
    RpError error;
    fflush(stdout);
    int real = dup(STDOUT_FILENO), log = open("log", O_WRONLY | O_CREAT, 0600);
    dup2(log, STDOUT_FILENO);
    bool written = rp_file_write("/dev/stdout", "one ", 4, &error);
    RpOutput *output = rp_output_standard();
    written &= rp_output_write(output, "two", 3);
    written &= rp_output_finish(output, &error);
    dup2(real, STDOUT_FILENO);
    close(real);
    close(log);
    assert_true(written);
    assert_holds("log", "one two");
}

TEST(links_and_permissions_survive) {
    struct stat about;
    assert_int_equal(symlink("real", "link"), 0);
    write_text("link", "first");
    chmod("real", 0640);
    write_text("link", "second");
    assert_holds("real", "second");
    assert_true(!lstat("link", &about) && S_ISLNK(about.st_mode));
    assert_true(!stat("real", &about) && (about.st_mode & 0777) == 0640);
}

static void assert_saves(const char *path, const char *text, const char *expected_backup) {
    RpBytes backup = {0};
    RpError error;
    if (!rp_file_save(path, text, strlen(text), &backup, &error)) fail_msg("%s", error.message);
    assert_string_equal(backup.items, expected_backup);
    assert_holds(path, text);
    rp_array_free(&backup);
}

TEST(saving_keeps_one_copy_of_each_content_that_it_replaces) {
    assert_saves("a.json", "one", "");
    assert_saves("a.json", "one", "");
    assert_saves("a.json", "two", "a.backup-1.json");
    assert_saves("a.json", "one", "a.backup-2.json");
    assert_saves("a.json", "three", "a.backup-1.json");
    assert_holds("a.backup-1.json", "one");
    assert_holds("a.backup-2.json", "two");
    assert_int_equal(count_files(), 3);
}

TEST(any_file_can_be_backed_up_and_stays_private) {
    struct stat about;
    write_text("plain", "old");
    chmod("plain", 0600);
    assert_saves("./plain", "new", "./plain.backup-1");
    assert_true(!stat("plain.backup-1", &about) && (about.st_mode & 0777) == 0600);

    char longest[256] = {0}, shortened[256];
    memset(longest, 'n', 255);
    snprintf(shortened, sizeof shortened, "%.200s.backup-1", longest);
    write_text(longest, "old");
    assert_saves(longest, "new", shortened);
}

TEST(a_file_that_cannot_be_backed_up_is_not_replaced) {
    RpError error;
    RpBytes backup = {0};
    struct rlimit before;
    write_text("a", "longer than the limit");
    getrlimit(RLIMIT_FSIZE, &before);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, before.rlim_max});
    bool saved = rp_file_save("a", "new", 3, &backup, &error);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_false(saved);
    assert_contains(error.message, "a: is left as it was");
    assert_holds("a", "longer than the limit");
    assert_int_equal(count_files(), 1);
    rp_array_free(&backup);
}

/* Stands in for the C library's, to see which folders are synced once the file "moved" exists. */
/* NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): it has no context */
static ino_t synced[8];
static int synced_count;
/* NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables) */

int fsync(int fd) {
    struct stat about;
    if (!fstat(fd, &about) && S_ISDIR(about.st_mode) && rp_file_exists("moved") && synced_count < 8)
        synced[synced_count++] = about.st_ino;
    return 0;
}

static bool was_synced(const char *folder) {
    struct stat about;
    assert_int_equal(stat(folder, &about), 0);
    for (int i = 0; i < synced_count; i++)
        if (synced[i] == about.st_ino) return true;
    return false;
}

TEST(folders_are_synced_after_a_rename) {
    write_text("moved", "by replacing");
    assert_true(was_synced("."));

    assert_true(rp_file_remove("moved"));
    assert_int_equal(mkdir("inner", 0700), 0);
    write_text("inner/a", "by moving");
    synced_count = 0;
    assert_true(rp_file_move("inner/a", "moved"));
    assert_true(was_synced(".") && was_synced("inner"));
}

TEST(paths_to_one_file_are_known) {
    assert_int_equal(symlink("a", "link"), 0);
    for (int exists = 0; exists < 2; exists++) {
        assert_true(rp_file_same("a", "./a"));
        assert_true(rp_file_same("a", "link"));
        assert_false(rp_file_same("a", "b"));
        write_text("a", "");
    }
    assert_false(rp_file_same("/dev/null", "/dev/null"));
}

TEST(what_cannot_be_done_is_told) {
    RpError error;
    RpBytes bytes = {0};
    assert_int_equal(symlink("loop", "loop"), 0);
    const char *const paths[] = {"missing/a", ".", "", "loop"};
    for (int i = 0; i < RP_COUNT(paths); i++) {
        assert_null(rp_output_open(paths[i], &error));
        assert_contains(error.message, ": cannot be written: ");
        assert_false(rp_file_read(paths[i], 10, &bytes, &error));
        assert_contains(error.message, ": cannot be read: ");
    }
    write_text("a", "0123456789");
    assert_true(rp_file_read("a", 10, &bytes, &error));
    assert_false(rp_file_read("a", 9, &bytes, &error));
    assert_string_equal(error.message, "a: is larger than the limit of 9 bytes");
    assert_false(rp_file_read("/dev/zero", RP_MEGABYTE, &bytes, &error));
    assert_contains(error.message, "limit of 1 MB");
    rp_array_free(&bytes);
}

/* The list is Microsoft's, in "Naming Files, Paths, and Namespaces". */
TEST(names_that_windows_reserves_are_refused) {
    const char *const reserved[] = {"CON",  "prn",      "Aux",        "nul",  "COM1",     "com9",   "LPT0",   "lpt¹",
                                    "COM³", "con.json", "NUL.tar.gz", "aux ", "aux .txt", "CONIN$", "conout$"};
    const char *const allowed[] = {"cone", "console", "my con", "com", "com10", "lpt", "c", "a.con", "nul 1", "世界"};
    RpError error;
    for (int i = 0; i < RP_COUNT(reserved); i++) {
        assert_false(rp_file_check_name(reserved[i], &error));
        assert_contains(error.message, "Windows keeps the name");
    }
    for (int i = 0; i < RP_COUNT(allowed); i++) assert_true(rp_file_check_name(allowed[i], &error));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_old_file_stays_until_the_new_is_whole),
        scratch_test(abandoning_leaves_no_trace),
        scratch_test(running_out_of_room_keeps_the_old_file),
        scratch_test(a_closed_pipe_is_an_error_and_no_signal),
        scratch_test(standard_output_is_added_to_and_never_replaced),
        scratch_test(links_and_permissions_survive),
        scratch_test(saving_keeps_one_copy_of_each_content_that_it_replaces),
        scratch_test(any_file_can_be_backed_up_and_stays_private),
        scratch_test(a_file_that_cannot_be_backed_up_is_not_replaced),
        scratch_test(folders_are_synced_after_a_rename),
        scratch_test(paths_to_one_file_are_known),
        scratch_test(what_cannot_be_done_is_told),
        cmocka_unit_test(names_that_windows_reserves_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
