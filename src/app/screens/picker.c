#include "app/screens/picker.h"

#include "app/daily/daily.h"
#include "base/memory.h"
#include "play/menus.h"
#include "render/ease.h"
#include "render/shapes.h"
#include "render/text.h"
#include "render/theme.h"
#include "scenes/table.h"
#include "ui/file_browser.h"
#include "ui/ui.h"

#include <string.h>

#define FOOTER 64.0f
#define SIDE 40.0f
#define CARD_ROUNDING 20.0f
#define CARD_BORDER 8.0f
#define WIDEST_CARD 640.0f
#define WIDEST_PREVIEW 2.3f /* times its height */
#define TALLEST_PREVIEW 1.3f
#define ROOMY_CARD 380.0f /* has larger type */
#define HEADER 148.0f
#define LOW_HEADER 116.0f
#define CARD_GAP 20.0f
#define DAILY_WIDTH 276.0f
#define DAILY_HEIGHT 64.0f
#define BUBBLES 14

static void open_previews(RpPicker *picker) {
    picker->previews = rp_allocate((size_t)rp_scene_count(), sizeof(RpSession *));
    for (int i = 0; i < rp_scene_count(); i++) {
        RpSetup setup = rp_setup_default();
        setup.demo = true;
        RpError error;
        picker->previews[i] = rp_session_open(rp_scene_at(i), &setup, RP_VIEW_PREVIEW, NULL, &error);
    }
}

static void find_standings(RpPicker *picker) {
    if (picker->knows_standings && picker->today == rp_today()) return;
    if (!picker->standings) picker->standings = rp_allocate((size_t)rp_scene_count(), sizeof(RpStanding));
    RpSetup setup = rp_setup_default();
    for (int i = 0; i < rp_scene_count(); i++)
        picker->standings[i] = rp_standing_of(rp_scene_at(i), &setup, picker->progress);
    picker->today = rp_today();
    const RpScene *scene = rp_daily_setup(picker->today, &setup);
    picker->daily = rp_standing_of(scene, &setup, picker->progress);
    picker->streak = rp_daily_streak(picker->progress, picker->today);
    picker->knows_standings = true;
    rp_setup_free(&setup);
}

static void step_previews(RpPicker *picker, double seconds) {
    for (int steps = rp_pace_steps(&picker->pace, seconds); steps > 0; steps--) {
        double cost = 0;
        for (int i = 0; i < rp_scene_count(); i++) {
            if (!picker->previews[i]) continue;
            rp_session_step(picker->previews[i], NULL);
            cost += picker->previews[i]->step_seconds;
        }
        rp_pace_note_cost(&picker->pace, cost);
    }
}

/* Dusk, with a few faint toys drifting up through it. */
static void draw_backdrop(RpDrawList *list, double time) {
    static const RpColor colors[] = {RP_YELLOW, RP_TEAL, RP_PINK, RP_SKY, RP_ORANGE};
    RpRect screen = list->screen;
    rp_draw_rect_gradient(list, screen, rp_color_mix(RP_INK, RP_VIOLET, 0.12f), rp_color_mix(RP_INK, RP_PINK, 0.34f));
    RpRandom random = {7};
    for (int i = 0; i < BUBBLES; i++) {
        float size = rp_random_between(&random, 12, 34), start = rp_random_between(&random, 0, 1);
        float rise = (float)fmod(start + time * size / 2400, 1), angle = (float)fmod(time * (start - 0.5), 2 * RP_PI);
        RpVec at = {screen.width * ((float)i + 0.5f) / BUBBLES, rp_mix(screen.height + 50, -50, rise)};
        RpColor color = rp_fade(colors[i % RP_COUNT(colors)], 0.13f);
        RpVec corners[4];
        int count = i % 3 == 0 ? 1 : i % 3 + 2;
        for (int k = 0; k < count; k++) {
            float turn = angle + 2 * (float)RP_PI * (float)k / (float)count;
            corners[k] = rp_add_scaled(at, (RpVec){cosf(turn), sinf(turn)}, size * 0.8f);
        }
        if (count == 1)
            rp_draw_circle(list, at, size * 0.8f, color);
        else
            rp_draw_round_polygon(list, corners, count, 5, color);
    }
}

