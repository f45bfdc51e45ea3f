#include "formats/world/liquid_list.h"

#include "formats/number.h"
#include "world/liquids.h"

#define MOST_STRESS 1e30

/* Each item is parsed whole, so a long one is written as several. */
enum { MOST_DROPS_IN_ITEM = 20000 };
enum { X, Y, VX, VY, MOTION_NUMBERS };

typedef struct Record {
    RpLiquidKind kind;
} Record;

static const RpProperty properties[] = {RP_LIQUID_PROPERTIES("type", Record, kind)};
const RpSchema rp_liquid_schema = {"liquid", sizeof(Record), RP_PROPERTIES(properties), NULL};

static bool read_region(RpWorld *world, int kind, const RpNode *region, RpError *error) {
    double sides[4];
    if (!rp_node_numbers(region, 4, -RP_MAX_POSITION, RP_MAX_POSITION, sides, error)) return false;
    if (sides[0] >= sides[2] || sides[1] >= sides[3])
        return rp_node_fail(region, error,
                            "must be [left, bottom, right, top], with left below right and bottom below top");
    return rp_pour(world, (RpPouring){.kind = kind, .box = {{sides[0], sides[1]}, {sides[2], sides[3]}}}, error) ||
           rp_node_blame(region, error);
}

static bool read_drop(RpWorld *world, int kind, const RpNode *item, RpError *error) {
    double numbers[MOTION_NUMBERS] = {0};
    bool at_rest = json_array_size(item->value) == 2;
    if (!rp_node_numbers(item, at_rest ? 2 : MOTION_NUMBERS, -RP_MAX_POSITION, RP_MAX_POSITION, numbers, error))
        return false;
    for (int i = VX; i <= VY && !at_rest; i++) {
        RpNode speed = rp_node_item(item, i);
        if (!rp_node_number(&speed, -RP_MAX_SPEED, RP_MAX_SPEED, &numbers[i], error)) return false;
    }
    return rp_add_drop(world, kind, (RpPoint){numbers[X], numbers[Y]}, (RpVec){(float)numbers[VX], (float)numbers[VY]},
                       error) ||
           rp_node_blame(item, error);
}

static bool read_pressure(const RpNode *item, RpDrop *drop, RpError *error) {
    double pressure = 0;
    if (!rp_node_number(item, -MOST_STRESS, MOST_STRESS, &pressure, error)) return false;
    drop->pressure = (float)pressure;
    return true;
}

static bool read_stress(const RpNode *item, RpDrop *drop, RpError *error) {
    double numbers[3];
    if (!rp_node_numbers(item, 3, -MOST_STRESS, MOST_STRESS, numbers, error)) return false;
    drop->stress = (RpVec){(float)numbers[0], (float)numbers[1]}, drop->traction = (float)numbers[2];
    return true;
}

static bool read_burnt(const RpNode *item, RpDrop *drop, RpError *error) {
    int64_t burnt = 0;
    if (!rp_node_integer(item, 0, UINT8_MAX, &burnt, error)) return false;
    drop->burnt = (uint8_t)burnt;
    return true;
}

static void write_numbers(RpBytes *text, const double *numbers, int count) {
    for (int i = 0; i < count; i++) {
        rp_bytes_add_text(text, i ? ", " : count > 1 ? "[" : "");
        rp_bytes_add_text(text, rp_rounded_text(fabs(numbers[i]) < MOST_STRESS ? numbers[i] : 0).text);
    }
    if (count > 1) rp_bytes_add_text(text, "]");
}

static double within(double number, double most) { return fmax(-most, fmin(number, most)); }

/* A tap at the edge of the world may have just put a drop past it. */
static int motion_of(const RpDrop *drop, double *numbers) {
    numbers[X] = within(drop->position.x, RP_MAX_POSITION), numbers[Y] = within(drop->position.y, RP_MAX_POSITION);
    numbers[VX] = within(drop->velocity.x, RP_MAX_SPEED), numbers[VY] = within(drop->velocity.y, RP_MAX_SPEED);
    return MOTION_NUMBERS;
}

static int pressure_of(const RpDrop *drop, double *numbers) { return numbers[0] = drop->pressure, 1; }
static int burnt_of(const RpDrop *drop, double *numbers) { return numbers[0] = drop->burnt, 1; }

static int stress_of(const RpDrop *drop, double *numbers) {
    numbers[0] = drop->stress.x, numbers[1] = drop->stress.y, numbers[2] = drop->traction;
    return 3;
}

/* The lists that have an item for each drop. All but the first are left out when they are all zero. */
static const struct Column {
    const char *key;
    bool (*read)(const RpNode *item, RpDrop *drop, RpError *error);
    int (*numbers_of)(const RpDrop *drop, double *numbers);
    int in_a_line;
} columns[] = {
    {"drops", NULL, motion_of, 2},
    {"pressures", read_pressure, pressure_of, 8},
    {"stresses", read_stress, stress_of, 3},
    {"burnt", read_burnt, burnt_of, 24},
};

