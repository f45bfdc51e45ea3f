#include "formats/map_file.h"

#include "formats/text.h"

#include <string.h>

#define BLANKS " \t"

/* What a first look through the text finds. */
typedef struct MapExtent {
    const char *first; /* line that is not blank */
    int columns, rows;
    int start_lines[2];
} MapExtent;

/* 0 if it stands for none. */
static char tile_for(char letter) {
    if (letter == 'W' || letter == 'w' || letter == '#') return RP_TILE_WALL;
    if (letter == ' ' || letter == '.') return RP_TILE_FLOOR;
    return (char)(strchr("+-12345%/\\", letter) ? letter : 0);
}

static const char *next_line(const char *line) {
    const char *end = line + strcspn(line, "\n");
    return end + (*end == '\n');
}

/* Without trailing blanks, which some editors keep and some do not. */
static int length_of(const char *line) {
    int length = (int)strcspn(line, "\n");
    while (length && strchr(BLANKS, line[length - 1])) length--;
    return length;
}

static bool refuse_letter(const char *at, RpError *error) {
    const char *legend = "a map has W or # for wall, space or . for floor, + and - for starts, 1 to 5 for upgrades, "
                         "% for a wall that breaks, and / or \\ for a mirror";
    if (*at == '\t') return rp_fail(error, "a tab has no one width; %s", legend);
    char letter[8] = {0};
    memcpy(letter, at, (size_t)rp_max_int(rp_text_character_size(at), 1));
    return rp_fail(error, "unknown character \"%s\"; %s", rp_text_excerpt(letter).text, legend);
}

static bool check_letter(MapExtent *extent, const char *at, int line, RpError *error) {
    if (!tile_for(*at)) return refuse_letter(at, error);
    if (*at != RP_TILE_START_1 && *at != RP_TILE_START_2) return true;
    int *earlier = &extent->start_lines[*at == RP_TILE_START_2];
    if (*earlier) return rp_fail(error, "a second start \"%c\"; the first is on line %d", *at, *earlier);
    *earlier = line;
    return true;
}

static bool measure_map(MapExtent *extent, const char *text, RpError *error) {
    int number = 1, first_number = 0;
    for (const char *line = text; *line; line = next_line(line), number++) {
        int length = length_of(line);
        if (!length) continue;
        if (!extent->first) extent->first = line, first_number = number;
        for (int i = 0; i < length; i++)
            if (!check_letter(extent, line + i, number, error))
                return rp_fail_within(error, "line %d, column %d: ", number, i + 1);
        extent->columns = rp_max_int(extent->columns, length);
        extent->rows = number - first_number + 1;
        if (rp_max_int(extent->columns, extent->rows) > RP_MAX_MAP_SIDE + 2)
            return rp_fail(error, "line %d: the map is too large; the limit is %d by %d tiles inside its border",
                           number, RP_MAX_MAP_SIDE, RP_MAX_MAP_SIDE);
    }
    if (!extent->first) return rp_fail(error, "line 1: the map is empty, so it has no start");
    if (extent->start_lines[0] || extent->start_lines[1]) return true;
    return rp_fail(error, "no start on lines %d to %d: put a + on a floor tile", first_number,
                   first_number + extent->rows - 1);
}

static void fill(RpMap *map, const MapExtent *extent, int border) {
    rp_map_reset(map, extent->columns + 2 * border, extent->rows + 2 * border);
    const char *line = extent->first;
    for (int row = 0; row < extent->rows; row++, line = next_line(line)) {
        char *tiles = map->tiles.items + (row + border) * map->columns + border;
        memset(tiles, RP_TILE_FLOOR, (size_t)extent->columns);
        for (int i = 0, length = length_of(line); i < length; i++) tiles[i] = tile_for(line[i]);
    }
}

static bool has_open_side(const RpMap *map) {
    for (int tile = 0; tile < map->tiles.count; tile++)
        if (rp_map_is_open(map, tile) && !rp_map_is_inner(map, tile)) return true;
    return false;
}

bool rp_map_read(RpMap *map, const char *name, RpBytes *text, RpError *error) {
    MapExtent extent = {0};
    if (!rp_text_decode(text, error) || !measure_map(&extent, text->items, error))
        return rp_fail_within(error, "%s: ", name);
    RpMap read = {0};
    fill(&read, &extent, 0);
    if (has_open_side(&read)) fill(&read, &extent, 1);
    if (rp_max_int(read.columns, read.rows) > RP_MAX_MAP_SIDE + 2) {
        rp_array_free(&read.tiles);
        return rp_fail(error, "%s: the map is too large; the limit is %d by %d tiles inside its border", name,
                       RP_MAX_MAP_SIDE, RP_MAX_MAP_SIDE);
    }
    rp_array_free(&map->tiles);
    *map = read;
    return true;
}

void rp_map_write(const RpMap *map, RpBytes *text) {
    rp_bytes_cut(text, 0);
    for (int row = 0; row < map->rows; row++) {
        rp_bytes_add(text, map->tiles.items + row * map->columns, (size_t)map->columns);
        rp_bytes_add_text(text, "\n");
    }
}
