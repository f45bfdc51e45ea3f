#include "editor/pieces.h"

#include "editor/selection.h"
#include "editor/tools.h"
#include "formats/number.h"

#include <stdio.h>
#include <string.h>

#define SEPARATORS " ;\n\r\t"

typedef struct Sort {
    const char *name;
    RpPieceForm form;
    float length; /* the usual one; of a point, its width */
    RpPieceRank rank;
} Sort;

/* Any other is a point that stands alone. */
static const Sort sorts[] = {
    {"plank", RP_PIECE_SPAN, 4, RP_STANDS_ALONE},
    {"capsule", RP_PIECE_SPAN, 4, RP_STANDS_ALONE},
    {"conveyor", RP_PIECE_SPAN, 5, RP_STANDS_ALONE},
    {"teleporter", RP_PIECE_SPAN, 8, RP_STANDS_ALONE},
    {"bridge", RP_PIECE_SPAN, 6, RP_STANDS_ALONE},
    {"spring", RP_PIECE_SPAN, 5, RP_GOES_ON_BODIES},
    {"rod", RP_PIECE_SPAN, 5, RP_GOES_ON_BODIES},
    {"rope", RP_PIECE_SPAN, 6, RP_GOES_ON_BODIES},
    {"slider", RP_PIECE_SPAN, 4, RP_GOES_ON_BODIES},
    {"pulley", RP_PIECE_SPAN, 8, RP_GOES_ON_BODIES},
    {"gear", RP_PIECE_SPAN, 6, RP_IS_FITTED},
    {"rack", RP_PIECE_SPAN, 5, RP_IS_FITTED},
    {"road", RP_PIECE_MEMBER, 2.1f, RP_STANDS_ALONE},
    {"beam", RP_PIECE_MEMBER, 3, RP_GOES_ON_BODIES},
    {"cable", RP_PIECE_MEMBER, 8, RP_GOES_ON_BODIES},
    {"ground", RP_PIECE_LINE, 8, RP_STANDS_ALONE},
    {"terrain", RP_PIECE_LINE, 8, RP_STANDS_ALONE},
    {"brush", RP_PIECE_LINE, 6, RP_STANDS_ALONE},
    {"loose_rope", RP_PIECE_LINE, 6, RP_IS_FITTED},
    {"chain", RP_PIECE_LINE, 8, RP_IS_FITTED},
    {"polygon", RP_PIECE_LOOP, 8, RP_STANDS_ALONE},
    {"freehand", RP_PIECE_LOOP, 8, RP_STANDS_ALONE},
    {"reflector", RP_PIECE_TURNED, 2, RP_STANDS_ALONE},
    {"lens", RP_PIECE_TURNED, 2.4f, RP_STANDS_ALONE},
    {"wheel", RP_PIECE_ROUND, 0.7f, RP_GOES_ON_BODIES},
    {"cog", RP_PIECE_ROUND, 1.2f, RP_IS_FITTED},
    {"fan", RP_PIECE_AIMED, 1.3f, RP_STANDS_ALONE},
    {"pad", RP_PIECE_AIMED, 1.3f, RP_STANDS_ALONE},
    {"tap", RP_PIECE_AIMED, 1.3f, RP_STANDS_ALONE},
    {"prism", RP_PIECE_AIMED, 1.3f, RP_STANDS_ALONE},
    {"spawner", RP_PIECE_AIMED, 1.3f, RP_STANDS_ALONE},
    {"thruster", RP_PIECE_AIMED, 1.3f, RP_GOES_ON_BODIES},
    {"laser", RP_PIECE_AIMED, 1.3f, RP_GOES_ON_BODIES},
    {"circle", RP_PIECE_POINT, 0.5f, RP_STANDS_ALONE},
    {"pour", RP_PIECE_POINT, 0.6f, RP_GOES_ON_BODIES},
    {"fill", RP_PIECE_POINT, 1, RP_GOES_ON_BODIES},
    {"hinge", RP_PIECE_POINT, 0.3f, RP_GOES_ON_BODIES},
    {"weld", RP_PIECE_POINT, 0.3f, RP_GOES_ON_BODIES},
    {"motor", RP_PIECE_POINT, 0.3f, RP_GOES_ON_BODIES},
    {"magnet", RP_PIECE_POINT, 1, RP_GOES_ON_BODIES},
    {"attractor", RP_PIECE_POINT, 1, RP_GOES_ON_BODIES},
    {"balloon", RP_PIECE_POINT, 1, RP_GOES_ON_BODIES},
    {"tread", RP_PIECE_POINT, 1, RP_IS_FITTED},
};

static Sort traits_of(int sort) {
    for (int i = 0; i < RP_COUNT(sorts); i++)
        if (!strcmp(sorts[i].name, rp_bin_tools[sort])) return sorts[i];
    return (Sort){rp_bin_tools[sort], RP_PIECE_POINT, 1, RP_STANDS_ALONE};
}

int rp_sort_named(const char *name, size_t length) {
    for (int i = 0; rp_bin_tools[i]; i++)
        if (!strncmp(rp_bin_tools[i], name, length) && !rp_bin_tools[i][length]) return i;
    return RP_NONE;
}

int rp_sort_tool(int sort) { return rp_tool_named(rp_bin_tools[sort], strlen(rp_bin_tools[sort])); }
RpPieceForm rp_sort_form(int sort) { return traits_of(sort).form; }
RpPieceRank rp_sort_rank(int sort) { return traits_of(sort).rank; }