/* The name's letters hop in turn. */
static void draw_title(RpDrawList *list, RpRect header, double time) {
    static const char *const letters[] = {"R", "u", "m", "p", "u", "s"};
    const float logo = 62, gap = 16;
    RpTextStyle style = {.size = 58, .color = RP_PAPER, .weight = RP_BOLD, .shadow = RP_SHADOW};
    RpVec middle = rp_rect_center(header);
    RpVec at = {middle.x - (rp_text_width(list, style, "Rumpus") + logo + gap) / 2, middle.y - 14};
    rp_draw_logo(list, (RpVec){at.x + logo / 2, at.y}, logo);
    at.x += logo + gap;
    for (int i = 0; i < RP_COUNT(letters); i++) {
        float hop = rp_clamp(((float)fmod(time, 5) - 0.5f - 0.08f * (float)i) / 0.4f, 0, 1);
        at.x += rp_draw_text(list, (RpVec){at.x, at.y - 40 * hop * (1 - hop)}, style, letters[i]);
    }
    RpTextStyle tagline = {.size = 17, .color = RP_PAPER_DIM, .align = RP_ALIGN_CENTER};
    rp_draw_text(list, (RpVec){middle.x, middle.y + 38}, tagline, "Real physics, for making a mess with.");
}

/* A narrow card needs a third line for its description. */
static float caption_height(float card_width) { return card_width >= 270 && card_width < ROOMY_CARD ? 84 : 98; }

/* The rows and columns are those that give the largest cards. Previews grow taller into what height is left. */
RpRect rp_picker_card(RpRect screen, int index) {
    RpRect area = {SIDE, HEADER, screen.width - 2 * SIDE, screen.height - HEADER - FOOTER};
    int count = rp_scene_count();
    float width = 0;
    int columns = 1;
    for (int tried = 1; tried <= count; tried++) {
        int rows = (count + tried - 1) / tried;
        float by_width = rp_min((area.width + CARD_GAP) / (float)tried - CARD_GAP, WIDEST_CARD);
        float by_height =
            ((area.height + CARD_GAP) / (float)rows - CARD_GAP - caption_height(by_width)) * WIDEST_PREVIEW;
        if (rp_min(by_width, by_height) <= width) continue;
        width = floorf(rp_min(by_width, by_height));
        columns = tried;
    }
    int rows = (count + columns - 1) / columns, row = index / columns;
    int in_row = rp_min_int(columns, count - row * columns);
    float height = floorf(
        rp_min(width / TALLEST_PREVIEW + caption_height(width), (area.height + CARD_GAP) / (float)rows - CARD_GAP));
    RpVec from_middle = {((float)(index % columns) - (float)(in_row - 1) / 2) * (width + CARD_GAP),
                         ((float)row - (float)(rows - 1) / 2) * (height + CARD_GAP)};
    return rp_rect_around(rp_add(rp_rect_center(area), from_middle), width, height);
}

static void draw_preview(const RpPicker *picker, RpSession *session, RpDrawList *list, RpRect rect, float seconds) {
    if (!session) return;
    session->view.blend = rp_pace_blend(&picker->pace);
    rp_session_look(session, rect, seconds);
    rp_draw_push_clip(list, rect);
    rp_session_draw(session, list);
    rp_draw_pop_clip(list);
    /* A clip has square corners, so a band of the card's colour rounds them. */
    rp_draw_round_rect_outline(list, rp_rect_inset(rect, -2), CARD_ROUNDING - 6, 7, RP_PAPER);
}

