/* What the player of a puzzle has placed. Each piece is one use of a tool that the level's bin holds, and has only its
 * two points, so that no edit of it can reach what the level placed. */
#pragma once

#include "parts/bin/bin.h"

#define RP_MAX_PIECES 128

typedef enum {
    RP_PIECE_POINT,  /* it has only a place */
    RP_PIECE_AIMED,  /* at `from`, toward `to` */
    RP_PIECE_ROUND,  /* about `from`, out to `to` */
    RP_PIECE_TURNED, /* from end to end, and always as long */
    RP_PIECE_SPAN,   /* from end to end */
    RP_PIECE_MEMBER, /* likewise, of a truss: its ends snap to the others', and move with them */
} RpPieceForm;

typedef struct RpPiece {
    int sort; /* a place in rp_bin_tools */
    RpPoint from, to;
} RpPiece;

typedef struct RpPieces {
    int count;
    RpPiece items[RP_MAX_PIECES];
} RpPieces;

/* RP_NONE if no bin can hold a tool of that name. */
int rp_sort_named(const char *name, size_t length);
int rp_sort_tool(int sort);
RpPieceForm rp_sort_form(int sort);
/* Whether it goes on another body, and so is made after those. */
bool rp_sort_attaches(int sort);

/* The first of the level's bins that holds a sort, whose settings stand for all of them; or NULL. */
const RpBin *rp_bin_of(const RpWorld *level, int sort);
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

RpPoint rp_piece_middle(const RpPiece *piece);
/* Whether its end 0 or 1 can be dragged. */
bool rp_piece_has_grip(const RpPiece *piece, int end);
static inline RpPoint rp_piece_end(const RpPiece *piece, int end) { return end ? piece->to : piece->from; }
/* It lies within this of the line between the two points, which may be the same. */
float rp_piece_extent(const RpWorld *level, const RpPiece *piece, RpPoint core[2]);

typedef struct RpPieceHit {
    int piece, end; /* RP_NONE for no piece, and for the whole of one */
} RpPieceHit;

/* Grips come first. `reach` is a fingertip. */
RpPieceHit rp_pieces_pick(const RpWorld *level, const RpPieces *pieces, RpPoint point, float reach);
