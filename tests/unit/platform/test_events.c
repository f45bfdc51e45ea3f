#include "check.h"

#include "platform/events.h"

static RpInput key_press(SDL_Scancode code, SDL_Keycode label, int modifiers) {
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {code, label, (uint16_t)modifiers}}};
    RpInput input = {0};
    assert_true(rp_translate_event(&event, (RpVec){1, 1}, &input));
    return input;
}

TEST(keys_carry_label_and_position_on_any_layout) {
    RpInput french = key_press(SDL_SCANCODE_W, 'z', KMOD_RSHIFT | KMOD_LCTRL | KMOD_NUM);
    assert_int_equal(french.key, 'Z');
    assert_int_equal(french.position, 'W');
    assert_int_equal(french.modifiers, RP_SHIFT | RP_CONTROL);
    assert_int_equal(key_press(SDL_SCANCODE_1, '&', 0).key, '1');
    assert_int_equal(key_press(SDL_SCANCODE_R, 0x43a, 0).key, 'R'); /* Russian */
    assert_int_equal(key_press(SDL_SCANCODE_PERIOD, 'v', 0).position, '.');
    assert_int_equal(key_press(SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER, 0).key, RP_KEY_ENTER);
    assert_int_equal(key_press(SDL_SCANCODE_F11, SDLK_F11, 0).key, RP_KEY_F(11));
}

TEST(the_pointer_is_in_units_and_stays_with_later_events) {
    RpInput input = {0};
    SDL_Event click = {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .x = 300, .y = 90}};
    assert_true(rp_translate_event(&click, (RpVec){0.5f, 0.5f}, &input));
    assert_int_equal(input.button, RP_MOUSE_RIGHT);
    char path[] = "bridge.json";
    assert_true(rp_translate_event(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}}, (RpVec){1, 1}, &input));
    assert_int_equal(input.type, RP_INPUT_DROP);
    assert_string_equal(input.text, path);
    assert_near(input.pointer.x, 150, 0);
    assert_near(input.pointer.y, 45, 0);
}

TEST(a_remapped_key_is_what_it_was_made) {
    assert_int_equal(key_press(SDL_SCANCODE_CAPSLOCK, SDLK_BACKSPACE, 0).key, RP_KEY_BACKSPACE); /* as on Colemak */
    assert_int_equal(key_press(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE, 0).key, RP_KEY_ESCAPE);
    assert_int_equal(key_press(SDL_SCANCODE_BACKSPACE, SDLK_DELETE, 0).key, RP_KEY_DELETE);
    assert_int_equal(key_press(SDL_SCANCODE_INSERT, SDLK_HOME, 0).key, RP_KEY_HOME);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_carry_label_and_position_on_any_layout),
        cmocka_unit_test(the_pointer_is_in_units_and_stays_with_later_events),
        cmocka_unit_test(a_remapped_key_is_what_it_was_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
