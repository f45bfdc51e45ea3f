#include "editor/pieces.h"

#include "editor/selection.h"
#include "editor/tools.h"
#include "formats/number.h"

#include <stdio.h>
#include <string.h>

#define GRIP_REACH 1.9f /* fingertips */
#define SEPARATORS " ;\n\r\t"

typedef struct Sort {
    const char *name;
    RpPieceForm form;
    float length; /* the usual one; of a point, its width */
    bool attaches;
} Sort;

static const Sort sorts[] = {
    {"plank", RP_PIECE_SPAN, 4, false},       {"capsule", RP_PIECE_SPAN, 4, false},
    {"conveyor", RP_PIECE_SPAN, 5, false},    {"teleporter", RP_PIECE_SPAN, 8, false},
    {"spring", RP_PIECE_SPAN, 5, true},       {"rod", RP_PIECE_SPAN, 5, true},
    {"rope", RP_PIECE_SPAN, 6, true},         {"road", RP_PIECE_MEMBER, 2.1f, false},
    {"beam", RP_PIECE_MEMBER, 3, true},       {"cable", RP_PIECE_MEMBER, 8, true},
    {"reflector", RP_PIECE_TURNED, 2, false}, {"lens", RP_PIECE_TURNED, 2.4f, false},
    {"wheel", RP_PIECE_ROUND, 0.7f, true},    {"fan", RP_PIECE_AIMED, 1.3f, false},
    {"pad", RP_PIECE_AIMED, 1.3f, false},     {"tap", RP_PIECE_AIMED, 1.3f, false},
    {"prism", RP_PIECE_AIMED, 1.3f, false},   {"thruster", RP_PIECE_AIMED, 1.3f, true},
    {"laser", RP_PIECE_AIMED, 1.3f, true},    {"circle", RP_PIECE_POINT, 0.5f, false},
    {"hinge", RP_PIECE_POINT, 0.3f, true},    {"weld", RP_PIECE_POINT, 0.3f, true},
    {"motor", RP_PIECE_POINT, 0.3f, true},    {"magnet", RP_PIECE_POINT, 1, true},
    {"attractor", RP_PIECE_POINT, 1, true},
};

static Sort traits_of(int sort) {
    for (int i = 0; i < RP_COUNT(sorts); i++)
        if (!strcmp(sorts[i].name, rp_bin_tools[sort])) return sorts[i];
    return (Sort){rp_bin_tools[sort], RP_PIECE_POINT, 1, false};
}

int rp_sort_named(const char *name, size_t length) {
    for (int i = 0; rp_bin_tools[i]; i++)
        if (!strncmp(rp_bin_tools[i], name, length) && !rp_bin_tools[i][length]) return i;
    return RP_NONE;
}

int rp_sort_tool(int sort) { return rp_tool_named(rp_bin_tools[sort], strlen(rp_bin_tools[sort])); }
RpPieceForm rp_sort_form(int sort) { return traits_of(sort).form; }
bool rp_sort_attaches(int sort) { return traits_of(sort).attaches; }

/* The bins. */

const RpBin *rp_bin_of(const RpWorld *level, int sort) {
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
        const RpBin *bin = rp_bin_of(level, piece->sort);
        bool has_length = rp_sort_form(piece->sort) >= RP_PIECE_ROUND;
        if (bin) sum += roundf(bin->cost * (bin->per_metre && has_length ? rp_distance(piece->from, piece->to) : 1));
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
        for (int end = 0; end <= (rp_sort_form(piece->sort) != RP_PIECE_POINT); end++)
            rp_bytes_add_format(text, " %s %s", rp_double_text(rp_piece_end(piece, end).x).text,
                                rp_double_text(rp_piece_end(piece, end).y).text);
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

bool rp_pieces_read(RpPieces *pieces, const char *text, RpError *error) {
    for (pieces->count = 0; *(text += strspn(text, SEPARATORS)); pieces->count++) {
        if (pieces->count == RP_MAX_PIECES) return rp_fail(error, "has more than %d pieces", RP_MAX_PIECES);
        size_t length = strcspn(text, SEPARATORS);
        RpPiece piece = {.sort = rp_sort_named(text, length)};
        if (piece.sort == RP_NONE) return rp_fail(error, "piece %d: no bin holds such a tool", pieces->count + 1);
        text += length;
        bool is_point = rp_sort_form(piece.sort) == RP_PIECE_POINT;
        if (!read_number(&text, &piece.from.x) || !read_number(&text, &piece.from.y) ||
            (!is_point && (!read_number(&text, &piece.to.x) || !read_number(&text, &piece.to.y))))
            return rp_fail(error, "piece %d: needs %d numbers", pieces->count + 1, is_point ? 2 : 4);
        if (is_point) piece.to = piece.from;
        pieces->items[pieces->count] = piece;
    }
    return true;
}

/* Where they are. */

RpPoint rp_piece_middle(const RpPiece *piece) {
    return rp_sort_form(piece->sort) >= RP_PIECE_TURNED ? rp_middle_of((RpBox){piece->from, piece->to}) : piece->from;
}

bool rp_piece_has_grip(const RpPiece *piece, int end) {
    return rp_sort_form(piece->sort) >= (end ? RP_PIECE_AIMED : RP_PIECE_TURNED);
}

float rp_piece_extent(const RpWorld *level, const RpPiece *piece, RpPoint core[2]) {
    RpPieceForm form = rp_sort_form(piece->sort);
    const RpBin *bin = rp_bin_of(level, piece->sort);
    core[0] = piece->from;
    core[1] = form >= RP_PIECE_TURNED ? piece->to : piece->from;
    if (form == RP_PIECE_ROUND) return rp_distance(piece->from, piece->to);
    if (form != RP_PIECE_POINT || !bin) return form == RP_PIECE_AIMED ? 0.7f : 0.15f;
    return rp_bin_length(bin) * (strcmp(rp_bin_tools[piece->sort], "circle") ? 0.6f : 1);
}

static float distance_to_core(const RpPoint core[2], RpPoint point) {
    RpVec span = rp_between(core[0], core[1]), offset = rp_between(core[0], point);
    float share = rp_clamp(rp_dot(offset, span) / rp_max(rp_dot(span, span), 1e-9f), 0, 1);
    return rp_length(rp_add_scaled(offset, span, -share));
}

RpPieceHit rp_pieces_pick(const RpWorld *level, const RpPieces *pieces, RpPoint point, float reach) {
    RpPieceHit grip = {RP_NONE, RP_NONE}, whole = grip;
    float nearest_grip = GRIP_REACH * reach, nearest = INFINITY;
    for (int i = 0; i < pieces->count; i++) {
        const RpPiece *piece = &pieces->items[i];
        for (int end = 0; end < 2; end++) {
            float distance = rp_distance(rp_piece_end(piece, end), point);
            /* A short one must keep somewhere to be moved by. */
            if (!rp_piece_has_grip(piece, end) || distance > nearest_grip ||
                distance > 0.4f * rp_distance(piece->from, piece->to))
                continue;
            grip = (RpPieceHit){i, end};
            nearest_grip = distance;
        }
        RpPoint core[2];
        float radius = rp_piece_extent(level, piece, core), distance = distance_to_core(core, point);
        if (distance > radius + reach || distance > nearest) continue;
        whole.piece = i;
        nearest = distance;
    }
    return grip.piece != RP_NONE ? grip : whole;
}
