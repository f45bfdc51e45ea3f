#include "scenes/launcher/launcher.h"

#include "parts/target/target.h"
#include "scenes/launcher/guide.h"
#include "scenes/launcher/view.h"

typedef struct LauncherOptions {
    int32_t level;
} LauncherOptions;

static const RpProperty options[] = {[RP_LAUNCHER_LEVEL] = RP_LEVEL_OPTION(LauncherOptions, level)};

static const RpAction actions[] = {
    [RP_ACTION_FIRE - RP_COMMON_ACTIONS] = {"fire", "Space",
                                            .about = "Take aim, fire, use the power, or load the next"},
    [RP_ACTION_TUCK - RP_COMMON_ACTIONS] = {"tuck", "T", .about = "Tuck into a ball"},
    [RP_ACTION_CANCEL - RP_COMMON_ACTIONS] = {"cancel", "X", .about = "Cancel the shot"},
    [RP_ACTION_LEVELS - RP_COMMON_ACTIONS] = {"levels", "L", .about = "Choose a level"},
    [RP_ACTION_SWAP - RP_COMMON_ACTIONS] = {"swap", "E", .about = "Load another ragdoll first"},
};

static const RpStateField view_fields[] = {RP_STATE_ARRAY(RpLauncherView, menu.pack.levels),
                                           RP_STATE_ARRAY(RpLauncherView, xray.frames),
                                           RP_STATE_ARRAY(RpLauncherView, xray.poses)};

static void before_step(RpPlay *play) {
    rp_launcher_update_aim(play);
    rp_launcher_before_step(play);
}

static void report(const RpPlay *play, RpReport *out) {
    const RpLauncher *game = play->state;
    const RpSling *sling = rp_launcher_sling(play);
    rp_goal_report(play, out);
    rp_report_number(out, "level", game->level.number);
    rp_report_number(out, "world", game->level.number ? game->level.chapter + 1 : 0);
    rp_report_number(out, "place", game->level.chapter_place);
    rp_report_number(out, "score", game->score);
    rp_report_number(out, "shots_left", game->shots_left);
    rp_report_number(out, "targets_left", rp_targets_left(play->world));
    rp_report_point(out, "sling", sling->position);

    RpGuide guide = rp_launcher_guide(play);
    rp_report_list(out, "preview");
    for (int i = 0; i < guide.count; i++) rp_report_point(out, NULL, guide.dots[i]);
    rp_report_end(out);

    rp_report_object(out, "ragdoll");
    rp_report_number(out, "mass", game->doll_mass);
    rp_report_point(out, "center", game->doll_center);
    rp_report_text(out, "build", rp_build_names[game->build]);
    rp_report_end(out);

    RpStarCondition challenge = rp_launcher_goal(play).conditions[RP_STARS - 1];
    if (challenge.name) {
        rp_report_object(out, "challenge");
        rp_report_text(out, "name", challenge.name);
        rp_report_bool(out, "met", challenge.is_met);
        rp_report_end(out);
    }
    if (!rp_launcher_is_dismount(play)) return;
    rp_report_object(out, "injuries");
    for (RpLimb limb = RP_TORSO; limb < RP_LIMBS; limb++)
        rp_report_text(out, rp_bone_name(limb), rp_injury_word(rp_injury_grade(game->injuries[limb])));
    rp_report_end(out);
}

/* One good shot at each of a few levels in turn. */
static void demo(const RpPlay *play, RpCommands *commands) {
    static const struct {
        int level;
        RpVec pull; /* in parts of the sling's reach */
    } shots[] = {{1, {-0.97f, -0.25f}}, {4, {-0.985f, -0.174f}}, {2, {-0.83f, -0.32f}}, {11, {-0.934f, -0.358f}}};
    enum { GRAB = 15, RELEASE = 55, END = 300 };
    const RpSling *sling = rp_launcher_sling(play);
    int turn = (play->starts - 1) % RP_COUNT(shots);
    if (play->step >= GRAB && play->step < RELEASE) {
        float drawn = rp_min((float)(play->step - GRAB) / 25, 1) * sling->reach;
        rp_commands_add(commands, rp_command_point(rp_moved(sling->position, rp_scale(shots[turn].pull, drawn))));
    }
    if (play->step == GRAB) rp_commands_add(commands, rp_command_press(RP_ACTION_PRIMARY));
    if (play->step == RELEASE) rp_commands_add(commands, rp_command_release(RP_ACTION_PRIMARY));
    if (play->step == END)
        rp_commands_add(commands, rp_command_restart(RP_LAUNCHER_LEVEL, shots[(turn + 1) % RP_COUNT(shots)].level));
}

static bool is_playable(const RpPlay *play) { return rp_launcher_sling(play); }

