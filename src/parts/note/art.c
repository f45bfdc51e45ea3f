#include "formulas/interpreter.h"
#include "formulas/notes.h"
#include "render/text.h"
#include "render/world/brush.h"

#include <string.h>

#define CARD_COLOR RP_RGB(0xfff0a8)
#define SMALLEST_TYPE 5.0f /* units: smaller is drawn as lines */
#define LARGEST_TYPE 96.0f /* beyond which it grows no more */

static float widest_line(RpDrawList *list, RpTextStyle style, char *text) {
    float widest = 0;
    for (char *end; text; text = end ? end + 1 : NULL) {
        end = strchr(text, '\n');
        if (end) *end = '\0';
        widest = rp_max(widest, rp_text_width(list, style, text));
        if (end) *end = '\n';
    }
    return widest;
}

static void draw_paper(RpDrawList *list, const RpTextNote *note, RpRect rect, RpVec pin, float size) {
    bool is_card = note->look == RP_NOTE_CARD;
    RpColor color = note->color ? rp_world_color(note->color) : is_card ? CARD_COLOR : RP_PAPER;
    if (!is_card) rp_draw_line(list, pin, (RpVec){pin.x, rect.y + rect.height}, 1.5f, rp_fade(RP_INK, 0.6f));
    rp_draw_round_rect(list, rp_rect_moved(rect, 0, 0.14f * size), 0.4f * size, RP_SHADOW);
    rp_draw_round_rect(list, rect, 0.4f * size, color);
    rp_draw_round_rect_outline(list, rect, 0.4f * size, 1, rp_darken(color, 0.3f));
    if (is_card) rp_draw_circle_gradient(list, pin, rp_max(0.3f * size, 1.5f), rp_lighten(RP_RED, 0.3f), RP_RED);
}

static RpColor ink_for(const RpTextNote *note) {
    uint32_t rgb = note->color >> 8;
    bool is_dark = note->color && 3 * (rgb >> 16) + 6 * (rgb >> 8 & 0xff) + (rgb & 0xff) < 1300;
    return is_dark ? RP_PAPER : RP_INK;
}

static void draw_from_afar(const RpBrush *brush, const RpTextNote *note, RpBox box, RpVec pin, float size) {
    RpVec corner = rp_camera_to_screen(brush->camera, (RpPoint){box.low.x, box.high.y});
    RpRect rect = {corner.x, corner.y, rp_camera_length(brush->camera, (float)(box.high.x - box.low.x)),
                   rp_camera_length(brush->camera, (float)(box.high.y - box.low.y))};
    draw_paper(brush->list, note, rect, pin, size);
    int lines = rp_clamp_int((int)(rect.height / rp_max(2 * size, 4)), 1, 40);
    for (int i = 1; i <= lines; i++) {
        float y = rect.y + rect.height * (float)i / (float)(lines + 1), inset = 0.15f * rect.width;
        rp_draw_line(brush->list, (RpVec){rect.x + inset, y}, (RpVec){rect.x + rect.width - inset, y}, 0.6f * size,
                     rp_fade(ink_for(note), 0.6f));
    }
}

static void draw_note(const RpBrush *brush, const void *part) {
    const RpTextNote *note = part;
    const RpWorld *world = brush->world;
    RpDrawList *list = brush->list;
    if (part == rp_part(world, RP_PART_NOTE, 0)) rp_interpreter_begin(world); /* all notes share one budget */
    const RpBody *body = rp_body(world->physics, note->body);
    RpVec pin = body ? rp_frame_point(rp_body_frame(brush, body), rp_as_vec(note->position))
                     : rp_camera_to_screen(brush->camera, note->position);
    RpBox box = rp_note_box(world, note);
    float size = rp_camera_length(brush->camera, note->size);
    if (!rp_draw_sees(list, pin, 2 * rp_camera_length(brush->camera, rp_distance(box.low, box.high)))) return;
    if (size < SMALLEST_TYPE) {
        draw_from_afar(brush, note, box, pin, size);
        return;
    }
    bool is_card = note->look == RP_NOTE_CARD;
    /* Whole sizes, so that a zoom does not fill the atlas. */
    RpTextStyle style = {roundf(rp_min(size, LARGEST_TYPE)), ink_for(note), is_card ? RP_REGULAR : RP_BOLD,
                         .align = is_card ? RP_ALIGN_LEFT : RP_ALIGN_CENTER};
    RpBytes text = {0};
    rp_note_fill_in(world, note, &text);
    float padding = RP_NOTE_PADDING * style.size, above = is_card ? 1.5f * padding : padding / 4;
    float width = is_card ? rp_max(note->width / note->size * style.size - 2 * padding, style.size)
                          : widest_line(list, style, text.items) + 1;
    float height = rp_paragraph_height(list, width, style, text.items);
    RpRect rect = {pin.x - width / 2 - padding, pin.y - padding / 2, width + 2 * padding,
                   height + above + (is_card ? padding : above)};
    if (!is_card) rect.y = pin.y - rp_note_lift(world, note) / note->size * style.size - rect.height;
    draw_paper(list, note, rect, pin, style.size);
    rp_draw_paragraph(list, (RpRect){rect.x + padding, rect.y + above, width, height}, style, text.items);
    rp_array_free(&text);
}

const RpPartArt rp_note_art = {.front = draw_note, .depth = 2};
