/* Keeps the sample of the format, docs/worlds.md and the property tables in step. */
#include "worlds.h"

#include "formats/json.h"
#include "formats/world/instruments.h"
#include "formats/world/liquid_list.h"
#include "world/records.h"

#include <stdio.h>

static RpBytes contents(const char *path) {
    RpBytes text = {0};
    RpError error;
    if (!rp_file_read(path, RP_MEGABYTE, &text, &error)) fail_msg("%s", error.message);
    return text;
}

/* NULL past the last. */
static const RpSchema *schema_at(int index) {
    const RpSchema *const schemas[] = {&rp_world_schema, &rp_body_schema,        &rp_shape_schema,
                                       &rp_joint_schema, &rp_instruments_schema, &rp_liquid_schema};
    if (index < RP_COUNT(schemas)) return schemas[index];
    index -= RP_COUNT(schemas);
    return index < RP_PART_KINDS ? &rp_part_kind(index)->schema : NULL;
}

static void assert_mentions(const char *text, const char *word, char quote) {
    char quoted[64];
    snprintf(quoted, sizeof quoted, "%c%s%c", quote, word, quote);
    assert_contains(text, quoted);
}

static void assert_mentions_keys(const char *text, RpProperties properties, char quote) {
    for (const RpProperty *property = properties.items; property < properties.items + properties.count; property++) {
        assert_mentions(text, property->name, quote);
        assert_mentions_keys(text, property->members, quote);
        for (int i = 0; property->flags & RP_VARIANT && property->choices[i]; i++)
            assert_mentions(text, property->choices[i], quote);
    }
}

TEST(every_key_is_documented_under_its_own_heading) {
    RpBytes manual = contents(TESTS_DIR "/../docs/worlds.md");
    for (int i = 0; schema_at(i); i++) {
        RpBytes heading = {0}, section = {0};
        rp_bytes_add_format(&heading, "# %c%s\n", schema_at(i)->name[0] - 'a' + 'A', schema_at(i)->name + 1);
        assert_contains(manual.items, heading.items);
        const char *start = strstr(manual.items, heading.items);
        rp_bytes_add(&section, start, (size_t)(strstr(start, "\n#") - start));
        assert_mentions_keys(section.items, schema_at(i)->properties, '`');
        rp_array_free(&heading);
        rp_array_free(&section);
    }
    rp_array_free(&manual);
}

TEST(the_documented_materials_are_the_real_ones) {
    RpBytes manual = contents(TESTS_DIR "/../docs/worlds.md");
    for (int id = RP_NO_MATERIAL + 1; id < RP_MATERIALS; id++) {
        const RpMaterial *material = rp_material(id);
        char row[300];
        snprintf(row, sizeof row, "| `%s` | %g | %g | %g | %g | %g | %s |", rp_material_names[id], material->density,
                 material->friction, material->static_friction, material->restitution, material->rolling_resistance,
                 material->toughness > 0 ? "yes" : "no");
        assert_contains(manual.items, row);
    }
    rp_array_free(&manual);
}

TEST(the_documented_example_loads) {
    RpBytes manual = contents(TESTS_DIR "/../docs/worlds.md");
    char *example = strstr(manual.items, "```jsonc\n") + strlen("```jsonc\n");
    *strstr(example, "```") = '\0';
    RpWorld *world = world_from(example);
    assert_near(rp_joint(world->physics, rp_joint_at(world->physics, 0))->length, sqrt(2), 1e-6);
    rp_world_destroy(world);
    rp_array_free(&manual);
}

TEST(the_sample_has_every_key) {
    static const char *const later[] = {
        TESTS_DIR "/samples/world-v3-expedition.json", TESTS_DIR "/samples/world-v2.json",
        TESTS_DIR "/samples/world-v2-formulas.json",   TESTS_DIR "/samples/world-v3-light.json",
        TESTS_DIR "/samples/world-v2-soft.json",       TESTS_DIR "/samples/world-v1-more.json",
        TESTS_DIR "/samples/world-v1-armour.json",     TESTS_DIR "/samples/world-v3-arena.json",
        TESTS_DIR "/samples/world-v1-hazards.json",    TESTS_DIR "/samples/world-v3-shapes.json",
        TESTS_DIR "/samples/world-v3-looks.json",      TESTS_DIR "/samples/world-v3-letters.json",
        TESTS_DIR "/samples/world-v3-puzzle.json",     TESTS_DIR "/samples/world-v3-launcher.json"};
    RpBytes sample = contents(SAMPLE);
    for (int i = 0; i < RP_COUNT(later); i++) {
        RpBytes more = contents(later[i]);
        rp_world_destroy(world_from(more.items));
        rp_bytes_add_text(&sample, more.items);
        rp_array_free(&more);
    }
    for (int i = 0; schema_at(i); i++) assert_mentions_keys(sample.items, schema_at(i)->properties, '"');
    rp_array_free(&sample);
}

