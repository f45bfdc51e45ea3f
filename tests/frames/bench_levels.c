/* What a whole frame costs with no GPU in every scene, shipped level and example, at 720p and 1080p. Each plays for
 * five seconds, and is drawn ten times in each size. Times are the processor's, on one thread, so two cores do better.
 * `bench_levels WORD` takes only those that have WORD in their scene's or their own name. */
#include "app/screens/hud.h"
#include "base/memory.h"
#include "platform/blit.h"
#include "platform/typeface.h"
#include "play/pack.h"
#include "render/raster.h"
#include "scenes/table.h"
#include "ui/ui.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#define FRAME_MS (1000.0 / 60)

enum { SIZES = 2, SAMPLES = 10, STEPS_APART = 30 };

typedef struct Screen {
    RpDrawList *list;
    RpUi *ui;
    RpImage canvas;
    SDL_Surface *surface;
} Screen;

typedef struct Bench {
    Screen screens[SIZES];
    const char *only;
    int timed, slow[SIZES];
} Bench;

static double now(void) { return 1000.0 * (double)clock() / CLOCKS_PER_SEC; }

static double draw(RpStage *stage, const Screen *screen) {
    double began = now();
    rp_draw_begin(screen->list, screen->canvas.width, screen->canvas.height);
    rp_ui_begin(screen->ui, screen->list, RP_STEP);
    rp_stage_advance(stage, NULL, screen->list->screen, 0);
    rp_stage_draw(stage, screen->list, screen->ui);
    rp_ui_end(screen->ui);
    rp_raster(screen->list, screen->canvas, true, NULL);
    rp_blit(screen->canvas, 1, screen->surface, NULL);
    return now() - began;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure(Bench *bench, const RpScene *scene, const char *name, RpSetup setup) {
    if (!strstr(scene->name, bench->only) && !strstr(name, bench->only)) {
        rp_setup_free(&setup);
        return;
    }
    RpError error;
    double began = now();
    RpStage stage = {.session = rp_session_open(scene, &setup, RP_VIEW_WINDOW, NULL, &error)};
    rp_setup_free(&setup);
    if (!stage.session) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    draw(&stage, bench->screens);
    double opening = now() - began, steps = 0, frames[SIZES][SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        began = now();
        for (int j = 0; j < STEPS_APART; j++) {
            rp_session_step(stage.session, NULL);
            rp_session_look(stage.session, bench->screens[0].list->screen, RP_STEP);
        }
        double step = (now() - began) / STEPS_APART;
        steps += step / SAMPLES;
        for (int size = 0; size < SIZES; size++) frames[size][i] = step + draw(&stage, &bench->screens[size]);
    }
    printf("| %s | %s | %.0f | %.2f |", scene->name, name, opening, steps);
    for (int size = 0; size < SIZES; size++) {
        qsort(frames[size], SAMPLES, sizeof(double), compare_times);
        printf(" %.1f (%.1f) |", frames[size][SAMPLES / 2], frames[size][SAMPLES - 2]);
        bench->slow[size] += frames[size][SAMPLES - 2] > FRAME_MS;
    }
    puts(""), fflush(stdout);
    bench->timed++;
    rp_stage_free(&stage);
}

static RpSetup with_option(int option, double value) {
    RpSetup setup = rp_setup_default();
    rp_setup_give(&setup, option, value);
    return setup;
}

/* Its demonstration, its levels, and each choice of each option, which takes in the Workshop's examples. */
static void measure_scene(Bench *bench, const RpScene *scene) {
    measure(bench, scene, "demonstration", (RpSetup){.seed = 1, .demo = true});
    RpPack pack = {0};
    if (scene->pack && !rp_pack_open(&pack, scene->pack, &(RpError){0})) exit(EXIT_FAILURE);
    for (int i = 0; i < pack.levels.count; i++)
        measure(bench, scene, pack.levels.items[i].id, with_option(0, pack.levels.items[i].number));
    rp_array_free(&pack.levels);
    for (int option = 0; option < scene->options.properties.count; option++) {
        const char *const *choices = rp_scene_option(scene, option).choices;
        for (int i = 0; choices && choices[i]; i++) measure(bench, scene, choices[i], with_option(option, i));
    }
}

int main(int argc, char **argv) {
    static const int heights[SIZES] = {720, 1080};
    RpFont font = rp_typeface_open();
    Bench bench = {.only = argc > 1 ? argv[1] : ""};
    for (int i = 0; i < SIZES; i++) {
        int height = heights[i], width = height * 16 / 9;
        bench.screens[i] = (Screen){rp_draw_create(&font),
                                    rp_ui_create(),
                                    {width, height, rp_allocate((size_t)width * (size_t)height, sizeof(RpColor))},
                                    SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888)};
    }
    puts("In ms. A frame is its step and its drawing: the median, and the second slowest.\n");
    puts("| scene | world | opening | step | 720p | 1080p |\n|---|---|--:|--:|--:|--:|");
    for (int i = 0; i < rp_scene_count(); i++) measure_scene(&bench, rp_scene_at(i));
    printf("\nOf %d, one thread is under 60 frames a second in %d at 720p, and in %d at 1080p.\n", bench.timed,
           bench.slow[0], bench.slow[1]);
    for (Screen *screen = bench.screens; screen < bench.screens + SIZES; screen++) {
        rp_draw_destroy(screen->list), rp_ui_destroy(screen->ui), SDL_FreeSurface(screen->surface);
        free(screen->canvas.pixels);
    }
    rp_typeface_close(&font);
    return EXIT_SUCCESS;
}
