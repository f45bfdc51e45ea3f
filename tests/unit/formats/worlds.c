#include "worlds.h"

RpWorld *world_from(const char *text) {
    RpWorld *world = rp_world_create(1);
    RpError error;
    if (!rp_world_read(world, "w.json", text, strlen(text), &error)) fail_msg("%s", error.message);
    return world;
}

RpWorld *world_typed(const char *text) {
    RpBytes json = double_quoted(text);
    RpWorld *world = world_from(json.items);
    rp_array_free(&json);
    return world;
}

RpWorld *world_loaded(const char *path) {
    RpWorld *world = rp_world_create(1);
    RpError error;
    if (!rp_world_load(world, path, &error)) fail_msg("%s", error.message);
    return world;
}

RpBytes text_of(const RpWorld *world) {
    RpBytes text = {0};
    RpError error;
    if (!rp_world_write(world, &text, &error)) fail_msg("%s", error.message);
    return text;
}

const RpBody *body_named(const RpWorld *world, const char *name) {
    const RpBody *body = rp_body(world->physics, rp_world_find(world, name));
    assert_non_null(body);
    return body;
}

void run(RpWorld *world, int steps) {
    for (int i = 0; i < steps; i++) rp_world_step(world, NULL);
}

RpWorld *reloaded(const RpWorld *world) {
    RpBytes first = text_of(world);
    RpWorld *copy = world_from(first.items);
    RpBytes second = text_of(copy);
    int same = 0;
    while (same < first.count && first.items[same] == second.items[same]) same++;
    int from = rp_max_int(same - 200, 0);
    if (same < first.count) fail_msg("saved as\n%.400s\nand then as\n%.400s", first.items + from, second.items + from);
    assert_int_equal(first.count, second.count);
    rp_array_free(&first);
    rp_array_free(&second);
    return copy;
}
