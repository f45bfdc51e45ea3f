/* How long each thing that a player can do takes, how long it holds the window between two pictures, and what the
 * command line and the library take, on a small world and on large ones. Times are the processor's, on one thread, with
 * no GPU at 720p. Run it in an empty folder, which it fills. `bench_actions WORD` takes only the worlds whose names
 * start with WORD, and `bench_actions none FILE...` times the scenes and the opening of any files. */
#include "app/game_state.h"
#include "base/memory.h"
#include "base/os/file.h"
#include "editor/edits.h"
#include "editor/operations.h"
#include "editor/tools.h"
#include "platform/files.h"
#include "platform/typeface.h"
#include "render/raster.h"
#include "rumpus/rumpus.h"
#include "scenes/table.h"
#include "scenes/workshop/storage.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#define WIDTH 1280
#define HEIGHT 720
#define LONGEST_HOLD 100 /* ms */
#define MOST_FRAMES 15   /* that a long job is followed for */

typedef struct Bench {
    RpGame *game;
    RpDrawList *list, *overlay;
    RpImage canvas;
    const char *world;
    double began, mark, longest; /* the last is since the action began */
    int timed, over;
} Bench;

static double now(void) { return 1000.0 * (double)clock() / CLOCKS_PER_SEC; }
static RpSession *session_of(const Bench *bench) { return bench->game->stage.session; }

static double seconds(void) { return 1 + now() / 1000; }

static void begin(Bench *bench) {
    bench->began = bench->mark = now(), bench->longest = 0;
    rp_task_display_end(&bench->game->tasks), rp_task_display_begin(&bench->game->tasks);
}

/* Whatever was done since the last picture counts with it. */
static void show(Bench *bench, const RpDrawList *list) {
    rp_raster(list, bench->canvas, list == bench->list, NULL);
    bench->longest = fmax(bench->longest, now() - bench->mark);
    bench->mark = now();
}

static void show_task(void *context) {
    Bench *bench = context;
    rp_draw_begin(bench->overlay, WIDTH, HEIGHT);
    rp_game_draw_task(bench->game, bench->overlay);
    show(bench, bench->overlay);
}

static void frame(Bench *bench) {
    rp_draw_begin(bench->list, WIDTH, HEIGHT);
    rp_game_frame(bench->game, bench->list, 1.0 / RP_STEPS_PER_SECOND);
    show(bench, bench->list);
}

static void end(Bench *bench, const char *kind, const char *name) {
    frame(bench);
    bool is_over = bench->longest > LONGEST_HOLD;
    bench->timed++, bench->over += is_over;
    printf("| %s | %s %s | %.0f | ", bench->world, kind, name, now() - bench->began);
    printf(is_over ? "**%.0f** |\n" : "%.0f |\n", bench->longest);
    fflush(stdout);
    begin(bench);
}

