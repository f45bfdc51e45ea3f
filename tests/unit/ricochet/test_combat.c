/* The dash, the later enemies, bosses, obstacles and perks, each in a small world of its own. */
#include "parts/boss/boss.h"
#include "parts/obstacle/obstacle.h"
#include "support.h"
#include "systems/breaking/blast.h"

/* 20 m by 8 m inside, from (1, 1). */
#define ROW "W                    W\n"
#define WALL "WWWWWWWWWWWWWWWWWWWWWW\n"
#define HALL WALL ROW ROW ROW ROW ROW ROW ROW "W+                   W\n" WALL
#define CEILING 9

/* It keeps still, and faces along +x. */
static RpBodyId add_dummy(RpWorld *world, RpEnemyKind kind, double x, double y, int health) {
    RpBodyId id = add_enemy(world, kind, x, y);
    enemy_of(world, id)->waking = 60;
    enemy_of(world, id)->craft.health = health;
    return id;
}

static int health_of(const RpWorld *world, RpBodyId id) {
    return rp_craft_of(world, id) ? rp_craft_of(world, id)->health : 0;
}

static void fire_at(RpWorld *world, RpBodyId ship, double x, double y) {
    RpShip *own = ship_of(world, ship);
    rp_craft_fire(world, &own->craft, rp_heading_angle(rp_between(place_of(world, ship), (RpPoint){x, y})),
                  rp_ship_bounces(own));
}

static void bank_at(RpWorld *world, RpBodyId ship, double x, double y) { fire_at(world, ship, x, 2 * CEILING - y); }

static int count_events(RpWorld *world, RpEventType type, int steps) {
    int count = 0;
    for (int step = 0; step < steps; step++) {
        run(world, 1);
        for (int i = 0; i < world->events.count; i++) count += world->events.items[i].type == type;
    }
    return count;
}

static void dash(RpWorld *world, RpBodyId ship, RpVec way) {
    ship_of(world, ship)->helm = (RpHelm){way, .dash = true};
    run(world, 1);
    ship_of(world, ship)->helm = (RpHelm){0};
}

TEST(a_dash_is_quick_safe_and_then_needs_time) {
    RpWorld *world = world_of(HALL);
    RpBodyId ship = add_ship(world, 3, 5);
    add_bullet(world, (RpPoint){5, 5}, (RpVec){-8, 0}, 0);
    dash(world, ship, (RpVec){1, 0});
    run(world, 9);
    assert_near(place_of(world, ship).x, 3 + 10 * 12.0 / 60, 0.05);
    assert_true(health_of(world, ship) == 10 && !bullet_at(world, 0));
    ship_of(world, ship)->helm = (RpHelm){{1, 0}, .dash = true};
    assert_int_equal(count_events(world, RP_EVENT_DASH, 60), 0);
    assert_int_equal(count_events(world, RP_EVENT_DASH, 5), 1);
    rp_world_destroy(world);
}

TEST(a_padded_ship_is_hurt_only_by_others_and_not_below_its_least_health) {
    RpWorld *world = world_of(HALL);
    RpBodyId ship = add_ship(world, 3, 5);
    ship_of(world, ship)->padded = true;
    ship_of(world, ship)->least_health = 7;
    fire_at(world, ship, 0, 5);
    run(world, 30);
    rp_blast(world, (RpBlast){{3.5, 5}, 3, 260, 0});
    assert_int_equal(health_of(world, ship), 10);
    for (int hit = 0; hit < 3; hit++, run(world, 60)) rp_craft_hurt(world, &ship_of(world, ship)->craft, (RpHurt){2});
    assert_int_equal(health_of(world, ship), 7);
    rp_world_destroy(world);
}

