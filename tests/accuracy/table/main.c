/* Prints the experiments' errors as a Markdown table. */
#include "../experiment.h"

#include <stdio.h>
#include <string.h>

#define MAX_ENGINES 8

static const char usage[] = "usage: accuracy [--vary] [--far] [--busy] [--only NAME,...] [[TITLE=]EXECUTABLE...]\n"
                            "Runs the textbook experiments on this build of Rumpus, and on each executable that has\n"
                            "`run FILE --steps N --json --threads 1 --csv FILE`. Errors over their limit are in bold.\n"
                            "  --vary  also with other values for each experiment's numbers\n"
                            "  --far   2 km from the origin\n"
                            "  --busy  with a thousand other bodies being stirred elsewhere\n";

typedef struct Column {
    const char *title, *engine;
    int passed;
} Column;

typedef struct Table {
    Conditions conditions;
    int variations, rows;
    const char *only;
    Column columns[MAX_ENGINES];
    int column_count;
} Table;

static Column column_for(char *argument) {
    char *equals = strchr(argument, '='), *slash = strrchr(argument, '/');
    if (!equals) return (Column){slash ? slash + 1 : argument, argument, 0};
    *equals = '\0';
    return (Column){argument, equals + 1, 0};
}

static bool parse(Table *table, int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (!strcmp(argv[i], "--vary"))
            table->variations = VARIATIONS;
        else if (!strcmp(argv[i], "--far"))
            table->conditions.far = true;
        else if (!strcmp(argv[i], "--busy"))
            table->conditions.busy = true;
        else if (!strcmp(argv[i], "--only") && i + 1 < argc)
            table->only = argv[++i];
        else if (argv[i][0] != '-' && table->column_count < MAX_ENGINES)
            table->columns[table->column_count++] = column_for(argv[i]);
        else
            return false;
    }
    return true;
}

static bool is_listed(const char *name, const char *list) {
    for (size_t size; *list; list += size + (list[size] == ',')) {
        size = strcspn(list, ",");
        if (size == strlen(name) && !strncmp(list, name, size)) return true;
    }
    return false;
}

static void print_cell(double error, bool within) {
    const char *mark = within ? "" : "**";
    if (isnan(error))
        printf(" **did not run** |");
    else if (error > 0 && error < 0.001)
        printf(" %s< 0.001%s |", mark, mark);
    else
        printf(error < 10 ? " %s%.2g%s |" : " %s%.0f%s |", mark, error, mark);
}

static void print_row(Table *table, const Experiment *experiment, int variation) {
    printf("| `%s`", experiment->name);
    if (table->variations > 1) printf(" %d", variation);
    printf(" | %s | %g %s |", experiment->claim, experiment->limit, experiment->unit);
    for (Column *column = table->columns; column < table->columns + table->column_count; column++) {
        RpError cause;
        table->conditions.engine = column->engine;
        double error = experiment_run(experiment, variation, table->conditions, &cause);
        if (isnan(error)) fprintf(stderr, "%s: %s\n", experiment->name, cause.message);
        column->passed += error <= experiment->limit;
        print_cell(error, error <= experiment->limit);
    }
    puts("");
    table->rows++;
}

int main(int argc, char **argv) {
    Table table = {.variations = 1, .columns = {{.title = "Rumpus"}}, .column_count = 1};
    if (!parse(&table, argc, argv)) {
        fputs(usage, stderr);
        return 2;
    }
    printf("| Experiment | What should hold | Limit |");
    for (int i = 0; i < table.column_count; i++) printf(" %s |", table.columns[i].title);
    printf("\n|---|---|--:|");
    for (int i = 0; i < table.column_count; i++) printf("--:|");
    puts("");
    const Experiment *experiment;
    for (int i = 0; (experiment = experiment_at(i)); i++) {
        if (table.only && !is_listed(experiment->name, table.only)) continue;
        for (int variation = 0; variation < table.variations; variation++) print_row(&table, experiment, variation);
    }
    printf("| Within the limit | | |");
    for (int i = 0; i < table.column_count; i++) printf(" %d of %d |", table.columns[i].passed, table.rows);
    puts("");
    return !table.rows || table.columns[0].passed < table.rows;
}
