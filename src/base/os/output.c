#include "base/os/file.h"

#include "base/memory.h"
#include "base/os/system.h"

#include <string.h>

#define BUFFER_SIZE (64 * 1024)

struct RpOutput {
    RpBytes path, buffer;
    RpSink *sink;
};

static RpOutput *create(const char *path, RpSink *sink) {
    RpOutput *output = rp_allocate(1, sizeof *output);
    rp_bytes_add_text(&output->path, path);
    output->sink = sink;
    return output;
}

/* Releases it, and tells the cause if it failed. */
static bool conclude(RpOutput *output, RpError *error) {
    int failure = rp_sink_failure(output->sink);
    if (failure) rp_fail(error, "%s: cannot be written: %s", output->path.items, strerror(failure));
    rp_output_abandon(output);
    return !failure;
}

RpOutput *rp_output_open(const char *path, RpError *error) {
    RpOutput *output = create(path, rp_sink_open(path));
    if (!rp_sink_failure(output->sink)) return output;
    conclude(output, error);
    return NULL;
}

RpOutput *rp_output_standard(void) { return create("standard output", rp_sink_standard()); }

static void flush(RpOutput *output) {
    rp_sink_write(output->sink, output->buffer.items, (size_t)output->buffer.count);
    output->buffer.count = 0;
}

bool rp_output_write(RpOutput *output, const void *bytes, size_t size) {
    if ((size_t)output->buffer.count + size > BUFFER_SIZE) flush(output);
    if (size > BUFFER_SIZE)
        rp_sink_write(output->sink, bytes, size);
    else
        rp_bytes_add(&output->buffer, bytes, size);
    return !rp_sink_failure(output->sink);
}

bool rp_output_finish(RpOutput *output, RpError *error) {
    flush(output);
    rp_sink_commit(output->sink);
    return conclude(output, error);
}

void rp_output_abandon(RpOutput *output) {
    if (!output) return;
    rp_sink_close(output->sink);
    rp_array_free(&output->path);
    rp_array_free(&output->buffer);
    free(output);
}

bool rp_file_write(const char *path, const void *bytes, size_t size, RpError *error) {
    RpOutput *output = rp_output_open(path, error);
    if (!output) return false;
    rp_output_write(output, bytes, size);
    return rp_output_finish(output, error);
}
