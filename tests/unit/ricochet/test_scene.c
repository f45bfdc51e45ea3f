#include "app/screens/hud.h"
#include "scenes/ricochet/ricochet.h"
#include "scenes/ricochet/view.h"
#include "support.h"
#include "ui/ui.h"

#include <stdio.h>

#define SAMPLE "map=" TESTS_DIR "/samples/arena-v1.map"
#define SETUP(...) setup_with((const char *[]){__VA_ARGS__, NULL})

static RpSetup setup_with(const char *const *assignments) {
    RpSetup setup = rp_setup_default();
    RpError error;
    for (; *assignments; assignments++)
        if (!rp_setup_set(&setup, &rp_ricochet_scene, *assignments, &error)) fail_msg("%s", error.message);
    return setup;
}

/* Frees the setup. */
static RpSession *open_as(RpSetup setup, RpViewKind kind) {
    RpError error;
    RpSession *session = rp_session_open(&rp_ricochet_scene, &setup, kind, NULL, &error);
    if (!session) fprintf(stderr, "%s\n", error.message), abort();
    rp_setup_free(&setup);
    return session;
}

static RpSession *open_with(RpSetup setup) { return open_as(setup, RP_VIEW_HEADLESS); }
static RpRicochet *game_of(const RpSession *session) { return session->play.state; }
static RpMatch *match_of(const RpSession *session) { return &game_of(session)->match; }

static void advance(RpSession *session, int steps) {
    for (int step = 0; step < steps; step++) rp_session_step(session, NULL);
}

static void wreck(RpSession *session, RpCraft *craft, RpBodyId by, int banks) {
    craft->grace = 0;
    rp_craft_hurt(session->play.world, craft, (RpHurt){100, by, {1, 0}, banks});
}

static void press_key(RpStage *stage, RpKey key) {
    rp_stage_input(stage, &(RpInput){RP_INPUT_KEY_DOWN, .key = key, .position = key});
}

static int vertices_of(RpStage *stage) {
    RpDrawList *list = rp_draw_create(NULL);
    RpUi *ui = rp_ui_create();
    rp_draw_begin(list, 1280, 720);
    rp_session_look(stage->session, list->screen, 0);
    rp_ui_begin(ui, list, 1);
    rp_stage_draw(stage, list, ui);
    rp_ui_end(ui);
    int count = list->vertices.count;
    for (int i = 0; i < count; i++) assert_true(isfinite(list->vertices.items[i].at.x + list->vertices.items[i].at.y));
    rp_ui_destroy(ui);
    rp_draw_destroy(list);
    return count;
}

TEST(the_report_gives_the_map_and_places_in_its_coordinates) {
    RpSession *session = open_with(SETUP(SAMPLE, "players=2", "enemies=0"));
    rp_session_enter(session, rp_command_point((RpPoint){9, 7.5}));
    rp_session_enter(session, rp_command_press(RP_ACTION_PRIMARY));
    rp_session_enter(session, rp_command_release(RP_ACTION_PRIMARY));
    advance(session, 1);
    RpReport report = {0};
    rp_report_object(&report, NULL);
    rp_ricochet_scene.report(&session->play, &report);
    assert_contains(report.text.items, "\"W+    W   1   W     W\"");
    assert_true(rp_distance(match_of(session)->players[0].place, (RpPoint){1.5, 7.5}) == 0);
    assert_true(rp_distance(match_of(session)->players[1].place, (RpPoint){19.5, 1.5}) == 0);
    assert_near(bullet_at(session->play.world, 0)->velocity.x, 14, 0);
    assert_near(bullet_at(session->play.world, 0)->position.x, 1.5 + 14.0 / 60, 1e-6);
    advance(session, 400);
    assert_int_equal(match_of(session)->outcome, RP_PLAYING);
    rp_array_free(&report.text);
    rp_session_close(session);
}

