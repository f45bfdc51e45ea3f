/* Stand-ins for a player, and for the platform that feeds the game input and asks for frames. */
#pragma once

#include "peek.h"

#define FRAME (1.0 / 60)

/* Replaces `commands` with those of a player who flails at every control. The same seed gives the same ones. */
void flail(RpCommands *commands, const RpScene *scene, uint64_t seed);

/* Its data folder is the current one, and a screenshot is a file that holds its size. */
typedef struct Window {
    RpGame *game;
    RpDrawList *list;
    RpFrameRequests requests;
} Window;

Window open_window(void);
void close_window(Window *window);
void run_frames(Window *window, int count, double seconds);
void send(Window *window, RpInput input);
void type(Window *window, RpKey key);
void drop(Window *window, const char *path);
/* With the left button, at a place in the world. */
void mouse(Window *window, RpInputType what, RpPoint at);
const RpPlay *play_of(const Window *window);
const RpCamera *camera_of(const Window *window);
