#include "formulas/lua/objects.h"

#include "formulas/fields.h"
#include "parts/places.h"
#include "physics/touching.h"
#include "world/keys.h"

#include <stdio.h>
#include <string.h>

/* What is measured, as against the properties that a file has. Those up to MASS can be set too. */
typedef enum {
    X,
    Y,
    VX,
    VY,
    ANGLE,
    SPIN,
    MASS,
    SPEED,
    INERTIA,
    KINETIC_ENERGY,
    TOUCHING,
    LENGTH,
    STRETCH,
    TRAVEL,
    FORCE,
    TORQUE,
    POTENTIAL_ENERGY,
    NAME,
    EXISTS,
    READINGS
} Reading;

enum { OF_BODIES = 1, OF_JOINTS = 2, OF_PLACES = 4, OF_ALL = 7 };

static const struct {
    const char *name;
    int of;
    const char *property; /* of a body, that sets it */
} readings[READINGS] = {
    [X] = {"x", OF_ALL, "position_x"},
    [Y] = {"y", OF_ALL, "position_y"},
    [VX] = {"vx", OF_BODIES, "velocity_x"},
    [VY] = {"vy", OF_BODIES, "velocity_y"},
    [ANGLE] = {"angle", OF_BODIES | OF_JOINTS, "angle"},
    [SPIN] = {"spin", OF_BODIES | OF_JOINTS, "spin"},
    [MASS] = {"mass", OF_BODIES, "mass"},
    [SPEED] = {"speed", OF_BODIES | OF_JOINTS, NULL},
    [INERTIA] = {"inertia", OF_BODIES, NULL},
    [KINETIC_ENERGY] = {"kinetic_energy", OF_BODIES, NULL},
    [TOUCHING] = {"touching", OF_BODIES, NULL},
    [LENGTH] = {"length", OF_JOINTS, NULL},
    [STRETCH] = {"stretch", OF_JOINTS, NULL},
    [TRAVEL] = {"travel", OF_JOINTS, NULL},
    [FORCE] = {"force", OF_JOINTS, NULL},
    [TORQUE] = {"torque", OF_JOINTS, NULL},
    [POTENTIAL_ENERGY] = {"potential_energy", OF_JOINTS, NULL},
    [NAME] = {"name", OF_ALL, NULL},
    [EXISTS] = {"exists", OF_ALL, NULL},
};

RpObject rp_check_object(lua_State *lua, int index) {
    const RpObject *object = rp_to_object(lua, index);
    if (!object) luaL_typeerror(lua, index, "body, joint or part");
    return object ? *object : rp_world_object();
}

void rp_require_script(lua_State *lua) {
    if (!rp_sandbox(lua)->may_change) luaL_error(lua, "only the script can change anything; a formula gives a value");
}

RpBodyId rp_body_of(RpSandbox *sandbox, RpObject object) {
    if (object.part.kind == RP_NO_PART) return object.body;
    RpBodyIds owned = {0};
    rp_part_bodies(sandbox->world, object.part, &owned);
    RpBodyId first = owned.count ? owned.items[0] : (RpBodyId){0};
    sandbox->work -= 10 + owned.count;
    rp_array_free(&owned);
    return first;
}

RpPoint rp_position_of(RpSandbox *sandbox, RpObject object) {
    const RpWorld *world = sandbox->world;
    const RpBody *body = rp_body(world->physics, rp_body_of(sandbox, object));
    RpPoint *places[RP_MAX_PLACES];
    if (body) return body->position;
    if (rp_joint(world->physics, object.joint)) return rp_joint_read(world->physics, object.joint).anchor_a;
    if (rp_part_get(world, object.part) && rp_part_places(world, object.part, places))
        return rp_place_to_world(world, object.part, *places[0]);
    return (RpPoint){NAN, NAN};
}

static double length_of(double x, double y) { return sqrt(x * x + y * y); }

static double read_body(RpSandbox *sandbox, RpBodyId id, Reading reading) {
    const RpBody *body = rp_body(sandbox->world->physics, id);
    double vx = body->velocity.x, vy = body->velocity.y, spin = body->spin;
    switch (reading) {
    case X: return body->position.x;
    case Y: return body->position.y;
    case VX: return vx;
    case VY: return vy;
    case ANGLE: return body->angle;
    case SPIN: return spin;
    case MASS: return body->mass;
    case SPEED: return length_of(vx, vy);
    case INERTIA: return body->inertia;
    case KINETIC_ENERGY: return (body->mass * (vx * vx + vy * vy) + body->inertia * spin * spin) / 2;
    default:
        sandbox->work -= 50 + 10 * rp_query_touching(sandbox->world->physics, id, &sandbox->found);
        return sandbox->found.count;
    }
}

