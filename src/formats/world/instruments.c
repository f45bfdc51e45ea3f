#include "formats/world/instruments.h"

#include "formats/suggest.h"
#include "world/instrument_setup.h"

#include <string.h>

/* The setup's numbers and switches are read in place. Its texts and lists pass through the world's pool. */
typedef struct Record {
    RpInstrumentSetup setup;
    RpBlob bodies, traced;
    RpBlob x, y, theory;
    RpBlob variable, swept, sweep_theory;
    int32_t joint;
} Record;

static const char *const chart_names[] = {"plot", "sweep", "none", NULL};
static const char *const end_names[] = {"time", "landing", NULL};

static const RpProperty plot_members[] = {
    {"y", RP_ANY_LIST(TEXT, RpBlob, Record, y)},
    {"x", RP_ONE(TEXT, Record, x)},
    {"seconds", RP_ONE(INT, Record, setup.plot.seconds), RP_RANGE("s", 1, RP_LONGEST_PLOT)},
    {"theory", RP_ONE(TEXT, Record, theory)},
};

static const RpProperty sweep_members[] = {
    {"variable", RP_ONE(TEXT, Record, variable)},
    {"from", RP_ONE(DOUBLE, Record, setup.sweep.from), RP_WITHIN(NULL, RP_WIDEST_SWEEP)},
    {"to", RP_ONE(DOUBLE, Record, setup.sweep.to), RP_WITHIN(NULL, RP_WIDEST_SWEEP)},
    {"step", RP_ONE(DOUBLE, Record, setup.sweep.step), RP_RANGE(NULL, 0, RP_WIDEST_SWEEP)},
    {"y", RP_ONE(TEXT, Record, swept)},
    {"until", RP_ONE(CHOICE, Record, setup.sweep.until), .choices = end_names},
    {"seconds", RP_ONE(DOUBLE, Record, setup.sweep.seconds), RP_RANGE("s", 0, RP_LONGEST_SWEEP_RUN)},
    {"theory", RP_ONE(TEXT, Record, sweep_theory)},
};

#define GAUGE(field, points_used)                                                                                      \
    .type = RP_PROPERTY_DOUBLE, .offset = offsetof(Record, setup.field.points), .size = sizeof(double),                \
    .count = 2 * (points_used), RP_WITHIN("m", RP_MAX_POSITION)

static const RpProperty properties[] = {
    {"bodies", RP_ANY_LIST(BODY, RpBodyId, Record, bodies)},
    {"chosen", RP_ONE(INT, Record, setup.chosen), RP_RANGE(NULL, 0, RP_MAX_PLOTTED_BODIES - 1)},
    {"joint", RP_ONE(INT, Record, joint), RP_RANGE(NULL, RP_NONE, INT32_MAX)},
    {"forces", RP_ONE(BOOL, Record, setup.forces)},
    {"velocities", RP_ONE(BOOL, Record, setup.velocities)},
    {"pressure", RP_ONE(BOOL, Record, setup.pressure)},
    {"traced", RP_ANY_LIST(BODY, RpBodyId, Record, traced)},
    {"ruler", GAUGE(ruler, 2)},
    {"protractor", GAUGE(protractor, 3)},
    {"chart", RP_ONE(CHOICE, Record, setup.chart), .choices = chart_names},
    {"plot", .type = RP_PROPERTY_GROUP, .members = RP_PROPERTIES(plot_members)},
    {"sweep", .type = RP_PROPERTY_GROUP, .members = RP_PROPERTIES(sweep_members)},
};

static void set_defaults(void *record) {
    *(Record *)record = (Record){rp_usual_instruments(), .joint = RP_NONE};
    ((Record *)record)->setup.forces = false;
}

const RpSchema rp_instruments_schema = {"instruments", sizeof(Record), RP_PROPERTIES(properties), set_defaults};

/* Reading. */

static bool take_bodies(const RpWorld *world, RpBlob list, RpBodyId *bodies, int most, RpError *error) {
    int count = (int)(rp_pool_size(&world->pool, list) / sizeof *bodies);
    if (count > most) return rp_fail(error, "must have at most %d items", most);
    const RpBodyId *given = rp_pool_bytes(&world->pool, list);
    for (int i = 0; i < count; i++)
        if (given[i].serial) *bodies++ = given[i];
    return true;
}

