#include "scratch.h"

#include "formats/file_kind.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static RpFileKind kind_of(const char *name, const char *bytes, size_t size) {
    RpError error;
    assert_true(rp_file_write(name, bytes, size, &error));
    return rp_file_kind(name);
}

TEST(content_decides_whatever_the_name) {
    const char *const names[] = {"a", "world.json.txt", "a.json", "a.replay", "a.map", "a.letters", "a.PNG"};
    const struct {
        RpFileKind kind;
        const char *bytes;
        size_t size;
    } cases[] = {
        {RP_FILE_WORLD, BYTES("{\"rumpus\": 1}")},
        {RP_FILE_WORLD, BYTES("\xef\xbb\xbf# bad cab\r\n/* \"rumpus_replay\": */ {\"Rumpus\" : 1, oops")},
        {RP_FILE_WORLD, BYTES("{\"title\": \"rumpus_replay\", \"a\": {\"rumpus_replay\": 1}, \"rumpus\": 1}")},
        {RP_FILE_WORLD, BYTES("\xff\xfe{\0\"\0r\0u\0m\0p\0u\0s\0\"\0:\0")},
        {RP_FILE_REPLAY, BYTES("// mine\n{\"scene\": \"a \\\" {\", \"rumpus_replay\": 1}")},
        {RP_FILE_MAP, BYTES("WWWW\nW+ W\nWWWW\n")},
        {RP_FILE_MAP, BYTES("\n####\r\n#+a#\r\n####")},
        {RP_FILE_MAP, BYTES("..+..\n.1.2.\n")},
        {RP_FILE_LETTERS, BYTES("########\n# ------\nab\n")},
        {RP_FILE_LETTERS, BYTES("bad dab, cab; ACDC e")},
        {RP_FILE_IMAGE, BYTES("\x89PNG\r\n")},
        {RP_FILE_IMAGE, BYTES("\xff\xd8\xff\xe0")},
        {RP_FILE_IMAGE, BYTES("\0\0\3\0\0\0\0\0\0\0\0\0\1\0\1\0\x08\0a")},
    };
    for (int i = 0; i < RP_COUNT(cases); i++)
        for (int name = 0; name < RP_COUNT(names); name++)
            if (kind_of(names[name], cases[i].bytes, cases[i].size) != cases[i].kind)
                fail_msg("case %d, as %s", i, names[name]);
}

TEST(the_name_decides_where_content_cannot) {
    assert_int_equal(rp_file_kind("missing.MAP"), RP_FILE_MAP);
    assert_int_equal(kind_of("a.tga", BYTES("")), RP_FILE_IMAGE);
    assert_int_equal(kind_of("a.letters", BYTES("# none yet")), RP_FILE_LETTERS);
    assert_int_equal(kind_of("a.json", BYTES("Dear diary, it is no world")), RP_FILE_WORLD);
    assert_int_equal(kind_of("a.replay", BYTES("{}")), RP_FILE_REPLAY);
    assert_int_equal(kind_of("a.txt", BYTES("{}")), RP_FILE_WORLD);
    /* UTF-16 with no mark, which starts as a packed TGA does. */
    assert_int_equal(kind_of("a.txt", BYTES("{\0\n\0 \0 \0 \0 \0 \0\t\0 \0")), RP_FILE_WORLD);
}

TEST(a_version_key_is_found_however_late_it_comes) {
    RpBytes text = {0};
    rp_bytes_add_text(&text, "{\"commands\": [");
    for (int i = 0; i < 20000; i++) rp_bytes_add_text(&text, "[0, \"press\"],");
    rp_bytes_add_text(&text, "], \"rumpus_replay\": 1}");
    assert_int_equal(kind_of("sorted.json", text.items, (size_t)text.count), RP_FILE_REPLAY);
    rp_array_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(content_decides_whatever_the_name),
        scratch_test(the_name_decides_where_content_cannot),
        scratch_test(a_version_key_is_found_however_late_it_comes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