static double read_joint(const RpPhysics *physics, RpJointId id, Reading reading) {
    const RpJointDef *joint = rp_joint(physics, id);
    const RpJointKind *kind = rp_joint_kind(joint->type);
    const RpBody *a = rp_body(physics, joint->a), *b = rp_body(physics, joint->b);
    RpJointReading now = rp_joint_read(physics, id);
    RpVec apart = rp_between(now.anchor_b, now.anchor_a), axis = b ? rp_rotate(b->rot, joint->axis) : joint->axis;
    RpJointDef fitted = *joint;
    if (reading == LENGTH || reading == STRETCH) rp_joint_fit(physics, &fitted);
    double spin = (double)a->spin - (b ? b->spin : 0);
    bool slides = kind->placement == RP_ALONG_AXIS;
    switch (reading) {
    case X: return now.anchor_a.x;
    case Y: return now.anchor_a.y;
    case ANGLE: return now.angle;
    case LENGTH: return fitted.length;
    case STRETCH: return (double)fitted.length - joint->length;
    case TRAVEL: return slides ? rp_dot(apart, axis) : rp_length(apart);
    case FORCE: return length_of(now.force.x, now.force.y);
    case TORQUE: return now.torque;
    case POTENTIAL_ENERGY: return now.energy;
    default: break;
    }
    if (reading == SPIN || !(slides || rp_joint_has_two_ends(joint->type))) return spin;
    RpVec of_b = b ? rp_body_velocity_at(b, slides ? now.anchor_a : now.anchor_b) : (RpVec){0, 0};
    return rp_dot(rp_sub(rp_body_velocity_at(a, now.anchor_a), of_b), slides ? axis : rp_direction(apart, axis));
}

/* Properties, by a name of one word: "motor_speed", "gravity_y". */

typedef struct Search {
    const char *wanted; /* or NULL, to list them all */
    RpBytes *names;
    RpField field;
} Search;

static bool offer(Search *search, RpObject object, RpPropertyPath path) {
    static const char *const axes[] = {"_x", "_y"}, *const ends[] = {"_low", "_high"};
    const RpProperty *property = path.property;
    bool is_rest_length = path.section == RP_SECTION_JOINT && !strcmp(property->name, "length");
    const char *stem = path.group != property ? path.group->name : is_rest_length ? "rest" : "";
    if (!rp_property_is_scalar(property) || (property->count && property->count != 2)) return false;
    if (search->wanted && *search->wanted != *(*stem ? stem : property->name)) return false;
    for (; path.index < rp_max_int(property->count, 1); path.index++) {
        const char *suffix = !property->count ? "" : (strcmp(property->name, "limits") ? axes : ends)[path.index > 0];
        char name[96];
        int length = snprintf(name, sizeof name, "%.40s%s%.40s%s", stem, *stem ? "_" : "", property->name, suffix);
        if (!search->wanted) rp_bytes_add(search->names, name, (size_t)length + 1);
        search->field = rp_field(object, &path);
        if (search->wanted && !strcmp(name, search->wanted)) return true;
    }
    return false;
}

/* `record` need hold only what says which properties apply. */
static bool search_section(Search *search, RpObject object, RpSection section, const void *record) {
    const RpSchema *schema = rp_section_schema(section);
    for (int i = 0; i < schema->properties.count; i++) {
        const RpProperty *group = &schema->properties.items[i];
        RpProperties members = group->type == RP_PROPERTY_GROUP ? group->members : (RpProperties){group, 1};
        if (!rp_property_applies(schema, group, record) || (section >= 0 && rp_only_places(schema, group, record)))
            continue;
        for (const RpProperty *member = members.items; member < members.items + members.count; member++)
            if (rp_property_applies(schema, member, record) &&
                offer(search, object, (RpPropertyPath){section, group, member, 0, 0}))
                return true;
    }
    return false;
}

static bool search_part(RpSandbox *sandbox, Search *search, RpObject object) {
    RpPartId id = object.body.serial ? rp_part_owning(sandbox->world, object.body) : object.part;
    const void *part = rp_part_get(sandbox->world, id);
    return part && search_section(search, rp_part_object(id), id.kind, part);
}

static bool search_rest(RpSandbox *sandbox, Search *search, RpObject object) {
    const RpPhysics *physics = sandbox->world->physics;
    if (object.joint.serial) return search_section(search, object, RP_SECTION_JOINT, rp_joint(physics, object.joint));
    if (!rp_is_object(object)) return search_section(search, object, RP_SECTION_WORLD, NULL);
    RpObject own = rp_body_object(rp_body_of(sandbox, object));
    const RpBody *body = rp_body(physics, own.body);
    return body && (search_section(search, own, RP_SECTION_BODY, NULL) ||
                    (body->first_shape != RP_NONE &&
                     search_section(search, own, RP_SECTION_SHAPE, &rp_shape(physics, body->first_shape)->spec)));
}