/* An empty text leaves it as it is. */
static bool take_plotted(const char *text, int quantities, RpPlotted *plotted, RpError *error) {
    if (!*text) return true;
    *plotted = (RpPlotted){.quantity = RP_Q_FORMULA};
    if (*text == '=')
        return rp_set_formula_text(plotted->formula, text, error) && (*plotted->formula || rp_fail(error, "is empty"));
    RpSuggestion suggestion = {.typed = text};
    for (plotted->quantity = 0; (int)plotted->quantity < quantities; plotted->quantity++) {
        if (!strcmp(text, rp_quantity(plotted->quantity)->name)) return true;
        rp_suggestion_offer(&suggestion, rp_quantity(plotted->quantity)->name);
    }
    rp_suggestion_fail(&suggestion, "quantity", error);
    return false;
}

static bool take_plot(const RpWorld *world, const Record *record, RpPlotSetup *plot, RpError *error) {
    int count = (int)(rp_pool_size(&world->pool, record->y) / sizeof(RpBlob));
    if (count > RP_MAX_PLOTTED) return rp_fail(error, "y: must have at most %d items", RP_MAX_PLOTTED);
    const RpBlob *texts = rp_pool_bytes(&world->pool, record->y);
    plot->y_count = rp_max_int(count, 1);
    for (int i = 0; i < count; i++)
        if (!take_plotted(rp_world_text(world, texts[i]), RP_STEP_QUANTITIES, &plot->y[i], error))
            return rp_fail_within(error, "y[%d]: ", i);
    if (!take_plotted(rp_world_text(world, record->x), RP_STEP_QUANTITIES, &plot->x, error))
        return rp_fail_within(error, "x: ");
    return rp_set_formula_text(plot->theory, rp_world_text(world, record->theory), error) ||
           rp_fail_within(error, "theory: ");
}

static bool take_sweep(const RpWorld *world, const Record *record, RpSweepSetup *sweep, RpError *error) {
    const char *variable = rp_world_text(world, record->variable);
    if (strlen(variable) >= sizeof sweep->variable) return rp_fail(error, "variable: is too long to be a name");
    memcpy(sweep->variable, variable, strlen(variable) + 1);
    if (*variable && !rp_sweep_run_count(sweep, error)) return false;
    if (!take_plotted(rp_world_text(world, record->swept), RP_Q_FORMULA, &sweep->y, error))
        return rp_fail_within(error, "y: ");
    return rp_set_formula_text(sweep->theory, rp_world_text(world, record->sweep_theory), error) ||
           rp_fail_within(error, "theory: ");
}

static bool take_joint(const RpWorld *world, int number, RpJointId *joint, RpError *error) {
    RpJointIds joints = {0};
    rp_world_list_joints(world, &joints);
    bool exists = number < joints.count;
    if (exists && number >= 0) *joint = joints.items[number];
    rp_array_free(&joints);
    return exists || rp_fail(error, "joint: there is no joints[%d]", number);
}

static void show_if_placed(RpGauge *gauge) {
    for (int i = 0; i < RP_COUNT(gauge->points); i++)
        gauge->shown |= gauge->points[i].x != 0 || gauge->points[i].y != 0;
}

static bool finish(const RpWorld *world, Record *record, RpError *error) {
    RpInstrumentSetup *setup = &record->setup;
    if (!take_bodies(world, record->bodies, setup->bodies, RP_MAX_PLOTTED_BODIES, error))
        return rp_fail_within(error, "bodies: ");
    if (!take_bodies(world, record->traced, setup->traced, RP_MAX_TRACERS, error))
        return rp_fail_within(error, "traced: ");
    if (setup->chosen && !rp_chosen_body(setup).serial)
        return rp_fail(error, "chosen: there is no bodies[%d]", (int)setup->chosen);
    if (!take_plot(world, record, &setup->plot, error)) return rp_fail_within(error, "plot.");
    if (!take_sweep(world, record, &setup->sweep, error)) return rp_fail_within(error, "sweep.");
    show_if_placed(&setup->ruler);
    show_if_placed(&setup->protractor);
    setup->tracing = setup->traced[0].serial;
    setup->open = true;
    return take_joint(world, record->joint, &setup->joint, error);
}

