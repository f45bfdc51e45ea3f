/* Which widget gets the pointer and the keyboard. Their looks are in widgets.c. */
#include "base/memory.h"
#include "base/random.h"
#include "base/state.h"
#include "render/ease.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "ui/ui_state.h"

#include <string.h>

#define LIGHT_RATE 18.0f

RpUi *rp_ui_create(void) {
    RpUi *ui = rp_allocate(1, sizeof *ui);
    ui->pointer = (RpVec){-1, -1};
    ui->keyboard = true;
    return ui;
}

void rp_ui_destroy(RpUi *ui) {
    if (!ui) return;
    rp_array_free(&ui->shown);
    rp_array_free(&ui->building);
    rp_array_free(&ui->deeds);
    free(ui);
}

static const RpWidget *find_widget(const RpWidgets *widgets, int first, uint64_t id) {
    for (int i = first; i < widgets->count; i++)
        if (widgets->items[i].id == id) return &widgets->items[i];
    return NULL;
}

static const RpWidget *pointed_at(const RpUi *ui) {
    for (int i = ui->shown.count - 1; i >= ui->shown_live; i--)
        if (rp_rect_holds(ui->shown.items[i].rect, ui->pointer)) return &ui->shown.items[i];
    return NULL;
}

/* 0 if the pointer is on nothing that can be pressed. */
static uint64_t pointed_id(const RpUi *ui) {
    const RpWidget *widget = pointed_at(ui);
    return widget && widget->type != RP_WIDGET_BLOCK ? widget->id : 0;
}

bool rp_ui_has_menu(const RpUi *ui) { return ui->shown_menu; }

bool rp_ui_has_pointer(const RpUi *ui) { return ui->shown_menu || ui->held || pointed_at(ui); }

RpVec rp_ui_pointer(const RpUi *ui) { return ui->pointer; }

RpUiSound rp_ui_take_sound(RpUi *ui) {
    RpUiSound stir = ui->stir;
    ui->stir = RP_UI_SOUND_NONE;
    return stir;
}

float rp_ui_wheel(const RpUi *ui, RpRect rect) { return rp_rect_holds(rect, ui->pointer) ? ui->wheel : 0; }

static bool takes_focus(RpWidgetType type) { return type == RP_WIDGET_PRESS || type == RP_WIDGET_SLIDE; }

static void focus_in_order(RpUi *ui, const RpWidget *from, int direction) {
    const RpWidget *live = ui->shown.items + ui->shown_live;
    int count = ui->shown.count - ui->shown_live, at = (int)(from - live);
    do at = (at + direction + count) % count;
    while (!takes_focus(live[at].type));
    ui->focus = live[at].id;
}

/* To the nearest widget that way, where a gap to the side counts for more. */
static void focus_toward(RpUi *ui, const RpWidget *from, RpVec direction) {
    float best = INFINITY;
    for (int i = ui->shown_live; i < ui->shown.count; i++) {
        const RpWidget *widget = &ui->shown.items[i];
        RpVec offset = rp_sub(rp_rect_center(widget->rect), rp_rect_center(from->rect));
        RpVec reach = {(from->rect.width + widget->rect.width) / 2, (from->rect.height + widget->rect.height) / 2};
        float ahead = rp_dot(offset, direction), aside = fabsf(rp_cross(offset, direction));
        float cost = ahead + (aside < fabsf(rp_cross(reach, direction)) ? 0.1f : 3) * aside;
        float half_depth = fabsf(rp_dot((RpVec){from->rect.width, from->rect.height}, direction)) / 2;
        if (!takes_focus(widget->type) || ahead < half_depth || cost >= best) continue;
        best = cost;
        ui->focus = widget->id;
    }
}

