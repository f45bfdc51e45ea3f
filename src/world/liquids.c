#include "world/liquids.h"

#include "base/memory.h"

#define CLEARANCE 0.75f /* drops, along each axis: a new one goes no nearer to an old one */

enum {
    MOST_PLACES = 16 * RP_MAX_DROPS, /* that one pouring looks at */
    HOLLOW_SIDE = 1024,              /* drops: what reaches beyond a square of this side is no hollow */
};

const char *const rp_liquid_type_names[] = {"water", "oil", "honey", "sand", NULL};

static const RpLiquidType types[RP_LIQUID_TYPES] = {
    /* density, viscosity, repose, type, colour */
    [RP_LIQUID_WATER] = {{42, 0, 0, RP_LIQUID_WATER, 0x2f9be8d0}, .douses = true},
    [RP_LIQUID_OIL] = {{32, 0, 0, RP_LIQUID_OIL, 0x4a3a46f4}, .burns = true},
    [RP_LIQUID_HONEY] = {{58, 1, 0, RP_LIQUID_HONEY, 0xf5a51ce8}, .burns = false},
    [RP_LIQUID_SAND] = {{66, 0, 0.6f, RP_LIQUID_SAND, 0xe3c383ff}, .douses = true},
};

const RpLiquidType *rp_liquid_type(RpLiquidTypeId id) { return &types[id < RP_LIQUID_TYPES ? id : RP_LIQUID_WATER]; }

int rp_liquid_kind_index(RpWorld *world, RpLiquidKind kind, RpError *error) {
    const RpLiquidKind *usual = &rp_liquid_type((RpLiquidTypeId)kind.type)->usual;
    if (isnan(kind.density)) kind.density = usual->density;
    if (isnan(kind.viscosity)) kind.viscosity = usual->viscosity;
    if (isnan(kind.repose)) kind.repose = usual->repose;
    if (!kind.color) kind.color = usual->color;
    int index = rp_liquid_find_kind(world->liquid, kind);
    if (index == RP_NONE) rp_fail(error, "makes more than a world's limit of %d kinds of liquid", RP_MAX_LIQUID_KINDS);
    return index;
}

bool rp_add_drop(RpWorld *world, int kind, RpPoint position, RpVec velocity, RpError *error) {
    /* From where it starts, so that it takes none of the world's random numbers. */
    uint64_t shade = rp_hash_bytes((uint64_t)world->steps, &position, sizeof position);
    RpDrop drop = {.position = position, .velocity = velocity, .kind = (uint8_t)kind, .shade = (uint8_t)shade};
    return rp_liquid_add(world->liquid, drop) ||
           rp_fail(error, "makes more than a world's limit of %d drops", RP_MAX_DROPS);
}

/* Places for drops, in rows. */
typedef struct Lattice {
    RpPoint corner;
    double across, up; /* between places */
    int columns, rows;
    uint8_t *marks;
} Lattice;

enum { TAKEN = 1, REACHED = 2 };

static RpPoint place_of(const Lattice *lattice, int column, int row) {
    return (RpPoint){lattice->corner.x + (column + 0.5) * lattice->across,
                     lattice->corner.y + (row + 0.5) * lattice->up};
}

static void mark_taken(Lattice *lattice, const RpLiquid *liquid, RpBox box) {
    lattice->marks = rp_allocate((size_t)lattice->columns * (size_t)lattice->rows + 1, 1);
    for (RpDropWalk walk = rp_drops_in(liquid, box); rp_next_drop(&walk);) {
        double x = (walk.drop->position.x - lattice->corner.x) / lattice->across - 0.5;
        double y = (walk.drop->position.y - lattice->corner.y) / lattice->up - 0.5;
        for (int row = (int)fmax(ceil(y - CLEARANCE), 0); row <= y + CLEARANCE && row < lattice->rows; row++)
            for (int column = (int)fmax(ceil(x - CLEARANCE), 0); column <= x + CLEARANCE && column < lattice->columns;
                 column++)
                lattice->marks[row * lattice->columns + column] = TAKEN;
    }
}

