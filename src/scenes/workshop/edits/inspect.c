#include "scenes/workshop/edits/inspect.h"

#include "base/memory.h"
#include "formats/text.h"
#include "scenes/workshop/edits/arrange.h"
#include "scenes/workshop/edits/make.h"
#include "scenes/workshop/edits/remake.h"
#include "world/records.h"
#include "world/shapes.h"

#include <string.h>

typedef struct Setting {
    RpSection section;
    const RpProperty *group, *property; /* the group is the property itself, if that is in none */
    int index, shape;
    double value;
    const char *text;
} Setting;

const RpSchema *rp_section_schema(RpSection section) {
    switch (section) {
    case RP_SECTION_WORLD: return &rp_world_schema;
    case RP_SECTION_BODY: return &rp_body_schema;
    case RP_SECTION_SHAPE: return &rp_shape_schema;
    case RP_SECTION_JOINT: return &rp_joint_schema;
    default: return section >= 0 && section < RP_PART_KINDS ? &rp_part_kind(section)->schema : NULL;
    }
}

static bool fill_shape(const RpPhysics *physics, RpBodyId body, int shape, RpShapeDef *record) {
    int at = rp_body(physics, body)->first_shape;
    while (at != RP_NONE && shape-- > 0) at = rp_shape(physics, at)->next;
    if (at != RP_NONE) record->spec = rp_shape(physics, at)->spec;
    return at != RP_NONE;
}

/* A wheel is easier to click than its hub, so a body that is selected alone stands for its motor too. */
static RpJointId joint_at(const RpWorld *world, const RpSelection *selection, int index) {
    if (index < selection->joints.count) return selection->joints.items[index];
    for (int i = 0; index == 0 && selection->bodies.count == 1 && i < rp_joint_slots(world->physics); i++) {
        RpJointId id = rp_joint_at(world->physics, i);
        const RpJointDef *joint = rp_joint(world->physics, id);
        if (joint && joint->motorised && rp_same_body(joint->a, selection->bodies.items[0]) &&
            !rp_part_keeps_joint(world, id))
            return id;
    }
    return (RpJointId){0};
}

static bool fill(const RpWorld *world, const RpSelection *selection, RpSection section, int shape, void *record) {
    if (section == RP_SECTION_WORLD) {
        rp_world_record_of(world, record);
        return true;
    }
    if (section == RP_SECTION_JOINT && joint_at(world, selection, 0).serial) {
        rp_joint_record_of(world, joint_at(world, selection, 0), record);
        ((RpJointRecord *)record)->collide = (int8_t)rp_joint(world->physics, joint_at(world, selection, 0))->collide;
        return true;
    }
    for (int i = 0; i < selection->bodies.count + selection->parts.count; i++) {
        RpBodyId body = i < selection->bodies.count ? selection->bodies.items[i] : (RpBodyId){0};
        RpPartId part = body.serial ? rp_part_owning(world, body) : selection->parts.items[i - selection->bodies.count];
        if (section == RP_SECTION_SHAPE && body.serial) return fill_shape(world->physics, body, shape, record);
        if (section == RP_SECTION_BODY && body.serial) {
            rp_body_record_of(world, body, record);
            ((RpBodyRecord *)record)->def.spec.mass = rp_body(world->physics, body)->mass;
            return true;
        }
        if (section != part.kind) continue;
        memcpy(record, rp_part_get(world, part), rp_section_schema(section)->size);
        return true;
    }
    return false;
}

void *rp_inspect(const RpWorld *world, const RpSelection *selection, RpSection section, int shape) {
    void *record = rp_allocate(1, rp_section_schema(section)->size);
    if (fill(world, selection, section, shape, record)) return record;
    free(record);
    return NULL;
}

static bool is_named(const RpProperty *property, const char *name) { return strcmp(property->name, name) == 0; }

bool rp_is_settable(RpSection section, const RpProperty *property, const void *record) {
    const RpSchema *schema = rp_section_schema(section);
    if (property->flags & RP_PROGRESS || property->type == RP_PROPERTY_BODY || property->type == RP_PROPERTY_POINTS ||
        !rp_property_applies(schema, property, record))
        return false;
    if (section >= 0) return !rp_only_places(schema, property, record);
    if (section == RP_SECTION_BODY) return !is_named(property, "asleep");
    /* A file may give a joint's place in two ways, of which a record of a living one has one. */
    bool is_other_way =
        property->count == 2 && !is_named(property, "limits") && isnan(rp_property_get(property, record, 0));
    return !(property->flags & RP_VARIANT) && !is_other_way;
}

