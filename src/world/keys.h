/* The keys that work machines: motors, the parts that are bound to them, and joints that let go. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct RpWorld RpWorld;

/* Each key's name in files and formulas, and its label. Esc and the function keys are left to the game. */
/* clang-format off */
#define RP_EACH_MACHINE_KEY(X)                                                                                         \
    X(left, "Left") X(right, "Right") X(up, "Up") X(down, "Down") X(spare_1, "F7") X(spare_2, "F8")                    \
    X(space, "Space") X(enter, "Enter") X(tab, "Tab") X(backspace, "Backspace") X(delete, "Delete")                    \
    X(a, "A") X(b, "B") X(c, "C") X(d, "D") X(e, "E") X(f, "F") X(g, "G") X(h, "H") X(i, "I") X(j, "J") X(k, "K")      \
    X(l, "L") X(m, "M") X(n, "N") X(o, "O") X(p, "P") X(q, "Q") X(r, "R") X(s, "S") X(t, "T") X(u, "U") X(v, "V")      \
    X(w, "W") X(x, "X") X(y, "Y") X(z, "Z")                                                                            \
    X(1, "1") X(2, "2") X(3, "3") X(4, "4") X(5, "5") X(6, "6") X(7, "7") X(8, "8") X(9, "9") X(0, "0")                \
    X(comma, ",") X(period, ".") X(slash, "/") X(semicolon, ";") X(quote, "'") X(minus, "-") X(equals, "=")            \
    X(left_bracket, "[") X(right_bracket, "]") X(backslash, "\\") X(backquote, "`")                                    \
    X(home, "Home") X(end, "End") X(page_up, "Page Up") X(page_down, "Page Down")
/* clang-format on */

/* What switches a part on: nothing, or one of those keys, in their order. */
typedef enum {
    RP_ALWAYS,
    RP_NO_KEY = RP_ALWAYS,
    RP_ON_LEFT,
    RP_ON_RIGHT,
    RP_ON_UP,
    RP_ON_DOWN,
    RP_ON_SPARE_1,
    RP_ON_SPARE_2,
    RP_TRIGGERS = 63
} RpTrigger;

/* By trigger. The first two differ in their word for no key, "always" or "none", and end with NULL. */
extern const char *const rp_trigger_names[RP_TRIGGERS + 1];
extern const char *const rp_machine_key_names[RP_TRIGGERS + 1];
extern const char *const rp_machine_key_labels[RP_TRIGGERS];
/* From RP_ON_LEFT on: "key_left". */
extern const char *const rp_machine_action_names[RP_TRIGGERS - 1];

/* For a table of properties. */
#define RP_TRIGGER(Struct, field) RP_ONE(CHOICE, Struct, field), .choices = rp_trigger_names
#define RP_MACHINE_KEY(Struct, field) RP_ONE(CHOICE, Struct, field), .choices = rp_machine_key_names
static inline bool rp_are_key_names(const char *const *choices) {
    return choices == rp_trigger_names || choices == rp_machine_key_names;
}

/* A set of keys has a bit for each. */
static inline uint64_t rp_key_bit(RpTrigger key) { return key ? (uint64_t)1 << (key - RP_ON_LEFT) : 0; }
/* RP_NO_KEY if there is none of that name. */
RpTrigger rp_machine_key_named(const char *name);

/* Those that the player holds, until the next call. */
void rp_world_hold_keys(RpWorld *world, uint64_t keys);
/* First in a step: adds the keys that parts press, then drives motors and releases joints. */
void rp_keys_before_step(RpWorld *world);
bool rp_is_triggered(const RpWorld *world, RpTrigger trigger);
