#include "window/fixture.h"

#include "base/memory.h"
#include "base/os/file.h"
#include "platform/files.h"
#include "platform/typeface.h"
#include "render/raster.h"

#include <stdio.h>

/* Places among the big-endian words that start a file in the X window dump format. */
enum { HEADER_BYTES = 0, BYTES_A_ROW = 12, PALETTE_ENTRIES = 19, BYTES_AN_ENTRY = 12 };

int fixture_open(void **state) {
    WindowFixture *fixture = *state = rp_allocate(1, sizeof *fixture);
    fixture->font = rp_typeface_open();
    fixture->host = (RpHost){.font = &fixture->font,
                             .save_png = rp_save_png,
                             .data_folder = rp_data_folder,
                             .copy = rp_clipboard_copy,
                             .paste = rp_clipboard_paste};
    fixture->game = rp_game_create(&fixture->host, 0, 1);
    RpError error;
    if (!rp_window_open(&fixture->window, fixture->game, 1280, 720, &error)) fail_msg("%s", error.message);
    return 0;
}

int fixture_close(void **state) {
    WindowFixture *fixture = *state;
    rp_window_close(&fixture->window);
    rp_game_destroy(fixture->game);
    rp_typeface_close(&fixture->font);
    free(fixture);
    return 0;
}

void xdotool(const char *format, ...) {
    char command[256] = "xdotool ";
    size_t start = strlen(command);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command + start, sizeof command - start, format, arguments);
    va_end(arguments);
    assert_int_equal(system(command), 0);
}

static size_t header_word(const uint8_t *dump, int index) {
    const uint8_t *word = dump + 4 * index;
    return (size_t)word[0] << 24 | (size_t)word[1] << 16 | (size_t)word[2] << 8 | word[3];
}

double fixture_display_error(const WindowFixture *fixture) {
    RpBytes file = {0};
    RpError error;
    if (!rp_file_read(getenv("SCREEN_FILE"), 16 * RP_MEGABYTE, &file, &error)) fail_msg("%s", error.message);
    const uint8_t *dump = (const uint8_t *)file.items;
    const uint8_t *row = dump + header_word(dump, HEADER_BYTES) + header_word(dump, PALETTE_ENTRIES) * BYTES_AN_ENTRY;

    RpImage frame = rp_raster_frame(fixture->window.list, NULL);
    double sum = 0;
    for (int y = 0; y < frame.height; y++, row += header_word(dump, BYTES_A_ROW))
        for (int x = 0; x < frame.width; x++)
            for (int channel = 0; channel < 3; channel++)
                sum += abs(row[4 * x + 2 - channel] - (int)(frame.pixels[y * frame.width + x] >> 8 * channel & 0xff));
    free(frame.pixels);
    rp_array_free(&file);
    return sum / (3.0 * frame.width * frame.height);
}

/* The window is at the display's corner. */
void fixture_point_at(WindowFixture *fixture, RpPoint place) {
    RpVec pixel =
        rp_scale(rp_camera_to_screen(&fixture_session(fixture)->framing.camera, place), fixture->window.list->scale);
    xdotool("mousemove %ld %ld", lroundf(pixel.x), lroundf(pixel.y));
    double pixel_in_metres = 1 / (fixture_session(fixture)->framing.camera.zoom * fixture->window.list->scale);
    AWAIT(fixture, rp_distance(fixture_session(fixture)->play.controls.pointer, place) < pixel_in_metres)
}
