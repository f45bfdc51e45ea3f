#include "base/property.h"

#include "base/memory.h"

#include <float.h>
#include <string.h>

void *rp_property_at(const RpProperty *property, const void *record, int index) {
    return (char *)record + property->offset + (size_t)index * property->size;
}

RpItems rp_property_items(const RpProperty *property, const void *record, const RpPool *pool) {
    RpItems items = {*property, rp_property_at(property, record, 0), rp_max_int(property->count, 1)};
    if (property->count == RP_ANY_LENGTH) {
        RpBlob blob = *(const RpBlob *)items.record;
        items.record = (void *)rp_pool_bytes(pool, blob);
        items.count = (int)(rp_pool_size(pool, blob) / property->size);
    }
    items.property.offset = 0;
    return items;
}

RpItems rp_property_begin_change(const RpProperty *property, const void *record, const RpPool *pool, int count) {
    RpItems old = rp_property_items(property, record, pool), copy = old;
    if (property->count == RP_ANY_LENGTH) copy.count = count;
    copy.record = rp_allocate((size_t)copy.count + 1, property->size);
    memcpy(copy.record, old.record, (size_t)rp_min_int(old.count, copy.count) * property->size);
    return copy;
}

void rp_property_end_change(const RpProperty *property, void *record, RpPool *pool, RpItems items) {
    size_t size = (size_t)items.count * property->size;
    if (property->count == RP_ANY_LENGTH)
        *(RpBlob *)rp_property_at(property, record, 0) = rp_pool_add(pool, items.record, size);
    else
        memcpy(rp_property_at(property, record, 0), items.record, size);
    free(items.record);
}

int rp_property_choice_count(const RpProperty *property) {
    int count = 0;
    while (property->choices[count]) count++;
    return count;
}

double rp_property_get(const RpProperty *property, const void *record, int index) {
    const void *value = rp_property_at(property, record, index);
    switch (property->type) {
    case RP_PROPERTY_FLOAT: return *(const float *)value;
    case RP_PROPERTY_DOUBLE: return *(const double *)value;
    case RP_PROPERTY_INT:
        return property->size == sizeof(int64_t) ? (double)*(const int64_t *)value : *(const int32_t *)value;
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
    else if (property->size == sizeof(int64_t))
        *(int64_t *)place = (int64_t)value;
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
        for (int i = rp_property_choice_count(property) - !(property->flags & RP_OR_FILE); i >= 0; i--)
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
    if (!property->variants && !property->variant_has) return true;
    double variant = rp_property_get(&schema->properties.items[0], record, 0);
    if (property->variant_has) return property->variant_has((int)variant, property);
    return variant < 32 && property->variants >> (int)variant & 1;
}

void rp_record_copy(RpProperties properties, void *to, RpPool *to_pool, const void *from, const RpPool *from_pool) {
    for (const RpProperty *property = properties.items; property < properties.items + properties.count; property++) {
        void *target = rp_property_at(property, to, 0);
        const void *source = rp_property_at(property, from, 0);
        if (property->type == RP_PROPERTY_GROUP) {
            rp_record_copy(property->members, to, to_pool, from, from_pool);
        } else if (property->type == RP_PROPERTY_TEXT || property->count == RP_ANY_LENGTH) {
            RpBlob blob = *(const RpBlob *)source;
            *(RpBlob *)target = rp_pool_add(to_pool, rp_pool_bytes(from_pool, blob), rp_pool_size(from_pool, blob));
        } else {
            memcpy(target, source, (size_t)rp_max_int(property->count, 1) * property->size);
        }
    }
}

static void set_initial(RpProperties properties, void *record) {
    for (int n = 0; n < properties.count; n++) {
        const RpProperty *property = &properties.items[n];
        set_initial(property->members, record);
        for (int i = 0; property->initial != 0 && i < rp_max_int(property->count, 1); i++)
            rp_property_set(property, record, i, property->initial);
    }
}

void rp_record_reset(const RpSchema *schema, void *record) {
    memset(record, 0, schema->size);
    set_initial(schema->properties, record);
    if (schema->set_defaults) schema->set_defaults(record);
}

static bool check_values(const RpProperty *property, const void *record, const RpPool *pool, RpError *error) {
    if (!rp_property_is_scalar(property)) return true;
    RpItems items = rp_property_items(property, record, pool);
    for (int i = 0; i < items.count; i++) {
        double value = rp_property_get(&items.property, items.record, i);
        if (isnan(value) && property->flags & RP_OPTIONAL) continue;
        if (isnan(value) && property->flags & RP_REQUIRED) return rp_fail(error, "%s: is missing", property->name);
        if (rp_property_check(property, value, error)) continue;
        return property->count ? rp_fail_within(error, "%s[%d]: ", property->name, i)
                               : rp_fail_within(error, "%s: ", property->name);
    }
    return true;
}

static bool check_all(const RpSchema *schema, RpProperties properties, const void *record, const RpPool *pool,
                      RpError *error) {
    for (const RpProperty *property = properties.items; property < properties.items + properties.count; property++) {
        if (!rp_property_applies(schema, property, record)) continue;
        if (!check_values(property, record, pool, error)) return false;
        if (property->type == RP_PROPERTY_GROUP && !check_all(schema, property->members, record, pool, error))
            return rp_fail_within(error, "%s.", property->name);
    }
    return true;
}

bool rp_record_check(const RpSchema *schema, const void *record, const RpPool *pool, RpError *error) {
    return check_all(schema, schema->properties, record, pool, error);
}
