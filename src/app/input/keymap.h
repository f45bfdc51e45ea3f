/* Every control that has keys, with the keys that the player has given it, and what those come to in a scene. */
#pragma once

#include "app/input/shortcuts.h"
#include "play/keys.h"
#include "play/scene.h"

/* Then comes a group for each scene, in the picker's order. */
enum { RP_GROUP_MOVEMENT, RP_GROUP_EVERYWHERE, RP_SHARED_GROUPS };

typedef struct RpControl {
    char name[32]; /* in the settings file, within its group */
    const char *about;
    int group;
    int action, player, shortcut; /* as in RpBinding */
    bool by_position;             /* its keys are those that a US keyboard has in their place */
    RpChord keys[RP_KEYS_A_CONTROL];
} RpControl;

typedef RP_ARRAY(RpControl) RpKeymap;

int rp_group_count(void);
const char *rp_group_name(int group);
const char *rp_group_title(int group);
/* NULL for the shared ones. */
const RpScene *rp_group_scene(int group);

/* Fills one that is empty or in use with the usual keys. */
void rp_keymap_reset(RpKeymap *keymap);
/* Escape always goes back, so that no choice of keys can trap the player. */
static inline bool rp_control_is_fixed(const RpControl *control, int slot) {
    return control->shortcut == RP_SHORTCUT_BACK && slot == 0;
}
/* NULL if the control may have this key, or else why not. */
const char *rp_control_refusal(const RpControl *control, RpChord chord);

/* Replaces `keys`. `scene` may be NULL, for the shared controls alone. */
void rp_keymap_resolve(const RpKeymap *keymap, const RpLayout *layout, const RpScene *scene, RpKeys *keys);

/* The same with the usual keys, on a US keyboard. */
void rp_keys_usual(const RpScene *scene, RpKeys *keys);

/* One of a control's keys. */
typedef struct RpKeySlot {
    int control, slot;
} RpKeySlot;

typedef RP_ARRAY(RpKeySlot) RpKeySlots;

/* A key as it was pressed, and where it is wanted. */
typedef struct RpRebinding {
    RpKeySlot target;
    RpChord chord;
    RpKey position;
} RpRebinding;

/* The other controls that have the key, in any scene that the target is in. Free the result. */
RpKeySlots rp_keymap_conflicts(const RpKeymap *keymap, const RpLayout *layout, RpRebinding rebinding);
/* A shortcut's second key only gives way in a scene that wants it, as Space does, and goes on working in the rest. */
bool rp_keymap_gives_way(const RpKeymap *keymap, RpKeySlot target, RpKeySlot conflict);
/* The controls that conflict lose the key. */
void rp_keymap_bind(RpKeymap *keymap, const RpLayout *layout, RpRebinding rebinding);
void rp_keymap_unbind(RpKeymap *keymap, RpKeySlot slot);