TEST(a_splitter_leaves_three_darts_and_a_bomber_takes_its_neighbours_with_it) {
    RpWorld *world = world_of(HALL);
    RpBodyId ship = add_ship(world, 3, 5);
    add_dummy(world, RP_ENEMY_SPLITTER, 15, 5, 1);
    fire_at(world, ship, 15, 5);
    run_until(world, RP_EVENT_WRECK, 60);
    assert_int_equal(rp_part_count(world, RP_PART_ENEMY), 3);
    for (int i = 0; i < 3; i++) assert_int_equal(((RpEnemy *)rp_part(world, RP_PART_ENEMY, i))->kind, RP_ENEMY_DART);
    add_dummy(world, RP_ENEMY_BOMBER, 15, 6.2, 1);
    rp_craft_hurt(world, rp_craft_of(world, add_dummy(world, RP_ENEMY_BOMBER, 15, 7.5, 1)), (RpHurt){1});
    run(world, 1);
    assert_true(!rp_part_count(world, RP_PART_ENEMY) && health_of(world, ship) == 10);
    rp_world_destroy(world);
}

TEST(a_bomber_warns_for_long_enough_to_get_away) {
    for (int flees = 0; flees < 2; flees++) {
        RpWorld *world = world_of(HALL);
        RpBodyId ship = add_ship(world, 8, 5);
        add_enemy(world, RP_ENEMY_BOMBER, 3, 5);
        run_until(world, RP_EVENT_WARNING, 180);
        run(world, 20);
        ship_of(world, ship)->helm.wish = (RpVec){(float)flees, 0};
        run_until(world, RP_EVENT_BLAST, 60);
        assert_int_equal(health_of(world, ship) == 10, flees);
        rp_world_destroy(world);
    }
}

TEST(a_bulwark_reflects_from_the_front_unless_it_is_firing) {
    for (int shot = 0; shot < 3; shot++) {
        RpWorld *world = world_of(HALL);
        RpBodyId bulwark = add_dummy(world, RP_ENEMY_BULWARK, 10, 5, 3), ship = add_ship(world, shot == 1 ? 7 : 13, 5);
        if (shot == 2) enemy_of(world, bulwark)->windup = 0.5f;
        fire_at(world, ship, 10, 5);
        run(world, 30);
        assert_int_equal(health_of(world, bulwark), shot ? 2 : 3);
        assert_int_equal(health_of(world, ship), shot ? 10 : 9);
        rp_world_destroy(world);
    }
}

TEST(a_sniper_hits_a_ship_that_keeps_its_course_and_misses_one_that_turns_back) {
    for (int turns = 0; turns < 2; turns++) {
        RpWorld *world = empty_world();
        RpBodyId ship = add_ship(world, 10, -4), sniper = add_enemy(world, RP_ENEMY_SNIPER, 0, 0);
        enemy_of(world, sniper)->sight_distance = 15;
        ship_of(world, ship)->helm.wish = (RpVec){0, 1};
        do run(world, 1);
        while (enemy_of(world, sniper)->windup > RP_SNIPER_LOCK);
        if (turns) ship_of(world, ship)->helm.wish = (RpVec){0, -1};
        run(world, 60);
        assert_int_equal(health_of(world, ship), turns ? 10 : 8);
        rp_world_destroy(world);
    }
}

TEST(a_keepers_ward_cannot_be_hurt_until_the_keeper_has_gone) {
    RpWorld *world = world_of(HALL);
    RpBodyId ward = add_dummy(world, RP_ENEMY_GUNNER, 10, 5, 2), keeper = add_enemy(world, RP_ENEMY_KEEPER, 12, 5);
    run(world, 25);
    for (int step = 0; step < 30; step++, run(world, 1)) rp_craft_hurt(world, rp_craft_of(world, ward), (RpHurt){1});
    assert_int_equal(health_of(world, ward), 2);
    rp_craft_hurt(world, rp_craft_of(world, keeper), (RpHurt){2});
    run(world, 3);
    rp_craft_hurt(world, rp_craft_of(world, ward), (RpHurt){1});
    assert_int_equal(health_of(world, ward), 1);
    rp_world_destroy(world);
}

