/* What the player of a puzzle has placed. Each piece is one use of a tool that the level's bin holds, and has only its
 * points, so that no edit of it can reach what the level placed. */
#pragma once

#include "parts/bin/bin.h"

#define RP_MAX_PIECES 128
#define RP_MAX_PIECE_POINTS 16

typedef enum {
    RP_PIECE_POINT,  /* it has only a place */
    RP_PIECE_AIMED,  /* at its first point, toward its second */
    RP_PIECE_ROUND,  /* about its first point, out to its second */
    RP_PIECE_TURNED, /* from end to end, and always as long */
    RP_PIECE_SPAN,   /* from end to end */
    RP_PIECE_MEMBER, /* likewise, of a truss: its ends snap to the others', and move with them */
    RP_PIECE_LINE,   /* through any number of points */
    RP_PIECE_LOOP,   /* likewise, and back to the first */
} RpPieceForm;

/* Pieces are made in this order, whatever the order in which they were placed. */
typedef enum {
    RP_STANDS_ALONE,
    RP_GOES_ON_BODIES,
    RP_IS_FITTED, /* by its tool to what moves, as teeth and links are, and so may overlap that */
    RP_PIECE_RANKS
} RpPieceRank;

typedef struct RpPiece {
    int sort; /* a place in rp_bin_tools */
    int count;
    RpPoint points[RP_MAX_PIECE_POINTS];
} RpPiece;

typedef struct RpPieces {
    int count;
    RpPiece items[RP_MAX_PIECES];
} RpPieces;

/* RP_NONE if no bin can hold a tool of that name. */
int rp_sort_named(const char *name, size_t length);
int rp_sort_tool(int sort);
RpPieceForm rp_sort_form(int sort);
RpPieceRank rp_sort_rank(int sort);

/* The first of the level's bins that holds a sort, whose settings stand for all of them; or NULL. */
const RpBin *rp_bin_for(const RpWorld *level, int sort);
/* How many of a sort the bins hold, less those in `pieces`, which may be NULL. */
int rp_pieces_left(const RpWorld *level, const RpPieces *pieces, int sort);
float rp_bin_length(const RpBin *bin);
/* "Plank", or the bin's own word. */
const char *rp_bin_label(const RpWorld *level, const RpBin *bin, char buffer[32]);
double rp_pieces_cost(const RpWorld *level, const RpPieces *pieces);
/* Whether costs are sums of money, and not just counts of pieces. */
bool rp_has_prices(const RpWorld *level);

/* As "plank 1 2 3.5 2; box 4 1": each tool's name and its points. Replaces `text`. */
void rp_pieces_write(const RpPieces *pieces, RpBytes *text);
bool rp_pieces_read(RpPieces *pieces, const char *text, RpError *error);

/* Through its points; of a loop, without the side that closes it. */
float rp_piece_length(const RpPiece *piece);
/* Of the points that it lies along, which are all but an aim or a rim. */
int rp_piece_core_count(const RpPiece *piece);
RpBox rp_piece_core_box(const RpPiece *piece);
RpPoint rp_piece_middle(const RpPiece *piece);
