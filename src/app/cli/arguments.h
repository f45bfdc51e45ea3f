/* What the command line asks for. */
#pragma once

#include "play/scene.h"
#include "play/sweep.h"

typedef enum { RP_CLI_PLAY, RP_CLI_RUN, RP_CLI_LIST, RP_CLI_HELP, RP_CLI_VERSION } RpCliMode;

typedef struct RpArguments {
    RpCliMode mode;
    const RpScene *scene; /* NULL for the picker */
    RpSetup setup;
    bool has_seed;
    int threads;       /* 0 suits the machine */
    int width, height; /* 0 for the usual size */
    int steps;         /* RP_NONE unless given */
    int every;         /* steps between the rows of --csv and --drops */
    bool is_replay;    /* the setup's file is one */
    bool is_daily;     /* the scene and the setup come from a date */
    bool json;
    RpSweepRange sweep;                                           /* its variable is empty unless one is asked for */
    const char *input, *csv, *drops, *save, *screenshot, *record; /* NULL, or one of `argv` */
} RpArguments;

bool rp_arguments_parse(RpArguments *arguments, int argc, char **argv, RpError *error);
