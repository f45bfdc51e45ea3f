/* Where each panel goes, and what the hint bar says. */
#include "parts/thruster/thruster.h"
#include "scenes/workshop/panels/panels.h"
#include "scenes/workshop/storage/keep.h"
#include "world/keys.h"

#define NOTE_WIDTH 440.0f

static void show_dialog(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    if (!bench->dialog) return;
    rp_ui_menu(view->ui, 0.5f);
    (bench->dialog == RP_DIALOG_OPEN ? rp_bench_open_dialog : rp_bench_save_dialog)(view, play);
    bench->dialog_is_new = false;
}

static void give_hints(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    const RpWorld *world = play->world;
    RpToolText tool = rp_tool_text(bench->tool);
    bool moves = bench->tool == RP_TOOL_HAND && view->paused;
    const char *hint = moves ? "Move things, and pose limbs" : tool.hint;
    if (rp_bench_grips(view, play).count)
        hint = rp_workshop_selection(play)->joints.count ? "A yellow end, to tie it elsewhere"
                                                         : "Move it, or a yellow corner";
    bench->tool_hint = rp_bench_reword(view, hint);
    rp_view_hint_keys(view, tool.how, bench->tool_hint.text);
    uint32_t pairs = 0;
    for (int i = 0; i < rp_joint_slots(world->physics); i++) {
        const RpJointDef *joint = rp_joint(world->physics, rp_joint_at(world->physics, i));
        if (joint) pairs |= 1u << joint->keys;
    }
    if (pairs >> RP_LEFT_RIGHT & 1) {
        rp_view_hint(view, RP_ACTION_LEFT, NULL);
        rp_view_hint(view, RP_ACTION_RIGHT, "Drive");
    }
    if (pairs >> RP_SPARES & 1) {
        rp_view_hint(view, RP_COMMON_ACTIONS + RP_HOLD_SPARE_1, NULL);
        rp_view_hint(view, RP_COMMON_ACTIONS + RP_HOLD_SPARE_2, "Turn");
    }
    if (pairs >> RP_DOWN_UP & 1 || rp_part_count(world, RP_PART_THRUSTER))
        rp_view_hint(view, RP_ACTION_UP, pairs >> RP_DOWN_UP & 1 ? "Lift" : "Thrust");
    if (!view->paused) rp_view_hint_keys(view, "{pause}", "Pause");
    if (view->undos) rp_view_hint(view, RP_COMMON_ACTIONS + RP_DO_UNDO, "Undo");
}

static void tell_player(RpView *view, const RpWorkshop *shop) {
    RpBench *bench = view->state;
    if (shop->complaints > bench->complaints_told) rp_bench_tell(bench, RP_TOAST_ERROR, "%s", shop->complaint.message);
    bench->complaints_told = shop->complaints;
    if (bench->notice.message[0]) rp_ui_toast(view->ui, bench->notice_kind, "%s", bench->notice.message);
    bench->notice.message[0] = '\0';
}

static void show_panels(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    RpRect screen = view->list->screen;
    RpRect room = {RP_EDGE, RP_CORNER_BAR, screen.width - 2 * RP_EDGE, screen.height - RP_CORNER_BAR - RP_BENCH_FLOOR};
    RpRect palette = rp_cut_left(&room, RP_PALETTE_WIDTH, RP_EDGE), open = room;
    RpRect side = rp_cut_right(&room, RP_INSPECTOR_WIDTH, RP_EDGE);
    bool inspects = bench->shows_world || !rp_selection_is_empty(rp_workshop_selection(play));
    /* The inspector goes under the instruments, so that they stay put as the selection comes and goes. */
    if (view->dock.width > 0) {
        rp_cut_top(&side, view->dock.y + view->dock.height - side.y, RP_EDGE);
        if (!view->paused) side.height += RP_BENCH_FLOOR - RP_HINT_BAR - RP_EDGE; /* the timeline is folded */
        room.width = rp_min(room.width, view->dock.x - RP_EDGE - room.x);
    }
    if (inspects || view->dock.width > 0) open.width = room.width;
    RpRect notes = room;
    rp_bench_top_bar(view, play, &notes);
    rp_bench_palette(view, palette);
    if (inspects) {
        RpRect panel = rp_bench_inspector(view, play, side);
        if (bench->has_clicked) view->new_panel = panel;
    } else {
        bench->sliding = 0;
        bench->inspector_scroll.offset = 0;
    }
    bench->has_clicked = false;
    notes.width = rp_min(notes.width, NOTE_WIDTH);
    if (bench->offer[0]) rp_bench_offer(view, play, &notes);
    if (play->world->level.hint.entry && !bench->note_closed) rp_bench_note(view, play, notes);
    rp_bench_point_to_strays(view, play, open);
}

static RpBodyId first_that_can_move(const RpPhysics *physics, const RpBodyIds *bodies) {
    for (int i = 0; i < bodies->count; i++)
        if (rp_body(physics, bodies->items[i])->spec.type != RP_STATIC) return bodies->items[i];
    return (RpBodyId){0};
}

void rp_bench_overlay(RpView *view, const RpPlay *play) {
    RpBench *bench = view->state;
    const RpWorkshop *shop = play->state;
    const RpSelection *selection = &shop->selection;
    rp_keep_up(view, play);
    view->subject = first_that_can_move(play->world->physics, &selection->bodies);
    view->subject_joint = selection->joints.count ? selection->joints.items[0] : (RpJointId){0};
    view->drag_pans = bench->gesture.type == RP_GESTURE_PAN;
    view->has_dialog = bench->dialog;
    view->holds_clock = bench->dialog || bench->gesture.type >= RP_GESTURE_MOVE;

    rp_bench_follow_lesson(view, play);
    rp_bench_draw_marks(view, play);
    show_panels(view, play);
    show_dialog(view, play);
    give_hints(view, play);
    tell_player(view, shop);
}
