/* A mouse and a keyboard, as SDL's events, and an eye for widgets. */
#include "soak.h"

#include "abuse/damage.h"
#include "abuse/stand_in.h"

#include <stdio.h>
#include <string.h>

static void see_widget(RpUi *ui, const char *name) {
    Soak *soak = machine_soak();
    const RpWidget *last = rp_ui_last_widget(ui);
    Widget widget = {
        .id = last->id, .type = last->type, .rect = last->visible, .index = ui->building.widgets.count - 1};
    snprintf(widget.name, sizeof widget.name, "%s", name);
    soak->ui = ui;
    rp_array_push(&soak->widgets, widget);
}

STAND_IN(RpPress, rp_ui_widget, RpUi *ui, RpWidgetType type, RpRect rect, const char *name, int variant,
         RpWidgetAction *action) {
    RpPress press = real_rp_ui_widget(ui, type, rect, name, variant, action);
    see_widget(ui, name);
    return press;
}

STAND_IN(RpFieldEnd, rp_ui_field_widget, RpUi *ui, RpWidgetType type, RpRect rect, const char *name, const char *text,
         int limit, bool take_keyboard, const char **typed) {
    RpFieldEnd end = real_rp_ui_field_widget(ui, type, rect, name, text, limit, take_keyboard, typed);
    see_widget(ui, name);
    return end;
}

STAND_IN(RpPress, rp_ui_area, RpUi *ui, RpRect rect, const char *name) {
    RpPress press = real_rp_ui_area(ui, rect, name);
    see_widget(ui, name);
    return press;
}

void frame(Soak *soak, double seconds) {
    if (soak_failed(soak)) return;
    soak->widgets.count = 0;
    soak->clock = fmax(soak->clock, soak->window.last_frame + seconds);
    rp_window_turn(&soak->window);
    soak->window.quit = false; /* the player thinks better of it */
    watch_frame(soak);
}

void frames(Soak *soak, int count) {
    for (int i = 0; i < count; i++) frame(soak, one_in(soak, 20) ? between(soak, 0, 0.3f) : USUAL_FRAME);
}

void push(Soak *soak, SDL_Event event) {
    if (soak_failed(soak)) return;
    SDL_PushEvent(&event);
    soak->outcome.tallies[TALLY_EVENTS]++;
}

static int pixel_of(const Soak *soak, float units) {
    int width;
    SDL_GetWindowSize(soak->window.screen.window, &width, NULL);
    return (int)lroundf(rp_clamp(units * (float)width / soak->window.list->screen.width, -30000, 30000));
}

void point(Soak *soak, RpVec at) {
    soak->pointer = at;
    push(soak, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = pixel_of(soak, at.x), .y = pixel_of(soak, at.y)}});
}

void button(Soak *soak, int which, bool down) {
    push(soak, (SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = (Uint8)which,
                                      .x = pixel_of(soak, soak->pointer.x), .y = pixel_of(soak, soak->pointer.y)}});
}

void click(Soak *soak, RpVec at) {
    point(soak, at);
    button(soak, SDL_BUTTON_LEFT, true);
    frames(soak, below(soak, 2));
    button(soak, SDL_BUTTON_LEFT, false);
    frames(soak, 1);
}

void drag(Soak *soak, int which, RpVec from, RpVec to, int count) {
    RpVec aside = rp_scale((RpVec){to.y - from.y, from.x - to.x}, between(soak, -2, 2));
    point(soak, from);
    button(soak, which, true);
    for (int i = 1; i <= count; i++) {
        float share = (float)i / (float)count;
        point(soak, rp_add_scaled(rp_lerp(from, to, share), aside, share * (1 - share)));
        frames(soak, 1);
    }
    button(soak, which, false);
    frames(soak, 1);
}

void scancode(Soak *soak, SDL_Scancode code, bool down) {
    SDL_Keysym keysym = {code, SDL_GetKeyFromScancode(code), soak->modifiers, 0};
    push(soak, (SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = keysym}});
}

void key(Soak *soak, const char *name, bool down) {
    const char *plus = name[1] ? strchr(name, '+') : NULL;
    if (plus) soak->modifiers = name[0] == 'C' ? KMOD_LCTRL : KMOD_LSHIFT;
    name = plus ? plus + 1 : name;
    char first[16]; /* of "Delete or Backspace" */
    snprintf(first, sizeof first, "%.*s", (int)strcspn(name, " "), name);
    scancode(soak, strcmp(first, "Enter") ? SDL_GetScancodeFromName(first) : SDL_SCANCODE_RETURN, down);
    if (!plus) return;
    soak->modifiers = 0;
    scancode(soak, SDL_SCANCODE_LCTRL, false);
}

