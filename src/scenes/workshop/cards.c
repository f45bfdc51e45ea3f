#include "scenes/workshop/cards.h"

#include "formats/world_file.h"
#include "render/picture.h"
#include "render/shapes.h"
#include "render/world/art.h"
#include "scenes/workshop/examples.h"
#include "scenes/workshop/files.h"
#include "scenes/workshop/storage.h"

#include <string.h>

#define CARDS_KEY 0x7368656c66u

void rp_draw_thumbnail(RpDrawList *list, RpRect area, const RpWorld *world, RpBox sight) {
    RpCamera camera = rp_camera_fitting(area, sight, false);
    rp_draw_push_clip(list, area);
    if (rp_is_in_space(world))
        rp_draw_space(list, area);
    else
        rp_draw_rect_gradient(list, area, RP_SKY, rp_lighten(RP_SKY, 0.75f));
    rp_draw_plain_sky(list, area, world);
    rp_draw_world(list, &camera, world, 1);
    rp_draw_pop_clip(list);
}

RpBox rp_part_sight(const RpWorld *world) {
    RpSelection all = {0};
    rp_select_all(&all, world);
    RpBox box = rp_selection_box(&all, world);
    rp_selection_free(&all);
    if (!(box.low.x < box.high.x)) return rp_workshop_sight(world);
    double margin = 0.1 * fmax(box.high.x - box.low.x, box.high.y - box.low.y);
    return (RpBox){{box.low.x - margin, box.low.y - margin}, {box.high.x + margin, box.high.y + margin}};
}

static void paint(RpDrawList *list, RpRect area, const void *context) {
    const RpCardSource *source = context;
    RpWorld *world = rp_world_create(1);
    world->task = source->task;
    RpBytes path = {0};
    RpError error;
    if (source->file) rp_storage_path(source->home, source->folder, source->file->name, &path);
    bool is_part =
        source->file && (source->folder == RP_FOLDER_DISCARDED ? rp_folder_before_deletion(source->file->name)
                                                               : source->folder) == RP_FOLDER_PARTS;
    rp_task_begin(source->task, "Making a thumbnail");
    bool loaded = source->file ? rp_world_load(world, path.items, &error)
                               : rp_example_load(world, rp_example_names[source->example], &error);
    bool was_cancelled = rp_task_end(source->task);
    if (loaded)
        rp_draw_thumbnail(list, area, world, is_part ? rp_part_sight(world) : rp_workshop_sight(world));
    else if (!was_cancelled)
        rp_draw_icon(list, RP_ICON_WARNING, rp_rect_center(area), 36, RP_RED);
    rp_array_free(&path);
    rp_world_destroy(world);
}

RpPress rp_show_card(RpView *view, RpRect rect, RpCardSource source, const char *title) {
    RpPress press = rp_ui_area(view->ui, rect, title);
    uint64_t key = rp_scramble(CARDS_KEY + (uint64_t)(source.file ? -(int)source.folder : source.example));
    if (source.file)
        key = rp_hash_bytes(key + (uint64_t)source.file->changed, source.file->name, strlen(source.file->name));
    rp_draw_round_rect(view->list, rect, 9, rp_color_mix(RP_PAPER_DIM, RP_YELLOW, press.lit));
    RpRect picture = rp_rect_inset(rect, 4), caption = rp_cut_bottom(&picture, RP_CARD_CAPTION - 4, 0);
    rp_draw_picture(view->list, picture, key, paint, &source);
    RpTextStyle style = {13, RP_INK, RP_BOLD, .align = RP_ALIGN_CENTER};
    style.size = rp_text_size_within(view->list, style, title, caption.width);
    style.max_width = caption.width + 6;
    rp_draw_text(view->list, rp_add(rp_rect_center(caption), (RpVec){0, 2}), style, title);
    return press;
}
