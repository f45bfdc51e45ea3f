/* What a scene can be asked for at its start, and what it was. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "formats/image.h"

#include <stdint.h>

#define RP_MAX_OPTIONS 16 /* the checksums in released replays cover just so many values */
#define RP_MAX_SETUP_PATH 4096

typedef enum {
    RP_OPTION_INTEGER, /* from `low` to `high` */
    RP_OPTION_NUMBER,  /* likewise */
    RP_OPTION_SWITCH,  /* true is 1, false 0 */
    RP_OPTION_CHOICE,  /* an index into `choices` */
    RP_OPTION_FILE, /* a path, kept in the setup's `file`; or one of `choices`, if any, and then a path is their count
                     */
} RpOptionType;

typedef struct RpOption {
    const char *name;
    const char *about;
    RpOptionType type;
    /* A switch for a rule that came later than some replays, which play with it off. Only replays see it. */
    bool is_later;
    double initial;
    double low, high;
    const char *const *choices; /* ends with NULL */
} RpOption;

typedef struct RpSetup {
    uint64_t seed;
    double values[RP_MAX_OPTIONS]; /* in the order of the scene's options */
    uint32_t given;                /* a bit for each that was asked for, and is not just the default */
    bool demo;                     /* it is the picker's preview */
    char file[RP_MAX_SETUP_PATH];  /* that the scene was opened on, or empty */
    RpBytes *content; /* of that file, once read: a session keeps it, so that its past outlives the file. May be NULL */
    RpPngDecoder *decode_png; /* the host's, or NULL */
} RpSetup;

typedef struct RpScene RpScene;
typedef struct RpWorld RpWorld;

/* Seed 1, and every option at its default. */
RpSetup rp_setup_default(const RpScene *scene);
/* The same, opened on a file: the scene's file option, if it has one, is set to it. False if the path is too long. */
bool rp_setup_for_file(RpSetup *setup, const RpScene *scene, const char *path, RpError *error);
/* Takes "KEY=VALUE". The error for a wrong key or value names the nearest right one. */
bool rp_setup_set(RpSetup *setup, const RpScene *scene, const char *assignment, RpError *error);
bool rp_option_allows(const RpOption *option, double value);
/* A value as `rp_setup_set` takes it. */
void rp_option_add_value(RpBytes *text, const RpOption *option, double value);
/* The one way for a scene to read its file. Replaces `bytes`. One of more than `limit` bytes is refused unread. */
bool rp_setup_read(const RpSetup *setup, size_t limit, RpBytes *bytes, RpError *error);
/* The same for a world file, into a world that is empty. */
bool rp_setup_read_world(const RpSetup *setup, RpWorld *world, RpError *error);
/* The file without its folders. */
const char *rp_setup_file_name(const RpSetup *setup);
