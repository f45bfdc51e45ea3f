/* What five minutes of a restless world of 1,000 bodies take to keep, and what a seek within them costs on one thread.
 */
#include "app/session.h"
#include "scenes/table.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#define BODIES 1000
#define COLUMNS 40
#define SEEKS 100

static double processor_seconds(void) { return (double)clock() / CLOCKS_PER_SEC; }

static double peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

/* Boxes and balls in a pit, where a paddle keeps them all awake. */
static void write_world(RpBytes *text) {
    rp_bytes_add_text(
        text, "{\"rumpus\": 1, \"sleep\": false, \"bodies\": ["
              "{\"type\": \"static\", \"shapes\": [{\"type\": \"plane\", \"normal\": [0, 1]},"
              " {\"type\": \"plane\", \"normal\": [1, 0]}]},"
              "{\"type\": \"static\", \"position\": [41, 0], \"shapes\": [{\"type\": \"plane\", \"normal\": [-1, 0]}]},"
              "{\"type\": \"kinematic\", \"position\": [20, 8], \"spin\": 0.5,"
              " \"shapes\": [{\"type\": \"box\", \"size\": [12, 0.5]}]}");
    for (int i = 0; i < BODIES; i++)
        rp_bytes_add_format(
            text, ", {\"position\": [%d, %d], \"spin\": %d, \"shapes\": [{%s}]}", 1 + i % COLUMNS, 10 + i / COLUMNS,
            i % 5 - 2, i % 3 ? "\"type\": \"circle\", \"radius\": 0.4" : "\"type\": \"box\", \"size\": [0.7, 0.7]");
    rp_bytes_add_text(text, "]}");
}

/* The index of the keyframe that ends the longest gap. */
static int longest_gap(const RpHistory *history) {
    const RpKeyframe *frames = history->keyframes.items;
    int longest = 1;
    for (int i = 2; i < history->keyframes.count; i++)
        if (frames[i].head.now - frames[i - 1].head.now > frames[longest].head.now - frames[longest - 1].head.now)
            longest = i;
    return longest;
}

static double time_seek(RpSession *session, int32_t step) {
    double began = processor_seconds();
    rp_session_seek(session, step, NULL, INFINITY);
    return processor_seconds() - began;
}

static void measure_seeks(RpSession *session, double step_seconds) {
    RpRandom random = {1};
    double sum = 0, slowest = 0;
    for (int i = 0; i < SEEKS; i++) {
        double seconds = time_seek(session, rp_random_below(&random, RP_RECENT_STEPS));
        sum += seconds;
        slowest = fmax(slowest, seconds);
    }
    printf("%d random seeks: mean %.0f ms (%.0f steps' worth), slowest %.0f ms (%.0f)\n", SEEKS, 1000 * sum / SEEKS,
           sum / SEEKS / step_seconds, 1000 * slowest, slowest / step_seconds);
    time_seek(session, RP_RECENT_STEPS);
    const RpKeyframe *after = &session->history.keyframes.items[longest_gap(&session->history)];
    int gap = after->head.now - after[-1].head.now;
    slowest = time_seek(session, after->head.now - 1);
    printf("then to the far end of the longest gap, of %d steps: %.0f ms (%.0f)\n", gap, 1000 * slowest,
           slowest / step_seconds);
}

int main(void) {
    RpBytes text = {0};
    write_world(&text);
    RpSetup setup = {.seed = 1, .content = &text};
    RpError error;
    RpSession *session = rp_session_open(rp_scene_for_files(), &setup, RP_VIEW_WINDOW, NULL, &error);
    rp_array_free(&text);
    if (!session) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    double began = processor_seconds();
    for (int step = 0; step < RP_RECENT_STEPS; step++) rp_session_step(session, NULL);
    double step_seconds = (processor_seconds() - began) / RP_RECENT_STEPS;
    const RpHistory *history = &session->history;
    printf("%d bodies for %d steps, at %.2f ms each: %d keyframes in %zu MB\n",
           rp_body_count(session->play.world->physics), RP_RECENT_STEPS, 1000 * step_seconds, history->keyframes.count,
           history->keyframe_bytes / RP_MEGABYTE);
    measure_seeks(session, step_seconds);
    printf("peak memory of the whole process: %.0f MB\n", peak_megabytes());
    rp_session_close(session);
    return 0;
}