static bool read_column(const struct Column *column, const RpNode *liquid, RpDrop *drops, int count, RpError *error) {
    RpNode list = rp_node_optional(liquid, column->key);
    int length = 0;
    if (!list.value) return true;
    if (!rp_node_list(&list, &length, error)) return false;
    if (length != count)
        return rp_node_fail(&list, error, "must have an item for each of the %d drops, not %d", count, length);
    for (int i = 0; i < count; i++) {
        RpNode item = rp_node_item(&list, i);
        if (!column->read(&item, &drops[i], error)) return false;
    }
    return true;
}

bool rp_liquid_read(RpRecordReader *reader, const RpNode *item) {
    static const char *const other_keys[] = {"region", "drops", "pressures", "stresses", "burnt", NULL};
    RpError *error = reader->error;
    Record record;
    if (!rp_record_read(reader, &rp_liquid_schema, item, other_keys, &record)) return false;
    int kind = rp_liquid_kind_index(reader->world, record.kind, error), count = 0;
    if (kind == RP_NONE) return rp_node_blame(item, error);
    RpNode region = rp_node_optional(item, "region"), drops = rp_node_optional(item, "drops");
    if (!region.value == !drops.value) return rp_node_fail(item, error, "needs either a region or drops");
    if (region.value ? !read_region(reader->world, kind, &region, error) : !rp_node_list(&drops, &count, error))
        return false;
    for (int i = 0; i < count; i++) {
        RpNode drop = rp_node_item(&drops, i);
        if (!read_drop(reader->world, kind, &drop, error)) return false;
    }
    RpLiquid *liquid = reader->world->liquid;
    for (int i = 1; i < RP_COUNT(columns); i++)
        if (!read_column(&columns[i], item, count ? liquid->drops.items + liquid->drops.count - count : NULL, count,
                         error))
            return false;
    return true;
}

static bool is_all_zero(const struct Column *column, const RpDrop *drops, const int32_t *chosen, int count) {
    double numbers[MOTION_NUMBERS];
    for (int i = 0; i < count; i++)
        for (int j = column->numbers_of(&drops[chosen[i]], numbers); j-- > 0;)
            if (fabs(numbers[j]) >= 5e-7) return false;
    return true;
}

static void write_item(RpRecordWriter *writer, RpLiquidKind kind, const int32_t *chosen, int count) {
    const RpLiquidKind *usual = &rp_liquid_type((RpLiquidTypeId)kind.type)->usual;
    const RpDrop *drops = writer->world->liquid->drops.items;
    Record record = {
        {kind.density == usual->density ? NAN : kind.density, kind.viscosity == usual->viscosity ? NAN : kind.viscosity,
         kind.repose == usual->repose ? NAN : kind.repose, kind.type, kind.color == usual->color ? 0 : kind.color}};
    rp_record_write(writer, &rp_liquid_schema, &record, &(Record){rp_plain_liquid(RP_LIQUID_TYPES)});
    for (const struct Column *column = columns; column < columns + RP_COUNT(columns); column++) {
        if (column->read && is_all_zero(column, drops, chosen, count)) continue;
        rp_record_write_key(writer, column->key);
        for (int i = 0; i < count; i++) {
            double numbers[MOTION_NUMBERS];
            rp_bytes_add_text(writer->text, !i ? "[\n      " : i % column->in_a_line ? ", " : ",\n      ");
            write_numbers(writer->text, numbers, column->numbers_of(&drops[chosen[i]], numbers));
        }
        rp_bytes_add_text(writer->text, "]");
    }
}

void rp_liquids_write(RpRecordWriter *writer) {
    const RpLiquid *liquid = writer->world->liquid;
    RpInts chosen = {0};
    int items = 0;
    for (int kind = 0; kind < liquid->kinds.count; kind++) {
        chosen.count = 0;
        for (int i = 0; i < liquid->drops.count; i++)
            if (liquid->drops.items[i].kind == kind) rp_array_push(&chosen, i);
        for (int first = 0; first < chosen.count; first += MOST_DROPS_IN_ITEM) {
            if (!rp_task_report(writer->world->task, "liquids", first, chosen.count, &(RpError){0})) break;
            rp_bytes_add_text(writer->text, items++ ? "},\n    {" : ",\n  \"liquids\": [\n    {");
            write_item(writer, liquid->kinds.items[kind], chosen.items + first,
                       rp_min_int(chosen.count - first, MOST_DROPS_IN_ITEM));
        }
    }
    if (items) rp_bytes_add_text(writer->text, "}\n  ]");
    rp_array_free(&chosen);
}
