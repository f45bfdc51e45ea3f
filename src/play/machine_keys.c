#include "play/machine_keys.h"

#include "formulas/references.h"

typedef struct Uses {
    uint64_t keys;
    const char **purposes;
} Uses;

static void note(Uses *uses, RpTrigger key, const char *purpose) {
    if (uses->purposes && key && !(uses->keys & rp_key_bit(key))) uses->purposes[key] = purpose;
    uses->keys |= rp_key_bit(key);
}

static void note_parts(Uses *uses, const RpWorld *world, RpPartKindId kind) {
    const RpSchema *schema = &world->kinds.items[kind]->schema;
    for (int n = 0; rp_part_count(world, kind) && n < schema->properties.count; n++) {
        const RpProperty *key = &schema->properties.items[n];
        if (!rp_are_key_names(key->choices) || !strcmp(key->name, "presses")) continue;
        for (int i = 0; i < rp_part_count(world, kind); i++) {
            const char *name = rp_object_name(world, rp_part_object(rp_part_id(world, kind, i)));
            note(uses, (RpTrigger)rp_property_get(key, rp_part(world, kind, i), 0),
                 !strcmp(key->name, "reset_key") ? "reset"
                 : name                          ? name
                                                 : schema->name);
        }
    }
}

uint64_t rp_machine_keys_used(const RpWorld *world, const char *purposes[RP_TRIGGERS]) {
    Uses uses = {0, purposes};
    for (int i = 0; i < rp_joint_slots(world->physics); i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        const RpJointDef *joint = rp_joint(world->physics, id);
        if (!joint || !(joint->release_key || rp_joint_has_keys(joint))) continue;
        const char *name = rp_object_name(world, rp_joint_object(id));
        note(&uses, joint->release_key, "let go");
        note(&uses, joint->key, name ? name : "motor");
        note(&uses, joint->reverse_key, name ? name : "motor");
    }
    for (RpPartKindId kind = 0; kind < world->kinds.count; kind++) note_parts(&uses, world, kind);
    uint64_t asked = rp_keys_in_formulas(world);
    for (RpTrigger key = RP_ON_LEFT; key < RP_TRIGGERS; key++)
        if (asked & rp_key_bit(key)) note(&uses, key, NULL);
    return uses.keys;
}