static void store(const RpSchema *schema, void *record, RpPool *pool, const void *untyped) {
    const Setting *setting = untyped;
    const RpProperty *property = setting->property;
    if (!rp_property_applies(schema, setting->group, record) || !rp_property_applies(schema, property, record)) return;
    if (property->type == RP_PROPERTY_TEXT) {
        *(RpBlob *)rp_property_at(property, record, 0) = rp_pool_add_text(pool, setting->text);
        return;
    }
    int count = setting->index == RP_NONE ? (int)setting->value : rp_property_items(property, record, pool).count;
    RpItems items = rp_property_begin_change(property, record, pool, count);
    /* A list is given whole or not at all. */
    for (int i = 0; setting->index != RP_NONE && i < items.count; i++)
        if (i == setting->index || isnan(setting->value) || isnan(rp_property_get(&items.property, items.record, i)))
            rp_property_set(&items.property, items.record, i, setting->value);
    rp_property_end_change(property, record, pool, items);
}

static bool set_world(RpWorld *world, const Setting *setting, RpError *error) {
    RpWorldRecord record;
    rp_world_record_of(world, &record);
    store(&rp_world_schema, &record, &world->pool, setting);
    /* What must be in order makes way, so that the numbers can be given in any order. */
    for (int i = 1; is_named(setting->property, "stars") && i < RP_STARS; i++)
        record.level.stars[i] = rp_max_int(record.level.stars[i], record.level.stars[i - 1]);
    RpBox *view = &record.level.view;
    if (is_named(setting->property, "view"))
        view->high = (RpPoint){fmax(view->high.x, view->low.x + 1), fmax(view->high.y, view->low.y + 1)};
    return rp_record_check(&rp_world_schema, &record, &world->pool, error) &&
           rp_world_record_apply(world, &record, error);
}

static bool set_body(RpWorld *world, RpBodyId id, const Setting *setting, RpError *error) {
    RpBodyRecord record;
    rp_body_record_of(world, id, &record);
    store(&rp_body_schema, &record, &world->pool, setting);
    RpBodyDef *def = &record.def;
    if (isnan(def->spec.mass)) def->spec.mass = 0;
    if (!rp_check_spec(world, id, &def->spec, error)) return false;
    if (!rp_world_set_name(world, id, rp_world_text(world, record.name)))
        return rp_fail(error, "name: another body has that one");
    rp_body_set_spec(world->physics, id, &def->spec);
    rp_body_set_velocity(world->physics, id, def->velocity, def->spin);
    rp_world_reserve_group(world, def->spec.group);
    rp_world_body_data(world, id)->condition = record.condition;
    return true;
}

/* The others keep their places against the first, as the limbs of a ragdoll must. */
static bool set_pose(RpWorld *world, RpSelection *selection, const Setting *setting, RpError *error) {
    const RpBody *first = rp_body(world->physics, selection->bodies.items[0]);
    RpChange change = {first->position, .scale = 1};
    if (is_named(setting->property, "angle"))
        change.turn = setting->value - first->angle;
    else if (setting->index == 0)
        change.shift.x = setting->value - first->position.x;
    else
        change.shift.y = setting->value - first->position.y;
    return rp_transform(world, selection, change, error);
}

static bool set_shapes(RpWorld *world, RpBodyId id, const Setting *setting, RpError *error) {
    RpShapes shapes = {0};
    rp_shapes_of(world->physics, id, &shapes);
    bool fine = true;
    for (int i = 0; fine && i < shapes.defs.count; i++) {
        RpShapeDef *def = &shapes.defs.items[i];
        if (setting->shape != RP_NONE && setting->shape != i) continue;
        if (is_named(setting->property, "friction")) def->spec.static_friction = NAN;
        store(&rp_shape_schema, def, NULL, setting);
        if (is_named(setting->property, "material")) {
            *def = rp_made_of(*def, def->spec.material);
            def->spec.color = 0;
        }
        fine = rp_shape_record_finish(def, error);
    }
    fine = fine && rp_shapes_check(&shapes, error);
    if (fine) rp_body_set_shapes(world->physics, id, shapes.defs.items, shapes.defs.count);
    rp_shapes_free(&shapes);
    return fine;
}

