#include "scenes/viewer/viewer.h"

#include "editor/editor.h"
#include "play/auto_frame.h"
#include "play/experiment.h"
#include "play/grab.h"
#include "play/graph_paper.h"
#include "play/menus.h"
#include "play/sliders.h"
#include "play/world_note.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "render/world/art.h"

#include <stdio.h>
#include <string.h>

#define MARGIN 0.16       /* of the height shown, above and below */
#define FOCUS_RATE 5      /* 1/s */
#define BODIES_A_STEP 500 /* that the framing has time for */

typedef struct Viewer {
    RpAutoFrame frame;
    bool note_closed;
} Viewer;

static bool start(RpPlay *play, RpError *error) { return rp_setup_read_world(&play->setup, play->world, error); }

static void apply(RpPlay *play, const RpCommand *command) {
    rp_grab_apply(play, command);
    rp_experiment_apply(play, command);
}

static bool file_sets_view(const RpPlay *play) {
    return play->world->level.view.high.x > play->world->level.view.low.x;
}

static RpBox with_margins(RpBox box) {
    double width = box.high.x - box.low.x, height = fmax(box.high.y - box.low.y, width / 2);
    return (RpBox){{box.low.x - width * MARGIN / 2, box.low.y - height * MARGIN},
                   {box.high.x + width * MARGIN / 2, box.high.y + height * MARGIN}};
}

/* A file's view often ends at its ground, where the bars are. */
static RpBox with_footroom(RpBox view) {
    view.low.y -= MARGIN * fmax(view.high.y - view.low.y, (view.high.x - view.low.x) / 2);
    return view;
}

static void open(RpView *view, const RpPlay *play) {
    RpAutoFrame *auto_frame = &((Viewer *)view->state)->frame;
    *auto_frame = rp_auto_frame_start(play->world);
    view->focus = file_sets_view(play) ? with_footroom(play->world->level.view) : with_margins(auto_frame->shown);
    view->margins.low.y = MARGIN;
    view->focus_rate = FOCUS_RATE;
}

static void follow_body(RpView *view, const RpWorld *world) {
    const RpBody *body = rp_body(world->physics, rp_world_find(world, rp_world_text(world, world->level.follow)));
    if (!body) return;
    RpBox sight = with_footroom(world->level.view);
    RpVec half = rp_scale(rp_between(sight.low, sight.high), 0.5f);
    RpPoint ahead = rp_moved(body->position, rp_scale(rp_body_velocity_at(body, body->position), 1.0f / FOCUS_RATE));
    view->focus = (RpBox){rp_moved(ahead, rp_neg(half)), rp_moved(ahead, half)};
}

/* The frame stands still under the player's hand, which would otherwise pull ever farther. */
static void watch(RpView *view, const RpPlay *play) {
    RpAutoFrame *auto_frame = &((Viewer *)view->state)->frame;
    int every = 1 + rp_body_count(play->world->physics) / BODIES_A_STEP;
    if (file_sets_view(play) && play->world->level.follow.entry && play->step && !rp_grab_is_holding(play))
        follow_body(view, play->world);
    if (file_sets_view(play) || play->step % every || rp_grab_is_holding(play)) return;
    rp_auto_frame_update(auto_frame, play->world->physics);
    view->focus = with_margins(auto_frame->shown);
}

static void draw(RpView *view, const RpPlay *play) {
    if (!rp_draw_plain_sky(view->list, view->camera->viewport, play->world))
        rp_graph_paper_draw(view->list, view->camera);
    rp_draw_world(view->list, view->camera, play->world, view->blend);
    rp_draw_particles(view->list, view->camera, &view->particles, view->blend);
    view->drag_pans = !rp_grab_is_holding(play);
}

static void show_note(RpView *view, const char *text) {
    RpTextStyle style = {.size = RP_TEXT_SMALL + 1, .color = RP_INK};
    RpRect room = {RP_CORNER_BAR + 12, RP_CORNER_BAR + 12, 376, 0};
    RpRect card = {RP_CORNER_BAR, RP_CORNER_BAR, 420, rp_paragraph_height(view->list, room.width, style, text) + 24};
    RpRect close = {card.x + card.width - 34, card.y + 7, 30, 30};
    RpPress press = rp_ui_pointer_area(view->ui, close, "Close the note");
    rp_draw_round_rect(view->list, card, RP_ROUNDING, rp_fade(RP_WHITE, 0.85f));
    rp_draw_paragraph(view->list, room, style, text);
    rp_draw_icon(view->list, RP_ICON_CLOSE, rp_rect_center(close), 12 + 2 * press.lit, RP_INK_SOFT);
    ((Viewer *)view->state)->note_closed |= press.clicked;
}

