#include "app/time/history.h"

#include "base/memory.h"
#include "base/os/clock.h"

#include <string.h>

#define LEAST_GAP 10        /* steps between keyframes */
#define BYTES_A_STEP 400000 /* a larger play is kept more seldom, so that copying it stays a small part of its time */
#define MOST_KEYFRAMES 600
#define APPROACH_STEPS 60 /* a seek leaves keyframes over this stretch, as the next is likely to be just before it */

static void drop_keyframe(RpHistory *history, int index) {
    RpKeyframe *keyframe = &history->keyframes.items[index];
    history->keyframe_bytes -= keyframe->bytes;
    rp_play_free(keyframe->play);
    free(keyframe->play);
    keyframe->play = NULL;
    memmove(keyframe, keyframe + 1, (size_t)(--history->keyframes.count - index) * sizeof *keyframe);
}

/* How many keyframes are at or before `step`. */
static int keyframes_until(const RpHistory *history, int32_t step) {
    int count = history->keyframes.count;
    while (count && history->keyframes.items[count - 1].head.now > step) count--;
    return count;
}

/* The gap that its loss would leave, against the gap that suits its age. That grows as the fourth root of the distance
 * from the present, so the longest gap among the recent steps is only a third above their mean. */
static double worth(const RpHistory *history, int index) {
    const RpKeyframe *keyframes = history->keyframes.items;
    if (index == 0) return INFINITY;
    int32_t step = keyframes[index].head.now;
    int32_t next = index + 1 < history->keyframes.count ? keyframes[index + 1].head.now : history->end;
    double old = fmax(1, (double)(history->end - next) / RP_RECENT_STEPS);
    double suited = sqrt(sqrt(abs(history->head.now - step) + LEAST_GAP)) * old * old * old * old;
    return (next - keyframes[index - 1].head.now) / suited;
}

static bool make_room(RpHistory *history, size_t bytes) {
    bytes += (size_t)history->commands.capacity * sizeof(RpCommand);
    /* The record grows between keyframes. Past its own budget, which only saving allows, it is not counted. */
    size_t record = rp_recording_room(&history->recording);
    if (record) bytes += (record < RP_RECORDING_BUDGET ? record : RP_RECORDING_BUDGET) * 5 / 4 + RP_MEGABYTE;
    if (bytes > history->budget) return false;
    while (history->keyframe_bytes + bytes > history->budget || history->keyframes.count >= MOST_KEYFRAMES) {
        int least = 0;
        double least_worth = INFINITY;
        for (int i = 1; i < history->keyframes.count; i++) {
            double its_worth = worth(history, i);
            if (its_worth >= least_worth) continue;
            least = i;
            least_worth = its_worth;
        }
        drop_keyframe(history, least);
    }
    return true;
}

void rp_history_keep(RpHistory *history, const RpPlay *play) {
    if (!history->budget) return;
    size_t bytes = rp_play_bytes(play);
    int32_t now = history->head.now, gap = LEAST_GAP + (int32_t)(bytes / BYTES_A_STEP);
    int before = keyframes_until(history, now);
    if ((before && now - history->keyframes.items[before - 1].head.now < gap) || !make_room(history, bytes)) return;

    int index = keyframes_until(history, now), later = history->keyframes.count - index;
    rp_array_reserve(&history->keyframes, history->keyframes.count + 1);
    RpKeyframe *keyframe = &history->keyframes.items[index];
    memmove(keyframe + 1, keyframe, (size_t)later * sizeof *keyframe);
    *keyframe = (RpKeyframe){history->head, bytes, rp_allocate(1, sizeof *play)};
    rp_play_copy(keyframe->play, play);
    history->keyframes.count++;
    history->keyframe_bytes += bytes;
}

void rp_history_begin(RpHistory *history, const RpPlay *play) {
    history->scene = play->scene;
    rp_setup_copy(&history->setup, &play->setup);
    rp_history_cut(history, (RpHead){0, 0});
    while (history->keyframes.count) drop_keyframe(history, 0);
    history->checks.sums.count = 0;
}

void rp_history_free(RpHistory *history) {
    while (history->keyframes.count) drop_keyframe(history, history->keyframes.count - 1);
    rp_array_free(&history->keyframes);
    rp_setup_free(&history->setup);
    rp_commands_free(&history->commands);
    rp_array_free(&history->checks.sums);
    rp_recording_free(&history->recording);
}

void rp_history_log(RpHistory *history, RpCommand command) {
    command.step = history->head.now;
    rp_commands_add(&history->commands, command);
    history->head.applied = history->commands.count;
}

void rp_history_cut(RpHistory *history, RpHead kept) {
    for (int i = history->keyframes.count - 1; i >= 0; i--) {
        RpHead head = history->keyframes.items[i].head;
        if (head.now > kept.now || head.applied > kept.applied) drop_keyframe(history, i);
    }
    RpChecks *checks = &history->checks;
    while (checks->sums.count && checks->sums.items[checks->sums.count - 1].step > kept.now) checks->sums.count--;
    rp_commands_cut(&history->commands, kept.applied);
    rp_recording_cut(&history->recording, kept.now);
    history->end = kept.now;
    history->head = history->cut = kept;
    history->cuts++;
}

