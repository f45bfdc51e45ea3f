#include "scenes/table.h"
#include "soak/soak.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

int main(int argc, char **argv) {
    bool all = argc > 1 && !strcmp(argv[1], "all");
    if (argc < 4 || (!all && !rp_scene_named(argv[1])) || atoi(argv[2]) < 1) {
        fputs("usage: soak SCENE|all STEPS SEED...\nWith SOAK_TELLS in the environment, it tells each move.\n", stderr);
        return 2;
    }
    bool failed = false;
    for (int seed = 3; seed < argc; seed++) {
        for (int i = 0; i < (all ? rp_scene_count() : 1); i++) {
            Trial trial = {all ? rp_scene_at(i) : rp_scene_named(argv[1]), strtoull(argv[seed], NULL, 10),
                           atoi(argv[2]), .tells = getenv("SOAK_TELLS")};
            clock_t began = clock();
            Outcome outcome = soak_run(trial);
            soak_report(&trial, &outcome);
            printf("  %.1f s of processor time\n", (double)(clock() - began) / CLOCKS_PER_SEC);
            fflush(stdout);
            failed |= outcome.failure.message[0] != '\0';
        }
    }
    return failed;
}