static bool is_in_a_shape(const RpWorld *world, RpPoint point, RpBodyId but) {
    return rp_query_point(world->physics, point, 0, (RpQueryFilter){.layers = RP_LIQUID_LAYER, .ignore = but})
        .body.serial;
}

static bool pour_row(RpWorld *world, const RpPouring *pouring, const Lattice *lattice, int row, double share,
                     RpError *error) {
    const RpBody *source = rp_body(world->physics, pouring->source);
    for (int column = 0; column < lattice->columns; column++) {
        if (floor((column + 1) * share + 0.5) == floor(column * share + 0.5)) continue;
        RpPoint point = place_of(lattice, column, row);
        point.y -= (1 - share) * lattice->up / 2;
        if (lattice->marks[row * lattice->columns + column] ||
            (pouring->includes && !pouring->includes(pouring->context, point)) ||
            is_in_a_shape(world, point, pouring->source))
            continue;
        if (!rp_add_drop(world, pouring->kind, point, source ? rp_body_velocity_at(source, point) : (RpVec){0, 0},
                         error))
            return false;
    }
    return true;
}

/* The rows are stretched to the box's width, and the top one is thinned, so that the drops have just its area. */
bool rp_pour(RpWorld *world, RpPouring pouring, RpError *error) {
    double size = world->liquid->drop_size, width = pouring.box.high.x - pouring.box.low.x;
    double columns = fmax(round(width / size), 1), across = width / columns, up = size * size / across;
    double rows = (pouring.box.high.y - pouring.box.low.y) / up;
    /* A float's rounding of the size would otherwise show in every drop's place. */
    if (fabs(rows - round(rows)) < 1e-6 * rows) up *= rows / round(rows), rows = round(rows);
    if (!(columns * ceil(rows) <= MOST_PLACES))
        return rp_fail(error, "has room for far more than a world's limit of %d drops", RP_MAX_DROPS);
    Lattice lattice = {pouring.box.low, across, up, (int)columns, (int)ceil(rows), NULL};
    mark_taken(&lattice, world->liquid, pouring.box);
    bool poured = true;
    for (int row = 0; row < lattice.rows && poured; row++)
        poured = pour_row(world, &pouring, &lattice, row, fmin(rows - row, 1), error);
    free(lattice.marks);
    return poured;
}

/* Floods a lattice, always at the lowest place that it has reached. */
typedef struct Flood {
    const RpWorld *world;
    Lattice lattice;
    RpInts shore[HOLLOW_SIDE]; /* by row: the columns that are reached and not yet flooded */
    RpInts flooded;
} Flood;

static bool can_pass(const Flood *flood, int column, int row, int to_column, int to_row) {
    RpPoint from = place_of(&flood->lattice, column, row), to = place_of(&flood->lattice, to_column, to_row);
    return !rp_query_ray(flood->world->physics, from, rp_between(from, to), 0,
                         (RpQueryFilter){.layers = RP_LIQUID_LAYER})
                .body.serial;
}

static void reach(Flood *flood, int column, int row) {
    flood->lattice.marks[row * HOLLOW_SIDE + column] |= REACHED;
    rp_array_push(&flood->shore[row], column);
}

/* Returns how many of the flooded places would hold. The last row is the highest that it may fill. */
static int flood_from(Flood *flood, int column, int row) {
    int held = 0, level = row;
    for (reach(flood, column, row); row < HOLLOW_SIDE;) {
        if (!flood->shore[row].count) {
            if (++row > level) level = row, held = flood->flooded.count;
            continue;
        }
        column = flood->shore[row].items[--flood->shore[row].count];
        if (row == 0 || column == 0 || column == HOLLOW_SIDE - 1 || flood->flooded.count > 2 * RP_MAX_DROPS) break;
        rp_array_push(&flood->flooded, row * HOLLOW_SIDE + column);
        const int steps[4][2] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};
        for (int i = 0; i < 4; i++) {
            int x = column + steps[i][0], y = row + steps[i][1];
            if (y < HOLLOW_SIDE && !(flood->lattice.marks[y * HOLLOW_SIDE + x] & REACHED) &&
                can_pass(flood, column, row, x, y))
                reach(flood, x, y);
        }
        row -= flood->shore[row - 1].count > 0;
    }
    return held;
}

