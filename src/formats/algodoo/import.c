#include "formats/algodoo/import.h"

#include "base/sort.h"
#include "base/trig.h"
#include "formats/text.h"

#include <stdio.h>
#include <string.h>

#define MOST_OMISSIONS 60 /* kinds of them */
#define FARTHEST (RP_MAX_POSITION / 2)
#define DRY_LAYER 0x80000000u

bool rp_import_point(const RpThymeValue *value, RpPoint *point) {
    double xy[2];
    if (!rp_thyme_numbers(value, 2, xy)) return false;
    *point = rp_box_nearest(rp_box_around((RpPoint){0, 0}, FARTHEST), (RpPoint){xy[0], xy[1]});
    return true;
}

double rp_entity_angle(const RpThymeValue *entity, const char *name) {
    double angle = rp_entity_number(entity, name, 0);
    return fabs(angle) < 1e9 ? rp_wrap_angle(angle) : 0;
}

static uint32_t color_of(const double rgba[4]) {
    uint32_t color = 0;
    for (int i = 0; i < 4; i++) color = color << 8 | (uint32_t)(255 * rp_clamp_double(rgba[i], 0, 1) + 0.5);
    return color ? color : 0x100;
}

uint32_t rp_import_color(const RpThymeValue *value, uint32_t otherwise) {
    double rgba[4] = {[3] = 1};
    return rp_thyme_numbers(value, 4, rgba) || rp_thyme_numbers(value, 3, rgba) ? color_of(rgba) : otherwise;
}

uint32_t rp_entity_color(const RpThymeValue *entity, uint32_t otherwise) {
    double hsva[4], rgba[4];
    if (rp_thyme_numbers(rp_thyme_find(entity, "colorHSVA"), 4, hsva)) {
        for (int i = 0; i < 3; i++) {
            double sixths = fmod(5 - 2 * i + fmod(fabs(hsva[0]), 360) / 60, 6);
            rgba[i] = hsva[2] * (1 - hsva[1] * rp_clamp_double(fmin(sixths, 4 - sixths), 0, 1));
        }
        rgba[3] = hsva[3];
        otherwise = color_of(rgba);
    }
    return rp_import_color(rp_thyme_find(entity, "color"), otherwise);
}

/* Liquid meets what is on the first layer. So where that would hold too much, the last stands in for layer A. */
uint32_t rp_entity_layers(const RpImport *import, const RpThymeValue *entity, uint32_t otherwise) {
    uint32_t layers =
        (uint32_t)(int64_t)rp_clamp_double(rp_entity_number(entity, "collideSet", otherwise), INT32_MIN, UINT32_MAX);
    if (!import->has_dry_shapes || !(layers & RP_LIQUID_LAYER)) return layers;
    return (layers | DRY_LAYER) & ~(rp_entity_flag(entity, "collideWater", true) ? 0 : RP_LIQUID_LAYER);
}

RpTrigger rp_import_key(RpImport *import, const char *name) {
    if (!*name) return RP_NO_KEY;
    if (rp_text_same_word(name, "return")) name = "enter";
    bool is_keypad = strlen(name) == 3 && name[0] == '[' && name[2] == ']';
    const char *label = is_keypad ? (const char[]){name[1], '\0'} : name;
    for (RpTrigger key = RP_ON_LEFT; key < RP_TRIGGERS; key++)
        if (rp_text_same_word(label, rp_machine_key_labels[key])) return key;
    if (!*import->spare_key) snprintf(import->spare_key, sizeof import->spare_key, "%s", name);
    int spare = !rp_text_same_word(import->spare_key, name);
    rp_leave_out(import, "Uses of the key \"%s\", which is %s here", rp_text_excerpt(name).text,
                 rp_machine_key_labels[RP_ON_SPARE_1 + spare]);
    return RP_ON_SPARE_1 + spare;
}

static int compare_entries(const void *first, const void *second) {
    const RpEntityEntry *a = first, *b = second;
    return a->id != b->id ? (a->id > b->id) - (a->id < b->id) : a->index - b->index;
}

void rp_entity_index_finish(RpEntityIndex *index) {
    rp_sort(index->items, index->count, sizeof *index->items, compare_entries);
}

int rp_entity_index_find(const RpEntityIndex *index, double id) {
    int low = 0;
    for (int high = index->count; low < high;) {
        int middle = (low + high) / 2;
        if (index->items[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < index->count && index->items[low].id == id ? index->items[low].index : RP_NONE;
}

RpGeom *rp_entity_geom(const RpImport *import, const RpThymeValue *entity, const char *name) {
    double id = rp_entity_number(entity, name, 0);
    int index = id != 0 ? rp_entity_index_find(&import->geom_ids, id) : RP_NONE;
    return index == RP_NONE ? NULL : &import->geoms.items[index];
}

RpPoint rp_geom_to_world(const RpGeom *geom, RpPoint local) {
    if (!geom) return local;
    double c = rp_cos(geom->angle), s = rp_sin(geom->angle);
    RpPoint world = {geom->position.x + c * local.x - s * local.y, geom->position.y + s * local.x + c * local.y};
    return rp_box_nearest(rp_box_around((RpPoint){0, 0}, FARTHEST), world);
}

void rp_import_set(const RpSchema *schema, void *record, const char *name, int index, double value) {
    RpProperties properties = schema->properties;
    const char *dot = strchr(name, '.');
    if (dot) {
        char group[32];
        snprintf(group, sizeof group, "%.*s", (int)(dot - name), name);
        properties = rp_property_find(properties, group)->members;
    }
    const RpProperty *property = rp_property_find(properties, dot ? dot + 1 : name);
    bool has_range = property->type >= RP_PROPERTY_INT && property->type <= RP_PROPERTY_DOUBLE;
    if (!isnan(value))
        rp_property_set(property, record, index,
                        has_range ? rp_clamp_double(value, property->low, property->high) : value);
}

bool rp_import_goes_on(RpImport *import, const char *stage, int done, int count) {
    import->has_failed = import->has_failed || !rp_task_report(import->world->task, stage, done, count, import->error);
    return !import->has_failed;
}

void rp_leave_out(RpImport *import, const char *format, ...) {
    RpOmission omission = {.count = 1};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(omission.what, sizeof omission.what, format, arguments);
    va_end(arguments);
    for (int i = 0; i < import->omissions.count; i++) {
        if (i < MOST_OMISSIONS && strcmp(import->omissions.items[i].what, omission.what) != 0) continue;
        import->omissions.items[i].count++;
        return;
    }
    if (import->omissions.count == MOST_OMISSIONS) omission = (RpOmission){"Other things", 1};
    rp_array_push(&import->omissions, omission);
}
