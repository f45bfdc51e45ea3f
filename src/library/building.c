/* A definition becomes the object that a world file would hold, and goes through the same reader. So the two agree on
 * every default, limit and message, and `more` reaches whatever a file can say. */
#include "library/library.h"

#include "formats/json.h"
#include "formats/text.h"
#include "formats/world/item_read.h"
#include "formats/world_file.h"
#include "world/records.h"

#include <string.h>

/* The "id" by which a joint's object names each of its bodies. */
enum { ID_OF_A, ID_OF_B };

static RumpusShape shape_of(const char *type, RumpusShape shape) {
    shape.type = type;
    shape.density = shape.friction = shape.restitution = RUMPUS_DEFAULT;
    return shape;
}

RumpusShape rumpus_circle(double radius) { return shape_of("circle", (RumpusShape){.radius = radius}); }
RumpusShape rumpus_box(double width, double height) { return shape_of("box", (RumpusShape){.size = {width, height}}); }
RumpusShape rumpus_plane(RumpusVec normal) { return shape_of("plane", (RumpusShape){.normal = normal}); }

RumpusShape rumpus_capsule(RumpusVec from, RumpusVec to, double radius) {
    return shape_of("capsule", (RumpusShape){.from = from, .to = to, .radius = radius});
}

RumpusShape rumpus_polygon(const RumpusVec *points, int count) {
    return shape_of("polygon", (RumpusShape){.points = points, .point_count = count});
}

RumpusShape rumpus_chain(const RumpusVec *points, int count) {
    return shape_of("chain", (RumpusShape){.points = points, .point_count = count});
}

/* JSON has no NaN or infinity. As text, the reader refuses them with their place. */
static json_t *number(double value) { return isfinite(value) ? json_real(value) : json_string("NaN"); }
static json_t *pair(RumpusVec v) { return json_pack("[oo]", number(v.x), number(v.y)); }
static bool is_zero(RumpusVec v) { return v.x == 0 && v.y == 0; }

static void put_number(const RpNode *object, const char *key, double value, bool given) {
    if (given) json_object_set_new(object->value, key, number(value));
}

/* One that is zero is left out, unless it is `needed`. */
static void put_pair(const RpNode *object, const char *key, RumpusVec value, bool needed) {
    if (needed || !is_zero(value)) json_object_set_new(object->value, key, pair(value));
}

static bool put_text(const RpNode *object, const char *key, const char *text, RpError *error) {
    if (!text || !json_object_set_new(object->value, key, json_string(text))) return true;
    RpNode field = rp_node_field(object, key);
    return rp_node_fail(&field, error, "must be UTF-8");
}

/* The public enums run in the order of the schema's choices, up to `last`. */
static bool put_type(const RpNode *object, const RpSchema *schema, int type, int last, RpError *error) {
    if (type < 0 || type > last) return rp_fail(error, "type: %d is not one", type);
    return put_text(object, "type", rp_property_find(schema->properties, "type")->choices[type], error);
}

static bool put_more(const RpNode *object, const char *more, RpError *error) {
    if (!more) return true;
    RpNode extra = {.value = rp_json_parse(more, strlen(more), error), .parent = object, .key = "more"};
    bool merged = extra.value ? rp_node_is_object(&extra, error) : rp_node_blame(&extra, error);
    for (void *entry = json_object_iter(extra.value); merged && entry;
         entry = json_object_iter_next(extra.value, entry)) {
        RpNode field = rp_node_field(object, json_object_iter_key(entry));
        if (field.value) merged = rp_node_fail(&field, error, "is given both in the struct and in `more`");
        json_object_set(object->value, field.key, json_object_iter_value(entry));
    }
    json_decref(extra.value);
    return merged;
}

/* Adds an empty list, to be filled from `items`. */
static bool put_list(RpNode *list, const void *items, int count, int limit, RpError *error) {
    if (count < 0 || count > limit) return rp_node_fail(list, error, "the count must be from 0 to %d", limit);
    if (count && !items) return rp_node_fail(list, error, "must not be NULL");
    if (!count && items) return rp_node_fail(list, error, "the count is missing");
    if (count) json_object_set_new(list->parent->value, list->key, list->value = json_array());
    return true;
}