TEST(a_typed_seed_gives_the_map_of_that_seed) {
    RpSetup seeded = SETUP("map=caves");
    seeded.seed = 4321;
    RpSession *first = open_with(seeded), *second = open_with(SETUP("map=caves", "map_seed=4321"));
    const RpMap *map = &game_of(first)->map;
    assert_memory_equal(map->tiles.items, game_of(second)->map.tiles.items, (size_t)map->tiles.count);
    rp_session_close(first);
    rp_session_close(second);
}

TEST(what_cannot_be_is_refused_with_the_reason) {
    RpSetup setup = SETUP("open_tiles=10", "ring=false", "enemies=10");
    RpError error;
    assert_null(rp_session_open(&rp_ricochet_scene, &setup, RP_VIEW_HEADLESS, NULL, &error));
    rp_setup_free(&setup);
    assert_contains(error.message, "room for 9, not 10");
    assert_false(rp_setup_set(&setup, &rp_ricochet_scene, "density=4", &error));
    assert_contains(error.message, "from 5 to");
    assert_false(rp_setup_set(&setup, &rp_ricochet_scene, "open_tiles=1", &error));
}

TEST(one_player_has_both_sets_of_keys_and_two_have_one_each) {
    for (int two = 0; two < 2; two++) {
        RpStage stage = {.session = open_with(SETUP(SAMPLE, "enemies=0", two ? "players=2" : "players=1"))};
        const RpKey keys[] = {'D', RP_KEY_UP, RP_KEY_ENTER};
        for (int i = 0; i < RP_COUNT(keys); i++) press_key(&stage, keys[i]);
        const RpPlay *play = &stage.session->play;
        assert_true(rp_play_holds(play, 0, RP_ACTION_RIGHT) && rp_play_holds(play, two, RP_ACTION_UP));
        assert_false(rp_play_holds(play, !two, RP_ACTION_UP));
        advance(stage.session, 2);
        assert_true(rp_same_body(bullet_at(play->world, 0)->owner, match_of(stage.session)->players[two].ship));
        rp_session_close(stage.session);
    }
}

/* The ship faces along +x, and the foe is just ahead, well off to a side, or behind. */
TEST(keys_lock_on_to_a_shot_that_is_near_their_way) {
    const struct {
        RpVec foe;
        double tangent;
    } cases[] = {{{4, -1}, -0.25}, {{2, -3}, 0}, {{-2, -3}, 0}};
    for (int i = 0; i < RP_COUNT(cases); i++) {
        RpSession *session = open_with(SETUP("map=caves", "fill=0", "passes=0", "props=0", "mode=duel", "players=2"));
        RpPlayer *players = match_of(session)->players;
        RpPoint middle = {16, 8};
        rp_body_set_pose(session->play.world->physics, players[0].ship, middle, 0);
        rp_body_set_pose(session->play.world->physics, players[1].ship, rp_moved(middle, cases[i].foe), 0);
        advance(session, 1);
        RpVec nose = rp_heading(rp_ricochet_ship(&session->play, 0)->craft.angle);
        assert_near(nose.y / nose.x, cases[i].tangent, 1e-5);
        rp_session_close(session);
    }
}

TEST(in_a_window_enemies_wait_for_the_first_press) {
    RpStage stage = {.session = open_as(SETUP("mode=waves"), RP_VIEW_WINDOW)};
    const RpWorld *world = stage.session->play.world;
    RpBodyId enemy = ((RpCraft *)rp_part(world, RP_PART_ENEMY, 0))->body;
    RpPoint start = place_of(world, enemy);
    advance(stage.session, 120);
    assert_near(rp_distance(start, place_of(world, enemy)), 0, 0);
    press_key(&stage, 'W');
    advance(stage.session, 70);
    assert_true(rp_distance(start, place_of(world, enemy)) > 0.1f);
    rp_session_close(stage.session);
}