TEST(each_trait_stops_its_own_kind_of_shot) {
    static const int expected[RP_TRAITS][2] = {{2, 0}, {1, 2}, {2, 0}, {3, 2}}; /* health after a straight, or a bank */
    for (int i = 0; i < 2 * RP_TRAITS; i++) {
        RpWorld *world = world_of(HALL);
        RpEnemy def = rp_enemy_def(RP_ENEMY_GUNNER, (RpPoint){10, 6});
        def.armoured = i / 2 == RP_TRAIT_ARMOURED;
        def.meshed = i / 2 == RP_TRAIT_MESHED;
        def.physique = i / 2 == RP_TRAIT_NIMBLE ? RP_PHYSIQUE_NIMBLE : i / 2 == RP_TRAIT_TOUGH ? RP_PHYSIQUE_TOUGH : 0;
        def.craft.top_force = def.sight_distance = 0;
        RpBodyId enemy = ((RpCraft *)add_part(world, RP_PART_ENEMY, &def))->body, ship = add_ship(world, 3, 6);
        (i % 2 ? bank_at : fire_at)(world, ship, 10, 6);
        run(world, 45);
        assert_int_equal(health_of(world, enemy), expected[i / 2][i % 2]);
        rp_world_destroy(world);
    }
}

/* With every perk, from all round, in the open, so that nothing can bounce back. */
TEST(nothing_but_a_bank_shot_hurts_a_boss) {
    for (RpBossKind kind = 0; kind < RP_BOSS_KINDS; kind++) {
        RpWorld *world = empty_world();
        RpBoss def = rp_boss_def(kind, (RpPoint){0, 0});
        def.waking = 60;
        RpBodyId boss = ((RpCraft *)add_part(world, RP_PART_BOSS, &def))->body, ship = add_ship(world, 3, 0);
        for (int turn = 0; turn < 24; turn++) {
            for (RpPerk perk = 0; perk < RP_PERKS; perk++) ship_of(world, ship)->perks.has[perk] = turn % 2;
            RpPoint middle = place_of(world, boss);
            RpVec out = rp_heading(turn * RP_PI / 12);
            rp_body_set_pose(world->physics, ship, rp_moved(middle, rp_scale(out, 3)), 0);
            fire_at(world, ship, middle.x, middle.y);
            run(world, 15);
            ship_of(world, ship)->dash_cooling = 0;
            dash(world, ship, rp_neg(out));
            run(world, 25);
        }
        rp_blast(world, (RpBlast){rp_moved(place_of(world, boss), (RpVec){1, 0}), 5, 900, 0});
        assert_int_equal(health_of(world, boss), def.craft.health);
        RpVec gap = rp_heading(rp_craft_of(world, boss)->angle + RP_PI / RP_QUEEN_PLATES);
        rp_craft_hurt(world, rp_craft_of(world, boss),
                      (RpHurt){2, .banks = 1, .cause = RP_HURT_BY_BULLET, .side = gap});
        assert_int_equal(health_of(world, boss), def.craft.health - 2);
        rp_world_destroy(world);
    }
}

TEST(each_boss_wrecks_a_ship_that_keeps_still_and_stays_in_its_room) {
    for (RpBossKind kind = 0; kind < RP_BOSS_KINDS; kind++) {
        RpWorld *world = world_of(HALL);
        RpBoss def = rp_boss_def(kind, (RpPoint){11, 5});
        RpBodyId boss = ((RpCraft *)add_part(world, RP_PART_BOSS, &def))->body, ship = add_ship(world, 1.4, 1.4);
        for (int step = 0; step < 3600 && ship_of(world, ship); step++, run(world, 1))
            assert_true(rp_box_holds((RpBox){{1, 1}, {21, 9}}, place_of(world, boss)) &&
                        rp_box_holds((RpBox){{1, 1}, {21, 9}}, place_of(world, ship)));
        assert_null(ship_of(world, ship));
        rp_world_destroy(world);
    }
}