bool rp_instruments_read(RpRecordReader *reader, const RpNode *object) {
    Record record;
    if (!rp_record_read(reader, &rp_instruments_schema, object, NULL, &record)) return false;
    if (!finish(reader->world, &record, reader->error)) return rp_record_blame(object, reader->error);
    rp_world_set_instruments(reader->world, &record.setup);
    return true;
}

/* Writing. */

static RpBlob living(const RpWorld *world, RpPool *pool, const RpBodyId *bodies, int count) {
    RpBodyId kept[RP_MAX_PLOTTED_BODIES + RP_MAX_TRACERS];
    int kept_count = 0;
    for (int i = 0; i < count; i++)
        if (rp_body(world->physics, bodies[i])) kept[kept_count++] = bodies[i];
    return rp_pool_add(pool, kept, (size_t)kept_count * sizeof *kept);
}

static RpBlob name_of(RpPool *pool, const RpPlotted *plotted) {
    return rp_pool_add_text(pool, *plotted->formula ? plotted->formula : rp_quantity(plotted->quantity)->name);
}

static int joint_number(const RpWorld *world, RpJointId joint) {
    RpJointIds joints = {0};
    rp_world_list_joints(world, &joints);
    int number = joints.count - 1;
    while (number >= 0 && joints.items[number].serial != joint.serial) number--;
    rp_array_free(&joints);
    return number;
}

static int chosen_among_the_living(const RpWorld *world, const RpInstrumentSetup *setup) {
    int before = 0;
    for (int i = 0; i < setup->chosen; i++) before += rp_body(world->physics, setup->bodies[i]) != NULL;
    return rp_body(world->physics, rp_chosen_body(setup)) ? before : 0;
}

static Record record_of(const RpWorld *world, const RpInstrumentSetup *setup, RpPool *pool) {
    Record record = {*setup, .joint = joint_number(world, setup->joint)};
    record.bodies = living(world, pool, setup->bodies, RP_MAX_PLOTTED_BODIES);
    record.traced = living(world, pool, setup->traced, RP_MAX_TRACERS);
    record.setup.chosen = chosen_among_the_living(world, setup);
    if (!setup->ruler.shown) record.setup.ruler = (RpGauge){0};
    if (!setup->protractor.shown) record.setup.protractor = (RpGauge){0};
    RpBlob names[RP_MAX_PLOTTED];
    for (int i = 0; i < setup->plot.y_count; i++) names[i] = name_of(pool, &setup->plot.y[i]);
    record.y = rp_pool_add(pool, names, (size_t)setup->plot.y_count * sizeof *names);
    record.x = name_of(pool, &setup->plot.x);
    record.theory = rp_pool_add_text(pool, setup->plot.theory);
    record.variable = rp_pool_add_text(pool, setup->sweep.variable);
    if (record.variable.entry) record.swept = name_of(pool, &setup->sweep.y);
    record.sweep_theory = rp_pool_add_text(pool, setup->sweep.theory);
    return record;
}

void rp_instruments_write(RpRecordWriter *writer) {
    const RpInstrumentSetup *setup = rp_world_instruments(writer->world);
    if (!setup) return;
    RpPool pool = {0};
    Record record = record_of(writer->world, setup, &pool), defaults;
    rp_record_reset(&rp_instruments_schema, &defaults);
    rp_bytes_add_text(writer->text, ",\n  \"instruments\": {");
    writer->formulas.object = rp_gone_object(0); /* so that none of its numbers is taken for a field with a formula */
    writer->pool = &pool;
    rp_record_write(writer, &rp_instruments_schema, &record, &defaults);
    writer->pool = NULL;
    rp_bytes_add_text(writer->text, "}");
    rp_pool_free(&pool);
}