/* Wrecks all that there is, by shots of so many banks, until the wave is over. Gives the points that they are worth. */
static int clear_wave(RpSession *session, int banks) {
    const RpWorld *world = session->play.world;
    int points = 0;
    while (!match_of(session)->intermission) {
        rp_ricochet_ship(&session->play, 0)->craft.grace = 1;
        for (RpPartKindId kind = RP_PART_ENEMY; kind != RP_NO_PART; kind = rp_next_flying_kind(kind))
            for (int i = 0; i < rp_part_count(world, kind); i++) {
                RpCraft *foe = rp_part(world, kind, i);
                foe->health = 0;
                if (kind == RP_PART_ENEMY) ((RpEnemy *)foe)->spent = true;
                RpEvent event = rp_craft_event(world, foe, RP_EVENT_WRECK);
                event.other = match_of(session)->players[0].ship;
                points += (int)(event.amount = (float)(foe->points * (1 + banks)));
                rp_world_emit(session->play.world, event);
            }
        advance(session, 1);
    }
    return points;
}

static void finish_intermission(RpSession *session) {
    while (match_of(session)->intermission) advance(session, 1);
}

static void tap(RpSession *session, int action) {
    rp_session_enter(session, rp_command_press(action));
    rp_session_enter(session, rp_command_release(action));
}

TEST(a_run_has_nine_floors_eight_perks_every_enemy_and_three_bosses_and_sets_a_best_score) {
    RpSession *session = open_with(SETUP("props=0"));
    RpMatch *match = match_of(session);
    const RpWorld *world = session->play.world;
    int points = 0, kinds = 0, bosses = 0;
    for (int wave = 1; wave <= RP_WAVES; wave++) {
        assert_true(match->wave == wave && match->outcome == RP_PLAYING);
        assert_int_equal(rp_perks_count(&rp_ricochet_ship(&session->play, 0)->perks), match->floor - 1);
        assert_int_equal(rp_part_count(world, RP_PART_BOSS), match->floor % 3 == 0);
        const RpEnemy *enemy;
        for (int i = 0; (enemy = rp_part(world, RP_PART_ENEMY, i)); i++) kinds |= 1 << enemy->kind;
        if (match->floor % 3 == 0) bosses |= 1 << ((const RpBoss *)rp_part(world, RP_PART_BOSS, 0))->kind;
        advance(session, 2);
        vertices_of(&(RpStage){.session = session});
        tap(session, RP_RICOCHET_PERK); /* with nothing on offer */
        points += clear_wave(session, wave % 3) + 10 * 50;
        vertices_of(&(RpStage){.session = session});
        if (wave < RP_WAVES) finish_intermission(session);
        if (!match->choosing) continue;
        vertices_of(&(RpStage){.session = session});
        assert_true(match->offers[0] != match->offers[1] && match->offers[1] != match->offers[2] &&
                    match->offers[2] != match->offers[0]);
        RpPerk chosen = match->offers[wave % RP_OFFERS];
        tap(session, RP_RICOCHET_PERK + wave % RP_OFFERS);
        assert_true(match->perks.has[chosen]);
    }
    assert_true(match->outcome == RP_WON && match->floor == 9 && kinds == 255 && bosses == 7);
    assert_int_equal(match->players[0].score, points);
    assert_near(rp_progress_get(session->view.progress, "ricochet.solo.score", 0), points, 0);
    rp_session_close(session);
}

TEST(every_tile_of_every_floor_can_be_reached_with_nothing_broken) {
    for (uint64_t seed = 0; seed < 10 * RP_FLOORS; seed++) {
        RpSetup setup = SETUP("enemies=0", "props=0", seed < RP_FLOORS ? "open_tiles=700" : "open_tiles=100");
        setup.seed = seed;
        rp_setup_give(&setup, RP_RICOCHET_FLOOR, (double)(1 + seed % RP_FLOORS));
        RpSession *session = open_with(setup);
        RpMap *map = &game_of(session)->map;
        int obstacles = 0;
        for (char *tile = map->tiles.items; tile < map->tiles.items + map->tiles.count; tile++)
            if (strchr("%/\\", *tile)) *tile = RP_TILE_WALL, obstacles++;
        assert_int_equal(rp_part_count(session->play.world, RP_PART_OBSTACLE), obstacles);
        RpInts steps = {0};
        rp_map_walk(map, match_of(session)->players[0].start, &steps);
        for (int tile = 0; tile < steps.count; tile++)
            assert_int_equal(steps.items[tile] != RP_NONE, rp_map_is_open(map, tile));
        rp_array_free(&steps);
        rp_session_close(session);
    }
}