static bool take_key(RpUi *ui, const RpInput *input) {
    const RpWidget *focus = find_widget(&ui->shown, ui->shown_live, ui->focus);
    if (!focus || input->modifiers & (RP_CONTROL | RP_ALT)) return false;
    int sign = input->key == RP_KEY_LEFT || input->key == RP_KEY_UP ? -1 : 1;
    switch (input->key) {
    case RP_KEY_ENTER:
    case RP_KEY_SPACE:
        if (!input->repeat) rp_array_push(&ui->deeds, (RpDeed){.id = focus->id});
        break;
    case RP_KEY_TAB: focus_in_order(ui, focus, input->modifiers & RP_SHIFT ? -1 : 1); break;
    case RP_KEY_UP:
    case RP_KEY_DOWN: focus_toward(ui, focus, (RpVec){0, (float)sign}); break;
    case RP_KEY_LEFT:
    case RP_KEY_RIGHT:
        if (focus->type == RP_WIDGET_SLIDE)
            rp_array_push(&ui->deeds, (RpDeed){.id = focus->id, .nudge = sign});
        else
            focus_toward(ui, focus, (RpVec){(float)sign, 0});
        break;
    default: return false;
    }
    if (ui->focus != focus->id) rp_ui_sound(ui, RP_UI_SOUND_FOCUS);
    ui->keyboard = true;
    return true;
}

static void move_pointer(RpUi *ui, RpVec to) {
    ui->pointer = to;
    ui->keyboard = false;
    const RpWidget *widget = pointed_at(ui);
    if (!ui->shown_menu || !widget || !takes_focus(widget->type) || widget->id == ui->focus) return;
    ui->focus = widget->id;
    rp_ui_sound(ui, RP_UI_SOUND_FOCUS);
}

/* One that ends some typing does no more, or the scene might choose another thing for the text to go to. */
static bool take_press(RpUi *ui, RpMouseButton button) {
    bool dismisses = rp_ui_dismiss_toast(ui);
    if (!dismisses && !rp_ui_has_pointer(ui) && !(ui->typed.id && ui->typed.changed)) return false;
    ui->taken_buttons |= 1u << button;
    if (button == RP_MOUSE_LEFT && !dismisses) ui->held = pointed_id(ui);
    return true;
}

static bool take_release(RpUi *ui, RpMouseButton button) {
    bool taken = ui->taken_buttons >> button & 1;
    ui->taken_buttons &= ~(1u << button);
    if (button != RP_MOUSE_LEFT) return taken;
    const RpWidget *held = find_widget(&ui->shown, ui->shown_live, ui->held);
    if (held && (held->type == RP_WIDGET_SLIDE || held->id == pointed_id(ui)))
        rp_array_push(&ui->deeds, (RpDeed){.id = held->id, .pointer = ui->pointer, .by_pointer = true});
    ui->held = 0;
    return taken;
}

bool rp_ui_input(RpUi *ui, const RpInput *input) {
    if (rp_ui_type(ui, input)) return true;
    switch (input->type) {
    case RP_INPUT_KEY_DOWN: return take_key(ui, input);
    case RP_INPUT_POINTER: move_pointer(ui, input->pointer); return false;
    case RP_INPUT_BUTTON_DOWN: move_pointer(ui, input->pointer); return take_press(ui, input->button);
    case RP_INPUT_BUTTON_UP: move_pointer(ui, input->pointer); return take_release(ui, input->button);
    case RP_INPUT_WHEEL: ui->wheel += input->wheel; return rp_ui_has_pointer(ui);
    case RP_INPUT_FOCUS_LOST: ui->held = ui->taken_buttons = 0; return false;
    default: return false;
    }
}

void rp_ui_begin(RpUi *ui, RpDrawList *list, float elapsed) {
    ui->list = list;
    ui->elapsed = elapsed;
    ui->building.count = ui->building_live = 0;
    ui->building_menu = ui->prefer_next = false;
    ui->preferred = 0;
    ui->panel = RP_PANEL_DARK;
    ui->tip[0] = '\0';
}

static void settle_focus(RpUi *ui) {
    const RpWidget *focus = find_widget(&ui->shown, ui->shown_live, ui->focus);
    if (ui->shown_menu && focus && takes_focus(focus->type)) return;
    ui->focus = ui->shown_menu ? ui->preferred : 0;
    for (int i = ui->shown_live; ui->shown_menu && !ui->focus && i < ui->shown.count; i++)
        if (takes_focus(ui->shown.items[i].type)) ui->focus = ui->shown.items[i].id;
}