/* Through a second joint, which is made as a file's would be, so that this one keeps its identity. */
static bool set_joint(RpWorld *world, RpJointId id, const Setting *setting, RpError *error) {
    RpJointRecord record;
    rp_joint_record_of(world, id, &record);
    store(&rp_joint_schema, &record, NULL, setting);
    RpJointDef *def = &record.def;
    if (is_named(setting->group, "motor") && isnan(setting->value)) {
        def->motor_speed = def->motor_force = NAN;
        def->keys = 0;
    } else if (isnan(def->motor_force) && (!isnan(def->motor_speed) || def->keys)) {
        def->motor_force = rp_usual_motor_force(world->physics, def);
        if (isnan(def->motor_speed)) def->motor_speed = 2;
    }
    if (def->low > def->high) def->low = def->high = (float)setting->value;
    RpJointId made = rp_joint_record_add(world, &record, error);
    if (!made.serial) return false;
    RpJointDef changed = *rp_joint(world->physics, made);
    rp_joint_remove(world->physics, made);
    if (is_named(setting->property, "ratio")) rp_joint_fit(world->physics, &changed);
    rp_joint_set(world->physics, id, &changed);
    return true;
}

/* Takes a word, and the mark after it, off the front of the path. */
static bool take_word(const char **path, const char *word) {
    size_t length = strlen(word);
    if (strncmp(*path, word, length) != 0 || !strchr(".=[", (*path)[length])) return false;
    *path += length + ((*path)[length] == '.');
    return true;
}

static int take_index(const char **path, int otherwise) {
    if (**path != '[') return otherwise;
    char *end;
    long index = strtol(*path + 1, &end, 10);
    *path = end + strspn(end, "].");
    return index < 0 || index > INT32_MAX ? INT32_MAX : (int)index;
}

static const RpProperty *take_property(const char **path, RpProperties properties) {
    for (int i = 0; i < properties.count; i++)
        if (take_word(path, properties.items[i].name)) return &properties.items[i];
    return NULL;
}

static bool parse(const char *path, Setting *setting) {
    for (setting->section = RP_SECTION_WORLD; setting->section < RP_PART_KINDS; setting->section++) {
        const RpSchema *schema = rp_section_schema(setting->section);
        if (!schema || !take_word(&path, schema->name)) continue;
        setting->shape = take_index(&path, RP_NONE);
        const RpProperty *group = setting->group = take_property(&path, schema->properties);
        setting->property = group && group->type == RP_PROPERTY_GROUP ? take_property(&path, group->members) : group;
        setting->index = take_word(&path, "length") ? RP_NONE : take_index(&path, 0);
        setting->text = path + (*path == '=');
        const char *const *choices = setting->property ? setting->property->choices : NULL;
        if (!strcmp(path, "=none")) setting->value = RP_UNSET;
        for (int i = 0; choices && choices[i]; i++)
            if (!strcmp(choices[i], setting->text)) setting->value = i;
        return setting->property && setting->property->type <= RP_PROPERTY_TEXT &&
               (setting->section >= 0 || !(setting->property->flags & RP_VARIANT));
    }
    return false;
}

static bool check(Setting *setting, RpError *error) {
    const RpProperty *property = setting->property;
    if (property->type == RP_PROPERTY_TEXT)
        return rp_text_is_utf8(setting->text) || rp_fail(error, "must be UTF-8 text");
    if (setting->index == RP_NONE)
        return (setting->value >= 0 && setting->value <= 1000) || rp_fail(error, "can have from 0 to %d", 1000);
    if (property->type == RP_PROPERTY_BOOL) setting->value = setting->value != 0;
    if (setting->value != RP_UNSET) return rp_property_check(property, setting->value, error);
    setting->value = NAN;
    return property->flags & RP_OPTIONAL || rp_fail(error, "must be a number");
}

bool rp_inspect_set(RpWorld *world, RpSelection *selection, const char *path, double value, RpError *error) {
    Setting setting = {.value = value};
    if (!parse(path, &setting)) return rp_fail(error, "There is no property %s.", rp_text_excerpt(path).text);
    if (!check(&setting, error)) return rp_fail_within(error, "%s: ", setting.property->name);
    if (setting.section == RP_SECTION_WORLD) return set_world(world, &setting, error);
    if (setting.section >= 0) return rp_remake_parts(world, selection, setting.section, store, &setting, error);

    bool done = true, of_body = setting.section == RP_SECTION_BODY;
    if (setting.section == RP_SECTION_JOINT) {
        for (int i = 0; done && joint_at(world, selection, i).serial; i++)
            done = set_joint(world, joint_at(world, selection, i), &setting, error);
        return done;
    }
    if (!selection->bodies.count) return true;
    if (of_body && (is_named(setting.property, "position") || is_named(setting.property, "angle")))
        return set_pose(world, selection, &setting, error);
    int count = setting.property->type == RP_PROPERTY_TEXT ? 1 : selection->bodies.count;
    for (int i = 0; done && i < count; i++)
        done = (of_body ? set_body : set_shapes)(world, selection->bodies.items[i], &setting, error);
    return done;
}