TEST(a_players_own_map_is_every_floor_but_a_lair_and_a_later_start_sets_no_record) {
    RpSession *first = open_with(SETUP(SAMPLE)), *later = open_with(SETUP(SAMPLE, "floor=4")),
              *lair = open_with(SETUP(SAMPLE, "floor=3"));
    const RpMap *map = &game_of(first)->map;
    assert_int_equal(game_of(later)->map.tiles.count, map->tiles.count);
    assert_memory_equal(game_of(later)->map.tiles.items, map->tiles.items, (size_t)map->tiles.count);
    assert_int_not_equal(game_of(lair)->map.tiles.count, map->tiles.count);
    assert_int_equal(rp_perks_count(&match_of(later)->perks), 3);
    assert_true(rp_ricochet_goal(&first->play).level && !rp_ricochet_goal(&later->play).level);
    rp_session_close(first);
    rp_session_close(later);
    rp_session_close(lair);
}

/* Eight gunners and two darts each join the fight at one step and fall at a later one, with no two lasting as long. */
TEST(the_three_that_last_longest_in_the_fight_join_the_gene_pool) {
    enum { GUNNERS = 8, ENEMIES = 10 };
    for (uint64_t seed = 1; seed <= 12; seed++) {
        RpWorld *world = empty_world();
        RpRandom random = {seed};
        RpGenes genes = {0};
        RpBodyId ids[ENEMIES];
        int joins[ENEMIES], expected[RP_TRAITS] = {0};
        for (int i = 0; i < ENEMIES; i++) {
            RpEnemy *enemy =
                enemy_of(world, ids[i] = add_enemy(world, i < GUNNERS ? RP_ENEMY_GUNNER : RP_ENEMY_DART, 3 * i, 0));
            enemy->waking = 60;
            enemy->armoured = rp_random_below(&random, 2);
            enemy->physique = rp_random_below(&random, RP_PHYSIQUES);
            joins[i] = rp_random_below(&random, 100);
            for (RpTrait trait = 0; i >= GUNNERS - RP_SURVIVORS && i < GUNNERS && trait < RP_TRAITS; trait++)
                expected[trait] += rp_enemy_has_trait(enemy, trait);
        }
        for (int step = 0; rp_part_count(world, RP_PART_ENEMY); step++) {
            for (int i = 0; i < ENEMIES; i++) {
                if (step == joins[i]) enemy_of(world, ids[i])->intent = RP_SEARCHING;
                if (step == joins[i] + 5 * (i + 1)) enemy_of(world, ids[i])->craft.health = 0;
            }
            run(world, 1);
            rp_genes_track(&genes, world);
        }
        rp_genes_end_wave(&genes);
        for (RpTrait trait = 0; trait < RP_TRAITS; trait++)
            assert_near(rp_genes_share(&genes, trait), expected[trait] / 6.0, 1e-6);
        rp_world_destroy(world);
    }
}

/* 65% of genes are inherited, and a quarter of the rest mutate to each trait. */
TEST(the_young_take_after_the_pool) {
    enum { YOUNG = 4000 };
    RpGenes genes = {0};
    RpRandom random = {1};
    for (int i = 0; i < 4; i++) genes.pool[i] = 1 << RP_TRAIT_MESHED | (i < 2) << RP_TRAIT_TOUGH;
    int counts[RP_TRAITS] = {0};
    for (int i = 0; i < YOUNG; i++) {
        RpEnemy enemy = rp_enemy_def(RP_ENEMY_GUNNER, (RpPoint){0, 0});
        rp_genes_breed(&genes, &enemy, &random);
        for (RpTrait trait = 0; trait < RP_TRAITS; trait++) counts[trait] += rp_enemy_has_trait(&enemy, trait);
    }
    const double shares[RP_TRAITS] = {0, 4 / 6.0, 0, 2 / 6.0};
    for (RpTrait trait = 0; trait < RP_TRAITS; trait++)
        assert_near((double)counts[trait] / YOUNG, 0.65 * shares[trait] + 0.35 / 4, 0.03);
}

