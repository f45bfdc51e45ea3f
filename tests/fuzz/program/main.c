/* For libFuzzer, which run.sh starts. FUZZ_READER names the target, and FUZZ_SECONDS its processor time. */
#include "abuse/damage.h"
#include "abuse/stand_in.h"
#include "fuzz/readers.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define SLOWEST_INPUT 10 /* seconds of processor time, with sanitizers and coverage */

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

STAND_IN(int, fsync, int descriptor) {
    (void)descriptor;
    return 0;
}

static const Reader *chosen_reader(void) {
    const char *name = getenv("FUZZ_READER");
    for (const Reader *reader = readers; name && reader->name; reader++)
        if (!strcmp(reader->name, name)) return reader;
    fputs("FUZZ_READER must name a folder of tests/fuzz/kept\n", stderr);
    exit(2);
}

/* Blind changes nearly always break JSON's syntax, so half of them change only a number. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    if (seed % 2 || !size || (data[0] != '{' && data[0] != '[')) return LLVMFuzzerMutate(data, size, room);
    RpBytes text = {0};
    rp_bytes_add(&text, data, size);
    damage_a_number(&text, &(RpRandom){seed});
    if ((size_t)text.count <= room) memcpy(data, text.items, size = (size_t)text.count);
    rp_array_free(&text);
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    RpBytes input = {0};
    rp_bytes_add(&input, data, size);
    RpError broken;
    bool taken;
    clock_t began = clock();
    bool held = chosen_reader()->try_input(&input, &taken, &broken);
    clock_t now = clock();
    if (!held || (now - began > SLOWEST_INPUT * CLOCKS_PER_SEC && !rp_fail(&broken, "it takes too long"))) {
        fprintf(stderr, "Broken: %s\n", broken.message);
        abort();
    }
    rp_array_free(&input);
    const char *seconds = getenv("FUZZ_SECONDS");
    if (seconds && now / CLOCKS_PER_SEC >= atol(seconds)) raise(SIGUSR1); /* which asks libFuzzer to stop */
    return 0;
}
