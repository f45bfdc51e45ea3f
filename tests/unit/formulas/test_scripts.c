/* What scripts can do, and that all they keep is in the world's state. */
#include "support.h"

#include "base/power.h"

#include <float.h>
#include <stdio.h>

TEST(a_script_pushes_kicks_and_twists) {
    assert_near(out_after(scripted("function step() push(ball, 6, 0) out = ball.vx end"), 61), 6 / 2.0, 1e-4);
    assert_near(out_after(scripted("kick(ball, 0, 4) out = ball.vy"), 5), 4 / 2.0, 1e-6);
    assert_near(out_after(scripted("function step() twist(ball, 1) out = ball.spin end"), 61), 1 / (2 * 0.25 / 2),
                1e-3);
    assert_near(
        out_after(scripted("ball.x = 3; ball.vy = 2; ball.radius = 1; out = ball.x + ball.vy + ball.inertia"), 1), 6,
        1e-5);
}

TEST(a_script_makes_and_removes) {
    RpWorld *world =
        scripted("local bob = make{name = `bob`, position = {3, 0}, shapes = {{type = `box`, size = {1, 2}}}}"
                 " local rod = make{type = `rod`, a = bob, b = ball}"
                 " fan = make{type = `fan`, position = {0, 50}, speed = 5}"
                 " function step() out = rod.length + bob.mass + fan.speed"
                 "  if t > 0.5 then remove(bob) remove(fan) end end");
    run(world, 20);
    assert_near(value_of(world, "out"), 3 + 20 + 5, 1e-4);
    RpWorld *copy = reloaded(world);
    run(copy, 20);
    assert_sound(copy);
    assert_int_equal(rp_body_count(copy->physics), 1);
    rp_world_destroy(reloaded(copy));
    rp_world_destroy(copy);
    rp_world_destroy(world);
    assert_fault(scripted("make{shapes = {{type = `circle`, radius = -1}}}"), 1,
                 "line 1: make: shapes[0].radius: must be above 0");
    assert_fault(scripted("local a = {} a.shapes = {a} make(a)"), 1, "too deeply");
}

TEST(a_script_hears_of_impacts) {
    RpWorld *world = world_with(
        "{'gravity': [0, -10], 'variables': {'hits': 0, 'v': 0}, 'bodies': [" FLOOR
        ", {'name': 'ball', 'position': [0, 5.5], " DISC "}], 'script':"
        " 'function impact(a, b, speed) if a == ball or b == ball then hits = hits + 1; v = speed end end'}");
    run(world, 200);
    assert_near(value_of(world, "hits"), 1, 0);
    assert_near(value_of(world, "v"), sqrt(2 * 10 * 5), 0.2);
    rp_world_destroy(world);
}

/* It keeps every kind of thing, and folds all of it into `out`. */
static const char busy[] =
    "local n, log, ring = 0, {}, {} ring.next = ring local LIMIT <const> = 7"
    " local function counter() local c = 0 return function() c = c + 1 return c end, function() return c end end"
    " local bump, peek = counter() local shared = {sum = 0.0} both = {shared, shared} local sine = math.sin"
    " odd = {0/0, 1/0, -0.0, math.mininteger, string.char(200), `é\\\\n`, [ball] = world, [true] = key, [0.5] = math}"
    " thing = {} function thing:add(x, ...) self.total = (self.total or 0) + x + select(`#`, ...) end"
    " function step() n = n + 1 bump() log[#log + 1] = random(100) if #log > LIMIT then table.remove(log, 1) end"
    "  both[1].sum = both[2].sum + sine(n) ^ 3 ring.next.next[`k` .. n % 5] = n thing:add(n, 1, 2)"
    "  if n % 9 == 0 then local m = n later = function() return m end end"
    "  local sum = peek() + shared.sum + thing.total + (later and later() or 0) + 1 / odd[2] + #odd[5] + #odd[6]"
    "  for k, v in pairs(ring) do if k ~= `next` then sum = sum * 0.5 + v end end"
    "  for _, v in ipairs(log) do sum = sum * 0.5 + v end"
    "  assert(odd[1] ~= odd[1] and 1 / odd[3] < 0 and odd[4] == math.mininteger and odd[ball] == world and odd[0.5].pi "
    "== pi)"
    "  out = sum push(ball, sum % 1, 0) end";