/* Four shots straight at a gunner and none, or the other way about, are odds of (5 / 1)^2. */
TEST(shells_mutate_against_the_way_that_shots_are_aimed) {
    enum { YOUNG = 4000 };
    for (int banks = 0; banks < 2; banks++) {
        RpGenes genes = {.straight_shots = banks ? 0 : 4, .bank_shots = banks ? 4 : 0};
        RpRandom random = {1};
        int armoured = 0, meshed = 0;
        for (int i = 0; i < YOUNG; i++) {
            RpEnemy enemy = rp_enemy_def(RP_ENEMY_GUNNER, (RpPoint){0, 0});
            rp_genes_breed(&genes, &enemy, &random);
            armoured += enemy.armoured;
            meshed += enemy.meshed;
        }
        assert_near((double)(banks ? meshed : armoured) / YOUNG, 0.35 / 2 * 25 / 26, 0.02);
        assert_near((double)(banks ? armoured : meshed) / YOUNG, 0.35 / 2 / 26, 0.005);
    }
}

TEST(each_player_dashes_by_a_key_of_their_own_and_the_first_by_a_right_click_too) {
    for (int way = 0; way < 3; way++) {
        RpStage stage = {.session = open_with(SETUP(SAMPLE, "enemies=0", "players=2"))};
        if (way < 2)
            press_key(&stage, way ? '/' : 'E');
        else
            tap(stage.session, RP_ACTION_SECONDARY);
        advance(stage.session, 1);
        for (int i = 0; i < 2; i++)
            assert_int_equal(rp_ricochet_ship(&stage.session->play, i)->dashing > 0, i == way % 2);
        rp_session_close(stage.session);
    }
}

TEST(waves_are_lost_with_the_last_ship_and_a_fallen_friend_returns_after_a_wave) {
    RpSession *session = open_with(SETUP("players=2", "enemies=1"));
    RpPlay *play = &session->play;
    wreck(session, &rp_ricochet_ship(play, 0)->craft, (RpBodyId){0}, 0);
    advance(session, 1);
    assert_true(!rp_ricochet_ship(play, 0) && match_of(session)->outcome == RP_PLAYING);
    wreck(session, rp_part(play->world, RP_PART_ENEMY, 0), (RpBodyId){0}, 0);
    advance(session, 1);
    for (int i = 0; i < 2; i++) wreck(session, &rp_ricochet_ship(play, i)->craft, (RpBodyId){0}, 0);
    advance(session, 1);
    assert_int_equal(match_of(session)->outcome, RP_LOST);
    rp_session_enter(session, rp_command_restart(RP_NONE, 0));
    assert_true(match_of(session)->outcome == RP_PLAYING && rp_ricochet_ship(play, 0)->craft.health == 10);
    rp_session_close(session);
}

TEST(a_duel_goes_to_five_and_a_ship_that_wrecks_itself_gives_a_point_away) {
    RpSession *session = open_with(SETUP(SAMPLE, "mode=duel", "players=2"));
    const RpMatch *match = match_of(session);
    assert_int_equal(rp_part_count(session->play.world, RP_PART_ENEMY), 0);
    for (int round = 0; round < 9; round++) {
        assert_int_equal(match->outcome, RP_PLAYING);
        wreck(session, &rp_ricochet_ship(&session->play, round % 2)->craft, match->players[0].ship, 0);
        advance(session, 100);
    }
    assert_true(match->players[0].wins == 4 && match->players[1].wins == 5);
    assert_true(match->outcome == RP_WON && match->winner == 2);
    rp_session_close(session);
}