static RpBodyId add_obstacle(RpWorld *world, RpObstacleKind kind, double x, double y, double angle) {
    return ((RpObstacle *)add_part(world, RP_PART_OBSTACLE, &(RpObstacle){{x, y}, angle, .kind = kind, .size = 1}))
        ->body;
}

TEST(a_wall_breaks_to_six_bullets_a_blast_or_a_dash_but_not_to_a_bump) {
    RpWorld *world = empty_world();
    RpBodyId wall = add_obstacle(world, RP_OBSTACLE_WALL, 3, 0, 0);
    for (int bullets = 0; bullets < 6; bullets++, run(world, 20)) {
        assert_non_null(rp_body(world->physics, wall));
        add_bullet(world, (RpPoint){0, 0}, (RpVec){12, 0}, 0);
    }
    assert_null(rp_body(world->physics, wall));
    RpBodyId near = add_obstacle(world, RP_OBSTACLE_WALL, 2, 0, 0),
             far = add_obstacle(world, RP_OBSTACLE_WALL, -2.5, 0, 0);
    rp_blast(world, (RpBlast){{0, 0}, 3, 260, 0});
    run(world, 2);
    assert_true(!rp_body(world->physics, near) && rp_body(world->physics, far));
    RpBodyId ship = add_ship(world, 1, 0);
    ship_of(world, ship)->helm.wish = (RpVec){-1, 0};
    run(world, 60);
    assert_int_equal(((RpObstacle *)rp_part_of(world, RP_PART_OBSTACLE, far))->damage, 0);
    rp_body_set_pose(world->physics, ship, (RpPoint){-0.5, 0}, 0);
    dash(world, ship, (RpVec){-1, 0});
    run(world, 12);
    assert_null(rp_body(world->physics, far));
    rp_world_destroy(world);
}

TEST(a_mirror_turns_a_bullet_that_has_no_bounce_left_into_a_bank_shot) {
    RpWorld *world = empty_world();
    add_obstacle(world, RP_OBSTACLE_MIRROR, 3, 0, RP_PI / 4);
    RpBodyId enemy = add_dummy(world, RP_ENEMY_GUNNER, 3, 4, 5), ship = add_ship(world, 0, 0);
    RpShot shot = rp_shot_trace(world, ship, (RpVec){1, 0}, 0, 20);
    assert_true(shot.hurts && shot.count == 3 && rp_same_body(shot.victim, enemy));
    add_bullet(world, (RpPoint){1, 0}, (RpVec){12, 0}, 0);
    assert_int_equal(run_until(world, RP_EVENT_HURT, 60).banks, 1);
    assert_int_equal(health_of(world, enemy), 3);
    rp_world_destroy(world);
}

/* Perks. A ship at (3, 6) has none, the first, the second or both of a pair. A bank shot at (9, 6) bounces at (6, 9),
 * and comes down at 45 degrees. */
typedef struct Trial {
    RpWorld *world;
    RpBodyId ship;
    bool first, second;
} Trial;

static bool next_trial(Trial *trial, RpPerk perk) {
    int number = trial->world ? 1 + trial->first + 2 * trial->second : 0;
    if (trial->world) rp_world_destroy(trial->world);
    if (number == 4) return false;
    *trial = (Trial){world_of(HALL), .first = number & 1, .second = number & 2};
    trial->ship = add_ship(trial->world, 3, 6);
    ship_of(trial->world, trial->ship)->perks.has[perk] = trial->first;
    ship_of(trial->world, trial->ship)->perks.has[rp_perk_partner(perk)] = trial->second;
    return true;
}

