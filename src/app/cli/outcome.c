#include "app/cli/outcome.h"

#include "formats/number.h"
#include "formats/text.h"
#include "formulas/formulas.h"
#include "parts/laser/laser.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void report_body(RpReport *report, const RpWorld *world, RpBodyId id, const RpBody *body) {
    rp_report_object(report, NULL);
    if (rp_world_name(world, id)) rp_report_text(report, "name", rp_world_name(world, id));
    rp_report_point(report, "position", body->position);
    rp_report_number(report, "angle", body->angle);
    rp_report_vec(report, "velocity", body->velocity);
    rp_report_float(report, "spin", body->spin);
    rp_report_float(report, "mass", body->mass);
    if (body->spec.charge != 0) rp_report_float(report, "charge", body->spec.charge);
    rp_report_bool(report, "burning", rp_world_condition(world, id).burning);
    rp_report_end(report);
}

static void report_bodies(RpReport *report, const RpPlay *play) {
    RpBodyIds roll = {0};
    rp_world_list_bodies(play->world, &roll);
    rp_report_list(report, "bodies");
    for (int i = 0; i < roll.count; i++) {
        const RpBody *body = rp_body(play->world->physics, roll.items[i]);
        if (body)
            report_body(report, play->world, roll.items[i], body);
        else if (play->setup.file[0])
            rp_report_text(report, NULL, NULL);
    }
    rp_report_end(report);
    rp_array_free(&roll);
}

/* NaN for one that has none. */
static double value_at(const RpWorld *world, int index, const char **name) {
    const RpFormulas *formulas = &world->formulas;
    double value = NAN;
    if (index < formulas->watches.count) {
        *name = rp_world_text(world, formulas->watches.items[index].name);
        rp_watch_value(world, index, &value, &(RpError){0});
        return value;
    }
    const RpVariable *variable = &formulas->variables.items[index - formulas->watches.count];
    *name = rp_world_text(world, variable->name);
    if (rp_watch_named(world, *name) != RP_NONE) *name = NULL;
    return variable->value;
}

static void report_values(RpReport *report, const RpWorld *world) {
    rp_report_object(report, "values");
    for (int i = 0; i < world->formulas.watches.count + world->formulas.variables.count; i++) {
        const char *name;
        double value = value_at(world, i, &name);
        if (name && isfinite(value)) rp_report_number(report, name, value);
        if (name && !isfinite(value)) rp_report_text(report, name, NULL);
    }
    rp_report_end(report);
}

static void report_beams(RpReport *report, const RpWorld *world) {
    int lasers = rp_part_count(world, RP_PART_LASER);
    RpOptics *optics = lasers ? rp_optics_create(world, 1) : NULL;
    RpPoints path = {0};
    rp_report_list(report, "beams");
    for (int i = 0; i < lasers; i++) {
        rp_laser_path(world, optics, rp_part(world, RP_PART_LASER, i), &path);
        rp_report_list(report, NULL);
        for (int n = 0; n < path.count; n++) rp_report_point(report, NULL, path.items[n]);
        rp_report_end(report);
    }
    rp_report_end(report);
    rp_array_free(&path);
    rp_optics_destroy(optics);
}

static void report_left_out(RpReport *report, const RpWorld *world) {
    RpBytes line = {0};
    rp_report_list(report, "left_out");
    for (const char *at = rp_world_text(world, world->level.left_out); *at; at += line.count + (at[line.count] != 0)) {
        rp_bytes_cut(&line, 0);
        rp_bytes_add(&line, at, strcspn(at, "\n"));
        rp_report_text(report, NULL, line.items);
    }
    rp_report_end(report);
    rp_array_free(&line);
}

static void report_daily(RpReport *report, const RpPlay *play) {
    rp_report_object(report, RP_DAILY);
    rp_report_text(report, "date", play->setup.date);
    rp_report_text(report, "scene", play->scene->name);
    if (play->scene->pack) rp_report_number(report, "level", rp_play_option(play, 0));
    rp_report_number(report, "seed", (double)play->setup.seed);
    rp_report_end(report);
}

void rp_outcome_report(RpReport *report, const RpSession *session, int steps, double seconds) {
    const RpPlay *play = &session->play;
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, rp_play_hash(play));
    rp_report_object(report, NULL);
    rp_report_number(report, "steps", steps);
    rp_report_float(report, "step_seconds", (float)seconds);
    rp_report_text(report, "hash", hash);
    report_bodies(report, play);
    report_values(report, play->world);
    rp_report_number(report, "drops", play->world->liquid->drops.count);
    report_beams(report, play->world);
    if (play->world->lost) rp_report_number(report, "lost_bodies", play->world->lost);
    report_left_out(report, play->world);
    if (play->setup.date[0]) report_daily(report, play);
    rp_report_object(report, "scene");
    if (play->scene->report) play->scene->report(play, report);
    if (play->scene->report_view) play->scene->report_view(&session->view, report);
    rp_report_end(report);
    rp_report_end(report);
}

void rp_outcome_summary(RpBytes *text, const RpPlay *play, int steps, double seconds) {
    int bodies = rp_body_count(play->world->physics);
    rp_bytes_add_format(text, "%d step%s in %.0f ms, %d bod%s, hash %016" PRIx64 "\n", steps, steps == 1 ? "" : "s",
                        seconds * 1000, bodies, bodies == 1 ? "y" : "ies", rp_play_hash(play));
    if (play->world->level.left_out.entry)
        rp_bytes_add_format(text, "Left out:\n%s\n", rp_world_text(play->world, play->world->level.left_out));
    for (int i = 0; i < play->world->formulas.watches.count; i++) {
        const char *name;
        double value = value_at(play->world, i, &name);
        rp_bytes_add_format(text, "%s = %s\n", rp_text_excerpt(name).text,
                            isfinite(value) ? rp_double_text(value).text : "none");
    }
}
