#include "sketch.h"

json_t *pair(double x, double y) { return json_pack("[ff]", x, y); }

json_t *with(json_t *object, const char *key, json_t *value) {
    json_object_set_new(object, key, value);
    return object;
}

json_t *circle(double radius) { return json_pack("{ss sf}", "type", "circle", "radius", radius); }
json_t *box(double width, double height) { return json_pack("{ss so}", "type", "box", "size", pair(width, height)); }

json_t *capsule(RpPoint half, double radius) {
    return json_pack("{ss so so sf}", "type", "capsule", "from", pair(-half.x, -half.y), "to", pair(half.x, half.y),
                     "radius", radius);
}

json_t *any_shape(RpRandom *random, double size) {
    int kind = rp_random_below(random, 4), sides = (const int[]){3, 5, 6}[rp_random_below(random, 3)];
    if (kind == 0) return circle(size / 2);
    if (kind == 1) return box(0.7 * size, 0.7 * size);
    if (kind == 2) return capsule((RpPoint){size / 4, 0}, size / 4);
    json_t *points = json_array();
    for (int i = 0; i < sides; i++)
        json_array_append_new(points,
                              pair(size / 2 * cos(2 * RP_PI * i / sides), size / 2 * sin(2 * RP_PI * i / sides)));
    return json_pack("{ss so}", "type", "polygon", "points", points);
}

json_t *new_world(bool sleep) { return json_pack("{si sb s[] s[]}", "rumpus", 1, "sleep", sleep, "bodies", "joints"); }

json_t *add_body(json_t *world, double x, double y, json_t *shape) {
    json_t *body = json_pack("{so so s[o*]}", "name", json_sprintf("%d", body_count(world)), "position", pair(x, y),
                             "shapes", shape);
    json_array_append_new(json_object_get(world, "bodies"), body);
    return body;
}

json_t *add_static(json_t *world, double x, double y, json_t *shape) {
    return with(add_body(world, x, y, shape), "type", json_string("static"));
}

json_t *add_hinge(json_t *world, int a, int b, double x, double y) {
    json_t *hinge = json_pack("{ss so so* so}", "type", "hinge", "a", json_sprintf("%d", a), "b",
                              b < 0 ? NULL : json_sprintf("%d", b), "anchor", pair(x, y));
    json_array_append_new(json_object_get(world, "joints"), hinge);
    return hinge;
}

void add_wall(json_t *body, double x, double y, double width, double height) {
    json_array_append_new(json_object_get(body, "shapes"), with(box(width, height), "center", pair(x, y)));
}

void add_floor(json_t *world) { add_static(world, 0, 0, json_pack("{ss so}", "type", "plane", "normal", pair(0, 1))); }

void add_tub(json_t *world, double width, double height) {
    json_t *tub = add_static(world, 0, 0, NULL);
    add_wall(tub, 0, -1, width + 4, 2);
    for (int side = -1; side <= 1; side += 2) add_wall(tub, side * (width / 2 + 1), height / 2, 2, height);
}

int body_count(const json_t *world) { return (int)json_array_size(json_object_get(world, "bodies")); }
json_t *body_at(const json_t *world, int index) { return json_array_get(json_object_get(world, "bodies"), index); }

RpPoint point_at(const json_t *object, const char *key) {
    RpPoint point;
    return json_unpack(json_object_get(object, key), "[FF]", &point.x, &point.y) == 0 ? point : (RpPoint){NAN, NAN};
}
