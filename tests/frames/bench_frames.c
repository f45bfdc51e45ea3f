/* What a frame costs with no GPU: by phase on one thread at 1280 by 720, and whole, as in the window, at each size. */
#include "app/screens/hud.h"
#include "base/os/clock.h"
#include "parts/table.h"
#include "platform/blit.h"
#include "platform/typeface.h"
#include "render/raster.h"
#include "render/world/art.h"
#include "scenes/table.h"
#include "ui/ui.h"

#include <stdio.h>

#define WIDTH 1280
#define HEIGHT 720
#define WARM_UP 60
#define FRAMES 61
#define COLUMNS 200
#define ROWS 50

enum { STEP, BUILD, RASTER, PHASES };

/* A scene playing its demonstration, or else a bare world. */
typedef struct Load {
    RpSession *session;
    RpWorld *world;
} Load;

static void add_body(RpWorld *world, RpBodyType type, RpPoint position, RpShapeDef shape) {
    RpBodyDef def = rp_body_def();
    def.spec.type = type;
    def.position = position;
    def.shapes = &shape;
    def.shape_count = 1;
    rp_body_add(world->physics, &def);
}

/* 10,000 of a shape a metre across, which fall in staggered rows into a pit that fills the screen. */
static RpWorld *crowd_of(RpShapeDef shape) {
    RpWorld *world = rp_world_create(1);
    add_body(world, RP_STATIC, (RpPoint){0, 0}, rp_plane_def((RpVec){0, 1}));
    add_body(world, RP_STATIC, (RpPoint){0, 0}, rp_plane_def((RpVec){1, 0}));
    add_body(world, RP_STATIC, (RpPoint){1.1 * COLUMNS + 0.6, 0}, rp_plane_def((RpVec){-1, 0}));
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            add_body(world, RP_DYNAMIC, (RpPoint){0.6 + 1.1 * column + 0.5 * (row % 2), 0.5 + 1.02 * row}, shape);
    return world;
}

static void step(Load load) {
    if (load.session)
        rp_session_step(load.session, NULL);
    else
        rp_world_step(load.world, NULL);
}

static void build(Load load, RpDrawList *list) {
    rp_draw_begin(list, WIDTH, HEIGHT);
    if (load.session) {
        rp_session_look(load.session, list->screen, RP_STEP);
        rp_session_draw(load.session, list);
    } else {
        RpCamera camera = rp_camera_fitting(list->screen, (RpBox){{-2, -2}, {1.1 * COLUMNS + 3, ROWS}}, true);
        rp_draw_world(list, &camera, load.world, 0.5f);
    }
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure(const char *name, Load load, RpDrawList *list) {
    for (int i = 0; i < WARM_UP; i++) step(load);
    build(load, list);
    RpImage image = rp_raster_frame(list, NULL);
    double times[PHASES][FRAMES], median[PHASES];
    for (int frame = 0; frame < FRAMES; frame++)
        for (int phase = 0; phase < PHASES; phase++) {
            double start = rp_clock_seconds();
            if (phase == STEP) step(load);
            if (phase == BUILD) build(load, list);
            if (phase == RASTER) rp_raster(list, image, true, NULL);
            times[phase][frame] = 1000 * (rp_clock_seconds() - start);
        }
    for (int phase = 0; phase < PHASES; phase++) {
        qsort(times[phase], FRAMES, sizeof(double), compare_times);
        median[phase] = times[phase][FRAMES / 2];
    }
    printf("| %s | %.2f | %.2f | %.2f | %.1f | %d |\n", name, median[STEP], median[BUILD], median[BUILD] / median[STEP],
           median[RASTER], list->indices.count / 3);
    free(image.pixels);
    rp_session_close(load.session);
    if (load.world) rp_world_destroy(load.world);
}

static RpSession *open_demo(const RpScene *scene) {
    RpSetup setup = rp_setup_default();
    setup.demo = true;
    RpError error;
    RpSession *session = rp_session_open(scene, &setup, RP_VIEW_HEADLESS, NULL, &error);
    if (session) return session;
    fprintf(stderr, "%s\n", error.message);
    exit(EXIT_FAILURE);
}

typedef struct Size {
    const char *name;
    int width, height, grain;
} Size;

/* All that the window does for a frame at full detail, short of handing the pixels to the display. */
static void measure_whole(const RpScene *scene, Size size, RpDrawList *list, RpWorkers *workers) {
    RpStage stage = {.session = open_demo(scene)};
    RpUi *ui = rp_ui_create();
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGB888);
    rp_draw_begin(list, size.width / size.grain, size.height / size.grain);
    RpImage canvas = rp_raster_frame(list, NULL);
    for (int i = 0; i < WARM_UP; i++) rp_session_step(stage.session, workers);
    double times[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        double start = rp_clock_seconds();
        rp_draw_begin(list, canvas.width, canvas.height);
        rp_ui_begin(ui, list, RP_STEP);
        rp_stage_advance(&stage, workers, list->screen, 1.0 / RP_STEPS_PER_SECOND);
        rp_stage_draw(&stage, list, ui);
        rp_ui_end(ui);
        rp_raster(list, canvas, true, workers);
        rp_blit(canvas, size.grain, surface, workers);
        times[frame] = 1000 * (rp_clock_seconds() - start);
    }
    qsort(times, FRAMES, sizeof *times, compare_times);
    printf(" %.1f (%.1f) |", times[FRAMES / 2], times[FRAMES * 95 / 100]);
    free(canvas.pixels);
    SDL_FreeSurface(surface);
    rp_ui_destroy(ui);
    rp_stage_free(&stage);
}

static void measure_sizes(RpDrawList *list) {
    static const Size sizes[] = {
        {"720p", 1280, 720, 1}, {"1080p", 1920, 1080, 1}, {"4K", 3840, 2160, 1}, {"4K drawn at 1080p", 3840, 2160, 2}};
    RpWorkers *workers = rp_workers_create(0);
    printf("\nA whole frame on %d threads, in ms: the median (and the 95th percentile).\n\n| Scene |",
           rp_workers_count(workers));
    for (int i = 0; i < RP_COUNT(sizes); i++) printf(" %s |", sizes[i].name);
    puts("\n|---|--:|--:|--:|--:|");
    for (int scene = 0; scene < rp_scene_count(); scene++) {
        printf("| %s |", rp_scene_at(scene)->title);
        for (int i = 0; i < RP_COUNT(sizes); i++) measure_whole(rp_scene_at(scene), sizes[i], list, workers);
        puts("");
    }
    rp_workers_destroy(workers);
}

int main(void) {
    RpFont font = rp_typeface_open();
    RpDrawList *list = rp_draw_create(&font);
    puts("| Load | Step, ms | Draw list, ms | Draw list / step | Pixels with no GPU, ms | Triangles |");
    puts("|---|--:|--:|--:|--:|--:|");
    measure("10,000 balls", (Load){.world = crowd_of(rp_circle_def(0.5f))}, list);
    measure("10,000 boxes", (Load){.world = crowd_of(rp_box_def(1, 1))}, list);
    for (int i = 0; i < rp_scene_count(); i++)
        measure(rp_scene_at(i)->title, (Load){.session = open_demo(rp_scene_at(i))}, list);
    measure_sizes(list);
    rp_draw_destroy(list);
    rp_typeface_close(&font);
    return EXIT_SUCCESS;
}