static const RpProperty recorded[] = {
    {"outcome", RP_OUTCOME(RpLauncher, outcome)},
    {"turn", RP_NAMED(RpLauncher, turn, "loaded", "shot", "over")},
    {"shots_left", RP_COUNTER(RpLauncher, shots_left)},
    {"score", RP_COUNTER(RpLauncher, score)},
    {"ragdoll", RP_ONE(BODY, RpLauncher, doll)},
    {"ragdoll_mass", RP_FLOAT(RpLauncher, doll_mass), RP_RANGE("kg", 0, RP_MAX_MASS)},
    {"ragdoll_center", RP_PLACE(RpLauncher, doll_center)},
    {"shot_age", RP_COUNTER(RpLauncher, shot_age)},
    {"aftermath", RP_COUNTER(RpLauncher, aftermath)},
    {"calm", RP_COUNTER(RpLauncher, calm)},
    {"tucked", RP_COUNTER(RpLauncher, tucked)},
    {"aim", RP_NAMED(RpLauncher, aim, "none", "pressed", "pointer", "keys", "stick")},
    {"angle", RP_FLOAT(RpLauncher, angle), RP_WITHIN("rad", 1e4)},
    {"power", RP_FLOAT(RpLauncher, power), RP_RANGE(NULL, 0, 1)},
    {"build", RP_ONE(CHOICE, RpLauncher, build), .choices = rp_build_names},
    {"last_ragdoll", RP_ONE(BODY, RpLauncher, last_doll)},
    {"loaded", RP_LIST(INT, int32_t, RpLauncher, loaded), RP_RANGE(NULL, 0, 1e9)},
    {"shots", RP_COUNTER(RpLauncher, feats.shots)},
    {"powers", RP_COUNTER(RpLauncher, feats.powers)},
    {"broken", RP_COUNTER(RpLauncher, feats.broken)},
    {"felled", RP_COUNTER(RpLauncher, feats.felled)},
    {"best_shot", RP_COUNTER(RpLauncher, feats.best_shot)},
    {"sunk", RP_COUNTER(RpLauncher, feats.sunk)},
    {"blasts", RP_COUNTER(RpLauncher, feats.blasts)},
    {"teleports", RP_COUNTER(RpLauncher, feats.teleports)},
    {"glided", RP_FLOAT(RpLauncher, feats.glided), RP_RANGE("m", 0, 1e9)},
    {"swung", RP_FLOAT(RpLauncher, feats.swung), RP_RANGE(NULL, 0, 1e9)},
    RP_CHALLENGE_PROPERTIES(RpLauncher, challenge),
    {"has_met_challenge", RP_ONE(BOOL, RpLauncher, has_met_challenge)},
    {"is_darting_by_pointer", RP_ONE(BOOL, RpLauncher, is_darting_by_pointer)},
    {"injuries", RP_FLOATS(RpLauncher, injuries), RP_RANGE(NULL, 0, 1)},
};

const RpScene rp_launcher_scene = {
    .name = "launcher",
    .title = "Launcher",
    .about = "Sling five ragdolls through five worlds of towers, wind and fire",
    .accent = 0xf58a33,
    .options = {"option", sizeof(LauncherOptions), .properties = RP_PROPERTIES(options)},
    .pack = "launcher",
    .common = {[RP_ACTION_PRIMARY] = "Drag the sling; in flight, use the power",
               [RP_ACTION_SECONDARY] = "Cancel the shot; in flight, tuck",
               [RP_ACTION_LEFT] = "Pull harder",
               [RP_ACTION_RIGHT] = "Pull less",
               [RP_ACTION_UP] = "Aim higher",
               [RP_ACTION_DOWN] = "Aim lower"},
    .actions = actions,
    .action_count = RP_COUNT(actions),
    .pad_layout = &rp_launcher_pad_layout,
    .commands = (const char *const[]){[RP_RECALL_AIM] = "recall_aim", [RP_PICK_BUILD] = "pick_build", NULL},
    .state_size = sizeof(RpLauncher),
    .recorded = RP_PROPERTIES(recorded),
    .is_playable = is_playable,
    .start = rp_launcher_start,
    .apply = rp_launcher_apply,
    .before_step = before_step,
    .after_step = rp_launcher_after_step,
    .goal = rp_launcher_goal,
    .works_machines = true,
    .report = report,
    .demo = demo,
    .view_size = sizeof(RpLauncherView),
    .view_table = {view_fields, RP_COUNT(view_fields)},
    .open = rp_launcher_open,
    .intercept = rp_launcher_intercept,
    .watch = rp_launcher_watch,
    .jump = rp_launcher_jump,
    .draw = rp_launcher_draw,
    .overlay = rp_launcher_overlay,
};
