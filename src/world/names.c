#include "world/names.h"

#include <string.h>

static const char *text_of(const RpNames *names, int entry) {
    return names->text.items + names->entries.items[entry].text;
}

/* The slot that has the name, or the empty one where it would go. */
static int32_t *slot_for(const RpNames *names, const char *name) {
    uint64_t mask = (uint64_t)names->slots.count - 1;
    for (uint64_t at = rp_hash_bytes(0, name, strlen(name));; at++) {
        int32_t *slot = &names->slots.items[at & mask];
        if (*slot == RP_NONE || strcmp(text_of(names, *slot), name) == 0) return slot;
    }
}

static void double_slots(RpNames *names) {
    int count = names->slots.count ? 2 * names->slots.count : 16;
    rp_array_resize(&names->slots, count);
    for (int i = 0; i < count; i++) names->slots.items[i] = RP_NONE;
    for (int entry = 0; entry < names->entries.count; entry++) *slot_for(names, text_of(names, entry)) = entry;
}

int rp_names_find(const RpNames *names, const char *name) {
    return names->slots.count ? *slot_for(names, name) : RP_NONE;
}

int rp_names_enter(RpNames *names, const char *name) {
    if (2 * names->entries.count >= names->slots.count) double_slots(names);
    int32_t *slot = slot_for(names, name);
    if (*slot != RP_NONE) return *slot;

    int start = names->text.count, size = (int)strlen(name) + 1;
    rp_array_resize(&names->text, start + size);
    memcpy(names->text.items + start, name, (size_t)size);
    *slot = names->entries.count;
    rp_array_push(&names->entries, (RpName){.text = start});
    return *slot;
}
