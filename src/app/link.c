#include "app/link.h"

#include "play/experiment.h"
#include "play/goal.h"
#include "scenes/workshop/workshop.h"

static void add_options(const RpPlay *play, RpBytes *text) {
    if (play->setup.date[0]) {
        rp_bytes_add_format(text, "scene=" RP_DAILY "&date=%s", play->setup.date);
        return;
    }
    rp_bytes_add_format(text, "scene=%s", play->scene->name);
    for (int i = 0; i < play->scene->options.properties.count; i++) {
        const RpProperty *option = &play->scene->options.properties.items[i];
        if (!rp_setup_has(&play->setup, i)) continue;
        rp_bytes_add_format(text, "&%s=", option->name);
        rp_option_add_value(text, option, rp_play_option(play, i));
    }
}

bool rp_link_make(const RpSession *session, RpLink *link, RpError *error) {
    const RpPlay *play = &session->play;
    bool is_built = play->scene == &rp_workshop_scene;
    if (!is_built && !play->setup.file[0]) {
        add_options(play, &link->options);
        return true;
    }
    rp_bytes_add_text(&link->file_name, is_built ? "World.json" : rp_setup_file_name(&play->setup));
    if (is_built) return rp_workshop_hand_out(&session->view, play, &link->file, error);
    if (rp_runs_experiments(play->scene) && rp_is_lesson(play->world))
        return rp_experiment_write(&session->view, play, &link->file, error);
    rp_bytes_add(&link->file, session->content.items, (size_t)session->content.count);
    return true;
}

void rp_link_free(RpLink *link) {
    rp_array_free(&link->options);
    rp_array_free(&link->file_name);
    rp_array_free(&link->file);
}