TEST(the_bot_hunts_down_a_player_who_does_nothing) {
    /* In 46 two upgrades could keep it dithering, and in 1, 57 and 59 pushed crates would jam. */
    static const uint64_t seeds[] = {1, 2, 3, 4, 5, 6, 7, 46, 57, 59};
    for (int i = 0; i < RP_COUNT(seeds); i++) {
        uint64_t seed = seeds[i];
        RpSetup setup = SETUP("mode=duel", seed % 2 ? "map=halls" : "map=caves");
        setup.seed = seed;
        RpSession *session = open_with(setup);
        while (match_of(session)->outcome == RP_PLAYING && session->play.step < 3 * 3600) advance(session, 1);
        assert_int_equal(match_of(session)->outcome, RP_LOST);
        rp_session_close(session);
    }
}

TEST(a_ship_pushes_a_crate) {
    RpSession *session = open_with(SETUP("map=caves", "fill=0", "enemies=0", "props=1"));
    RpWorld *world = session->play.world;
    RpBodyId crate = {0};
    for (int i = 0; i < rp_body_slots(world->physics); i++) {
        RpBodyId id = rp_body_at(world->physics, i);
        if (rp_body(world->physics, id)->spec.type == RP_DYNAMIC && rp_part_owning(world, id).kind == RP_NO_PART)
            crate = id;
    }
    RpPoint start = rp_moved(match_of(session)->players[0].place, (RpVec){1, 0});
    rp_body_set_pose(world->physics, crate, start, 0);
    rp_session_enter(session, rp_command_press(RP_ACTION_RIGHT));
    advance(session, 45);
    assert_true(place_of(world, crate).x > start.x + 1);
    rp_session_close(session);
}

TEST(the_panel_holds_the_game_and_every_screen_draws) {
    RpStage stage = {.session = open_with(SETUP("enemies=12"))};
    const RpRicochetView *display = stage.session->view.state;
    advance(stage.session, 60);
    int plain = vertices_of(&stage);
    stage.debug = true;
    assert_true(vertices_of(&stage) > plain);
    press_key(&stage, 'M');
    press_key(&stage, 'W');
    vertices_of(&stage);
    assert_true(display->panel_open && !rp_play_holds(&stage.session->play, 0, RP_ACTION_UP));
    int step = stage.session->play.step;
    rp_stage_advance(&stage, NULL, (RpRect){0, 0, 1280, 720}, 0.05);
    assert_int_equal(stage.session->play.step, step);
    assert_true(rp_session_back(stage.session) && !display->panel_open);
    vertices_of(&stage);
    rp_stage_advance(&stage, NULL, (RpRect){0, 0, 1280, 720}, 0.05);
    assert_true(stage.session->play.step > step && !match_of(stage.session)->waiting);
    wreck(stage.session, &rp_ricochet_ship(&stage.session->play, 0)->craft, (RpBodyId){0}, 0);
    advance(stage.session, 90);
    vertices_of(&stage);
    rp_stage_free(&stage);
}

TEST(callouts_do_not_cover_each_other_and_the_bot_is_not_called_you) {
    RpSession *session = open_with(SETUP(SAMPLE, "mode=duel"));
    const RpRicochetView *display = session->view.state;
    const RpMatch *match = match_of(session);
    for (int hit = 0; hit < 2; hit++) {
        for (int i = 0; i < 2; i++) {
            RpCraft *craft = &rp_ricochet_ship(&session->play, i)->craft;
            craft->grace = 0;
            rp_craft_hurt(session->play.world, craft, (RpHurt){1, match->players[i].ship, {1, 0}, 1});
        }
        advance(session, 1);
    }
    int yours = 0, its = 0;
    for (const RpCallout *callout = display->callouts; callout < display->callouts + RP_ARENA_CALLOUTS; callout++) {
        yours += callout->left > 0 && strcmp(callout->text, "Your own shot!") == 0;
        its += callout->left > 0 && strcmp(callout->text, "Its own shot!") == 0;
    }
    assert_true(yours == 1 && its == 1 && display->own_hits == 2 && display->hits_taken == 2);
    rp_session_close(session);
}

