/* What floats over everything else: tips and toasts. */
#include "render/ease.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "ui/ui_state.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define TIP_DELAY 0.4f
#define WIDEST_TIP 420.0f
#define FADE_SECONDS 0.25f
#define LETTERS_READ_A_SECOND 16.0f
#define WIDEST_TOAST 640.0f
#define TOAST_ICON_ROOM 30.0f
#define TOASTS_TOP 76.0f /* below what scenes keep at the top */

static void remove_toast(RpUi *ui, int index) {
    memmove(&ui->toasts[index], &ui->toasts[index + 1], (size_t)(--ui->toast_count - index) * sizeof *ui->toasts);
}

void rp_ui_toast(RpUi *ui, RpToastKind kind, const char *format, ...) {
    RpToast toast = {.kind = kind};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(toast.text, sizeof toast.text, format, arguments);
    va_end(arguments);
    toast.life = (kind == RP_TOAST_ERROR ? 5 : 1.5f) + (float)strlen(toast.text) / LETTERS_READ_A_SECOND;

    for (int i = 0; i < ui->toast_count; i++) {
        if (strcmp(ui->toasts[i].text, toast.text) != 0) continue;
        ui->toasts[i].life = ui->toasts[i].age + toast.life;
        return;
    }
    rp_ui_sound(ui, kind == RP_TOAST_ERROR ? RP_UI_SOUND_ERROR : RP_UI_SOUND_NOTE);
    if (ui->toast_count == RP_MAX_TOASTS) remove_toast(ui, 0);
    ui->toasts[ui->toast_count++] = toast;
}

bool rp_ui_has_toasts(const RpUi *ui) { return ui->toast_count; }

/* A note lets the click through, as it soon goes and the player may be aiming past it. */
bool rp_ui_dismiss_toast(RpUi *ui) {
    for (RpToast *toast = ui->toasts; toast < ui->toasts + ui->toast_count; toast++) {
        if (toast->kind != RP_TOAST_ERROR || !rp_rect_holds(toast->rect, ui->pointer)) continue;
        toast->life = rp_min(toast->life, toast->age + FADE_SECONDS);
        return true;
    }
    return false;
}

/* Returns the room that it takes, which grows and shrinks so that those below it slide. */
static float draw_toast(RpDrawList *list, RpToast *toast, float top) {
    bool error = toast->kind == RP_TOAST_ERROR;
    RpTextStyle style = {.size = RP_TEXT_BODY, .color = RP_PAPER};
    float width = rp_min(rp_text_width(list, style, toast->text) + 1, WIDEST_TOAST);
    float height = rp_paragraph_height(list, width, style, toast->text) + 2 * RP_GAP;
    float shown = rp_ease_out(rp_min(toast->age, toast->life - toast->age) / FADE_SECONDS);
    float padding = error ? RP_MARGIN + TOAST_ICON_ROOM : RP_MARGIN, outer = width + 2 * padding;
    RpRect rect = toast->rect = (RpRect){(list->screen.width - outer) / 2, top - (1 - shown) * RP_GAP, outer, height};

    list->opacity = shown;
    rp_draw_rect_shadow(list, rp_rect_moved(rect, 0, 4), RP_ROUNDING, 16, RP_SHADOW);
    rp_draw_round_rect(list, rect, RP_ROUNDING, error ? rp_darken(RP_RED, 0.3f) : rp_lighten(RP_INK, 0.08f));
    if (error) rp_draw_icon(list, RP_ICON_WARNING, (RpVec){rect.x + RP_MARGIN + 8, rect.y + height / 2}, 22, RP_PAPER);
    if (error) rp_draw_icon(list, RP_ICON_CLOSE, (RpVec){rect.x + outer - RP_MARGIN - 3, rect.y + 23}, 16, RP_PAPER);
    rp_draw_paragraph(list, (RpRect){rect.x + padding, rect.y + RP_GAP, width, height}, style, toast->text);
    list->opacity = 1;
    return (height + RP_GAP) * shown;
}

static void draw_tip(RpDrawList *list, const char *tip, RpRect owner, float shown) {
    RpTextStyle style = {RP_TEXT_SMALL, RP_PAPER, .align = RP_ALIGN_CENTER};
    float width = rp_min(rp_text_width(list, style, tip) + 1, WIDEST_TIP), margin = 5.5f;
    RpRect rect = rp_rect_around(rp_rect_center(owner), width + 2 * RP_GAP,
                                 rp_paragraph_height(list, width, style, tip) + 2 * margin);
    rect.x = rp_clamp(rect.x, 4, list->screen.width - rect.width - 4);
    rect.y = owner.y + owner.height + 8;
    if (rect.y + rect.height > list->screen.height) rect.y = owner.y - rect.height - 8;
    list->opacity = shown;
    rp_draw_round_rect(list, rect, 8, RP_NIGHT);
    rp_draw_round_rect_outline(list, rect, 8, 1, rp_fade(RP_PAPER, 0.25f));
    rp_draw_paragraph(list, (RpRect){rect.x + RP_GAP, rect.y + margin, width, rect.height}, style, tip);
    list->opacity = 1;
}

void rp_ui_draw_notices(RpUi *ui) {
    ui->hover_time = ui->tip[0] ? ui->hover_time + ui->elapsed : 0;
    if (ui->hover_time > TIP_DELAY)
        draw_tip(ui->list, ui->tip, ui->tip_rect, rp_ease_out((ui->hover_time - TIP_DELAY) / FADE_SECONDS));

    for (int i = ui->toast_count - 1; i >= 0; i--)
        if ((ui->toasts[i].age += ui->elapsed) >= ui->toasts[i].life) remove_toast(ui, i);
    float top = TOASTS_TOP;
    for (int i = 0; i < ui->toast_count; i++) top += draw_toast(ui->list, &ui->toasts[i], top);
}