static void write_world(const char *path, RpBytes *text) {
    RpError error;
    if (!rp_file_write(path, text->items, (size_t)text->count, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    rp_array_free(text);
}

/* Rows of boxes, balls and wedges over a floor, hinged in threes. */
static void add_heap(RpBytes *text, int count) {
    static const char *const shapes[] = {"\"box\", \"size\": [0.8, 0.6]", "\"circle\", \"radius\": 0.35",
                                         "\"polygon\", \"points\": [[-0.4, -0.3], [0.4, -0.3], [0.1, 0.4]]"};
    int columns = (int)sqrt(3.0 * count);
    rp_bytes_add_text(text,
                      "\"bodies\": [{\"type\": \"static\", \"shapes\": [{\"type\": \"plane\", \"normal\": [0, 1]}]}");
    for (int i = 0; i < count; i++)
        rp_bytes_add_format(text, ", {\"name\": \"b%d\", \"position\": [%d, %d.5], \"shapes\": [{\"type\": %s}]}", i,
                            i % columns - columns / 2, i / columns, shapes[i % 3]);
    rp_bytes_add_text(text, "], \"joints\": [");
    for (int i = 0, joints = 0; i + 1 < count; i += 3)
        if ((i + 1) % columns)
            rp_bytes_add_format(text, "%s{\"type\": \"hinge\", \"a\": \"b%d\", \"b\": \"b%d\", \"anchor\": [%g, %d.5]}",
                                joints++ ? ", " : "", i, i + 1, i % columns - floor(columns / 2.0) + 0.5, i / columns);
    rp_bytes_add_text(text, "]");
}

/* A dam breaks in a tank that fills the screen. */
static void add_flood(RpBytes *text, int drops) {
    double depth = 0.1 * sqrt(drops / 2.0), side = 1.5 * depth;
    rp_bytes_add_format(text, "\"liquids\": [{\"type\": \"water\", \"region\": [%g, 0, %g, %g]}], ", -side, depth / 2,
                        depth);
    rp_bytes_add_text(text, "\"bodies\": [{\"type\": \"static\", \"shapes\": [{\"type\": \"chain\", ");
    rp_bytes_add_format(text, "\"points\": [[%g, %g], [%g, 0], [%g, 0], [%g, %g]]}]}, ", -side, side, -side, side, side,
                        side);
    rp_bytes_add_format(text, "{\"name\": \"b0\", \"position\": [0, %g], ", depth + 1);
    rp_bytes_add_text(text, "\"shapes\": [{\"type\": \"box\", \"size\": [2, 1]}]}]");
}

typedef struct Sample {
    const char *name;
    void (*add)(RpBytes *text, int count);
    int count;
} Sample;

static void edit(Bench *bench, RpCommand command) { rp_session_enter_edit(session_of(bench), command); }
static void enter(Bench *bench, RpCommandType type) { rp_session_enter(session_of(bench), (RpCommand){.type = type}); }
static void select_all(Bench *bench) {
    rp_session_enter(session_of(bench), (RpCommand){RP_COMMAND_DO, .id = RP_EDIT_SELECT_ALL});
}

static void press(Bench *bench, const char *name) {
    const RpScene *scene = session_of(bench)->play.scene;
    int action = 0;
    while (action < rp_action_count(scene) && strcmp(rp_action(scene, action).name, name) != 0) action++;
    if (action == rp_action_count(scene)) exit(EXIT_FAILURE);
    rp_session_enter(session_of(bench), (RpCommand){RP_COMMAND_PRESS, .id = action});
    rp_session_enter(session_of(bench), (RpCommand){RP_COMMAND_RELEASE, .id = action});
}

static void undo_to(Bench *bench, int undos) {
    while (session_of(bench)->view.undos > undos) enter(bench, RP_COMMAND_UNDO);
    begin(bench);
}

/* Each is dragged across the middle of the world. */
static void time_tools(Bench *bench) {
    RpBox sight = rp_camera_sight(&session_of(bench)->framing.camera);
    RpPoint points[12];
    for (int i = 0; i < RP_COUNT(points); i++)
        points[i] = (RpPoint){(sight.high.x - sight.low.x) * (0.03 * i - 0.15), 1.5 + i * (15 - i) / 10.0};
    for (int i = 0; i < RP_TOOLS; i++) {
        RpTool tool = rp_tool(i);
        if (!tool.apply) continue;
        bool takes_all = tool.input == RP_INPUT_STROKE || tool.input == RP_INPUT_CORNERS;
        const RpPoint ends[] = {points[0], points[RP_COUNT(points) - 1]};
        edit(bench, (RpCommand){RP_COMMAND_DO, RP_EDIT_USE, .value = 0.2, .text = tool.name,
                                .points = takes_all ? points : ends, .point_count = takes_all ? RP_COUNT(points) : 2});
        end(bench, session_of(bench)->view.undos ? "tool" : "tool, to no effect:", tool.name);
        undo_to(bench, 0);
    }
}

static void time_edits(Bench *bench) {
    select_all(bench), end(bench, "select", "all");
    edit(bench, rp_command_do(RP_EDIT_MOVE, (RpPoint){0.5, 1}, 0)), end(bench, "move", "all");
    edit(bench, rp_command_do(RP_EDIT_TURN, (RpPoint){0, 0}, 0.1)), end(bench, "turn", "all");
    edit(bench, rp_command_do(RP_EDIT_SCALE, (RpPoint){0, 0}, 1.1)), end(bench, "scale", "all");
    enter(bench, RP_COMMAND_UNDO), end(bench, "undo", "that");
    enter(bench, RP_COMMAND_REDO), end(bench, "redo", "that");
    RpSession *session = session_of(bench);
    rp_game_keep_work(bench->game), end(bench, "autosave", "that");
    rp_storage_save(&session->view, &session->play, "saved"), end(bench, "save", "that");
    for (int i = 0; i < RP_OPERATIONS; i++) {
        undo_to(bench, 0);
        select_all(bench);
        begin(bench);
        press(bench, rp_operation(i)->name), end(bench, "on all:", rp_operation(i)->name);
        if (session->view.has_dialog) rp_session_back(session);
    }
    press(bench, "paste"), end(bench, "paste", "that");
    undo_to(bench, 0);
    rp_session_enter(session_of(bench), (RpCommand){RP_COMMAND_DO, .id = RP_EDIT_DESELECT});
}

static void follow(Bench *bench) {
    const RpGame *game = bench->game;
    for (int i = 0; i < MOST_FRAMES && (!i || game->captures.recorder || !rp_stage_is_idle(&game->stage)); i++)
        frame(bench);
}

static void time_history(Bench *bench) {
    RpGame *game = bench->game;
    for (int i = 0; i < 2 * RP_STEPS_PER_SECOND; i++) rp_session_step(session_of(bench), NULL);
    begin(bench);
    game->stage.paused = false;
    for (int i = 0; i < 5; i++) frame(bench);
    end(bench, "play", "a frame");
    game->stage.paused = true;
    rp_shuttle_seek(&game->stage.shuttle, RP_STEPS_PER_SECOND + 9), follow(bench), end(bench, "seek", "back");
    rp_shuttle_seek(&game->stage.shuttle, 2 * RP_STEPS_PER_SECOND), follow(bench), end(bench, "seek", "on");
    rp_game_obey(game, RP_SHORTCUT_MEASURE);
    RpSession *session = session_of(bench);
    RpBodyId body = rp_body_at(session->play.world->physics, 1);
    rp_instruments_pick(&game->stage.instruments, session, rp_body(session->play.world->physics, body)->position,
                        false);
    follow(bench), end(bench, "plot", "the past");
    session->view.instruments.chart = RP_SHOWS_SWEEP;
    follow(bench), end(bench, "sweep", "a variable");
    if (!game->stage.instruments.trials.sweep) exit(EXIT_FAILURE);
    session->view.instruments.chart = RP_SHOWS_PLOT;
    rp_game_obey(game, RP_SHORTCUT_MEASURE);
    static const RpShortcutId shortcuts[] = {RP_SHORTCUT_SCREENSHOT, RP_SHORTCUT_SAVE_REPLAY, RP_SHORTCUT_SAVE_GIF};
    for (int i = 0; i < RP_COUNT(shortcuts); i++)
        rp_game_obey(game, shortcuts[i]), follow(bench), end(bench, "key:", rp_shortcut(shortcuts[i])->name);
    if (game->captures.recorder) rp_gif_recorder_cancel(game->captures.recorder);
    while (game->captures.recorder) frame(bench);
    begin(bench);
    rp_game_obey(game, RP_SHORTCUT_RESTART), end(bench, "key:", "restart");
    press(bench, "open"), frame(bench), end(bench, "show", "the gallery");
    rp_session_back(session);
    rp_game_input(game, &(RpInput){RP_INPUT_DROP, .text = "world.json"}), end(bench, "open", "in the Workshop");
    rp_game_obey(game, RP_SHORTCUT_BACK), end(bench, "leave", "the Workshop");
}

static void open_file(Bench *bench, const char *path) {
    begin(bench);
    rp_game_open_or_tell(bench->game, rp_scene_for_file(path), path);
    bench->game->stage.paused = true;
    end(bench, "open", path);
}

static void time_scenes(Bench *bench) {
    for (int i = 0; i < rp_scene_count(); i++) {
        rp_game_open_or_tell(bench->game, rp_scene_at(i), ""), frame(bench), end(bench, "open", rp_scene_at(i)->name);
        rp_game_show(bench->game, NULL), frame(bench), end(bench, "leave", rp_scene_at(i)->name);
    }
}

static void report(const char *world, const char *what, double began) {
    printf("| %s | %s | %.0f | |\n", world, what, now() - began);
}

static void time_command_line(const RpHost *host, const char *world, const char *path) {
    static const char *const tails[][4] = {{"--steps=0"},
                                           {"--steps=0", "--save=saved.json"},
                                           {"--steps=0", "--screenshot=shot.png"},
                                           {"--steps=20"},
                                           {"--steps=20", "--csv=run.csv", "--drops=drops.csv"},
                                           {"--steps=20", "--record=run.replay"},
                                           {"--steps=5", "--sweep=g=1:4:1"}};
    for (int i = 0; i < RP_COUNT(tails); i++) {
        RpBytes words[8] = {0}, title = {0};
        const char *given[] = {"rumpus", "run", path, "--threads=1", tails[i][0], tails[i][1], tails[i][2]};
        char *argv[8] = {0};
        int argc = 0;
        for (; argc < RP_COUNT(given) && given[argc]; argc++) {
            rp_bytes_add_text(&words[argc], given[argc]), argv[argc] = words[argc].items;
            if (argc == 1 || argc > 3) rp_bytes_add_format(&title, "%s ", given[argc]);
        }
        double began = now();
        if (rp_main(argc, argv, host)) exit(EXIT_FAILURE);
        report(world, title.items, began);
        for (int j = 0; j < argc; j++) rp_array_free(&words[j]);
        rp_array_free(&title);
    }
}

static void time_library(const char *name, const char *path, int count) {
    RumpusWorld *world = rumpus_create();
    double began = now();
    if (!rumpus_load(world, path)) exit(EXIT_FAILURE);
    report(name, "rumpus_load", began), began = now();
    rumpus_save(world, "saved.json");
    report(name, "rumpus_save", began), began = now();
    RumpusShape ball = rumpus_circle(0.3);
    char label[24];
    for (int i = 0; i < count; i++) {
        snprintf(label, sizeof label, "added%d", i);
        rumpus_add_body(
            world,
            &(RumpusBodyDef){.name = label, .position = {i % 100, 200 + i / 100.0}, .shapes = &ball, .shape_count = 1});
    }
    report(name, "rumpus_add_body, as many again", began), began = now();
    for (int i = 0; i < count; i++) {
        snprintf(label, sizeof label, "added%d", i);
        RumpusBody body = rumpus_find_body(world, label);
        rumpus_read_body(world, body, &(RumpusBodyState){0});
        rumpus_remove_body(world, body);
    }
    report(name, "find, read and remove each", began);
    rumpus_destroy(world);
}

static bool current_folder(char *path, size_t size) { return snprintf(path, size, "./") > 0; }

int main(int argc, char **argv) {
    static const Sample samples[] = {{"60 bodies", add_heap, 60},        {"2,000 bodies", add_heap, 2000},
                                     {"10,000 bodies", add_heap, 10000}, {"100,000 bodies", add_heap, 100000},
                                     {"20,000 drops", add_flood, 20000}, {"200,000 drops", add_flood, 200000}};
    const char *only = argc > 1 ? argv[1] : "";
    puts("| world | action | ms | the longest hold |\n|---|---|--:|--:|");
    Bench bench = {.world = "none", .began = now(), .mark = now()};
    RpFont font = rp_typeface_open();
    const RpHost host = {.font = &font, .save_png = rp_save_png, .data_folder = current_folder};
    bench.game = rp_game_create(&host, 1, 1), bench.list = rp_draw_create(&font);
    bench.overlay = rp_draw_create(&font), bench.game->tasks.clock = seconds;
    rp_game_show_tasks_by(bench.game, show_task, &bench);
    bench.canvas = (RpImage){WIDTH, HEIGHT, rp_allocate((size_t)WIDTH * HEIGHT, sizeof(RpColor))};
    end(&bench, "start", "up");
    if (strstr("none", only)) time_scenes(&bench);
    for (int i = 2; i < argc; i++) open_file(&bench, argv[i]);
    for (const Sample *sample = samples; sample < samples + RP_COUNT(samples); sample++) {
        if (strncmp(sample->name, only, strlen(only)) != 0) continue;
        RpBytes text = {0};
        rp_bytes_add_text(&text, "{\"rumpus\": 3, \"variables\": {\"g\": 1}, \"watch\": {\"height\": \"=b0.y\"}, ");
        sample->add(&text, sample->count);
        rp_bytes_add_text(&text, "}");
        write_world("world.json", &text);
        bench.world = sample->name;
        open_file(&bench, "world.json");
        rp_game_obey(bench.game, RP_SHORTCUT_WORKSHOP), end(&bench, "key:", "workshop");
        if (!session_of(&bench)->play.scene->undoes) return EXIT_FAILURE;
        bench.game->stage.paused = true;
        time_tools(&bench), time_edits(&bench), time_history(&bench);
        time_command_line(&host, sample->name, "world.json");
        open_file(&bench, "run.replay");
        time_library(sample->name, "world.json", sample->count);
    }
    printf("\n%d of %d actions hold the window for over %d ms.\n", bench.over, bench.timed, LONGEST_HOLD);
    rp_game_destroy(bench.game), rp_draw_destroy(bench.list), rp_draw_destroy(bench.overlay);
    rp_typeface_close(&font);
    free(bench.canvas.pixels);
    return EXIT_SUCCESS;
}
