#include "shell.h"

Result rumpus(const char *line) {
    RpBytes command = {0};
    rp_bytes_add_format(&command,
                        "rumpus() { env -u DISPLAY -u WAYLAND_DISPLAY HOME=\"$PWD\" XDG_DATA_HOME=\"$PWD\" '%s' \"$@\";"
                        " echo $? >.status; }; { rumpus %s; } >.out 2>.err",
                        RUMPUS, line);
    assert_int_equal(system(command.items), 0);
    rp_array_free(&command);
    return (Result){(int)strtol(read_text(".status").text, NULL, 10), read_text(".out"), read_text(".err")};
}

json_t *rumpus_json(const char *line) {
    Result result = rumpus(line);
    assert_string_equal(result.err.text, "");
    assert_int_equal(result.status, 0);
    json_error_t error;
    json_t *json = json_load_file(".out", JSON_REJECT_DUPLICATES, &error);
    if (!json) fail_msg("rumpus %s: %s", line, error.text);
    return json;
}

void assert_refused(const char *line, int status, const char *complaint) {
    Result result = rumpus(line);
    if (result.status != status)
        fail_msg("rumpus %s: status %d, not %d: %s", line, result.status, status, result.err.text);
    assert_string_equal(result.out.text, "");
    assert_contains(result.err.text, complaint);
}