void rp_ui_end(RpUi *ui) {
    RpWidgets spare = ui->shown;
    ui->shown = ui->building;
    ui->building = spare;
    ui->shown_live = ui->building_live;
    ui->shown_menu = ui->building_menu;
    settle_focus(ui);
    ui->wheel = 0;
    ui->typed.id = 0;
    if (!find_widget(&ui->shown, ui->shown_live, ui->typing.id)) ui->typing.id = 0;

    /* A widget sees one deed a frame. The rest wait, unless it has gone. */
    int kept = 0;
    for (int i = 0; i < ui->deeds.count; i++)
        if (find_widget(&ui->shown, ui->shown_live, ui->deeds.items[i].id))
            ui->deeds.items[kept++] = ui->deeds.items[i];
    ui->deeds.count = kept;
    rp_ui_draw_notices(ui);
}

void rp_ui_menu(RpUi *ui, float dim) {
    ui->building_menu = true;
    ui->building_live = ui->building.count;
    ui->preferred = 0;
    if (dim > 0) rp_draw_rect(ui->list, ui->list->screen, rp_fade(RP_NIGHT, dim));
}

void rp_ui_prefer_next(RpUi *ui) { ui->prefer_next = true; }

static bool take_deed(RpUi *ui, uint64_t id, RpDeed *deed) {
    for (int i = 0; i < ui->deeds.count; i++) {
        if (ui->deeds.items[i].id != id) continue;
        if (deed) *deed = ui->deeds.items[i];
        memmove(&ui->deeds.items[i], &ui->deeds.items[i + 1], (size_t)(--ui->deeds.count - i) * sizeof(RpDeed));
        return true;
    }
    return false;
}

static RpRect visible_part(const RpDrawList *list, RpRect rect) {
    RpClip clip = list->pen.clip;
    return rp_rect_overlap(rect, (RpRect){(float)clip.left / list->scale, (float)clip.top / list->scale,
                                          (float)(clip.right - clip.left) / list->scale,
                                          (float)(clip.bottom - clip.top) / list->scale});
}

RpPress rp_ui_widget(RpUi *ui, RpWidgetType type, RpRect rect, const char *name, int variant, RpDeed *deed) {
    uint64_t id = rp_hash_bytes((uint64_t)variant << 8 | type, name, strlen(name)) | 1;
    while (find_widget(&ui->building, 0, id)) id = rp_scramble(id) | 1;

    RpPress press = {.clicked = take_deed(ui, id, deed), .held = ui->held == id};
    if (press.clicked) rp_ui_sound(ui, type == RP_WIDGET_SLIDE ? RP_UI_SOUND_SLIDE : RP_UI_SOUND_PRESS);
    press.focused = ui->keyboard && ui->focus == id;
    bool pointed = !ui->keyboard && (ui->held ? press.held : pointed_id(ui) == id);
    const RpWidget *before = find_widget(&ui->shown, 0, id);
    press.lit = rp_mix(before ? before->lit : 0, pointed || press.focused, rp_ease_share(LIGHT_RATE, ui->elapsed));

    if (ui->prefer_next && takes_focus(type)) {
        ui->preferred = id;
        ui->prefer_next = false;
    }
    rp_array_push(&ui->building, (RpWidget){id, type, visible_part(ui->list, rect), press.lit});
    return press;
}

void rp_ui_block(RpUi *ui, RpRect rect) { rp_ui_widget(ui, RP_WIDGET_BLOCK, rect, "", 0, NULL); }

RpPress rp_ui_pointer_area(RpUi *ui, RpRect rect, const char *name) {
    return rp_ui_widget(ui, RP_WIDGET_POINT, rect, name, 0, NULL);
}

RpPress rp_ui_area(RpUi *ui, RpRect rect, const char *name) {
    return rp_ui_widget(ui, RP_WIDGET_PRESS, rect, name, 0, NULL);
}
