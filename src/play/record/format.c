#include "play/record/format.h"

#include "parts/table.h"

typedef RpMomentRecord Moment;

static const RpProperty moment[] = {
    {"step", RP_COUNTER(Moment, step)},
    {"world_steps", RP_COUNTER(Moment, world_steps)},
    {"listed_bodies", RP_ONE(INT, Moment, listed_bodies), RP_RANGE(NULL, 0, 1e7)},
    {"lost", RP_COUNTER(Moment, lost)},
    {"hand_goal", RP_PLACE(Moment, hand_goal)},
    {"hand_anchor", RP_FLOATS(Moment, hand_anchor), RP_WITHIN("m", RP_MAX_POSITION)},
    {"hand_body", RP_ONE(BODY, Moment, hand_body)},
    {"pencil_lifted", RP_ONE(INT, Moment, pencil_lifted), RP_RANGE(NULL, 0, RP_PENCIL_STEPS + 1)},
};

static const char *const event_names[] = {
    "impact",   "crack",  "shatter", "snap",     "blast",       "target_down", "pop",     "launch",
    "tuck",     "bounce", "shot",    "ricochet", "hurt",        "wreck",       "upgrade", "ash",
    "melt",     "lost",   "burst",   "steam",    "tap_stopped", "spawn",       "drained", "teleport",
    "beam_cut", "dash",   "arc",     "pulse",    "warning",     "repair",      NULL};
_Static_assert(RP_COUNT(event_names) == RP_EVENT_TYPES + 1, "each type of event needs its name here");

static const RpProperty event[] = {
    {"type", RP_ONE(CHOICE, RpEvent, type), .choices = event_names},
    {"point", RP_PLACE(RpEvent, point)},
    {"body", RP_ONE(BODY, RpEvent, body)},
    {"other", RP_ONE(BODY, RpEvent, other)},
    {"material", RP_ONE(CHOICE, RpEvent, material), .choices = rp_material_names},
    {"other_material", RP_ONE(CHOICE, RpEvent, other_material), .choices = rp_material_names},
    {"normal", RP_FLOATS(RpEvent, normal), RP_WITHIN(NULL, 1)},
    {"velocity", RP_FLOATS(RpEvent, velocity), RP_WITHIN("m/s", RP_MAX_SPEED)},
    {"energy", RP_FLOAT(RpEvent, energy), RP_RANGE("J", 0, 1e24)},
    {"size", RP_FLOAT(RpEvent, size), RP_RANGE("m", 0, RP_MAX_SIZE)},
    {"amount", RP_FLOAT(RpEvent, amount), RP_RANGE(NULL, 0, 1e9)},
    {"color", RP_ONE(COLOR, RpEvent, color)},
    {"banks", RP_ONE(INT, RpEvent, banks), RP_RANGE(NULL, 0, 1000)},
};

RpRecordTables rp_record_tables(const RpScene *scene) {
    RpSchema options = scene->options;
    options.name = "options";
    const RpSchema schemas[RP_FIRST_PART_TABLE] = {
        [RP_TABLE_WORLD] = rp_world_schema,
        [RP_TABLE_MOMENT] = {"moment", sizeof(Moment), .properties = RP_PROPERTIES(moment)},
        [RP_TABLE_OPTIONS] = options,
        [RP_TABLE_RULES] = {"rules", scene->state_size, .properties = scene->knobs},
        [RP_TABLE_BODY] = rp_body_schema,
        [RP_TABLE_SHAPE] = rp_shape_schema,
        [RP_TABLE_JOINT] = rp_joint_schema,
        [RP_TABLE_EVENT] = {"event", sizeof(RpEvent), .properties = RP_PROPERTIES(event)},
    };
    RpRecordTables tables = {0};
    for (int i = 0; i < RP_COUNT(schemas); i++)
        rp_array_push(&tables, rp_record_table(schemas[i], i == RP_TABLE_RULES ? scene->recorded : (RpProperties){0}));
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++)
        rp_array_push(&tables, rp_record_table(rp_part_kind(kind)->schema, rp_part_kind(kind)->transient));
    return tables;
}

void rp_record_tables_free(RpRecordTables *tables) {
    for (int i = 0; i < tables->count; i++) rp_array_free(&tables->items[i].fields);
    rp_array_free(tables);
}
