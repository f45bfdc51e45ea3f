/* A link starts what was being played. */
#include "app/link.h"
#include "player.h"
#include "scenes/table.h"
#include "scratch.h"

static RpLink link_of(const RpSession *session) {
    RpLink link = {0};
    assert_true(rp_link_make(session, &link, &(RpError){0}));
    return link;
}

TEST(it_names_the_level_that_has_been_reached) {
    RpSetup setup = rp_setup_default();
    RpSession *session = rp_session_open(rp_scene_named("launcher"), &setup, RP_VIEW_WINDOW, NULL, &(RpError){0});
    rp_session_enter(session, rp_command_restart(0, 3));
    RpLink link = link_of(session);
    assert_string_equal(link.options.items, "scene=launcher&level=3");
    assert_int_equal(link.file.count, 0);
    rp_link_free(&link);
    rp_session_close(session);
}

TEST(it_holds_an_opened_file_or_what_was_built) {
    const char *world = "{\"rumpus\": 1, \"bodies\": [{\"name\": \"pebble\", "
                        "\"shapes\": [{\"type\": \"circle\", \"radius\": 0.5}]}]}";
    write_text("ball.json", world);
    Window window = open_window();
    drop(&window, "./ball.json");
    RpLink link = link_of(rp_game_session(window.game));
    assert_string_equal(link.file_name.items, "ball.json");
    assert_string_equal(link.file.items, world);
    rp_link_free(&link);

    type(&window, RP_KEY_F(2));
    link = link_of(rp_game_session(window.game));
    assert_string_equal(link.file_name.items, "World.json");
    assert_contains(link.file.items, "pebble");
    rp_link_free(&link);
    close_window(&window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(it_names_the_level_that_has_been_reached),
        scratch_test(it_holds_an_opened_file_or_what_was_built),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