static int kind_of(RpObject object, RpBodyId body) {
    return body.serial ? OF_BODIES : object.joint.serial ? OF_JOINTS : rp_is_object(object) ? OF_PLACES : 0;
}

void rp_list_fields(RpSandbox *sandbox, RpObject object, RpBytes *names) {
    if (!rp_object_exists(sandbox->world, object)) return;
    Search search = {.names = names};
    search_part(sandbox, &search, object);
    for (int i = 0, kind = kind_of(object, rp_body_of(sandbox, object)); i < READINGS; i++)
        if (readings[i].of & kind) rp_bytes_add(names, readings[i].name, strlen(readings[i].name) + 1);
    search_rest(sandbox, &search, object);
}

/* Handles. The upvalue of each metamethod gives the readings by name. */

static Reading reading_asked(lua_State *lua) {
    lua_pushvalue(lua, 2);
    return lua_rawget(lua, lua_upvalueindex(1)) == LUA_TNIL ? READINGS : (Reading)lua_tointeger(lua, -1);
}

/* A body may be called "floor" or "table", and those go on working. */
static int push_namesake(lua_State *lua, RpObject object) {
    const char *name = rp_object_name(rp_sandbox(lua)->world, object);
    rp_push_slot(lua, RP_SLOT_BUILTINS);
    return lua_getfield(lua, -1, name ? name : "");
}

static int no_such_field(lua_State *lua, RpObject object, const char *verb) {
    const char *name = rp_is_object(object) ? rp_object_name(rp_sandbox(lua)->world, object) : "world";
    return luaL_error(lua, "%s has no field \"%s\"%s", name ? name : "it", lua_tostring(lua, 2), verb);
}

static int push_property(lua_State *lua, const RpField *field) {
    const RpProperty *property = rp_field_property(field);
    double value = rp_field_get(rp_sandbox(lua)->world, field);
    rp_charge(lua, 100);
    if (property->type == RP_PROPERTY_BOOL)
        lua_pushboolean(lua, value != 0);
    else if (property->type == RP_PROPERTY_CHOICE && !isnan(value))
        lua_pushstring(lua, property->choices[(int)value]);
    else
        lua_pushnumber(lua, isnan(value) ? 0 : value);
    return 1;
}

static int push_reading(lua_State *lua, RpObject object, RpBodyId body, Reading reading) {
    RpSandbox *sandbox = rp_sandbox(lua);
    RpPoint place = body.serial || object.joint.serial ? (RpPoint){0, 0} : rp_position_of(sandbox, object);
    lua_pushnumber(lua, body.serial           ? read_body(sandbox, body, reading)
                        : object.joint.serial ? read_joint(sandbox->world->physics, object.joint, reading)
                        : reading == X        ? place.x
                                              : place.y);
    rp_charge(lua, object.joint.serial ? 30 : 4);
    return 1;
}

static int get(lua_State *lua) {
    RpSandbox *sandbox = rp_sandbox(lua);
    RpObject object = rp_check_object(lua, 1);
    Search search = {.wanted = luaL_checkstring(lua, 2)};
    Reading reading = reading_asked(lua);
    bool exists = rp_object_exists(sandbox->world, object);
    sandbox->is_volatile = true;
    if (reading == EXISTS || reading == NAME) {
        const char *name = rp_object_name(sandbox->world, object);
        if (reading == NAME && name) rp_push_text(lua, name, strlen(name));
        if (reading == NAME && !name) lua_pushnil(lua);
        if (reading == EXISTS) lua_pushboolean(lua, exists);
        return 1;
    }
    if (!exists) {
        sandbox->met_gone = true;
        lua_pushnumber(lua, reading == TOUCHING ? 0 : NAN);
        return 1;
    }
    if (reading > VY && search_part(sandbox, &search, object)) return push_property(lua, &search.field);
    RpBodyId body = rp_body_of(sandbox, object);
    if (reading < READINGS && readings[reading].of & kind_of(object, body))
        return push_reading(lua, object, body, reading);
    if (search_rest(sandbox, &search, object)) return push_property(lua, &search.field);
    if (push_namesake(lua, object) == LUA_TUSERDATA && !rp_to_object(lua, -1) &&
        lua_getfield(lua, -1, search.wanted) != LUA_TNIL)
        return 1;
    return no_such_field(lua, object, "");
}