TEST(a_duellist_comes_back_well_away_even_where_the_starts_are_close) {
    int close_starts = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        RpSetup setup = SETUP("mode=duel", "players=2");
        setup.seed = seed;
        RpSession *session = open_with(setup);
        const RpPlayer *players = match_of(session)->players;
        close_starts += rp_distance(players[0].place, players[1].place) < 6;
        wreck(session, &rp_ricochet_ship(&session->play, 0)->craft, players[1].ship, 0);
        advance(session, 95);
        assert_non_null(rp_ricochet_ship(&session->play, 0));
        assert_true(rp_distance(players[0].place, players[1].place) >= 6);
        rp_session_close(session);
    }
    assert_true(close_starts > 0);
}

static void click(RpStage *stage, RpVec at) {
    RpDrawList *list = rp_draw_create(NULL);
    RpUi *ui = rp_ui_create();
    for (int frame = 0; frame < 3; frame++) {
        for (RpInputType type = RP_INPUT_POINTER; frame == 2 && type <= RP_INPUT_BUTTON_UP; type++)
            rp_ui_input(ui, &(RpInput){type, .pointer = at, .button = RP_MOUSE_LEFT});
        rp_draw_begin(list, 1280, 720);
        rp_ui_begin(ui, list, 1);
        rp_stage_draw(stage, list, ui);
        rp_ui_end(ui);
    }
    rp_ui_destroy(ui);
    rp_draw_destroy(list);
}

TEST(a_click_on_the_mode_in_play_keeps_the_fight) {
    RpStage stage = {.session = open_with(SETUP("mode=waves"))};
    advance(stage.session, 60);
    press_key(&stage, 'M');
    RpVec waves = {1280 - 0.75f * RP_ARENA_PANEL, RP_CORNER_BAR + 34}, duel = {waves.x + RP_ARENA_PANEL / 2, waves.y};
    click(&stage, waves);
    assert_int_equal(stage.session->play.step, 60);
    click(&stage, duel);
    assert_true(stage.session->play.step == 0 && rp_ricochet_is_duel(&stage.session->play));
    rp_session_close(stage.session);
}

TEST(a_click_on_a_card_takes_its_perk_but_not_as_the_cards_come_up) {
    RpStage stage = {.session = open_with(SETUP("floor=3"))};
    const RpMatch *match = match_of(stage.session);
    clear_wave(stage.session, 1);
    finish_intermission(stage.session);
    RpPerk third = match->offers[2];
    click(&stage, (RpVec){930, 320});
    assert_true(match->choosing);
    advance(stage.session, 30);
    click(&stage, (RpVec){930, 320});
    assert_true(!match->choosing && match->perks.has[third] && match->floor == 4);
    rp_session_close(stage.session);
}

/* Steps until an enemy has seen a player who keeps still, in the second wave. */
static int steps_until_found(uint64_t seed, int most) {
    RpSetup setup = SETUP("enemies=1", seed % 2 ? "map=halls" : "map=caves");
    setup.seed = seed;
    RpSession *session = open_with(setup);
    const RpWorld *world = session->play.world;
    match_of(session)->wave = 2;
    int steps = 0;
    do advance(session, 1);
    while (++steps < most && ((const RpEnemy *)rp_part(world, RP_PART_ENEMY, 0))->intent != RP_SEEKING);
    rp_session_close(session);
    return steps;
}

TEST(the_last_of_a_wave_comes_to_find_the_player) {
    enum { SEEDS = 30, MOST = 30 * RP_STEPS_PER_SECOND };
    for (uint64_t seed = 1; seed <= SEEDS; seed++) assert_at_most(steps_until_found(seed, MOST), MOST - 1);
}

