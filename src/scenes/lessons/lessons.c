#include "scenes/lessons/lessons.h"

#include "base/assets.h"
#include "formats/world_file.h"
#include "play/auto_frame.h"
#include "play/experiment.h"
#include "play/graph_paper.h"
#include "render/picture.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "render/world/art.h"
#include "scenes/viewer/viewer.h"
#include "ui/layout.h"

#include <stdio.h>
#include <string.h>

#define COLUMNS 4
#define WIDEST_MENU 1160.0f
#define CAPTION 66.0f
#define PICTURE_STEPS 56
#define LARGEST_PICTURED 8.0f /* m of reach: a larger body is the floor */
#define PICTURES_KEY 0x6c6573736f6e73u
#define DEMO_STEPS 130 /* of each throw */
#define DEMO_THROWS 5
#define DEMO_TURN 15.0 /* degrees from one to the next */

const char *const rp_lesson_names[] = {"range",     "pendulum", "collisions", "friction",       "springs",
                                       "resonance", "levers",   "orbits",     "terminal_speed", "buoyancy",
                                       "atwood",    "rocket",   NULL};

#define LESSONS (RP_COUNT(rp_lesson_names) - 1)

typedef struct Options {
    int32_t lesson;
} Options;

static const RpProperty options[] = {
    {"lesson", RP_ONE(CHOICE, Options, lesson), .choices = rp_lesson_names, .help = "The lesson to open"},
};

typedef struct Caption {
    char title[64], question[160];
} Caption;

typedef struct LessonsView {
    RpAutoFrame auto_frame;                /* first, as the viewer's own state */
    RpVec throws[DEMO_THROWS][DEMO_STEPS]; /* in the picker: where the ball has been; zero where it has not */
    Caption captions[LESSONS];
    bool shows_menu;
} LessonsView;

static bool load(RpWorld *world, int lesson, RpError *error) {
    char path[64];
    snprintf(path, sizeof path, "lessons/%s.json", rp_lesson_names[lesson]);
    const RpAsset *file = rp_asset_named(path);
    return file ? rp_world_read(world, path, file->bytes, file->size, error) : rp_fail(error, "%s: is missing", path);
}

static void remove_notes(RpWorld *world) {
    while (rp_part_count(world, RP_PART_NOTE)) rp_part_remove(world, rp_part_id(world, RP_PART_NOTE, 0));
}

static bool start(RpPlay *play, RpError *error) {
    if (!load(play->world, (int)rp_play_option(play, 0), error)) return false;
    if (play->setup.demo) remove_notes(play->world);
    play->world->level.paused &= !play->setup.demo;
    return true;
}

static void apply(RpPlay *play, const RpCommand *command) { rp_viewer_scene.apply(play, command); }

static void report(const RpPlay *play, RpReport *out) {
    rp_report_text(out, "lesson", rp_lesson_names[(int)rp_play_option(play, 0)]);
}

static void demo(const RpPlay *play, RpCommands *commands) {
    if (play->step < DEMO_STEPS && (play->step < 10 || !play->world->formulas.status.stop_holds)) return;
    double angle = play->world->formulas.variables.items[0].value;
    rp_commands_add(commands, rp_experiment_command(play->scene, RP_SET_VARIABLE, "angle",
                                                    DEMO_TURN + fmod(angle, DEMO_THROWS * DEMO_TURN)));
    rp_commands_add(commands, rp_experiment_command(play->scene, RP_RUN_AGAIN, NULL, 0));
}

static void open(RpView *view, const RpPlay *play) {
    LessonsView *lessons = view->state;
    rp_viewer_scene.open(view, play);
    lessons->shows_menu =
        view->kind == RP_VIEW_WINDOW && !rp_setup_has(&play->setup, 0) && !play->setup.demo && !view->rewound;
    if (view->kind == RP_VIEW_PREVIEW) view->focus = (RpBox){{-0.8, -1}, {11, 5.6}};
    view->has_dialog = lessons->shows_menu;
    view->holds_clock = false;
    view->take_camera = true;
}