/* The bins. */

const RpBin *rp_bin_for(const RpWorld *level, int sort) {
    const RpBin *bin;
    for (int i = 0; (bin = rp_part(level, RP_PART_BIN, i)) && bin->tool != sort;) i++;
    return bin;
}

int rp_pieces_left(const RpWorld *level, const RpPieces *pieces, int sort) {
    int left = 0;
    const RpBin *bin;
    for (int i = 0; (bin = rp_part(level, RP_PART_BIN, i)); i++) left += bin->tool == sort ? bin->count : 0;
    for (int i = 0; pieces && i < pieces->count; i++) left -= pieces->items[i].sort == sort;
    return left;
}

float rp_bin_length(const RpBin *bin) {
    Sort sort = traits_of(bin->tool);
    return bin->length > 0 && sort.form != RP_PIECE_AIMED ? rp_max(bin->length, 0.1f) : sort.length;
}

const char *rp_bin_label(const RpWorld *level, const RpBin *bin, char buffer[32]) {
    if (bin->label.entry) return rp_world_text(level, bin->label);
    snprintf(buffer, 32, "%s", rp_tool(rp_sort_tool(bin->tool)).label);
    if (*buffer >= 'a') *buffer += 'A' - 'a';
    return buffer;
}

double rp_pieces_cost(const RpWorld *level, const RpPieces *pieces) {
    double sum = 0;
    for (const RpPiece *piece = pieces->items; piece < pieces->items + pieces->count; piece++) {
        const RpBin *bin = rp_bin_for(level, piece->sort);
        bool has_length = rp_sort_form(piece->sort) >= RP_PIECE_ROUND;
        if (bin) sum += roundf(bin->cost * (bin->per_metre && has_length ? rp_piece_length(piece) : 1));
    }
    return sum;
}

bool rp_has_prices(const RpWorld *level) {
    const RpBin *bin;
    for (int i = 0; (bin = rp_part(level, RP_PART_BIN, i)); i++)
        if (bin->cost != 1 || bin->per_metre) return true;
    return false;
}

/* As text. */

void rp_pieces_write(const RpPieces *pieces, RpBytes *text) {
    rp_bytes_cut(text, 0);
    for (const RpPiece *piece = pieces->items; piece < pieces->items + pieces->count; piece++) {
        rp_bytes_add_format(text, "%s%s", piece > pieces->items ? "; " : "", rp_bin_tools[piece->sort]);
        for (const RpPoint *point = piece->points; point < piece->points + piece->count; point++)
            rp_bytes_add_format(text, " %s %s", rp_double_text(point->x).text, rp_double_text(point->y).text);
    }
}

static bool read_number(const char **text, double *number) {
    char word[40];
    *text += strspn(*text, " ");
    int length = (int)strcspn(*text, SEPARATORS);
    snprintf(word, sizeof word, "%.*s", length, *text);
    *text += length;
    return length < (int)sizeof word && rp_number_parse(word, number) && fabs(*number) <= RP_EDIT_RANGE;
}

static bool read_points(RpPiece *piece, const char **text, RpError *error) {
    RpPieceForm form = rp_sort_form(piece->sort);
    int least = form == RP_PIECE_POINT ? 1 : form == RP_PIECE_LOOP ? 3 : 2;
    int most = form >= RP_PIECE_LINE ? RP_MAX_PIECE_POINTS : least;
    for (piece->count = 0; piece->count < most; piece->count++) {
        RpPoint *point = &piece->points[piece->count];
        if (piece->count >= least && !strspn(*text + strspn(*text, " "), "+-.0123456789")) break;
        if (read_number(text, &point->x) && read_number(text, &point->y)) continue;
        return least == most ? rp_fail(error, "needs %d numbers", 2 * least)
                             : rp_fail(error, "needs %d to %d pairs of numbers", least, most);
    }
    return true;
}

bool rp_pieces_read(RpPieces *pieces, const char *text, RpError *error) {
    for (pieces->count = 0; *(text += strspn(text, SEPARATORS)); pieces->count++) {
        if (pieces->count == RP_MAX_PIECES) return rp_fail(error, "has more than %d pieces", RP_MAX_PIECES);
        size_t length = strcspn(text, SEPARATORS);
        RpPiece *piece = &pieces->items[pieces->count];
        piece->sort = rp_sort_named(text, length);
        if (piece->sort == RP_NONE) return rp_fail(error, "piece %d: no bin holds such a tool", pieces->count + 1);
        text += length;
        if (!read_points(piece, &text, error)) return rp_fail_within(error, "piece %d: ", pieces->count + 1);
    }
    return true;
}

/* Where they are. */

float rp_piece_length(const RpPiece *piece) {
    float length = 0;
    for (int i = 1; i < piece->count; i++) length += rp_distance(piece->points[i - 1], piece->points[i]);
    return length;
}

int rp_piece_core_count(const RpPiece *piece) {
    return rp_sort_form(piece->sort) >= RP_PIECE_TURNED ? piece->count : 1;
}

RpBox rp_piece_core_box(const RpPiece *piece) {
    RpBox box = rp_box_around(piece->points[0], 0);
    for (int i = rp_piece_core_count(piece); --i;) box = rp_box_union(box, rp_box_around(piece->points[i], 0));
    return box;
}

RpPoint rp_piece_middle(const RpPiece *piece) { return rp_middle_of(rp_piece_core_box(piece)); }