static bool describe_shape(const RpNode *object, const RumpusShape *shape, RpError *error) {
    RpNode points = rp_node_field(object, "points");
    if (!put_text(object, "type", shape->type, error) ||
        !put_list(&points, shape->points, shape->point_count, RP_MAX_SHAPE_POINTS, error))
        return false;
    for (int i = 0; i < shape->point_count; i++) json_array_append_new(points.value, pair(shape->points[i]));
    const char *type = shape->type ? shape->type : "";
    bool capsule = rp_text_same_word(type, "capsule");
    put_number(object, "radius", shape->radius, shape->radius != 0 || capsule || rp_text_same_word(type, "circle"));
    put_pair(object, "center", shape->center, false);
    put_pair(object, "size", shape->size, rp_text_same_word(type, "box"));
    put_pair(object, "from", shape->from, capsule);
    put_pair(object, "to", shape->to, capsule);
    put_pair(object, "normal", shape->normal, rp_text_same_word(type, "plane"));
    put_number(object, "density", shape->density, shape->density != RUMPUS_DEFAULT);
    put_number(object, "friction", shape->friction, shape->friction != RUMPUS_DEFAULT);
    put_number(object, "restitution", shape->restitution, shape->restitution != RUMPUS_DEFAULT);
    return put_more(object, shape->more, error);
}

static bool describe_body(const RpNode *object, const RumpusBodyDef *def, RpError *error) {
    RpNode shapes = rp_node_field(object, "shapes");
    if (!put_type(object, &rp_body_schema, (int)def->type, RUMPUS_KINEMATIC, error) ||
        !put_text(object, "name", def->name, error) ||
        !put_list(&shapes, def->shapes, def->shape_count, RP_MAX_BODY_SHAPES, error))
        return false;
    for (int i = 0; i < def->shape_count; i++) {
        json_array_append_new(shapes.value, json_object());
        RpNode shape = rp_node_item(&shapes, i);
        if (!describe_shape(&shape, &def->shapes[i], error)) return false;
    }
    put_pair(object, "position", def->position, false);
    put_pair(object, "velocity", def->velocity, false);
    put_number(object, "angle", def->angle, def->angle != 0);
    put_number(object, "spin", def->spin, def->spin != 0);
    put_number(object, "mass", def->mass, def->mass != 0);
    return put_more(object, def->more, error);
}

static bool describe_joint(const RpNode *object, const RumpusJointDef *def, RpError *error) {
    if (!put_type(object, &rp_joint_schema, (int)def->type, RUMPUS_PULLEY, error)) return false;
    bool one_point = rp_joint_is_pin((RpJointType)def->type) && is_zero(def->anchor_a) && is_zero(def->anchor_b);
    bool two_points = !one_point && !rp_joint_kind((RpJointType)def->type)->is_geared && is_zero(def->anchor);
    put_number(object, "a", ID_OF_A, true);
    put_number(object, "b", ID_OF_B, def->b.id != 0);
    put_pair(object, "anchor", def->anchor, one_point);
    put_pair(object, "anchor_a", def->anchor_a, two_points);
    put_pair(object, "anchor_b", def->anchor_b, two_points);
    put_pair(object, "axis", def->axis, false);
    put_number(object, "length", def->length, def->length != 0);
    put_number(object, "stiffness", def->stiffness, def->stiffness != 0);
    put_number(object, "damping", def->damping, def->damping != 0);
    return put_more(object, def->more, error);
}

RumpusBody rumpus_add_body(RumpusWorld *world, const RumpusBodyDef *def) {
    if (!rp_library_given(world, def, "def")) return (RumpusBody){0};
    RpItemReader reader = rp_item_reader(world->sim, &world->error);
    RpNode object = {.value = json_object()};
    RpBodyId id = {0};
    if (describe_body(&object, def, &world->error)) id = rp_item_read_body(&reader, &object);
    json_decref(object.value);
    rp_item_reader_free(&reader);
    return (RumpusBody){rp_library_handle(world, id.index, id.serial)};
}

RumpusJoint rumpus_add_joint(RumpusWorld *world, const RumpusJointDef *def) {
    RpBodyId a, b = {0};
    if (!rp_library_given(world, def, "def") || !rp_library_body(world, def->a, "a", &a) ||
        (def->b.id && !rp_library_body(world, def->b, "b", &b)))
        return (RumpusJoint){0};
    RpItemReader reader = rp_item_reader(world->sim, &world->error);
    rp_array_push(&reader.records.numbered, a);
    rp_array_push(&reader.records.numbered, b);
    RpNode object = {.value = json_object()};
    RpJointId id = {0};
    if (describe_joint(&object, def, &world->error)) id = rp_item_read_joint(&reader, &object);
    json_decref(object.value);
    rp_item_reader_free(&reader);
    return (RumpusJoint){rp_library_handle(world, id.index, id.serial)};
}

bool rumpus_add_part(RumpusWorld *world, const char *type, const char *more) {
    if (!rp_library_given(world, type, "type")) return false;
    RpItemReader reader = rp_item_reader(world->sim, &world->error);
    RpNode object = {.value = json_object()};
    bool added = put_text(&object, "type", type, &world->error) && put_more(&object, more, &world->error) &&
                 rp_item_read_part(&reader, &object);
    json_decref(object.value);
    rp_item_reader_free(&reader);
    return added;
}
