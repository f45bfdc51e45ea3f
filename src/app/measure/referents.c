#include "app/measure/referents.h"

#include "formulas/formulas.h"
#include "formulas/references.h"

#include <string.h>

/* False if the name means nothing. */
static bool look_up(const RpWorld *world, const char *name, RpReferent *referent) {
    *referent = (RpReferent){.variable = rp_variable_named(world, name), .watch = rp_watch_named(world, name)};
    if (strlen(name) > RP_MAX_NAME_BYTES) return false;
    memcpy(referent->name, name, strlen(name));
    if (rp_name_look_up(world, name, &referent->object) == RP_NAME_IN_USE) return true;
    referent->object = rp_world_object();
    return referent->variable != RP_NONE || referent->watch != RP_NONE;
}

/* NULL if what it stood for has gone. */
static const char *present_name(const RpReferents *referents, const RpReferent *referent, const RpWorld *world) {
    const RpFormulas *formulas = &world->formulas;
    if (referent->variable != RP_NONE)
        return formulas->variables.count == referents->variable_count
                   ? rp_world_text(world, formulas->variables.items[referent->variable].name)
                   : NULL;
    if (rp_is_object(referent->object))
        return rp_object_exists(world, referent->object) ? rp_object_name(world, referent->object) : NULL;
    return formulas->watches.count == referents->watch_count
               ? rp_world_text(world, formulas->watches.items[referent->watch].name)
               : NULL;
}

static void note_names_in(RpReferents *referents, const RpWorld *world, const char *formula) {
    RpReferent referent;
    for (RpReferences walk = {.rest = formula}; rp_next_reference(&walk);) {
        bool is_known = look_up(world, walk.name.items, &referent);
        referent.is_known = is_known;
        if (referent.name[0]) rp_array_push(&referents->list, referent);
    }
}

/* Whether noting the names again would give the same list. Only one that has stood for nothing needs a search. */
static bool is_up_to_date(const RpReferents *referents, const RpWorld *world, const RpInstrumentSetup *setup) {
    if (referents->variable_count != world->formulas.variables.count ||
        referents->watch_count != world->formulas.watches.count ||
        memcmp(&referents->plot, &setup->plot, sizeof setup->plot) != 0 ||
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): only a change to the bit matters */
        memcmp(&referents->sweep, &setup->sweep, sizeof setup->sweep) != 0)
        return false;
    for (int i = 0; i < referents->list.count; i++) {
        const RpReferent *referent = &referents->list.items[i];
        const char *name = referent->is_known ? present_name(referents, referent, world) : NULL;
        if (referent->is_known ? !name || strcmp(name, referent->name) != 0
                               : rp_pool_find_text(&world->pool, referent->name).entry &&
                                     look_up(world, referent->name, &(RpReferent){0}))
            return false;
    }
    return true;
}

void rp_follow_renames(RpReferents *referents, const RpWorld *world, RpInstrumentSetup *setup) {
    if (is_up_to_date(referents, world, setup)) return;
    for (int i = 0; i < referents->list.count; i++) {
        const RpReferent *referent = &referents->list.items[i];
        if (!referent->is_known || look_up(world, referent->name, &(RpReferent){0})) continue;
        const char *name = present_name(referents, referent, world);
        if (name) rp_rename_in_instruments(setup, referent->name, name);
    }
    referents->list.count = 0;
    referents->variable_count = world->formulas.variables.count;
    referents->watch_count = world->formulas.watches.count;
    referents->plot = setup->plot;
    referents->sweep = setup->sweep;
    char *formulas[RP_MAX_INSTRUMENT_FORMULAS];
    for (int i = rp_instrument_formulas(setup, formulas); i--;) note_names_in(referents, world, formulas[i]);
    note_names_in(referents, world, setup->sweep.variable);
}