static bool intercept(RpView *view, const RpPlay *play, int action) {
    LessonsView *lessons = view->state;
    (void)play;
    if (action != RP_ACTION_BACK || lessons->shows_menu || view->kind != RP_VIEW_WINDOW) return false;
    view->clock_request = RP_CLOCK_PLAY; /* the menu holds the clock itself, with no timeline over it */
    return lessons->shows_menu = true;
}

static void watch(RpView *view, const RpPlay *play) {
    LessonsView *lessons = view->state;
    const RpBody *ball = rp_body(play->world->physics, rp_world_find(play->world, "ball"));
    if (view->kind != RP_VIEW_PREVIEW || !ball || play->step >= DEMO_STEPS) return;
    int which = (int)(play->world->formulas.variables.items[0].value / DEMO_TURN) % DEMO_THROWS;
    lessons->throws[which][play->step] = rp_as_vec(ball->position);
}

static void draw(RpView *view, const RpPlay *play) {
    static const RpColor colors[DEMO_THROWS] = {RP_VIOLET, RP_TEAL, RP_BLUE, RP_RED, RP_ORANGE};
    const LessonsView *lessons = view->state;
    rp_viewer_scene.draw(view, play);
    for (int which = 0; which < DEMO_THROWS; which++)
        for (int step = 4; step < DEMO_STEPS && lessons->throws[which][step].y > 0; step += 4)
            rp_draw_circle(view->list, rp_camera_to_screen(view->camera, rp_as_point(lessons->throws[which][step])),
                           rp_camera_length(view->camera, 0.11f), colors[which]);
}

/* The menu. */

static RpBox box_of_apparatus(const RpPhysics *physics) {
    RpBox box = rp_box_around((RpPoint){0, 0}, -INFINITY);
    for (int i = 0; i < rp_body_slots(physics); i++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, i));
        if (body && body->reach > 0 && body->reach < LARGEST_PICTURED)
            box = rp_box_union(box, rp_body_box(physics, rp_body_at(physics, i)));
    }
    return box;
}

/* A moment into the run, with the path of the chosen body so far. `context` is the lesson's number. */
static void paint_lesson(RpDrawList *list, RpRect area, const void *context) {
    RpWorld *world = rp_world_create(1);
    if (load(world, *(const int *)context, &(RpError){0})) {
        RpPoint path[PICTURE_STEPS];
        RpBodyId chosen = rp_chosen_body(rp_world_instruments(world));
        RpBox box = box_of_apparatus(world->physics);
        remove_notes(world);
        for (int i = 0; i < PICTURE_STEPS; i++) {
            path[i] = rp_body_center(rp_body(world->physics, chosen));
            rp_world_step(world, NULL);
            box = rp_box_union(box, box_of_apparatus(world->physics));
        }
        RpCamera camera = rp_camera_fitting(rp_rect_inset(area, 10), box, false);
        camera.viewport = area;
        rp_draw_push_clip(list, area);
        rp_graph_paper_draw(list, &camera);
        for (int i = 0; i < PICTURE_STEPS; i += 4)
            rp_draw_circle(list, rp_camera_to_screen(&camera, path[i]), 1.8f, RP_PINK);
        rp_draw_world(list, &camera, world, 1);
        rp_draw_pop_clip(list);
    }
    rp_world_destroy(world);
}

/* The question is the first line of the hint. */
static void read_caption(int lesson, Caption *caption) {
    RpWorld *world = rp_world_create(1);
    load(world, lesson, &(RpError){0});
    const char *hint = rp_world_text(world, world->level.hint);
    snprintf(caption->title, sizeof caption->title, "%s", rp_world_text(world, world->level.title));
    snprintf(caption->question, sizeof caption->question, "%.*s", (int)strcspn(hint, "\n"), hint);
    rp_world_destroy(world);
}

