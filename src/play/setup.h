/* What a scene is started with: a seed, options, and perhaps a file. */
#pragma once

#include "base/bytes.h"
#include "base/property.h"
#include "base/task.h"

#define RP_MAX_SETUP_PATH 4096
#define RP_MAX_SETUP_VARIABLES 4096

/* For a table of options: one that can only be a file. */
#define RP_FILE(Struct, field)                                                                                         \
    RP_ONE(CHOICE, Struct, field), .choices = (const char *const[]){NULL}, .flags = RP_OR_FILE

/* Likewise: the first option of a scene that has a pack. */
#define RP_LEVEL_OPTION(Struct, field)                                                                                 \
    {                                                                                                                  \
        "level", RP_ONE(INT, Struct, field), RP_RANGE(NULL, 1, RP_MAX_LEVEL_NUMBER), .initial = 1,                     \
                                                                                     .help = "The level to play"       \
    }

typedef struct RpTape RpTape;

typedef struct RpSetup {
    uint64_t seed;
    RP_ARRAY(double) given; /* by option: NaN for one that is left at its default, as all past the end are */
    bool demo;              /* it is the picker's preview */
    char date[12];          /* of the daily challenge that it is, or empty. A restart with another option ends that */
    char file[RP_MAX_SETUP_PATH];           /* that the scene was opened on, or empty */
    char variables[RP_MAX_SETUP_VARIABLES]; /* of a world file, that are given other values: "a=1,b=2" */
    RpBytes *content; /* of that file, once read: a session keeps it, so that its past outlives the file. May be NULL */
    const RpTape *tape; /* another build's record, for the play to follow; or NULL */
    RpTask *task;       /* for its worlds; may be NULL */
} RpSetup;

typedef struct RpScene RpScene;
typedef struct RpWorld RpWorld;

/* An option as it is offered: `level` runs only to the highest number in the scene's pack. */
RpProperty rp_scene_option(const RpScene *scene, int index);

/* Seed 1, and every option at its default. It needs rp_setup_free only once an option has been given. */
static inline RpSetup rp_setup_default(void) { return (RpSetup){.seed = 1}; }
/* `to` is all zero or a setup, and keeps nothing of `from`'s. */
void rp_setup_copy(RpSetup *to, const RpSetup *from);
static inline void rp_setup_free(RpSetup *setup) { rp_array_free(&setup->given); }

/* The value must be one that the option allows. */
void rp_setup_give(RpSetup *setup, int option, double value);
static inline bool rp_setup_has(const RpSetup *setup, int option) {
    return option < setup->given.count && !isnan(setup->given.items[option]);
}
/* False if there is no room for it. */
bool rp_setup_give_variable(RpSetup *setup, const char *name, double value, RpError *error);
/* Takes "KEY=VALUE", which for a world file is a variable. The error for a wrong key or value names the nearest right
 * one. */
bool rp_setup_set(RpSetup *setup, const RpScene *scene, const char *assignment, RpError *error);
/* A new setup, opened on a file, which the scene's file option is set to. False if the path is too long. */
bool rp_setup_for_file(RpSetup *setup, const RpScene *scene, const char *path, RpError *error);
/* An option's value as rp_setup_set takes it. */
void rp_option_add_value(RpBytes *text, const RpProperty *option, double value);

/* The one way for a scene to read its file. Replaces `bytes`. One of more than `limit` bytes is refused unread. */
bool rp_setup_read(const RpSetup *setup, size_t limit, RpBytes *bytes, RpError *error);
/* The same for a world file, into a world that is empty. It must have each of the setup's variables. */
bool rp_setup_read_world(const RpSetup *setup, RpWorld *world, RpError *error);
/* The file without its folders. */
const char *rp_setup_file_name(const RpSetup *setup);
