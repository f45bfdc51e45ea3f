#include "app/cli/catalogue.h"

#include "app/cli/script.h"
#include "app/daily/daily.h"
#include "scenes/table.h"

static void add_values(RpBytes *text, const RpProperty *option) {
    if (option->type == RP_PROPERTY_BOOL) {
        rp_bytes_add_text(text, "true, false");
    } else if (option->choices) {
        for (int i = 0; option->choices[i]; i++) rp_bytes_add_format(text, "%s%s", i ? ", " : "", option->choices[i]);
        if (option->flags & RP_OR_FILE) rp_bytes_add_text(text, option->choices[0] ? ", a file" : "a file");
    } else {
        rp_option_add_value(text, option, option->low);
        rp_bytes_add_text(text, " to ");
        rp_option_add_value(text, option, option->high);
    }
}

static void add_scene(RpBytes *text, const RpScene *scene) {
    rp_bytes_add_format(text, "%s: %s\n", scene->name, scene->about);
    for (int i = 0; i < scene->options.properties.count; i++) {
        RpProperty option = rp_scene_option(scene, i);
        rp_bytes_add_format(text, "  %-8s %-11s %s: ", i ? "" : "options", option.name, option.help);
        add_values(text, &option);
        rp_bytes_add_text(text, " (default ");
        rp_option_add_value(text, &option, option.initial);
        rp_bytes_add_text(text, ")\n");
    }
    const char *heading = "actions";
    for (int i = 0; i < rp_action_count(scene); i++) {
        RpAction action = rp_action(scene, i);
        if (!action.about) continue;
        rp_bytes_add_format(text, "  %-8s %-11s %s\n", heading, action.name, action.about);
        heading = "";
    }
    rp_bytes_add_format(text, "  %-8s %-11s %s\n", heading, RP_RESTART_ACTION, "Start again");
}

static void report_values(RpReport *report, const RpProperty *option) {
    rp_report_object(report, option->name);
    if (option->flags & RP_OR_FILE) rp_report_bool(report, "file", true);
    if (option->type == RP_PROPERTY_BOOL) {
        rp_report_bool(report, "default", option->initial != 0);
    } else if (option->choices && option->choices[0]) {
        rp_report_text(report, "default", option->choices[(int)option->initial]);
        rp_report_list(report, "choices");
        for (int i = 0; option->choices[i]; i++) rp_report_text(report, NULL, option->choices[i]);
        rp_report_end(report);
    } else if (!option->choices) {
        rp_report_number(report, "default", option->initial);
        rp_report_number(report, "min", option->low);
        rp_report_number(report, "max", option->high);
    }
    rp_report_end(report);
}

static void report_scene(RpReport *report, const RpScene *scene) {
    rp_report_object(report, NULL);
    rp_report_text(report, "name", scene->name);
    rp_report_text(report, "about", scene->about);
    rp_report_list(report, "options");
    for (int i = 0; i < scene->options.properties.count; i++)
        rp_report_text(report, NULL, scene->options.properties.items[i].name);
    rp_report_end(report);
    rp_report_object(report, "values");
    for (int i = 0; i < scene->options.properties.count; i++) {
        RpProperty option = rp_scene_option(scene, i);
        report_values(report, &option);
    }
    rp_report_end(report);
    rp_report_list(report, "actions");
    for (int i = 0; i < rp_action_count(scene); i++)
        if (rp_action(scene, i).about) rp_report_text(report, NULL, rp_action(scene, i).name);
    rp_report_text(report, NULL, RP_RESTART_ACTION);
    rp_report_end(report);
    rp_report_end(report);
}

void rp_catalogue_text(RpBytes *text) {
    for (int i = 0; i < rp_scene_count(); i++) {
        if (i) rp_bytes_add_text(text, "\n");
        add_scene(text, rp_scene_at(i));
    }
    rp_bytes_add_format(text, "\n" RP_DAILY ": " RP_DAILY_ABOUT "\n  %-8s %-11s As 2027-01-31 (default today)\n",
                        "options", "date");
}

void rp_catalogue_report(RpReport *report) {
    rp_report_list(report, NULL);
    for (int i = 0; i < rp_scene_count(); i++) report_scene(report, rp_scene_at(i));
    rp_report_end(report);
}