/* A hint may name the keys of the editor's tools, which are not here. */
static void point_to_workshop(RpBytes *note) {
    for (int action = 0; note->count && strchr(note->items, '{') && action < RP_EDITOR_ACTIONS; action++) {
        char name[48];
        snprintf(name, sizeof name, "{%s}", rp_editor_action(action).name);
        for (const char *at; (at = strstr(note->items, name));) {
            RpBytes changed = {0};
            rp_bytes_add_format(&changed, "%.*sin the Workshop%s", (int)(at - note->items), note->items,
                                at + strlen(name));
            rp_array_free(note);
            *note = changed;
        }
    }
}

static void overlay(RpView *view, const RpPlay *play) {
    RpDrawList *list = view->list;
    const RpLevel *level = &play->world->level;
    const char *title =
        level->title.entry ? rp_world_text(play->world, level->title) : rp_setup_file_name(&play->setup);
    rp_draw_title(list, RP_CORNER_BAR, title, 520);
    RpBytes note = {0};
    rp_world_note(view, play->world, &note);
    point_to_workshop(&note);
    view->between_panels = rp_world_has_sliders(play->world);
    view->left_panel = view->between_panels ? 2 * RP_EDGE + RP_SLIDERS_WIDTH : 0;
    view->dock_top = view->between_panels ? RP_CORNER_BAR : 0;
    if (view->between_panels) {
        RpRect room = {RP_EDGE, RP_CORNER_BAR, RP_SLIDERS_WIDTH,
                       list->screen.height - RP_CORNER_BAR - RP_HINT_BAR - 48};
        rp_show_sliders(view, play, room, note.count ? note.items : NULL);
    } else if (note.count && !((Viewer *)view->state)->note_closed) {
        show_note(view, note.items);
    }
    rp_array_free(&note);

    RpRect clock = {list->screen.width - 120, RP_EDGE, 110, RP_BAR_HEIGHT};
    rp_draw_round_rect(list, clock, RP_ROUNDING, RP_PLATE);
    RpTextStyle heading = {RP_TEXT_BODY + 2, RP_PAPER, RP_BOLD, .align = RP_ALIGN_RIGHT};
    rp_draw_textf(list, (RpVec){clock.x + clock.width - 14, rp_rect_center(clock).y}, heading, "%.2f s",
                  (double)play->step / RP_STEPS_PER_SECOND);
    RpVec scale_end = {list->screen.width - 22, clock.y + clock.height + 26};
    if (view->dock.width > 0 && view->dock.y < scale_end.y + 10) scale_end = (RpVec){clock.x - 16, clock.y + 30};
    rp_graph_paper_draw_scale(list, view->camera, scale_end);

    rp_view_hint_keys(view, "Drag", rp_grab_is_holding(play) ? "Let go to throw" : "Move a body, or pan");
    rp_view_hint_keys(view, "Wheel", "Zoom");
    if (!view->paused) rp_view_hint_keys(view, "{pause}", "Pause");
    rp_view_hint_keys(view, "{restart}", "Reload");
    rp_view_hint_keys(view, "{workshop}", "Edit");
}

const RpScene rp_viewer_scene = {
    .name = "viewer",
    .title = "World file",
    .about = "Edit the file in any editor, and press {restart} to see the change.",
    .common = {[RP_ACTION_PRIMARY] = "Drag and throw a body"},
    .works_machines = true,
    .start = start,
    .commands = rp_experiment_command_names,
    .apply = apply,
    .before_step = rp_experiment_keep_start,
    .goal = rp_world_goal,
    .report = rp_world_goal_report,
    .view_size = sizeof(Viewer),
    .open = open,
    .watch = watch,
    .draw = draw,
    .overlay = overlay,
};
