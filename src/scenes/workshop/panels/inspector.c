/* The panel of the selection's properties, or the world's. */
#include "render/text.h"
#include "render/theme.h"
#include "scenes/workshop/edits/arrange.h"
#include "scenes/workshop/panels/rows.h"

#include <stdio.h>

#define PADDING 10.0f
#define TILE 30.0f

static int count_shapes(const RpWorld *world, const RpSelection *selection) {
    int count = 0;
    const RpBody *body = selection->bodies.count == 1 ? rp_body(world->physics, selection->bodies.items[0]) : NULL;
    for (int i = body ? body->first_shape : RP_NONE; i != RP_NONE; i = rp_shape(world->physics, i)->next) count++;
    return count;
}

static void choose_shape(RpRows *rows, int count) {
    RpBench *bench = rows->view->state;
    char text[32] = "All";
    if (bench->shape != RP_NONE) snprintf(text, sizeof text, "%d of %d", bench->shape + 1, count);
    bench->shape = (bench->shape + 1 + rp_rows_stepper(rows, "Which", text) + count + 1) % (count + 1) - 1;
}

static const char *type_name(RpSection section, int type) {
    return rp_section_schema(section)->properties.items[0].choices[type];
}

/* Returns whether the selection has such a thing. */
static bool show_section(RpRows *rows, const RpPlay *play, RpSection section, bool starts_open) {
    const RpSelection *selection = rp_workshop_selection(play);
    void *record = rp_inspect(play->world, selection, section, ((RpBench *)rows->view->state)->shape);
    if (!record) return false;
    const RpSchema *schema = rp_section_schema(section);
    const RpProperty *first = &schema->properties.items[0];
    bool has_type = section < 0 && first->flags & RP_VARIANT;
    char title[48];
    rp_title_of(has_type ? type_name(section, (int)rp_property_get(first, record, 0)) : schema->name, title,
                sizeof title);
    rows->section = section;
    rows->record = record;
    if (rp_rows_heading(rows, title, starts_open, false)) {
        int shapes = count_shapes(play->world, selection);
        if (section == RP_SECTION_SHAPE && shapes > 1) choose_shape(rows, shapes);
        rp_rows_of_record(rows);
    }
    free(record);
    return true;
}

static void name_body(const RpWorld *world, RpBodyId id, char *name, size_t size) {
    int first = rp_body(world->physics, id)->first_shape;
    const RpShape *shape = first == RP_NONE ? NULL : rp_shape(world->physics, first);
    if (rp_world_name(world, id) || !shape || shape->next != RP_NONE) {
        snprintf(name, size, "%s", rp_world_name(world, id) ? rp_world_name(world, id) : "body");
        return;
    }
    RpMaterialId material = shape->spec.material;
    snprintf(name, size, "%s%s%s", material ? rp_material_names[material] : "", material ? " " : "",
             type_name(RP_SECTION_SHAPE, shape->spec.type));
}

/* "Wood box", "Ragdoll" or "3 selected". */
static void name_selection(const RpWorld *world, const RpSelection *selection, char *title, size_t size) {
    RpPartIds parts = {0};
    rp_selection_parts(selection, world, &parts);
    int bodies = 0;
    for (int i = 0; i < selection->bodies.count; i++)
        bodies += rp_part_owning(world, selection->bodies.items[i]).kind == RP_NO_PART;
    int count = bodies + selection->joints.count + parts.count;
    const RpJointDef *joint = selection->joints.count ? rp_joint(world->physics, selection->joints.items[0]) : NULL;
    char name[256];
    snprintf(name, sizeof name, "%d selected", count);
    if (count == 1 && bodies) name_body(world, selection->bodies.items[0], name, sizeof name);
    if (count == 1 && joint) snprintf(name, sizeof name, "%s", type_name(RP_SECTION_JOINT, joint->type));
    if (count == 1 && parts.count) snprintf(name, sizeof name, "%s", rp_part_kind(parts.items[0].kind)->schema.name);
    rp_title_of(name, title, size);
    rp_array_free(&parts);
}

static void show_header(RpView *view, const RpPlay *play, RpRect header) {
    static const int actions[] = {RP_DO_DELETE, RP_DO_FREEZE, RP_DO_MIRROR, RP_DO_DUPLICATE, RP_DO_COPY};
    const RpSelection *selection = rp_workshop_selection(play);
    bool frozen = rp_is_frozen(play->world, selection);
    for (int i = 0; i < RP_COUNT(actions); i++) {
        bool enabled = actions[i] == RP_DO_DELETE || selection->bodies.count ||
                       (selection->parts.count && actions[i] != RP_DO_FREEZE);
        rp_bench_action_tile(view, play, rp_cut_right(&header, TILE, 1), actions[i],
                             actions[i] == RP_DO_FREEZE && frozen, enabled);
    }
    char title[256];
    name_selection(play->world, selection, title, sizeof title);
    RpTextStyle style = {RP_TEXT_SMALL + 1, RP_INK, .weight = RP_BOLD};
    style.size = rp_text_size_within(view->list, style, title, header.width - 4);
    style.max_width = header.width;
    rp_draw_text(view->list, (RpVec){header.x + 2, rp_rect_center(header).y}, style, title);
}

/* To the rows as they were last measured. */
static RpRect cut_to_fit(RpRect room, const RpScroll *rows, float header) {
    if (rows->height > 0) room.height = rp_min(room.height, rows->height + header + 2 * PADDING);
    return room;
}

RpRect rp_bench_inspector(RpView *view, const RpPlay *play, RpRect room) {
    RpBench *bench = view->state;
    const RpSelection *selection = rp_workshop_selection(play);
    bool of_world = rp_selection_is_empty(selection);
    if (bench->shape >= count_shapes(play->world, selection)) bench->shape = RP_NONE;
    float header = of_world ? 0 : TILE + 6;
    RpRect panel = cut_to_fit(room, &bench->inspector_scroll, header);
    rp_ui_panel(view->ui, panel, RP_PANEL_PAPER);
    RpRect window = rp_rect_inset(panel, PADDING);
    if (!of_world) show_header(view, play, rp_cut_top(&window, TILE, header - TILE));

    RpRows rows = {view, rp_scroll_begin(view, &bench->inspector_scroll, window), .window = window,
                   .pool = &play->world->pool};
    bool has_part = false;
    if (of_world) show_section(&rows, play, RP_SECTION_WORLD, true);
    for (RpSection kind = 0; kind < RP_PART_KINDS; kind++) has_part |= show_section(&rows, play, kind, true);
    show_section(&rows, play, RP_SECTION_JOINT, true);
    show_section(&rows, play, RP_SECTION_BODY, !has_part);
    show_section(&rows, play, RP_SECTION_SHAPE, !has_part);
    rp_scroll_end(view, &bench->inspector_scroll, window, rows.rest);
    if (!rows.slides) bench->sliding = 0;
    return cut_to_fit(room, &bench->inspector_scroll, header);
}