TEST(fork_throws_shards_rubber_adds_bounces_and_together_every_bounce_forks) {
    for (Trial t = {0}; next_trial(&t, RP_FORK);) {
        fire_at(t.world, t.ship, 3.9, CEILING);
        int bounces = 0, shards = 0;
        while (bullet_at(t.world, 0)) {
            run(t.world, 1);
            for (int i = 0; i < t.world->events.count; i++) bounces += rp_length(t.world->events.items[i].velocity) > 0;
            for (int i = 0; bullet_at(t.world, i); i++)
                shards += bullet_at(t.world, i)->shard && bullet_at(t.world, i)->straight == 0;
        }
        assert_int_equal(bounces, t.second ? 4 : 2);
        assert_int_equal(shards, t.first ? (t.second ? 8 : 2) : 0);
    }
}

TEST(seeker_mends_a_near_miss_carom_goes_on_and_together_it_finds_the_next) {
    for (Trial t = {0}; next_trial(&t, RP_SEEKER);) {
        RpBodyId missed = add_dummy(t.world, RP_ENEMY_GUNNER, 10.2, 6, 9);
        bank_at(t.world, t.ship, 9, 6);
        run(t.world, 42);
        assert_int_equal(health_of(t.world, missed), t.first ? 7 : 9);
    }
    for (Trial t = {0}; next_trial(&t, RP_SEEKER);) {
        RpBodyId next = add_dummy(t.world, RP_ENEMY_GUNNER, 5, 3, 9);
        add_dummy(t.world, RP_ENEMY_GUNNER, 8, 6, 9);
        fire_at(t.world, t.ship, 8, 6);
        run(t.world, 25);
        assert_int_equal(rp_part_count(t.world, RP_PART_BULLET), t.second);
        run(t.world, 20);
        assert_int_equal(health_of(t.world, next), t.first && t.second ? 7 : 9);
    }
}

TEST(arc_sparks_once_shockwave_hurts_by_the_wall_and_together_sparks_go_on) {
    for (Trial t = {0}; next_trial(&t, RP_ARC);) {
        RpBodyId by_wall = add_dummy(t.world, RP_ENEMY_GUNNER, 6, 8, 9), chain[3];
        add_dummy(t.world, RP_ENEMY_GUNNER, 11, 4, 9);
        for (int i = 0; i < 3; i++) chain[i] = add_dummy(t.world, RP_ENEMY_GUNNER, 14 + 3 * i, 4, 9);
        bank_at(t.world, t.ship, 11, 4);
        run(t.world, 55);
        assert_int_equal(health_of(t.world, by_wall), 9 - t.second);
        for (int i = 0; i < 3; i++) assert_int_equal(health_of(t.world, chain[i]), 9 - (t.first && (t.second || !i)));
    }
}

TEST(drill_goes_through_a_wreck_snowball_hits_harder_and_together_harder_still) {
    for (Trial t = {0}; next_trial(&t, RP_DRILL);) {
        RpBodyId front = add_dummy(t.world, RP_ENEMY_GUNNER, 9, 6, t.first ? 2 : 9),
                 back = add_dummy(t.world, RP_ENEMY_GUNNER, 11, 4, 9);
        bank_at(t.world, t.ship, 9, 6);
        run(t.world, 55);
        assert_int_equal(health_of(t.world, front), t.first ? 0 : t.second ? 6 : 7);
        assert_int_equal(health_of(t.world, back), !t.first ? 9 : t.second ? 5 : 7);
    }
}

TEST(catch_spares_the_ship_rally_speeds_its_gun_and_together_a_catch_spreads_it) {
    for (Trial t = {0}; next_trial(&t, RP_CATCH);) {
        RpShip *ship = ship_of(t.world, t.ship);
        add_dummy(t.world, RP_ENEMY_GUNNER, 9, 6, 9);
        ship->dash_cooling = 1;
        fire_at(t.world, t.ship, 0, 6);
        bank_at(t.world, t.ship, 9, 6);
        run(t.world, 45);
        assert_int_equal(ship->craft.health, t.first ? 10 : 9);
        assert_int_equal(ship->dash_cooling == 0, t.first);
        assert_int_equal(ship->upgrades[RP_RAPID_FIRE] > 0, t.second);
        assert_int_equal(ship->upgrades[RP_SPREAD_SHOT] > 0, t.first && t.second);
    }
}