static void draw_caption(RpDrawList *list, RpRect rect, const RpScene *scene, float lit) {
    RpColor accent = RP_RGB(scene->accent);
    bool roomy = rect.width >= ROOMY_CARD;
    float radius = roomy ? 23 : 12;
    RpVec button = roomy ? rp_rect_center(rp_cut_right(&rect, 64, 0)) : (RpVec){rect.x + rect.width - 18, rect.y + 16};
    rp_draw_circle(list, button, radius * (1 + 0.13f * lit), rp_color_mix(rp_lighten(accent, 0.8f), accent, lit));
    rp_draw_icon(list, RP_ICON_PLAY, button, radius, rp_color_mix(accent, RP_PAPER, lit));

    rp_cut_left(&rect, roomy ? RP_GAP : 6, 0);
    RpTextStyle about = {.size = roomy ? RP_TEXT_SMALL + 1 : RP_TEXT_SMALL - 1, .color = RP_INK_SOFT};
    RpTextStyle title = {.size = roomy ? RP_TEXT_HEADING : 20, .color = RP_INK, .weight = RP_BOLD};
    title.size = rp_text_size_within(list, title, scene->title, rect.width - (roomy ? 0 : 34));
    while (!roomy && about.size > 10 &&
           30 + rp_paragraph_height(list, rect.width, about, scene->about) > rect.height + CARD_BORDER)
        about.size--;
    float top = roomy ? rp_rect_center(rect).y - (28 + rp_paragraph_height(list, rect.width, about, scene->about)) / 2
                      : rect.y + 2;
    rp_draw_text(list, (RpVec){rect.x, top + 13}, title, scene->title);
    rp_draw_paragraph(list, (RpRect){rect.x, top + 28, rect.width, rect.height}, about, scene->about);
}

/* Over the preview. True if the player takes its advice. */
static bool draw_standing(RpDrawList *list, RpUi *ui, RpRect preview, const RpStanding *standing) {
    RpRect area = rp_rect_inset(preview, 7);
    rp_standing_plate(list, (RpVec){area.x, area.y}, standing, true);
    if (!standing->next) return false;
    RpTextStyle style = {13, RP_INK, RP_BOLD, .max_width = area.width - 34};
    bool fits = rp_text_width(list, style, standing->advice) <= style.max_width;
    const char *words = fits ? standing->advice : strchr(standing->advice, ' ') + 1; /* just the level's title */
    style.size = rp_text_size_within(list, style, words, style.max_width);
    float width = rp_min(rp_text_width(list, style, words), style.max_width) + 34;
    RpRect pill = {area.x + area.width - width, preview.y + preview.height - 19, width, RP_STANDING_HEIGHT};
    RpPress press = rp_ui_pointer_area(ui, pill, standing->advice);
    float middle = rp_rect_center(pill).y;
    rp_draw_round_rect(list, rp_rect_inset(pill, -2 * press.lit), pill.height / 2,
                       rp_color_mix(RP_YELLOW, RP_PAPER, 0.5f * press.lit));
    rp_draw_text(list, (RpVec){pill.x + 10, middle}, style, words);
    rp_draw_icon(list, RP_ICON_PLAY, (RpVec){pill.x + pill.width - 13, middle}, 11, RP_INK);
    return press.clicked;
}

