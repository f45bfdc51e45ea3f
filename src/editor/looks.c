#include "editor/looks.h"

#include "base/os/file.h"
#include "editor/arrange.h"
#include "editor/cutout.h"
#include "editor/operations.h"
#include "formats/base64.h"
#include "formats/image.h"
#include "formats/picture_file.h"
#include "formats/text.h"
#include "world/look.h"
#include "world/material.h"

#include <string.h>

#define NEW_BODY_REACHES 16 /* the longer side of a body that a picture makes, in fingertips */

/* Those that a part draws in its own way have no look. */
static bool shows_its_shapes(const RpWorld *world, RpBodyId id) { return rp_kind_owning(world, id)->breakable; }

/* Pictures. */

bool rp_picture_edit_text(const char *path, RpBytes *text, RpError *error) {
    RpBytes bytes = {0};
    bool read = rp_file_read(path, RP_MAX_IMAGE_BYTES, &bytes, error);
    RpPictureFile *file = read ? rp_picture_file_import(bytes.items, (size_t)bytes.count, error) : NULL;
    rp_array_free(&bytes);
    if (!file) return read && rp_fail_within(error, "%s: ", path);
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\') name--;
    rp_bytes_cut(text, 0);
    rp_bytes_add_format(text, "%s\n", rp_text_excerpt(name).text);
    rp_base64_add(text, file->bytes, file->size);
    rp_picture_file_release(file);
    return true;
}

/* One picture spans all the shapes of a body. */
static void share_frame(RpShapes *shapes) {
    RpVec low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int i = 0; i < shapes->defs.count; i++) {
        RpShapeLook look = shapes->defs.items[i].spec.look;
        RpVec half = {(fabsf(look.across.x) + fabsf(look.up.x)) / 2, (fabsf(look.across.y) + fabsf(look.up.y)) / 2};
        low = (RpVec){rp_min(low.x, look.center.x - half.x), rp_min(low.y, look.center.y - half.y)};
        high = (RpVec){rp_max(high.x, look.center.x + half.x), rp_max(high.y, look.center.y + half.y)};
    }
    for (int i = 0; i < shapes->defs.count; i++) {
        RpShapeLook *look = &shapes->defs.items[i].spec.look;
        if (look->text.entry) continue;
        look->center = rp_lerp(low, high, 0.5f);
        look->across = (RpVec){high.x - low.x, 0};
        look->up = (RpVec){0, high.y - low.y};
    }
}

static void put_picture(RpWorld *world, RpBodyId id, RpBlob name) {
    const RpPictureFile *file = rp_picture_named(world, name);
    RpShapes shapes = {0};
    rp_shapes_of(world->physics, id, &shapes);
    for (int i = 0; i < shapes.defs.count; i++) {
        RpShapeDef *shape = &shapes.defs.items[i];
        RpShapeLook *look = &shape->spec.look;
        look->picture = name;
        look->fit = shape->spec.type == RP_PLANE ? RP_FIT_TILE : RP_FIT_COVER;
        if (look->style != RP_STYLE_TOY) shape->spec.color = 0;
        rp_look_clear_frame(look);
        rp_look_finish(shape);
        if (look->fit == RP_FIT_TILE) look->across = rp_scale(look->across, (float)file->width / (float)file->height);
    }
    if (shapes.defs.count > 1) share_frame(&shapes);
    rp_body_set_shapes(world->physics, id, shapes.defs.items, shapes.defs.count);
    rp_shapes_free(&shapes);
}

static RpBodyId add_card(RpWorld *world, const RpPictureFile *file, RpPoint at, float reach) {
    float scale = rp_clamp(NEW_BODY_REACHES * reach, 0.1f, 1000) / (float)rp_max_int(file->width, file->height);
    RpShapeDef box = rp_box_def(rp_max(scale * (float)file->width, 0.02f), rp_max(scale * (float)file->height, 0.02f));
    return rp_part_add_body(world, rp_body_def(), rp_made_of(box, RP_WOOD), at, 0);
}

