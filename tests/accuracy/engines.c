/* The two ways to run a world file: in this process, and by another engine's executable. */
#include "lab.h"

#include "base/os/file.h"
#include "formats/world_file.h"
#include "parts/table.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define TIME_LIMIT 600 /* seconds */

static void record_bodies(Lab *lab, const RpWorld *world, int step) {
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        const RpBody *body = rp_body(world->physics, id);
        if (!body || !rp_world_name(world, id)) continue;
        lab_record(lab, rp_world_name(world, id),
                   (Sample){(double)step / RP_STEPS_PER_SECOND, body->position.x, body->position.y, body->angle,
                            body->velocity.x, body->velocity.y, body->spin});
    }
}

bool run_on_core(Lab *lab, const char *world) {
    RpWorld *core = rp_world_create(1);
    bool loaded = rp_world_read(core, "experiment", world, strlen(world), &lab->error);
    for (int step = 0; loaded && step <= lab->steps; step++) {
        if (step) rp_world_step(core, NULL);
        record_bodies(lab, core, step);
    }
    rp_world_destroy(core);
    return loaded;
}

static bool execute(Lab *lab, const char *world_path, const char *csv_path) {
    const char *engine = lab->conditions.engine;
    char steps[16];
    snprintf(steps, sizeof steps, "%d", lab->steps);
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        alarm(TIME_LIMIT);
        if (freopen("/dev/null", "w", stdout))
            execlp(engine, engine, "run", world_path, "--steps", steps, "--json", "--threads", "1", "--csv", csv_path,
                   (char *)NULL);
        perror(engine);
        _exit(1);
    }
    int status = 0;
    return (child > 0 && waitpid(child, &status, 0) == child && status == 0) ||
           rp_fail(&lab->error, "%s did not run the world", engine);
}

static bool record_csv(Lab *lab, const char *path) {
    FILE *csv = fopen(path, "r");
    if (!csv) return rp_fail(&lab->error, "%s wrote no CSV", lab->conditions.engine);
    char row[512], name[32];
    Sample s;
    while (fgets(row, sizeof row, csv))
        if (sscanf(row, "%lf,%31[^,],%lf,%lf,%lf,%lf,%lf,%lf", &s.time, name, &s.x, &s.y, &s.angle, &s.vx, &s.vy,
                   &s.spin) == 8)
            lab_record(lab, name, s);
    fclose(csv);
    return true;
}

bool run_on_executable(Lab *lab, const char *world) {
    char folder[] = "/tmp/rumpus-XXXXXX", world_path[64], csv_path[64];
    if (!mkdtemp(folder)) return rp_fail(&lab->error, "cannot make a folder in /tmp");
    snprintf(world_path, sizeof world_path, "%s/world.json", folder);
    snprintf(csv_path, sizeof csv_path, "%s/motion.csv", folder);
    bool ran = rp_file_write(world_path, world, strlen(world), &lab->error) && execute(lab, world_path, csv_path) &&
               record_csv(lab, csv_path);
    remove(world_path);
    remove(csv_path);
    remove(folder);
    return ran;
}