static double check_value(lua_State *lua, const RpProperty *property) {
    if (lua_isboolean(lua, 3)) return lua_toboolean(lua, 3);
    if (property->type != RP_PROPERTY_CHOICE && property->type != RP_PROPERTY_COLOR) return luaL_checknumber(lua, 3);
    if (property->type == RP_PROPERTY_CHOICE) return luaL_checkoption(lua, 3, NULL, property->choices);
    if (lua_type(lua, 3) == LUA_TNUMBER) return lua_tonumber(lua, 3);
    const char *text = luaL_checkstring(lua, 3);
    if (text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7])
        luaL_error(lua, "color must be like \"#e07a3f\"");
    return (double)(strtoul(text + 1, NULL, 16) << 8 | 0xff);
}

/* In proportion to what has to be made again, or woken. */
static int64_t work_of_setting(const RpPhysics *physics, const RpField *field) {
    if (field->section == RP_SECTION_WORLD) return 500 + 10 * (int64_t)rp_body_slots(physics);
    int64_t work = field->section >= 0 ? 10000 : field->section == RP_SECTION_SHAPE ? 1000 : 100;
    const RpBody *body = rp_body(physics, field->object.body);
    for (int i = body ? body->first_shape : RP_NONE; i != RP_NONE; i = rp_shape(physics, i)->next)
        work += 100 * (1 + (int64_t)rp_shape(physics, i)->point_count);
    return work;
}

static int set(lua_State *lua) {
    RpSandbox *sandbox = rp_sandbox(lua);
    RpObject object = rp_check_object(lua, 1);
    Search search = {.wanted = luaL_checkstring(lua, 2)};
    Reading reading = reading_asked(lua);
    rp_require_script(lua);
    if (!rp_object_exists(sandbox->world, object)) return 0;
    if (reading <= MASS && !object.joint.serial) search.wanted = readings[reading].property;
    if (!search_part(sandbox, &search, object) && !search_rest(sandbox, &search, object))
        return no_such_field(lua, object, " that can be set");
    const RpProperty *property = rp_field_property(&search.field);
    double value = check_value(lua, property);
    RpError error;
    bool done = rp_field_accepts(property, &value, true, &error);
    rp_charge(lua, 100);
    if (done && value == rp_field_get(sandbox->world, &search.field)) return 0;
    rp_charge(lua, work_of_setting(sandbox->world->physics, &search.field));
    if (done && rp_property_takes_formulas(property)) {
        done = rp_field_set(sandbox->world, &search.field, value, false, &error);
    } else if (done) {
        RpPropertyPath path = rp_field_path(&search.field);
        path.shape = RP_NONE;
        done = rp_world_set(sandbox->world, search.field.object, &path, (RpValue){value, NULL}, &error);
    }
    return done ? 0 : luaL_error(lua, "setting %s: %s", lua_tostring(lua, 2), error.message);
}

static int call(lua_State *lua) {
    int arguments = lua_gettop(lua) - 1;
    if (push_namesake(lua, rp_check_object(lua, 1)) != LUA_TFUNCTION) luaL_error(lua, "attempt to call a body");
    lua_replace(lua, 1);
    lua_pop(lua, 1);
    lua_call(lua, arguments, LUA_MULTRET);
    return lua_gettop(lua);
}

static int get_key(lua_State *lua) {
    RpSandbox *sandbox = rp_sandbox(lua);
    lua_Integer digit = lua_type(lua, 2) == LUA_TNUMBER ? lua_tointeger(lua, 2) : RP_NONE;
    const char figure[] = {(char)('0' + digit % 10), '\0'};
    const char *name = digit >= 0 && digit <= 9 ? figure : luaL_checkstring(lua, 2);
    RpTrigger key = rp_machine_key_named(name);
    if (!key) luaL_error(lua, "there is no key \"%s\"; try key.w, key.space, key.left or key[1]", name);
    rp_charge(lua, 10);
    sandbox->is_volatile = true;
    sandbox->keys_read |= rp_key_bit(key);
    lua_pushnumber(lua, rp_is_triggered(sandbox->world, key));
    return 1;
}

void rp_open_objects(lua_State *lua) {
    luaL_newmetatable(lua, RP_HANDLE_TYPE);
    lua_newtable(lua);
    for (int i = 0; i < READINGS; i++) {
        lua_pushinteger(lua, i);
        lua_setfield(lua, -2, readings[i].name);
    }
    luaL_setfuncs(lua, (const luaL_Reg[]){{"__index", get}, {"__newindex", set}, {"__call", call}, {0}}, 1);
    lua_pop(lua, 1);

    rp_push_object(lua, rp_world_object());
    rp_add_builtin(lua, "world");
    lua_newuserdatauv(lua, 0, 0);
    luaL_newmetatable(lua, "keyboard");
    lua_pushcfunction(lua, get_key);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    rp_add_builtin(lua, "key");
}