TEST(a_copy_or_a_file_carries_on_to_the_bit) {
    RpWorld *unbroken = scripted(busy), *copied = scripted(busy), *saved = scripted(busy), *spare = rp_world_create(9);
    for (int step = 0; step < 40; step++) {
        run(unbroken, 1);
        run(copied, 1);
        run(saved, 1);
        assert_sound(unbroken);
        assert_sound(saved);
        rp_world_copy(spare, copied);
        run(copied, 3);
        rp_world_copy(copied, spare);
        assert_true(rp_world_hash(copied, 0) == rp_world_hash(unbroken, 0));
        RpWorld *loaded = reloaded(saved);
        rp_world_destroy(saved);
        saved = loaded;
        assert_true(value_of(saved, "out") == value_of(unbroken, "out"));
    }
    assert_near(value_of(saved, "thing.total"), 40 * 41 / 2.0 + 2 * 40, 0);
    rp_world_destroy(unbroken);
    rp_world_destroy(copied);
    rp_world_destroy(saved);
    rp_world_destroy(spare);
}

TEST(a_formula_cannot_change_what_the_script_keeps) {
    RpWorld *world =
        scripted("list = {} function grow() list[#list + 1] = 1 return #list end function step() out = #list end");
    run(world, 1);
    for (int i = 0; i < 3; i++) assert_near(value_of(world, "grow()"), 1, 0);
    assert_near(out_after(world, 1), 0, 0);
}

TEST(a_watch_shows_a_global_of_the_same_name) {
    RpWorld *world =
        world_with("{'watch': {'n': '=n', 'twice': '=2 * n'}, 'script': 'function step() n = (n or 0) + 1 end'}");
    assert_sound(world);
    run(world, 5);
    assert_near(value_of(world, "twice"), 10, 0);
    rp_world_destroy(world);
}

TEST(lua_means_what_its_manual_says) {
    static const char *const truths[] = {
        "-2^2 == -4 and 2^-1 == 0.5 and 2^3^2 == 512 and 2^#'abc' == 8 and -#'ab' == -2 and #'ab' * 3 == 6",
        "'a' .. 1 .. 'b' .. 2.5 == 'a1b2.5' and 1 .. 2 + 3 == '15' and 7 // 2 == 3 and 7 % -3 == -2",
        "8^(1/3) == 2 and 10^22 == 1e22 and 10^-3 == 0.001 and log(1000, 10) == 3 and (-2)^3 == -8 and log(1) == 0",
        "#{1, 2, 3} == 3 and #{} == 0 and select('#', table.unpack({1, 2})) == 2 and next({}) == nil",
        "string.format('%5.2f|%s|%d', pi, {}, 3) == ' 3.14|table|3' and ('ab'):rep(2, '-'):upper() == 'AB-AB'",
        "tostring(print) == 'function' and tostring(0/0) == tostring(-(0/0)) and tonumber('1e2') == 100",
        "floor(-1.5) == -2 and max(1, 3, 2) == 3 and min(2, 1.5) == 1.5 and abs(-3) == 3 and atan(1, -1) > 2",
        "#[[a^b..c]] == 6 and #'#' == 1 --[=[ ]] ^ ]=] and true -- the end",
        /* NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one text on two lines */
        "(function() local s = '' for k in pairs{b = 1, a = 1, 7, [-1] = 1, c = 1} do s = s .. k end return s end)() "
        "== '-11abc'",
        "(function() local l = {3, 1, 2} table.sort(l, function(a, b) return a > b end) table.insert(l, 1, 9)"
        " return table.concat(l, ',') end)() == '9,3,2,1'",
        "select(2, pcall(error, 'x')) == 'x' and not pcall(function() return {} .. 1 end)",
    };
    RpWorld *world = rp_world_create(1);
    for (int i = 0; i < RP_COUNT(truths); i++)
        if (value_of(world, truths[i]) != 1) fail_msg("%s", truths[i]);
    rp_world_destroy(world);
}

