#include "app/time/recording.h"

#include "base/memory.h"

static int32_t end_of(const RpSegment *segment) { return segment->from + segment->ends.count; }

static RpSegment *last_segment(const RpRecording *recording) {
    return recording->segments.count ? recording->segments.items + recording->segments.count - 1 : NULL;
}

static int32_t offset_of(const RpSegment *segment, int32_t step) {
    return step > segment->from ? segment->ends.items[rp_min_int(step, end_of(segment)) - segment->from - 1] : 0;
}

static void drop_recorder(RpRecording *recording) {
    rp_recorder_destroy(recording->recorder);
    recording->recorder = NULL;
}

/* By an eighth at a time, as doubling would leave too much of a long record's room unused. */
static void fit_room(RpBytes *frames, int32_t spare) {
    frames->capacity = frames->count + spare + 1;
    frames->items = rp_reallocate(frames->items, (size_t)frames->capacity, 1);
}

size_t rp_recording_room(const RpRecording *recording) {
    size_t bytes = 0;
    for (int i = 0; i < recording->segments.count; i++) {
        const RpSegment *segment = &recording->segments.items[i];
        bytes += sizeof *segment + (size_t)segment->frames.capacity + (size_t)segment->ends.capacity * sizeof(int32_t);
    }
    return bytes;
}

void rp_recording_cut(RpRecording *recording, int32_t step) {
    recording->intact_until = rp_min_int(recording->intact_until, step);
    for (RpSegment *last; (last = last_segment(recording)) && end_of(last) > step;) {
        drop_recorder(recording);
        recording->bytes -= (size_t)(last->frames.count - offset_of(last, step));
        last->frames.count = offset_of(last, step);
        last->ends.count = rp_max_int(step - last->from, 0);
        fit_room(&last->frames, 0);
        if (last->ends.count) return;
        rp_array_free(&last->ends);
        rp_array_free(&last->frames);
        recording->segments.count--;
    }
}

void rp_recording_free(RpRecording *recording) {
    rp_recording_cut(recording, 0);
    drop_recorder(recording);
    rp_array_free(&recording->segments);
}

void rp_recording_before_step(RpRecording *recording, const RpPlay *play, int32_t now, bool was_edited) {
    int32_t end = recording->segments.count ? end_of(last_segment(recording)) : 0;
    recording->is_in_step = recording->bytes < recording->budget && now >= end;
    if (!recording->is_in_step) return;
    if (!recording->recorder || now > end) {
        drop_recorder(recording);
        recording->recorder = rp_recorder_create(play->scene);
        rp_array_push(&recording->segments, (RpSegment){.from = now});
    }
    RpBytes *frames = &last_segment(recording)->frames;
    if (frames->capacity - frames->count < frames->count / 16) fit_room(frames, frames->count / 8);
    rp_recorder_before_step(recording->recorder, play, was_edited, frames);
}

void rp_recording_after_step(RpRecording *recording, const RpPlay *play) {
    if (!recording->is_in_step) return;
    RpSegment *last = last_segment(recording);
    rp_recorder_after_step(recording->recorder, play, &last->frames);
    recording->bytes += (size_t)(last->frames.count - offset_of(last, end_of(last)));
    rp_array_push(&last->ends, last->frames.count);
}

int32_t rp_recording_gap_start(const RpRecording *recording, int32_t from) {
    for (int i = 0; i < recording->segments.count && recording->segments.items[i].from <= from; i++)
        from = rp_max_int(from, end_of(&recording->segments.items[i]));
    return from;
}

int32_t rp_recording_gap_end(const RpRecording *recording, int32_t from) {
    for (int i = 0; i < recording->segments.count; i++)
        if (recording->segments.items[i].from >= from) return recording->segments.items[i].from;
    return INT32_MAX;
}

void rp_recording_fill(RpRecording *recording, RpRecording *gap) {
    for (int i = 0; i < gap->segments.count; i++) {
        int at = recording->segments.count;
        rp_array_resize(&recording->segments, at + 1);
        RpSegment *segments = recording->segments.items;
        if (!at || segments[at - 1].from < gap->segments.items[i].from) drop_recorder(recording);
        for (; at && segments[at - 1].from > gap->segments.items[i].from; at--) segments[at] = segments[at - 1];
        segments[at] = gap->segments.items[i];
    }
    recording->bytes += gap->bytes;
    gap->segments.count = 0;
    rp_recording_free(gap);
}

void rp_recording_frames(const RpRecording *recording, int32_t from, int32_t to, RpBytes *out) {
    for (int i = 0; i < recording->segments.count; i++) {
        const RpSegment *segment = &recording->segments.items[i];
        int32_t start = offset_of(segment, from);
        rp_bytes_add(out, segment->frames.items + start, (size_t)(offset_of(segment, to) - start));
    }
}
