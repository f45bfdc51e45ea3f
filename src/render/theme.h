/* The one palette, and the measures of the interface. A scene's mood is these, mixed, lightened and darkened. */
#pragma once

#include "render/color.h"

#define RP_INK RP_RGB(0x2b2440)       /* text on light, outlines, dark panels */
#define RP_INK_SOFT RP_RGB(0x6b6280)  /* lesser text on light */
#define RP_NIGHT RP_RGB(0x1a1630)     /* dark backdrops */
#define RP_PAPER RP_RGB(0xfff8ec)     /* light panels, text on dark */
#define RP_PAPER_DIM RP_RGB(0xe6d9c3) /* rules and wells on paper, lesser text on dark */
#define RP_SHADOW RP_RGBA(0x1c1228, 70)

#define RP_RED RP_RGB(0xe8503f)
#define RP_ORANGE RP_RGB(0xf58a33)
#define RP_YELLOW RP_RGB(0xffc93c)
#define RP_GREEN RP_RGB(0x62b955)
#define RP_TEAL RP_RGB(0x2bb3a3)
#define RP_SKY RP_RGB(0x86cdf2)
#define RP_BLUE RP_RGB(0x3f86e0)
#define RP_VIOLET RP_RGB(0x8a66d9)
#define RP_PINK RP_RGB(0xf27ba6)
#define RP_BROWN RP_RGB(0xa8703f)
#define RP_SAND RP_RGB(0xe9c28b)
#define RP_SLATE RP_RGB(0x8d94a6)
#define RP_ACCENT RP_ORANGE

/* Sizes of type. */
#define RP_TEXT_SMALL 14.0f
#define RP_TEXT_BODY 17.0f
#define RP_TEXT_HEADING 24.0f
#define RP_TEXT_TITLE 44.0f

#define RP_GAP 12.0f    /* between things */
#define RP_MARGIN 20.0f /* inside a panel */
#define RP_ROUNDING 12.0f
#define RP_BUTTON_HEIGHT 44.0f