TEST(powers_and_logarithms_are_within_a_last_digit_of_libm) {
    RpRandom random = {1};
    for (int i = 0; i < 20000; i++) {
        double x = exp((double)rp_random_between(&random, -30, 30)), y = rp_random_between(&random, -20, 20);
        assert_near(rp_pow(x, y), pow(x, y), DBL_EPSILON * pow(x, y));
        assert_near(rp_log(x), log(x), DBL_EPSILON * fabs(log(x)));
    }
    const double special[] = {0, -0.0, 1, -1, 0.5, -2, 3, 1e308, INFINITY, -INFINITY, NAN};
    for (int i = 0; i < RP_COUNT(special); i++)
        for (int j = 0; j < RP_COUNT(special); j++) {
            double ours = rp_pow(special[i], special[j]), theirs = pow(special[i], special[j]);
            if (ours != theirs && !(isnan(ours) && isnan(theirs)) &&
                !(fabs(ours - theirs) <= DBL_EPSILON * fabs(theirs)))
                fail_msg("%g ^ %g is %g, not %g", special[i], special[j], ours, theirs);
        }
}

TEST(nothing_outside_the_world_can_be_reached) {
    static const char *const names[] = {"io",          "os",           "debug",        "package",        "require",
                                        "load",        "loadfile",     "dofile",       "collectgarbage", "coroutine",
                                        "_G",          "setmetatable", "getmetatable", "rawset",         "xpcall",
                                        "string.dump", "(``).dump",    "(``).find",    "math.randomseed"};
    for (int i = 0; i < RP_COUNT(names); i++) {
        char script[80];
        snprintf(script, sizeof script, "out = %s == nil", names[i]);
        assert_near(out_after(scripted(script), 1), 1, 0);
    }
    assert_fault(scripted("x = _ENV"), 1, "reserved");
    assert_fault(scripted("math.sin = 1"), 1, "attempt to index a library");
    assert_fault(scripted("x = string.format(`%p`, {})"), 1, "has no %p");
    assert_fault(scripted("for k in pairs{[{}] = 1} do end"), 1, "has no order");
    assert_fault(scripted("\\u001bLua"), 1, "binary chunk");
}

TEST(a_script_past_its_budget_stops_and_the_world_goes_on) {
    static const char *const cases[][2] = {
        {"while true do end", "line 1: went past its budget of work"},
        {"while true do pcall(function() while true do end end) end", "budget of work"},
        {"local s = `x` while true do s = s .. s end", "budget"},
        {"x = (`x`):rep(1e9)", "budget"},
        {"x = (``):rep(1e18)", "budget of work"},
        {"local l = {} while true do l = {l, {}, {}, {}} end", "budget of memory"},
        {"local l = {} for i = 1, 1e5 do table.insert(l, 1, i) end", "budget of work"},
        {"local function f() return 1 + f() end f()", "calls within calls"},
        {"local function f(...) return f(1, 2, 3, 4, 5, 6, 7, 8, ...) end f()", "budget"},
        {"l = {} function step() for i = 1, 2e4 do l[#l + 1] = i end end", "budget of memory to keep"},
        {"while true do make{} end", "budget of work"},
        {"x = `a\\\\0`", "zero byte"},
    };
    for (int i = 0; i < RP_COUNT(cases); i++) {
        RpWorld *world = scripted(cases[i][0]);
        rp_body_set_velocity(world->physics, rp_world_find(world, "ball"), (RpVec){60, 0}, 0);
        run(world, 8);
        assert_near(value_of(world, "ball.x"), 8, 1e-4);
        assert_fault(world, 0, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_pushes_kicks_and_twists),
        cmocka_unit_test(a_script_makes_and_removes),
        cmocka_unit_test(a_script_hears_of_impacts),
        cmocka_unit_test(a_copy_or_a_file_carries_on_to_the_bit),
        cmocka_unit_test(a_formula_cannot_change_what_the_script_keeps),
        cmocka_unit_test(a_watch_shows_a_global_of_the_same_name),
        cmocka_unit_test(lua_means_what_its_manual_says),
        cmocka_unit_test(powers_and_logarithms_are_within_a_last_digit_of_libm),
        cmocka_unit_test(nothing_outside_the_world_can_be_reached),
        cmocka_unit_test(a_script_past_its_budget_stops_and_the_world_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