TEST(salvage_repairs_jammer_wipes_bullets_and_together_those_repair_too) {
    for (Trial t = {0}; next_trial(&t, RP_SALVAGE);) {
        ship_of(t.world, t.ship)->craft.health = 5;
        ship_of(t.world, t.ship)->craft.bounces = 1;
        for (int i = 0; i < 12; i++) add_bullet(t.world, (RpPoint){5.5 + 0.1 * i, 8}, (RpVec){0, 0}, 0);
        for (int wreck = 0; wreck < 4; wreck++, run(t.world, 45)) {
            add_dummy(t.world, RP_ENEMY_GUNNER, 9, 6, 2);
            bank_at(t.world, t.ship, 9, 6);
        }
        assert_int_equal(rp_part_count(t.world, RP_PART_BULLET), t.second ? 0 : 12);
        assert_int_equal(health_of(t.world, t.ship), 5 + t.first + (t.first && t.second));
    }
}

TEST(pinball_rams_parry_sends_a_bullet_back_and_together_the_dash_returns_sooner) {
    for (Trial t = {0}; next_trial(&t, RP_PINBALL);) {
        RpBodyId rammed = add_dummy(t.world, RP_ENEMY_GUNNER, 4.5, 6, 9),
                 shooter = add_dummy(t.world, RP_ENEMY_GUNNER, 3, 2, 9);
        rp_craft_fire(t.world, rp_craft_of(t.world, shooter), 0, 0);
        run(t.world, 23);
        dash(t.world, t.ship, (RpVec){1, 0});
        run(t.world, 50);
        assert_int_equal(health_of(t.world, rammed), t.first ? 6 : 9);
        assert_int_equal(health_of(t.world, shooter), t.second ? 7 : 9);
        assert_int_equal(ship_of(t.world, t.ship)->dash_cooling == 0, t.first && t.second);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dash_is_quick_safe_and_then_needs_time),
        cmocka_unit_test(a_padded_ship_is_hurt_only_by_others_and_not_below_its_least_health),
        cmocka_unit_test(a_splitter_leaves_three_darts_and_a_bomber_takes_its_neighbours_with_it),
        cmocka_unit_test(a_bomber_warns_for_long_enough_to_get_away),
        cmocka_unit_test(a_bulwark_reflects_from_the_front_unless_it_is_firing),
        cmocka_unit_test(a_sniper_hits_a_ship_that_keeps_its_course_and_misses_one_that_turns_back),
        cmocka_unit_test(a_keepers_ward_cannot_be_hurt_until_the_keeper_has_gone),
        cmocka_unit_test(each_trait_stops_its_own_kind_of_shot),
        cmocka_unit_test(nothing_but_a_bank_shot_hurts_a_boss),
        cmocka_unit_test(each_boss_wrecks_a_ship_that_keeps_still_and_stays_in_its_room),
        cmocka_unit_test(a_wall_breaks_to_six_bullets_a_blast_or_a_dash_but_not_to_a_bump),
        cmocka_unit_test(a_mirror_turns_a_bullet_that_has_no_bounce_left_into_a_bank_shot),
        cmocka_unit_test(fork_throws_shards_rubber_adds_bounces_and_together_every_bounce_forks),
        cmocka_unit_test(seeker_mends_a_near_miss_carom_goes_on_and_together_it_finds_the_next),
        cmocka_unit_test(arc_sparks_once_shockwave_hurts_by_the_wall_and_together_sparks_go_on),
        cmocka_unit_test(drill_goes_through_a_wreck_snowball_hits_harder_and_together_harder_still),
        cmocka_unit_test(catch_spares_the_ship_rally_speeds_its_gun_and_together_a_catch_spreads_it),
        cmocka_unit_test(salvage_repairs_jammer_wipes_bullets_and_together_those_repair_too),
        cmocka_unit_test(pinball_rams_parry_sends_a_bullet_back_and_together_the_dash_returns_sooner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
