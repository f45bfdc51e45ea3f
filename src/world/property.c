#include "world/property.h"

#include "physics/shape.h"

#include <float.h>
#include <string.h>

void *rp_property_at(const RpProperty *property, const void *record, int index) {
    return (char *)record + property->offset + (size_t)index * property->size;
}

int rp_property_length(const RpProperty *property, const void *record) {
    if (!property->count_offset) return property->count ? property->count : 1;
    return *(const int32_t *)((const char *)record + property->count_offset);
}

void rp_property_set_length(const RpProperty *property, void *record, int length) {
    if (property->count_offset) *(int32_t *)((char *)record + property->count_offset) = length;
}

double rp_property_get(const RpProperty *property, const void *record, int index) {
    const void *value = rp_property_at(property, record, index);
    switch (property->type) {
    case RP_PROPERTY_FLOAT: return *(const float *)value;
    case RP_PROPERTY_DOUBLE: return *(const double *)value;
    case RP_PROPERTY_INT: return *(const int32_t *)value;
    default:
        if (property->size == sizeof(uint8_t)) return *(const uint8_t *)value;
        return property->size == sizeof(uint16_t) ? *(const uint16_t *)value : *(const uint32_t *)value;
    }
}

void rp_property_set(const RpProperty *property, void *record, int index, double value) {
    void *place = rp_property_at(property, record, index);
    if (property->type == RP_PROPERTY_FLOAT)
        *(float *)place = (float)value;
    else if (property->type == RP_PROPERTY_DOUBLE)
        *(double *)place = value;
    else if (property->type == RP_PROPERTY_INT)
        *(int32_t *)place = (int32_t)value;
    else if (property->size == sizeof(uint8_t))
        *(uint8_t *)place = (uint8_t)value;
    else if (property->size == sizeof(uint16_t))
        *(uint16_t *)place = (uint16_t)value;
    else
        *(uint32_t *)place = (uint32_t)value;
}

static bool check_range(double value, double low, double high, RpError *error) {
    if (value < low) return rp_fail(error, "must be at least %.7g", low);
    return value <= high || rp_fail(error, "must be at most %.7g", high);
}

static bool check_whole(double value, double low, double high, RpError *error) {
    if (value < low) return rp_fail(error, "must be at least %.0f", low);
    if (value > high) return rp_fail(error, "must be at most %.0f", high);
    return value == (double)(int64_t)value || rp_fail(error, "must be a whole number");
}

bool rp_property_check(const RpProperty *property, double value, RpError *error) {
    if (isnan(value)) return rp_fail(error, "must be a number");
    if (property->flags & RP_POSITIVE && value <= 0) return rp_fail(error, "must be above 0");
    switch (property->type) {
    case RP_PROPERTY_FLOAT:
        /* Judged as it will be stored, or the ends of the range could be read but not read back. */
        return check_range(fabs(value) <= FLT_MAX ? (float)value : value, (float)property->low, (float)property->high,
                           error);
    case RP_PROPERTY_DOUBLE: return check_range(value, property->low, property->high, error);
    case RP_PROPERTY_INT: return check_whole(value, property->low, property->high, error);
    case RP_PROPERTY_BITS:
    case RP_PROPERTY_COLOR: return check_whole(value, 0, UINT32_MAX, error);
    case RP_PROPERTY_CHOICE:
        for (int i = 0; property->choices[i]; i++)
            if (value == i) return true;
        return rp_fail(error, "is none of the choices");
    default: return true;
    }
}

const RpProperty *rp_property_find(RpProperties properties, const char *name) {
    for (int i = 0; i < properties.count; i++)
        if (strcmp(properties.items[i].name, name) == 0) return &properties.items[i];
    return NULL;
}

bool rp_property_applies(const RpSchema *schema, const RpProperty *property, const void *record) {
    if (!property->variants) return true;
    double variant = rp_property_get(&schema->properties.items[0], record, 0);
    return variant < 32 && property->variants >> (int)variant & 1;
}

bool rp_property_same(const RpProperty *property, const void *record, const void *other) {
    if (property->type == RP_PROPERTY_GROUP) {
        for (int i = 0; i < property->members.count; i++)
            if (!rp_property_same(&property->members.items[i], record, other)) return false;
        return true;
    }
    const void *mine = rp_property_at(property, record, 0), *theirs = rp_property_at(property, other, 0);
    if (property->type == RP_PROPERTY_TEXT) return strcmp(mine, theirs) == 0;
    int length = rp_property_length(property, record);
    if (length != rp_property_length(property, other)) return false;
    if (property->type == RP_PROPERTY_POINTS) {
        mine = ((const RpShapeDef *)record)->points;
        theirs = ((const RpShapeDef *)other)->points;
    }
    return length == 0 || memcmp(mine, theirs, (size_t)length * property->size) == 0;
}

void rp_record_reset(const RpSchema *schema, void *record) {
    memset(record, 0, schema->size);
    if (schema->set_defaults) schema->set_defaults(record);
}

static bool check_values(const RpProperty *property, const void *record, RpError *error) {
    int length = rp_property_length(property, record);
    if (property->count_offset && (length < 0 || length > property->count))
        return rp_fail(error, "%s: must have at most %d items", property->name, property->count);
    if (!rp_property_is_scalar(property)) return true;
    for (int i = 0; i < length; i++) {
        double value = rp_property_get(property, record, i);
        if (isnan(value) && property->flags & RP_OPTIONAL) continue;
        if (isnan(value) && property->flags & RP_REQUIRED) return rp_fail(error, "%s: is missing", property->name);
        if (rp_property_check(property, value, error)) continue;
        return property->count ? rp_fail_within(error, "%s[%d]: ", property->name, i)
                               : rp_fail_within(error, "%s: ", property->name);
    }
    return true;
}

static bool check_all(const RpSchema *schema, RpProperties properties, const void *record, RpError *error) {
    for (const RpProperty *property = properties.items; property < properties.items + properties.count; property++) {
        if (!rp_property_applies(schema, property, record)) continue;
        if (!check_values(property, record, error)) return false;
        if (property->type == RP_PROPERTY_GROUP && !check_all(schema, property->members, record, error))
            return rp_fail_within(error, "%s.", property->name);
    }
    return true;
}

bool rp_record_check(const RpSchema *schema, const void *record, RpError *error) {
    return check_all(schema, schema->properties, record, error);
}