void rp_history_graft(RpHistory *history, int keep, const RpCommands *more, int32_t now) {
    RpHead kept = {rp_min_int(now, history->end), keep};
    if (keep < history->commands.count) kept.now = rp_min_int(kept.now, history->commands.items[keep].step);
    if (more->count) kept.now = rp_min_int(kept.now, more->items[0].step);
    rp_history_cut(history, kept);
    for (int i = 0; i < more->count; i++) rp_commands_add(&history->commands, more->items[i]);
    history->head = (RpHead){now, history->commands.count};
    history->end = now;
}

void rp_history_catch_up(const RpHistory *history, RpPlay *play, RpHead *head) {
    const RpCommands *commands = &history->commands;
    RpError unheard; /* a restart that fails leaves the play as it was, and checksums tell of that */
    rp_task_hold(history->setup.task);
    for (; head->applied < commands->count && commands->items[head->applied].step <= head->now; head->applied++)
        rp_play_apply(play, commands->items[head->applied], &unheard);
    rp_task_release(history->setup.task);
}

void rp_history_step(const RpHistory *history, RpPlay *play, RpHead *head, RpRecording *recording, RpWorkers *workers) {
    const RpCommand *commands = history->commands.items;
    bool was_edited = false;
    for (int i = head->applied - 1; i >= 0 && commands[i].step == head->now && !was_edited; i--)
        was_edited = !rp_command_is_motion(&commands[i]);
    rp_recording_before_step(recording, play, head->now, was_edited);
    rp_play_step(play, workers);
    rp_recording_after_step(recording, play);
    head->now++;
}

bool rp_history_approach(const RpHistory *history, RpPlay *play, RpHead *head, int32_t step) {
    int count = keyframes_until(history, step);
    const RpKeyframe *latest = count ? &history->keyframes.items[count - 1] : NULL;
    if (play->scene && head->now <= step && (!latest || latest->head.now <= head->now)) return false;
    if (latest) {
        rp_play_copy(play, latest->play);
        *head = latest->head;
        return true;
    }
    RpPlay first;
    RpError unheard; /* it started once, from the same bytes */
    rp_task_hold(history->setup.task);
    bool started = rp_play_start(&first, history->scene, &history->setup, &unheard);
    rp_task_release(history->setup.task);
    if (!started) return false;
    rp_play_free(play);
    *play = first;
    *head = (RpHead){0, 0};
    return true;
}

bool rp_history_seek(RpHistory *history, RpPlay *play, int32_t step, RpWorkers *workers, double seconds) {
    double deadline = rp_clock_seconds() + seconds;
    RpHead *head = &history->head;
    step = rp_max_int(0, rp_min_int(step, history->end));
    bool has_jumped = rp_history_approach(history, play, head, step);
    rp_history_catch_up(history, play, head);
    if (has_jumped && rp_clock_seconds() > deadline) return head->now >= step;
    while (head->now < step) {
        double began = rp_clock_seconds();
        bool unexplored = keyframes_until(history, head->now) == history->keyframes.count;
        if (unexplored || step - head->now <= APPROACH_STEPS) rp_history_keep(history, play);
        rp_history_step(history, play, head, &history->recording, workers);
        rp_checks_visit(&history->checks, play, head->now);
        rp_history_catch_up(history, play, head);
        if (2 * rp_clock_seconds() - began > deadline) break; /* another such step would not fit */
    }
    return head->now >= step;
}

static void play_on(const RpHistory *history, RpPlay *play, RpHead *head, int32_t step, RpRecording *recording) {
    for (rp_history_catch_up(history, play, head); head->now < step; rp_history_catch_up(history, play, head)) {
        if (recording->budget && recording->bytes >= recording->budget) return;
        if (!rp_task_report(history->setup.task, "steps", head->now, history->end, &(RpError){0})) return;
        rp_history_step(history, play, head, recording, NULL);
    }
}

void rp_history_recall(const RpHistory *history, RpPlay *play, RpHead *head, int32_t step) {
    rp_history_approach(history, play, head, step);
    play_on(history, play, head, step, &(RpRecording){0});
}

void rp_history_complete_record(RpHistory *history, int32_t step) {
    RpRecording *recording = &history->recording;
    for (int32_t from; (from = rp_recording_gap_start(recording, 0)) < step && recording->bytes < RP_MAX_RECORD_BYTES &&
                       !rp_task_is_cancelled(history->setup.task);) {
        RpRecording gap = {.budget = RP_MAX_RECORD_BYTES - recording->bytes};
        RpPlay play = {0};
        RpHead head = {0};
        rp_history_recall(history, &play, &head, from);
        play_on(history, &play, &head, rp_min_int(rp_recording_gap_end(recording, from), history->end), &gap);
        rp_play_free(&play);
        rp_recording_fill(recording, &gap);
    }
}