TEST(a_bot_that_starts_near_keeps_still_for_three_seconds) {
    int near = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        RpSetup setup = SETUP("mode=duel");
        setup.seed = seed;
        RpSession *session = open_with(setup);
        const RpPlayer *players = match_of(session)->players;
        const RpMap *map = &game_of(session)->map;
        RpPoint start = rp_map_center(map, rp_map_find(map, RP_TILE_START_2));
        assert_near(rp_distance(players[1].place, start), 0, 0);
        bool is_near = rp_distance(players[0].place, start) < 6;
        near += is_near;
        advance(session, 3 * RP_STEPS_PER_SECOND);
        assert_int_equal(rp_distance(players[1].place, start) == 0, is_near);
        advance(session, 20);
        assert_true(rp_distance(players[1].place, start) > 0);
        rp_session_close(session);
    }
    assert_true(near > 0);
}

TEST(of_two_on_the_keys_neither_is_hit_by_a_shot_straight_at_a_wall) {
    for (int metres = 1; metres <= 8; metres++) {
        RpSetup setup = SETUP("map=caves", "fill=0", "passes=0", "props=0", "enemies=0", "players=2");
        RpSession *session = open_with(setup);
        rp_ricochet_ship(&session->play, 0)->padded = false;
        RpPoint place = {game_of(session)->map.columns - 1 - metres, 7};
        rp_body_set_pose(session->play.world->physics, match_of(session)->players[1].ship, (RpPoint){2, 2}, 0);
        rp_body_set_pose(session->play.world->physics, match_of(session)->players[0].ship, place, 0);
        rp_session_enter(session, rp_command_press(RP_RICOCHET_FIRE));
        advance(session, 90);
        assert_int_equal(rp_ricochet_ship(&session->play, 0)->craft.health, 10);
        rp_session_close(session);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_report_gives_the_map_and_places_in_its_coordinates),
        cmocka_unit_test(a_typed_seed_gives_the_map_of_that_seed),
        cmocka_unit_test(what_cannot_be_is_refused_with_the_reason),
        cmocka_unit_test(one_player_has_both_sets_of_keys_and_two_have_one_each),
        cmocka_unit_test(keys_lock_on_to_a_shot_that_is_near_their_way),
        cmocka_unit_test(in_a_window_enemies_wait_for_the_first_press),
        cmocka_unit_test(a_run_has_nine_floors_eight_perks_every_enemy_and_three_bosses_and_sets_a_best_score),
        cmocka_unit_test(every_tile_of_every_floor_can_be_reached_with_nothing_broken),
        cmocka_unit_test(a_players_own_map_is_every_floor_but_a_lair_and_a_later_start_sets_no_record),
        cmocka_unit_test(the_three_that_last_longest_in_the_fight_join_the_gene_pool),
        cmocka_unit_test(the_young_take_after_the_pool),
        cmocka_unit_test(shells_mutate_against_the_way_that_shots_are_aimed),
        cmocka_unit_test(each_player_dashes_by_a_key_of_their_own_and_the_first_by_a_right_click_too),
        cmocka_unit_test(waves_are_lost_with_the_last_ship_and_a_fallen_friend_returns_after_a_wave),
        cmocka_unit_test(a_duel_goes_to_five_and_a_ship_that_wrecks_itself_gives_a_point_away),
        cmocka_unit_test(the_bot_hunts_down_a_player_who_does_nothing),
        cmocka_unit_test(a_ship_pushes_a_crate),
        cmocka_unit_test(the_panel_holds_the_game_and_every_screen_draws),
        cmocka_unit_test(callouts_do_not_cover_each_other_and_the_bot_is_not_called_you),
        cmocka_unit_test(a_duellist_comes_back_well_away_even_where_the_starts_are_close),
        cmocka_unit_test(a_click_on_the_mode_in_play_keeps_the_fight),
        cmocka_unit_test(a_click_on_a_card_takes_its_perk_but_not_as_the_cards_come_up),
        cmocka_unit_test(the_last_of_a_wave_comes_to_find_the_player),
        cmocka_unit_test(a_bot_that_starts_near_keeps_still_for_three_seconds),
        cmocka_unit_test(of_two_on_the_keys_neither_is_hit_by_a_shot_straight_at_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