/* Where a drop from the top middle would come to lie, rolling down any slope. */
static void find_bottom(const Flood *flood, int *column, int *row) {
    for (int way = 0; *row > 0 && *column > 0 && *column < HOLLOW_SIDE - 1;) {
        if (can_pass(flood, *column, *row, *column, *row - 1)) {
            --*row;
            continue;
        }
        for (way = -1; way <= 1; way += 2)
            if (can_pass(flood, *column, *row, *column + way, *row) &&
                can_pass(flood, *column + way, *row, *column + way, *row - 1))
                break;
        if (way > 1) return;
        *column += way;
    }
}

bool rp_fill_hollow(RpWorld *world, int kind, RpPoint point, RpError *error) {
    if (is_in_a_shape(world, point, (RpBodyId){0})) return rp_fail(error, "is inside a shape");
    double size = world->liquid->drop_size;
    int column = HOLLOW_SIDE / 2, row = HOLLOW_SIDE - 1;
    RpPoint corner = {point.x - (column + 0.5) * size, point.y - (row + 0.5) * size};
    Flood *flood = rp_allocate(1, sizeof *flood);
    flood->world = world, flood->lattice = (Lattice){corner, size, size, HOLLOW_SIDE, HOLLOW_SIDE, NULL};
    mark_taken(&flood->lattice, world->liquid,
               (RpBox){corner, {corner.x + HOLLOW_SIDE * size, corner.y + HOLLOW_SIDE * size}});
    find_bottom(flood, &column, &row);
    int held = flood_from(flood, column, row), wanted = 0;
    for (int i = 0; i < held; i++) wanted += !(flood->lattice.marks[flood->flooded.items[i]] & TAKEN);
    bool filled = !held     ? rp_fail(error, "has nothing under it that would hold liquid")
                  : !wanted ? rp_fail(error, "is over a hollow that is full already")
                            : wanted <= RP_MAX_DROPS - world->liquid->drops.count ||
                                  rp_fail(error, "makes more than a world's limit of %d drops", RP_MAX_DROPS);
    for (int i = 0; i < held && filled; i++) {
        int place = flood->flooded.items[i];
        if (!(flood->lattice.marks[place] & TAKEN))
            rp_add_drop(world, kind, place_of(&flood->lattice, place % HOLLOW_SIDE, place / HOLLOW_SIDE), (RpVec){0, 0},
                        error);
    }
    for (int i = 0; i < HOLLOW_SIDE; i++) rp_array_free(&flood->shore[i]);
    rp_array_free(&flood->flooded);
    free(flood->lattice.marks);
    free(flood);
    return filled;
}

typedef struct Mould {
    const RpPhysics *physics;
    RpBodyId body;
} Mould;

static bool is_in_mould(const void *context, RpPoint point) {
    const Mould *mould = context;
    return rp_same_body(rp_query_point(mould->physics, point, 0, (RpQueryFilter){0}).body, mould->body);
}

bool rp_liquefy(RpWorld *world, RpBodyId body, int kind, RpError *error) {
    int before = world->liquid->drops.count;
    RpBox box = rp_body_box(world->physics, body);
    if (box.low.x < box.high.x &&
        !rp_pour(world, (RpPouring){kind, box, is_in_mould, &(Mould){world->physics, body}, body}, error)) {
        world->liquid->drops.count = before;
        rp_liquid_refit(world->liquid, before);
        return false;
    }
    rp_body_remove(world->physics, body);
    return true;
}

typedef struct Circle {
    RpPoint center;
    float radius;
} Circle;

static RpDropEdit remove_in_circle(void *context, RpDrop *drop) {
    const Circle *circle = context;
    return rp_distance(drop->position, circle->center) <= circle->radius ? RP_DROP_REMOVED : RP_DROP_UNCHANGED;
}

int rp_sponge(RpWorld *world, RpPoint center, float radius) {
    return rp_liquid_edit(world->liquid, rp_box_around(center, radius), remove_in_circle, &(Circle){center, radius});
}
