/* The Workshop's widgets. They read the play, and change it by the bench's edits. */
#pragma once

#include "scenes/workshop/bench.h"

/* The scene's hook, which shows all the rest. */
void rp_bench_overlay(RpView *view, const RpPlay *play);
void rp_bench_palette(RpView *view, RpRect room);
/* Returns as much of the room as it needs. */
RpRect rp_bench_inspector(RpView *view, const RpPlay *play, RpRect room);
/* These two take what they use from the top of the rectangle. */
void rp_bench_top_bar(RpView *view, const RpPlay *play, RpRect *below);
void rp_bench_offer(RpView *view, const RpPlay *play, RpRect *room);
void rp_bench_note(RpView *view, const RpPlay *play, RpRect room);
void rp_bench_open_dialog(RpView *view, const RpPlay *play);
void rp_bench_save_dialog(RpView *view, const RpPlay *play);
/* Turns the Open dialog to a shelf, which it reads afresh. */
void rp_bench_show_shelf(RpView *view, RpShelf shelf);

/* Of a tool before RP_TOOL_PART, or an action after it. It fits a square of side `size`. */
void rp_draw_tool_icon(RpDrawList *list, int action, RpVec center, float size);
void rp_draw_part_icon(RpDrawList *list, RpRect tile, RpPartKindId kind);
void rp_draw_material_icon(RpDrawList *list, RpRect tile, RpMaterialId material);
void rp_draw_thumbnail(RpDrawList *list, RpRect area, const RpWorld *world);

/* A flat button for an icon that the caller draws. */
bool rp_bench_tile(RpView *view, RpRect rect, const char *tip, bool selected);
/* One with an action's own icon and tip, which does that action. */
bool rp_bench_action_tile(RpView *view, const RpPlay *play, RpRect rect, int action, bool selected, bool enabled);
/* Round content that may be taller than `window`: cut rows from the top of the rectangle that the first returns. */
RpRect rp_scroll_begin(RpView *view, RpScroll *scroll, RpRect window);
void rp_scroll_end(RpView *view, RpScroll *scroll, RpRect window, RpRect rest);
