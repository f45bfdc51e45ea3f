#include "app/cli/catalogue.h"
#include "app/cli/output.h"
#include "app/cli/run.h"
#include "app/game.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { STATUS_DONE, STATUS_BAD_FILE, STATUS_BAD_COMMAND };

static const char usage[] = //
    "Rumpus, a physics sandbox game.\n"
    "\n"
    "Usage:\n"
    "  rumpus                     open the window on the scene picker\n"
    "  rumpus SCENE|FILE          open it on a scene, a world file or a replay\n"
    "  rumpus list [--json]       list the scenes, with their options and actions\n"
    "  rumpus run SCENE|FILE      play with no window, as fast as possible\n"
    "\n"
    "Options:\n"
    "  --seed N                   where all chance comes from (run: default 1)\n"
    "  --set KEY=VALUE            an option of the scene, or a world file's variable; may be repeated\n"
    "  --threads N                workers, the main thread included; never changes a result\n"
    "  --size WxH                 of the window or the screenshot\n"
    "  --record FILE              save what is played as a replay\n"
    "  --help, --version\n"
    "\n"
    "Options of run:\n"
    "  --steps N                  steps of 1/60 s (default 600, or a replay's length)\n"
    "  --input FILE               play scripted controls\n"
    "  --json                     print a report of the final state\n"
    "  --csv FILE                 write the motion of every named body; - is standard output\n"
    "  --drops FILE               write the place and velocity of every drop of liquid\n"
    "  --every N                  write those two only at every Nth step\n"
    "  --save FILE                write the final world; - is standard output\n"
    "  --screenshot FILE.png      write the final frame\n"
    "  --sweep NAME=FROM:TO:STEP  run a world file for each value of a variable, and print its watches as CSV\n"
    "\n"
    "Examples:\n"
    "  rumpus launcher --set level=3\n"
    "  rumpus daily --set date=2027-01-31\n"
    "  rumpus run pendulum.json --steps 1200 --csv pendulum.csv\n"
    "\n"
    "Exit status: 0 done, 1 a file is wrong or cannot be read or written, 2 the command line is wrong.\n";

static bool tell(const RpArguments *arguments, RpError *error) {
    RpReport answer = {0};
    if (arguments->mode == RP_CLI_HELP)
        rp_bytes_add_text(&answer.text, usage);
    else if (arguments->mode == RP_CLI_VERSION)
        rp_bytes_add_text(&answer.text, "rumpus " RUMPUS_VERSION "\n");
    else if (arguments->json)
        rp_catalogue_report(&answer);
    else
        rp_catalogue_text(&answer.text);
    bool printed = rp_print(&answer.text, error);
    rp_array_free(&answer.text);
    return printed;
}

static bool play(RpArguments *arguments, const RpHost *host, RpError *error) {
    if (!arguments->has_seed) arguments->setup.seed = (uint64_t)time(NULL);
    if (!rp_can_write(arguments->record, error)) return false;
    RpGame *game = rp_game_create(host, arguments->threads, arguments->setup.seed);
    rp_game_record(game, arguments->record);
    if (arguments->width) rp_game_start_windowed(game);
    bool played = (!arguments->scene || rp_game_open(game, arguments->scene, &arguments->setup, error)) &&
                  host->play(game, arguments->width, arguments->height, error) && rp_game_save_record(game, error);
    rp_game_destroy(game);
    return played;
}

int rp_main(int argc, char **argv, const RpHost *host) {
    RpArguments arguments;
    RpError error;
    if (!rp_arguments_parse(&arguments, argc, argv, &error)) {
        fprintf(stderr, "rumpus: %s\nSee \"rumpus --help\".\n", error.message);
        if (host->alert) host->alert(error.message);
        rp_setup_free(&arguments.setup);
        return STATUS_BAD_COMMAND;
    }
    bool done = arguments.mode == RP_CLI_PLAY  ? play(&arguments, host, &error)
                : arguments.mode == RP_CLI_RUN ? rp_run(&arguments, host, &error)
                                               : tell(&arguments, &error);
    if (!done) fprintf(stderr, "%s\n", error.message);
    if (!done && host->alert) host->alert(error.message);
    rp_setup_free(&arguments.setup);
    /* Only the file can tell that a variable is wrong. */
    bool names_a_flag = !done && (!strncmp(error.message, "--set: ", 7) || !strncmp(error.message, "--sweep: ", 9));
    return done ? STATUS_DONE : names_a_flag ? STATUS_BAD_COMMAND : STATUS_BAD_FILE;
}