/* A leaf of a calendar, the day's game, and the player's record in it or else their streak. */
static bool draw_daily(const RpPicker *picker, RpDrawList *list, RpUi *ui, RpRect rect) {
    static const char *const months[] = {"JAN", "FEB", "MAR", "APR", "MAY", "JUN",
                                         "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};
    RpPress press = rp_ui_area(ui, rect, RP_DAILY);
    rp_ui_tip(ui, rect, press, RP_DAILY_ABOUT);
    rp_draw_round_rect(list, rp_rect_inset(rect, -4 * press.lit), RP_ROUNDING + 4, rp_fade(RP_YELLOW, press.lit));
    rp_draw_round_rect(list, rect, RP_ROUNDING, RP_PAPER);
    RpRect inner = rp_rect_inset(rect, 7), leaf = rp_cut_left(&inner, 46, 9);
    RpDate date = rp_date_of_day(picker->today);
    rp_draw_round_rect(list, leaf, 7, RP_RED);
    rp_draw_text(list, rp_rect_center(rp_cut_top(&leaf, 17, 0)), rp_centered(11, RP_PAPER, RP_BOLD),
                 months[date.month - 1]);
    rp_draw_round_rect(list, rp_rect_inset(leaf, 2), 5, RP_PAPER);
    rp_draw_textf(list, rp_rect_center(leaf), rp_centered(21, RP_INK, RP_BOLD), "%d", date.day);

    float plate = rp_standing_plate(list, (RpVec){0, 0}, &picker->daily, false), right = inner.x + inner.width;
    RpTextStyle note = {13, RP_INK_SOFT, .max_width = inner.width};
    rp_draw_text(list, (RpVec){inner.x, inner.y + 12}, (RpTextStyle){RP_TEXT_BODY, RP_INK, .weight = RP_BOLD},
                 "Daily challenge");
    if (plate > 0)
        rp_standing_plate(list, (RpVec){inner.x, inner.y + 26}, &picker->daily, true);
    else
        rp_draw_text(list, (RpVec){inner.x, inner.y + 37}, note, picker->daily.advice);
    if (picker->streak > 1)
        rp_draw_textf(list, (RpVec){right, inner.y + 12}, (RpTextStyle){13, RP_RED, RP_BOLD, .align = RP_ALIGN_RIGHT},
                      "%d days", picker->streak);
    return press.clicked;
}

static void draw_card(RpPicker *picker, RpDrawList *list, RpUi *ui, int index, float seconds, RpPick *pick) {
    RpRect place = rp_picker_card(list->screen, index);
    const RpScene *scene = rp_scene_at(index);
    if (scene == picker->last_picked) rp_ui_prefer_next(ui);
    RpPress press = rp_ui_area(ui, place, scene->name);
    float arrival = rp_ease_out((float)picker->time * 2.5f - 0.08f * (float)index);
    RpRect card = rp_rect_moved(place, 0, roundf(30 * (1 - arrival) - (press.held ? 2 : 6) * press.lit));

    rp_draw_rect_shadow(list, rp_rect_moved(card, 0, 8 + 6 * press.lit), CARD_ROUNDING, 22, RP_SHADOW);
    if (press.lit > 0.01f)
        rp_draw_round_rect_outline(list, rp_rect_inset(card, -2 - 4 * press.lit), CARD_ROUNDING + 6, 4,
                                   rp_fade(RP_YELLOW, press.lit));
    rp_draw_round_rect(list, card, CARD_ROUNDING, RP_PAPER);
    RpRect inner = rp_rect_inset(card, CARD_BORDER),
           caption = rp_cut_bottom(&inner, caption_height(card.width) - 2 * CARD_BORDER, 4);
    draw_preview(picker, picker->previews[index], list, inner, seconds);
    draw_caption(list, caption, scene, press.lit);
    if (press.clicked) pick->scene = scene;
    if (!draw_standing(list, ui, inner, &picker->standings[index])) return;
    pick->scene = scene;
    pick->level = picker->standings[index].next;
}

static void draw_footer(const RpKeys *keys, RpDrawList *list, RpRect footer, bool on_pad) {
    RpKeyName settings = rp_shortcut_key(keys, RP_SHORTCUT_SETTINGS),
              full = rp_shortcut_key(keys, RP_SHORTCUT_FULL_SCREEN);
    const RpHint hints[] = {{.keys = "Left"},
                            {.keys = "Right", .text = "Choose"},
                            {.keys = "Enter", .text = "Play"},
                            {.keys = settings.text, .text = "Settings"},
                            {.keys = full.text, .text = "Full screen"}};
    RpVec at = {footer.x, rp_rect_center(footer).y};
    if (on_pad) {
        at.x += rp_draw_key_hint(list, at, rp_pad_cap(RP_PAD_DPAD), "Choose") + RP_MARGIN;
        at.x += rp_draw_key_hint(list, at, rp_pad_cap(RP_PAD_A), "Play") + RP_MARGIN;
        rp_draw_key_hint(list, at, rp_pad_cap(RP_PAD_Y), "Settings");
    }
    for (int i = 0; !on_pad && i < RP_COUNT(hints); i++)
        if (hints[i].keys[0])
            at.x += rp_draw_key_hint(list, at, hints[i].keys, hints[i].text) + (hints[i].text ? RP_MARGIN : 4);
    RpTextStyle style = {.size = RP_TEXT_SMALL + 1, .color = RP_PAPER_DIM, .align = RP_ALIGN_RIGHT};
    style.max_width = rp_max(footer.x + footer.width - at.x, 1);
    rp_draw_text(list, (RpVec){footer.x + footer.width, at.y}, style, "Drop a world or a replay here to open it");
}

RpPick rp_picker_frame(RpPicker *picker, const RpKeys *keys, RpDrawList *list, RpUi *ui, double seconds) {
    picker->time += seconds;
    if (!picker->previews) open_previews(picker);
    step_previews(picker, seconds);
    find_standings(picker);

    RpRect area = {SIDE, 0, list->screen.width - 2 * SIDE, list->screen.height};
    float header = list->screen.height < RP_MIN_HEIGHT - 1 ? LOW_HEADER : HEADER;
    draw_backdrop(list, picker->time);
    draw_title(list, rp_cut_top(&area, header, 0), picker->time);
    draw_footer(keys, list, rp_cut_bottom(&area, FOOTER, 0), picker->on_pad);

    RpPick pick = {.shortcut = RP_NO_SHORTCUT};
    rp_ui_menu(ui, 0);
    for (int i = 0; i < rp_scene_count(); i++) draw_card(picker, list, ui, i, (float)seconds, &pick);
    pick.wants_daily = draw_daily(picker, list, ui,
                                  (RpRect){list->screen.width - RP_EDGE - DAILY_WIDTH, 2 * RP_EDGE + RP_BUTTON_HEIGHT,
                                           DAILY_WIDTH, DAILY_HEIGHT});
    if (pick.scene) picker->last_picked = pick.scene;
    RpRect corner = {0, RP_EDGE, list->screen.width - RP_EDGE, RP_BUTTON_HEIGHT};
    RpWords quit = rp_shortcut_tip(keys, RP_SHORTCUT_QUIT), settings = rp_shortcut_tip(keys, RP_SHORTCUT_SETTINGS);
    if (rp_ui_button(ui, rp_cut_right(&corner, RP_BUTTON_HEIGHT, 8),
                     (RpButton){.icon = RP_ICON_CLOSE, .look = RP_BUTTON_DARK, .tip = quit.text}))
        pick.shortcut = RP_SHORTCUT_QUIT;
    if (rp_ui_button(ui, rp_cut_right(&corner, 132, 0),
                     (RpButton){"Settings", RP_ICON_SETTINGS, RP_BUTTON_DARK, .tip = settings.text}))
        pick.shortcut = RP_SHORTCUT_SETTINGS;
    RpButton replays = {"Replays", RP_ICON_FOLDER, RP_BUTTON_DARK, .tip = "And your GIFs and screenshots"};
    pick.wants_replays =
        picker->has_folder && rp_ui_button(ui, (RpRect){RP_EDGE, RP_EDGE, 132, RP_BUTTON_HEIGHT}, replays);
    RpButton open = {"Open…", .look = RP_BUTTON_DARK, .tip = "A world, a map or a replay from this computer"};
    if (rp_has_file_chooser(ui) && rp_ui_button(ui, (RpRect){RP_EDGE + 140, RP_EDGE, 100, RP_BUTTON_HEIGHT}, open))
        rp_choose_file(ui);
    return pick;
}

void rp_picker_free(RpPicker *picker) {
    for (int i = 0; picker->previews && i < rp_scene_count(); i++) rp_session_close(picker->previews[i]);
    free(picker->previews);
    free(picker->standings);
}