void tap(Soak *soak, const char *name) {
    key(soak, name, true);
    key(soak, name, false);
    frames(soak, 1);
}

void type_text(Soak *soak, const char *text) {
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
    push(soak, event);
}

RpVec anywhere(Soak *soak) {
    RpRect screen = soak->window.list->screen;
    float beyond = one_in(soak, 30) ? 3000 : 0, x = between(soak, -beyond, screen.width + beyond);
    return (RpVec){x, between(soak, -beyond, screen.height + beyond)};
}

RpVec on_screen(const Soak *soak, RpPoint at) { return rp_camera_to_screen(&session_of(soak)->framing.camera, at); }

RpVec on_something(Soak *soak) {
    const RpPhysics *physics = session_of(soak) ? session_of(soak)->play.world->physics : NULL;
    for (int tries = 0; physics && rp_body_slots(physics) && tries < 8; tries++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, below(soak, rp_body_slots(physics))));
        if (body && rp_rect_holds(soak->window.list->screen, on_screen(soak, body->position)))
            return on_screen(soak, body->position);
    }
    return anywhere(soak);
}

static bool is_live(const Soak *soak, int index) {
    const Widget *widget = &soak->widgets.items[index];
    return widget->index >= soak->ui->shown.first_live && widget->type != RP_WIDGET_BLOCK && widget->rect.height > 0;
}

const Widget *widget_named(const Soak *soak, const char *name) {
    for (int i = 0; i < soak->widgets.count; i++)
        if (is_live(soak, i) && !strcmp(soak->widgets.items[i].name, name)) return &soak->widgets.items[i];
    return NULL;
}

static bool was_pressed(const Soak *soak, uint64_t id) {
    for (int i = 0; i < soak->pressed.count; i++)
        if (soak->pressed.items[i] == id) return true;
    return false;
}

static void fill_in(Soak *soak) {
    static const char *const words[] = {"tower", "../../up", "%s%n",   "caf\xc3\xa9 \xf0\x9f\x94\xa5",
                                        "\"\\",  "nan",      "inf",    "1,5",
                                        " ",     "=1+1",     "#ff8800"};
    static const char *const keys[] = {"Left",   "Right",  "Home",   "End", "Backspace",
                                       "Delete", "Ctrl+A", "Ctrl+V", "Tab"};
    soak->outcome.tallies[TALLY_TYPED]++;
    for (int count = one_in(soak, 4) ? below(soak, 60) : 1; count > 0; count--) {
        type_text(soak, one_in(soak, 4) ? ANY_OF(soak, words) : awkward_number(&soak->random));
        if (count > 1) key(soak, ANY_OF(soak, keys), true);
    }
    if (!one_in(soak, 8)) tap(soak, "Enter");
}

static RpVec within(Soak *soak, RpRect rect) {
    float x = rect.x + rect.width * between(soak, 0.05f, 0.95f);
    return (RpVec){x, rect.y + rect.height * between(soak, 0.2f, 0.8f)};
}

void work_a_widget(Soak *soak, float left) {
    Widget chosen = {0};
    for (int i = 0, odds = 0; i < soak->widgets.count; i++) {
        const Widget *widget = &soak->widgets.items[i];
        if (!is_live(soak, i) || rp_rect_center(widget->rect).x < left) continue;
        int own = was_pressed(soak, widget->id) ? 1 : 8;
        if (below(soak, odds += own) < own) chosen = *widget;
    }
    if (!chosen.id) return;
    if (!was_pressed(soak, chosen.id)) rp_array_push(&soak->pressed, chosen.id);
    soak->outcome.tallies[TALLY_WIDGETS] = soak->pressed.count;
    RpVec at = within(soak, chosen.rect);
    if (one_in(soak, chosen.type == RP_WIDGET_SLIDE ? 2 : 8))
        drag(soak, SDL_BUTTON_LEFT, at, one_in(soak, 3) ? anywhere(soak) : within(soak, chosen.rect), 2);
    else
        click(soak, at);
    if (soak->ui->editing) fill_in(soak);
}
