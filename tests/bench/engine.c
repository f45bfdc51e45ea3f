#include "engine.h"

#include "base/os/file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static bool execute(const char *executable, const char *world_path, const char *report_path, int steps, int threads) {
    char steps_text[16], threads_text[16];
    snprintf(steps_text, sizeof steps_text, "%d", steps);
    snprintf(threads_text, sizeof threads_text, "%d", threads);
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        if (freopen(report_path, "w", stdout))
            execl(executable, executable, "run", world_path, "--steps", steps_text, "--threads", threads_text, "--json",
                  (char *)NULL);
        perror(executable);
        _exit(1);
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static json_t *read_report(const char *path) {
    RpBytes text = {0};
    RpError error;
    /* Debian's Chipmunk prints a banner first. */
    const char *start =
        rp_file_read(path, 256 * RP_MEGABYTE, &text, &error) && text.count ? memchr(text.items, '{', text.count) : NULL;
    json_t *report = start ? json_loadb(start, text.items + text.count - start, 0, NULL) : NULL;
    rp_array_free(&text);
    return report;
}

json_t *run_engine(const char *executable, const json_t *world, int steps, int threads) {
    char folder[] = "/tmp/rumpus-XXXXXX", world_path[64], report_path[64];
    if (!mkdtemp(folder)) perror(folder), exit(1);
    snprintf(world_path, sizeof world_path, "%s/world.json", folder);
    snprintf(report_path, sizeof report_path, "%s/report.json", folder);
    bool ran = json_dump_file(world, world_path, JSON_COMPACT) == 0 &&
               execute(executable, world_path, report_path, steps, threads);
    json_t *report = ran ? read_report(report_path) : NULL;
    remove(world_path);
    remove(report_path);
    remove(folder);
    if (json_is_number(json_object_get(report, "step_seconds"))) return report;
    fprintf(stderr, "bench: %s did not run the world\n", executable);
    exit(1);
}