/* These are saved in another form. */
static bool only_places(const char *key, bool in_part) {
    static const char *const keys[] = {"anchor", "asleep", "rumpus", "fixed", "floating", "limbs", "keys"};
    for (int i = 0; i < RP_COUNT(keys); i++)
        if (!strcmp(key, keys[i])) return true;
    return in_part && (!strcmp(key, "position") || !strcmp(key, "angle") || !strcmp(key, "velocity"));
}

static void assert_kept(json_t *given, json_t *saved, const char *key, bool in_part) {
    if (!saved) fail_msg("%s is lost", key);
    if (!json_is_object(given) && !json_is_array(given) && !json_equal(given, saved)) fail_msg("%s has changed", key);
    for (size_t i = 0; i < json_array_size(given); i++)
        assert_kept(json_array_get(given, i), json_array_get(saved, i), key, in_part);
    for (void *entry = json_object_iter(given); entry; entry = json_object_iter_next(given, entry)) {
        const char *inner = json_object_iter_key(entry);
        if (!only_places(inner, in_part))
            assert_kept(json_object_iter_value(entry), json_object_get(saved, inner), inner,
                        !strcmp(inner, "parts") || in_part);
    }
}

TEST(saving_the_sample_loses_none_of_its_values) {
    RpError error;
    RpWorld *world = world_loaded(SAMPLE);
    RpBytes text = text_of(world);
    json_t *given = rp_json_load(SAMPLE, &error), *saved = json_loads(text.items, JSON_DECODE_INT_AS_REAL, NULL);
    assert_non_null(given);
    assert_kept(given, saved, "the file", false);
    json_decref(given);
    json_decref(saved);
    rp_array_free(&text);
    rp_world_destroy(world);
}

TEST(the_sample_means_what_it_says) {
    RpWorld *world = world_loaded(SAMPLE);
    const RpBody *ball = body_named(world, "мяч");
    assert_true(ball->position.x == 1 && ball->position.y == 2 && ball->angle == 7.5);
    assert_true(ball->velocity.x == 3 && ball->velocity.y == -4 && ball->spin == 2);
    assert_near(ball->mass, 2.5, 1e-6);
    assert_near(ball->inertia, 2.5 * 0.25 * 0.25 / 2, 1e-6);
    const RpShapeSpec *shape = &rp_shape(world->physics, ball->first_shape)->spec;
    assert_true(shape->color == 0xe07a3fff && shape->layers == 0x80000001 && shape->static_friction == 0.4f);
    assert_near(body_named(world, "crate")->mass, 20 * 1 * 0.5, 1e-5);
    assert_near(body_named(world, "cup")->mass, 10 * (2 * 1 - 1.6 * 0.8), 1e-5);
    assert_true(rp_world_condition(world, rp_world_find(world, "crate")).burning);

    const RpJointDef *hinge = rp_joint(world->physics, rp_joint_at(world->physics, 0));
    assert_true(hinge->limited && hinge->low == -1 && hinge->high == 0.5f && hinge->reference_angle == 0.5);
    assert_true(hinge->motorised && hinge->motor_speed == 1 && hinge->motor_force == 5 && !hinge->collide);
    assert_near(rp_joint(world->physics, rp_joint_at(world->physics, 5))->length, 3, 1e-6);
    assert_near(rp_joint(world->physics, rp_joint_at(world->physics, 9))->length, 4 + 1.5 * 4, 1e-5);
    rp_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_documented_under_its_own_heading),
        cmocka_unit_test(the_documented_materials_are_the_real_ones),
        cmocka_unit_test(the_documented_example_loads),
        cmocka_unit_test(the_sample_has_every_key),
        cmocka_unit_test(saving_the_sample_loses_none_of_its_values),
        cmocka_unit_test(the_sample_means_what_it_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
