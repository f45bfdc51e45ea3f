/* Notes and parts name the usual keys in plain words. A note is part of its world, and so of every replay's checksums,
 * so the keys that are really bound go in only as it is shown. */
#include "scenes/workshop/bench.h"

#include <string.h>

static const struct {
    const char *usual, *bound;
} phrases[] = {
    {"the arrows", "{arrows}"},
    {"The arrows", "{move}"},
    {"the right arrow", "the {right} key"},
    {"Left and Right", "{left} and {right}"},
    {"Up and Down", "{up} and {down}"},
    {"Up fires", "{up} fires"},
    {"hold Up", "hold {up}"},
    {"Hold Down", "Hold {down}"},
    {"hold Z ", "hold {rewind} "},
    {"Z rewinds", "{rewind} rewinds"},
    {"R starts again", "{restart} starts again"},
    {"Space pauses", "{pause} pauses"},
    {"Press J ", "Press {ignite} "},
    {"knife (K)", "knife ({knife})"},
    {"box (B)", "box ({box})"},
    {"wheel (O)", "wheel ({wheel})"},
    {"pinned (1)", "pinned ({hinge})"},
};

RpWords rp_bench_reword(const RpView *view, const char *text) {
    RpBytes bound = {0};
    rp_bytes_add_text(&bound, "");
    while (*text) {
        int i = 0;
        while (i < RP_COUNT(phrases) && strncmp(text, phrases[i].usual, strlen(phrases[i].usual)) != 0) i++;
        if (i < RP_COUNT(phrases)) {
            rp_bytes_add_text(&bound, phrases[i].bound);
            text += strlen(phrases[i].usual);
        } else {
            rp_bytes_add(&bound, text++, 1);
        }
    }
    RpWords words = rp_view_words(view, bound.items);
    rp_array_free(&bound);
    return words;
}

RpWords rp_bench_tip(const RpView *view, int action) {
    return rp_view_tip(view, rp_workshop_actions[action].about, RP_COMMON_ACTIONS + action);
}
