#include "base/power.h"
#include "base/trig.h"
#include "formulas/lua/library.h"

static int give(lua_State *lua, double value) {
    rp_charge(lua, 5);
    lua_pushnumber(lua, value);
    return 1;
}

/* As an integer, if there is one that large. */
static int give_whole(lua_State *lua, double value) {
    if (!(fabs(value) < 9e18)) return give(lua, value);
    lua_pushinteger(lua, (lua_Integer)value);
    return 1;
}

static double first(lua_State *lua) { return luaL_checknumber(lua, 1); }

/* Those of base/trig.h turn what is not a number into one, which would hide a mistake. */
static double sine_of(double x) { return isfinite(x) ? rp_sin(x) : NAN; }
static double cosine_of(double x) { return isfinite(x) ? rp_cos(x) : NAN; }
static double angle_of(double y, double x) { return isnan(x) || isnan(y) ? NAN : rp_atan2(y, x); }
static double other_side(double x) { return sqrt((1 - x) * (1 + x)); }

static int sine(lua_State *lua) { return give(lua, sine_of(first(lua))); }
static int cosine(lua_State *lua) { return give(lua, cosine_of(first(lua))); }
static int tangent(lua_State *lua) { return give(lua, sine_of(first(lua)) / cosine_of(first(lua))); }
static int arcsine(lua_State *lua) { return give(lua, angle_of(first(lua), other_side(first(lua)))); }
static int arccosine(lua_State *lua) { return give(lua, angle_of(other_side(first(lua)), first(lua))); }
static int arctangent(lua_State *lua) { return give(lua, angle_of(first(lua), luaL_optnumber(lua, 2, 1))); }
static int square_root(lua_State *lua) { return give(lua, sqrt(first(lua))); }
static int exponential(lua_State *lua) { return give(lua, isnan(first(lua)) ? NAN : rp_exp(first(lua))); }
static int radians(lua_State *lua) { return give(lua, first(lua) * (RP_PI / 180)); }
static int degrees(lua_State *lua) { return give(lua, first(lua) * (180 / RP_PI)); }
static int float_remainder(lua_State *lua) { return give(lua, fmod(first(lua), luaL_checknumber(lua, 2))); }
static int sign(lua_State *lua) {
    return isnan(first(lua)) ? give(lua, NAN) : give_whole(lua, (first(lua) > 0) - (first(lua) < 0));
}

static int logarithm(lua_State *lua) {
    rp_charge(lua, 10);
    return give(lua,
                lua_isnoneornil(lua, 2) ? rp_log(first(lua)) : rp_log_in_base(first(lua), luaL_checknumber(lua, 2)));
}

static int to_whole(lua_State *lua, double (*rounding)(double)) {
    lua_settop(lua, 1);
    return lua_isinteger(lua, 1) ? 1 : give_whole(lua, rounding(first(lua)));
}

static int round_down(lua_State *lua) { return to_whole(lua, floor); }
static int round_up(lua_State *lua) { return to_whole(lua, ceil); }
static int round_off(lua_State *lua) { return to_whole(lua, round); }

static int split(lua_State *lua) {
    double x = first(lua);
    give(lua, trunc(x));
    return 1 + give(lua, isinf(x) ? 0 : x - trunc(x));
}

static int absolute(lua_State *lua) {
    if (!lua_isinteger(lua, 1)) return give(lua, fabs(first(lua)));
    lua_Unsigned bits = (lua_Unsigned)lua_tointeger(lua, 1);
    lua_pushinteger(lua, (lua_Integer)(lua_tointeger(lua, 1) < 0 ? 0 - bits : bits));
    return 1;
}

/* What is not a number wins, as it does in a sum. */
static int extreme(lua_State *lua, bool greatest) {
    int count = lua_gettop(lua), best = 1;
    rp_charge(lua, count);
    first(lua);
    for (int i = 2; i <= count; i++)
        if (isnan(luaL_checknumber(lua, i)) || lua_compare(lua, greatest ? best : i, greatest ? i : best, LUA_OPLT))
            best = i;
    lua_pushvalue(lua, best);
    return 1;
}

static int minimum(lua_State *lua) { return extreme(lua, false); }
static int maximum(lua_State *lua) { return extreme(lua, true); }

static int clamp(lua_State *lua) {
    double x = first(lua), low = luaL_checknumber(lua, 2), high = luaL_checknumber(lua, 3);
    lua_pushvalue(lua, x < low ? 2 : x > high ? 3 : 1);
    return 1;
}

static int draw(lua_State *lua) {
    RpSandbox *sandbox = rp_sandbox(lua);
    uint64_t bits = rp_random_bits(&sandbox->random);
    sandbox->is_volatile = true;
    int count = lua_gettop(lua);
    if (!count) return give(lua, (double)(bits >> 11) * 0x1p-53);
    lua_Integer low = count > 1 ? luaL_checkinteger(lua, 1) : 1, high = luaL_checkinteger(lua, count > 1 ? 2 : 1);
    luaL_argcheck(lua, low <= high, count > 1 ? 2 : 1, "interval is empty");
    uint64_t span = (uint64_t)high - (uint64_t)low + 1;
    uint64_t drawn = (uint64_t)low + (span ? bits % span : bits);
    lua_pushinteger(lua, (lua_Integer)drawn);
    return 1;
}

static int to_integer(lua_State *lua) {
    int is_whole = 0;
    lua_Integer integer = lua_tointegerx(lua, 1, &is_whole);
    if (is_whole) lua_pushinteger(lua, integer);
    if (!is_whole) lua_pushnil(lua);
    return 1;
}

static int type_of_number(lua_State *lua) {
    lua_pushstring(lua, lua_type(lua, 1) != LUA_TNUMBER ? NULL : lua_isinteger(lua, 1) ? "integer" : "float");
    return 1;
}

void rp_open_mathematics(lua_State *lua) {
    static const luaL_Reg everywhere[] = {{"sin", sine},         {"cos", cosine},      {"tan", tangent},
                                          {"asin", arcsine},     {"acos", arccosine},  {"atan", arctangent},
                                          {"sqrt", square_root}, {"exp", exponential}, {"log", logarithm},
                                          {"abs", absolute},     {"min", minimum},     {"max", maximum},
                                          {"clamp", clamp},      {"sign", sign},       {"floor", round_down},
                                          {"ceil", round_up},    {"round", round_off}, {"rad", radians},
                                          {"deg", degrees},      {"random", draw},     {0}};
    static const luaL_Reg in_math[] = {
        {"fmod", float_remainder}, {"modf", split}, {"tointeger", to_integer}, {"type", type_of_number}, {0}};
    rp_add_functions(lua, NULL, everywhere);
    rp_add_functions(lua, "math", everywhere);
    rp_add_functions(lua, "math", in_math);
    lua_pushnumber(lua, RP_PI);
    rp_add_builtin(lua, "pi");
    lua_pushnumber(lua, RP_PI);
    rp_add_builtin(lua, "math.pi");
    lua_pushnumber(lua, INFINITY);
    rp_add_builtin(lua, "math.huge");
    lua_pushinteger(lua, LUA_MAXINTEGER);
    rp_add_builtin(lua, "math.maxinteger");
    lua_pushinteger(lua, LUA_MININTEGER);
    rp_add_builtin(lua, "math.mininteger");
}