bool rp_drop_picture(RpWorld *world, RpSelection *selection, const char *text, RpPoint at, float reach,
                     RpError *error) {
    RpBodyId target = rp_pick_body(world, at, reach);
    if (target.serial && !shows_its_shapes(world, target))
        return rp_fail(error, "A %s has a look of its own. Drop the picture on a plain body.",
                       rp_kind_owning(world, target)->schema.name);
    size_t length = strcspn(text, "\n");
    RpPictureFile *file = rp_picture_file_from_base64(text + length + (text[length] != '\0'), error);
    if (!file) return rp_fail_within(error, "The picture: ");
    RpBytes wanted = {0};
    rp_bytes_add(&wanted, text, length);
    rp_pictures_prune(world);
    RpBlob name = rp_picture_add(world, wanted.items, file, error);
    rp_array_free(&wanted);
    rp_picture_file_release(file);
    if (!name.entry) return rp_fail_within(error, "There is no room for it: ");

    bool is_new = !target.serial;
    if (is_new) target = add_card(world, rp_picture_named(world, name), at, reach);
    if (!rp_selection_has(selection, rp_body_object(target)))
        put_picture(world, target, name);
    else
        for (int i = 0; i < selection->bodies.count; i++)
            if (shows_its_shapes(world, selection->bodies.items[i]))
                put_picture(world, selection->bodies.items[i], name);
    if (is_new) rp_cut_to_picture(world, target, &(RpError){0}); /* one with no clear part stays a card */
    return true;
}

/* Order. */

static bool has_plain_bodies(const RpWorld *world, const RpSelection *selection) {
    for (int i = 0; i < selection->bodies.count; i++)
        if (shows_its_shapes(world, selection->bodies.items[i])) return true;
    return false;
}

/* The selection keeps its own order, and goes just past all else. `way` is 1 for the front and -1 for the back. */
static bool move_in_order(RpWorld *world, const RpSelection *selection, int way, RpError *error) {
    if (!has_plain_bodies(world, selection)) return rp_fail(error, "Select a plain body: parts keep their own order.");
    RpPhysics *physics = world->physics;
    bool *is_selected = rp_selection_marks(selection, world);
    int32_t others = 0, first = RP_MAX_ORDER;
    for (int slot = 0; slot < rp_body_slots(physics); slot++) {
        const RpBody *body = rp_body(physics, rp_body_at(physics, slot));
        for (int i = body ? body->first_shape : RP_NONE; i != RP_NONE; i = rp_shape(physics, i)->next) {
            int32_t order = way * rp_shape(physics, i)->spec.look.order;
            if (is_selected[slot])
                first = rp_min_int(first, order);
            else
                others = rp_max_int(others, order);
        }
    }
    free(is_selected);
    RpShapes shapes = {0};
    for (int n = 0; n < selection->bodies.count && rp_edit_goes_on(world, selection, n); n++) {
        if (!shows_its_shapes(world, selection->bodies.items[n])) continue;
        rp_shapes_of(physics, selection->bodies.items[n], &shapes);
        for (int i = 0; i < shapes.defs.count; i++) {
            int32_t *order = &shapes.defs.items[i].spec.look.order;
            *order = way * (int32_t)fmin((double)way * *order - first + others + 1, RP_MAX_ORDER);
        }
        rp_body_set_shapes(physics, selection->bodies.items[n], shapes.defs.items, shapes.defs.count);
    }
    rp_shapes_free(&shapes);
    return true;
}

static bool to_front(RpWorld *world, RpSelection *selection, const RpActionOptions *options, RpError *error) {
    (void)options;
    return move_in_order(world, selection, 1, error);
}

static bool to_back(RpWorld *world, RpSelection *selection, const RpActionOptions *options, RpError *error) {
    (void)options;
    return move_in_order(world, selection, -1, error);
}

const RpOperation rp_to_front_operation = {
    "to_front",
    "Ctrl+Up",
    "To front",
    "Draws it in front of all other bodies",
    RP_OPERATIONS_LOOK,
    "bring raise top order layer",
    RP_ICON_SHAPES({RP_ICON_SOLID, RP_WHITE, 0.5f, 4, {-8, -8, 2, -8, 2, 2, -8, 2}},
                   {RP_ICON_SOLID, RP_BLUE, 0.5f, 4, {-3, -3, 8, -3, 8, 8, -3, 8}}),
    .suits = has_plain_bodies,
    .apply = to_front,
};

const RpOperation rp_to_back_operation = {
    "to_back",
    "Ctrl+Down",
    "To back",
    "Draws it behind all other bodies",
    RP_OPERATIONS_LOOK,
    "send lower bottom behind order layer",
    RP_ICON_SHAPES({RP_ICON_SOLID, RP_BLUE, 0.5f, 4, {-3, -3, 8, -3, 8, 8, -3, 8}},
                   {RP_ICON_SOLID, RP_WHITE, 0.5f, 4, {-8, -8, 2, -8, 2, 2, -8, 2}}),
    .suits = has_plain_bodies,
    .apply = to_back,
};
