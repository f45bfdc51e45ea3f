/* What the game needs of the machine that it runs on. The platform hands it in, and tests hand in their own. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "render/font.h"
#include "render/list.h"

typedef struct RpGame RpGame;

/* What a link to the game holds: a scene and its options, or else a file. */
typedef struct RpLink {
    RpBytes options; /* as "scene=launcher&level=3" */
    RpBytes file_name, file;
} RpLink;

typedef struct RpHost {
    const RpFont *font;
    /* Replaces the file only once the picture is whole. */
    bool (*save_png)(RpImage image, const char *path, RpError *error);
    /* The user's folder for the game's data, made if need be. It ends in a separator. False if there is none. */
    bool (*data_folder)(char *path, size_t size);
    /* In the system's file manager. May be NULL. */
    bool (*show_folder)(const char *path, RpError *error);
    /* The system's clipboard, as in RpClipboard. Both may be NULL. */
    void (*copy)(const char *text);
    bool (*paste)(RpBytes *text, RpError *error);
    /* Only in a browser, and else NULL: as rp_set_file_chooser, and to show the player a link. */
    void (*choose_file)(void);
    void (*share)(const RpLink *link);
    /* Tells why the program has failed, where nobody reads standard error. May be NULL. */
    void (*alert)(const char *message);
    /* Opens the window, of the usual size for 0 by 0, and runs the game in it until it asks to quit. */
    bool (*play)(RpGame *game, int width, int height, RpError *error);
} RpHost;

/* The whole program. Returns its exit status. */
int rp_main(int argc, char **argv, const RpHost *host);
