#include "support.h"

RpWorld *world_with(const char *text) {
    RpBytes json = double_quoted(text);
    for (char *quote = json.items; (quote = strchr(quote, '`'));) *quote = '\'';
    RpWorld *world = world_from(json.items);
    rp_array_free(&json);
    return world;
}

RpWorld *scripted(const char *script) {
    RpBytes text = {0};
    rp_bytes_add_format(&text,
                        "{'gravity': [0, 0], 'variables': {'out': 0}, 'script': '%s',"
                        " 'bodies': [{'name': 'ball', 'mass': 2, " DISC "}]}",
                        script);
    RpWorld *world = world_with(text.items);
    rp_array_free(&text);
    return world;
}

double value_of(const RpWorld *world, const char *formula) {
    double value = 0;
    RpError error;
    if (!rp_evaluate(world, formula, &value, &error)) fail_msg("%s: %s", formula, error.message);
    return value;
}

void assert_sound(const RpWorld *world) {
    if (rp_formulas_fault(world)) fail_msg("%s", rp_formulas_fault(world));
}

void assert_fault(RpWorld *world, int steps, const char *part) {
    run(world, steps);
    assert_contains(rp_formulas_fault(world) ? rp_formulas_fault(world) : "no fault", part);
    rp_world_destroy(reloaded(world));
    rp_world_destroy(world);
}

double out_after(RpWorld *world, int steps) {
    run(world, steps);
    assert_sound(world);
    double out = value_of(world, "out");
    rp_world_destroy(world);
    return out;
}