static bool show_card(RpView *view, RpRect card, int lesson) {
    Caption *caption = &((LessonsView *)view->state)->captions[lesson];
    if (!*caption->title) read_caption(lesson, caption);
    RpPress press = rp_ui_area(view->ui, card, rp_lesson_names[lesson]);
    rp_draw_round_rect(view->list, card, 10,
                       rp_color_mix(rp_color_mix(RP_PAPER, RP_PAPER_DIM, 0.6f), RP_YELLOW, press.lit));
    RpRect picture = rp_rect_inset(card, 5), text = rp_rect_inset(rp_cut_bottom(&picture, CAPTION - 5, 0), 4);
    rp_draw_picture(view->list, picture, PICTURES_KEY + (uint64_t)lesson, paint_lesson, &lesson);
    RpRect title = rp_cut_top(&text, 20, 0);
    rp_draw_text(view->list, (RpVec){title.x, title.y + 10}, (RpTextStyle){16, RP_INK, .weight = RP_BOLD},
                 caption->title);
    rp_draw_paragraph(view->list, text, (RpTextStyle){card.width < 250 ? 11.5f : 13, .color = RP_INK},
                      caption->question);
    return press.clicked;
}

static void show_menu(RpView *view, const RpPlay *play) {
    RpRect room = rp_rect_inset(view->list->screen, RP_EDGE), row = {0};
    rp_cut_bottom(&room, RP_HINT_BAR, 0);
    room = rp_rect_around(rp_rect_center(room), rp_min(room.width - 2 * (RP_CORNER_BAR - RP_EDGE), WIDEST_MENU),
                          room.height);
    rp_ui_menu(view->ui, 0.55f);
    rp_ui_begin_panel(view->ui, (RpPanelSpec){"lessons", room, RP_PANEL_PAPER, 14, .anchor = RP_ANCHOR_MIDDLE});
    RpRect header = rp_ui_header(view->ui, 30, 8);
    RpVec at = {header.x + 2, rp_rect_center(header).y};
    at.x += rp_draw_text(view->list, at, (RpTextStyle){RP_TEXT_HEADING, RP_INK, .weight = RP_BOLD}, "Lessons") + 16;
    rp_draw_text(view->list, (RpVec){at.x, at.y + 3},
                 (RpTextStyle){15, RP_INK_SOFT, .max_width = header.x + header.width - at.x},
                 "Each has a question, sliders and a plot. Change any, or make your own in the Workshop, and hand it "
                 "out as one file.");
    const int rows = (LESSONS + COLUMNS - 1) / COLUMNS;
    float height = floorf(rp_clamp((room.height - 66 + 10) / (float)rows - 10, 130, 220));
    for (int i = 0; i < LESSONS; i++) {
        if (i % COLUMNS == 0) row = rp_ui_row(view->ui, height, 10);
        if (i == (int)rp_play_option(play, 0)) rp_ui_prefer_next(view->ui);
        if (show_card(view, rp_rect_column(row, i % COLUMNS, COLUMNS, 10), i))
            rp_view_send(view, rp_command_restart(0, i));
    }
    rp_ui_end_panel(view->ui);
    rp_view_hint_keys(view, "Click", "Open a lesson");
}

static void overlay(RpView *view, const RpPlay *play) {
    const LessonsView *lessons = view->state;
    view->has_dialog = view->holds_clock = lessons->shows_menu;
    if (lessons->shows_menu)
        show_menu(view, play);
    else
        rp_viewer_scene.overlay(view, play);
}

const RpScene rp_lessons_scene = {
    .name = "lessons",
    .title = "Lessons",
    .about = "Twelve experiments, each with a question, sliders and a plot",
    .accent = 0x3f86e0,
    .options = {"option", sizeof(Options), .properties = RP_PROPERTIES(options)},
    .common = {[RP_ACTION_PRIMARY] = "Drag and throw a body"},
    .works_machines = true,
    .commands = rp_experiment_command_names,
    .start = start,
    .apply = apply,
    .before_step = rp_experiment_keep_start,
    .report = report,
    .demo = demo,
    .view_size = sizeof(LessonsView),
    .open = open,
    .intercept = intercept,
    .watch = watch,
    .draw = draw,
    .overlay = overlay,
};
