/* The panel of the selection's properties, or the world's. */
#include "editor/arrange.h"
#include "editor/formula_panels.h"
#include "editor/panels.h"
#include "formulas/formulas.h"
#include "ui/properties.h"
#include "world/records.h"

#include <stdio.h>
#include <string.h>

#define TILE 30.0f
#define SCRIPT_WIDTH 700.0f
#define SCRIPT_FOOTROOM 90.0f /* for the news of a pause or a mistake */

static int count_shapes(const RpWorld *world, const RpSelection *selection) {
    int count = 0;
    const RpBody *body = selection->bodies.count == 1 ? rp_body(world->physics, selection->bodies.items[0]) : NULL;
    for (int i = body ? body->first_shape : RP_NONE; i != RP_NONE; i = rp_shape(world->physics, i)->next) count++;
    return count;
}

static void choose_shape(RpEditor *editor, int count) {
    char text[32] = "All";
    if (editor->shape != RP_NONE) snprintf(text, sizeof text, "%d of %d", editor->shape + 1, count);
    editor->shape = (editor->shape + 1 + rp_ui_stepper(editor->view->ui, "Which", text) + count + 1) % (count + 1) - 1;
}

static const char *type_name(RpSection section, int type) {
    return rp_section_schema(section)->properties.items[0].choices[type];
}

static bool adapt_to_joint(RpProperty *property, const RpJointRecord *joint) {
    bool slides = rp_joint_kind(joint->def.type)->placement == RP_ALONG_AXIS,
         is_limits = !strcmp(property->name, "limits");
    if (is_limits) property->unit = slides ? "m" : "rad";
    if (!strcmp(property->name, "speed")) property->unit = slides ? "m/s" : "rad/s";
    /* A file may give a joint's place in two ways, of which a record of a living one has one. */
    return property->count != 2 || is_limits || !isnan(rp_property_get(property, joint, 0));
}

/* What a sheet shows. */
typedef struct Shown {
    const RpWorld *world;
    RpObject object;
    RpSection section;
    int shape;
} Shown;

static const char *formula_of(const RpProperty *group, const RpProperty *property, int index, const void *context) {
    const Shown *shown = context;
    RpField field = rp_field(shown->object, &(RpPropertyPath){shown->section, group, property, shown->shape, index});
    const RpFormula *formula = rp_formula_of(shown->world, &field);
    return formula ? rp_world_text(shown->world, formula->text) : NULL;
}

static bool is_settable(RpProperty *property, const void *record, const void *context) {
    RpSection section = ((const Shown *)context)->section;
    if (section >= 0) return !rp_only_places(rp_section_schema(section), property, record);
    if (property->flags & RP_VARIANT || !strcmp(property->name, "asleep")) return false;
    return section != RP_SECTION_JOINT || adapt_to_joint(property, record);
}

static void send_change(RpEditor *editor, RpSection section, const RpPropertyChange *change) {
    RpBytes path = {0};
    rp_bytes_add_text(&path, rp_section_schema(section)->name);
    if (section == RP_SECTION_SHAPE && editor->shape != RP_NONE) rp_bytes_add_format(&path, "[%d]", editor->shape);
    rp_bytes_add_format(&path, ".%s", change->path);
    if (change->index == RP_LIST_LENGTH) rp_bytes_add_text(&path, ".length");
    if (change->index != RP_LIST_LENGTH && change->property->count) rp_bytes_add_format(&path, "[%d]", change->index);
    bool is_choice = change->property->type == RP_PROPERTY_CHOICE && change->index != RP_LIST_LENGTH;
    const char *words = is_choice                               ? change->property->choices[(int)change->value]
                        : !change->text && isnan(change->value) ? "none"
                                                                : change->text;
    bool lacks_sign = change->property->type != RP_PROPERTY_TEXT && change->text && *change->text != '=';
    if (words) rp_bytes_add_format(&path, "=%s%s", lacks_sign ? "=" : "", words);
    editor->gestures += !change->continues;
    rp_editor_send(editor,
                   (RpCommand){RP_COMMAND_DO, RP_EDIT_SET, .value = words ? 0 : change->value, .text = path.items});
    rp_array_free(&path);
}

/* A body's is among its properties. */
static void show_name(RpEditor *editor, const RpWorld *world, RpObject object, const char *section) {
    const char *name = rp_object_name(world, object) ? rp_object_name(world, object) : "";
    char typed[256];
    RpRect field = rp_ui_labelled_row(editor->view->ui, "Name", "By which formulas know it");
    snprintf(typed, sizeof typed, "%s", name);
    if (rp_ui_field(editor->view->ui, field, section, typed, sizeof typed, false) &&
        strncmp(typed, name, sizeof typed - 1) != 0)
        rp_editor_set(editor, 0, "%s.name=%s", section, typed);
}

static void show_section(RpEditor *editor, const RpPlay *play, RpObject object, RpSection section, bool starts_open) {
    void *record = rp_world_record(play->world, object, section, editor->shape);
    if (!record) return;
    const RpSchema *schema = rp_section_schema(section);
    const RpProperty *first = &schema->properties.items[0];
    bool has_type = section < 0 && first->flags & RP_VARIANT;
    RpLabel title = rp_label_of(has_type ? type_name(section, (int)rp_property_get(first, record, 0)) : schema->name);
    if (rp_ui_section(editor->view->ui, title.text, starts_open, false)) {
        int shapes = count_shapes(play->world, rp_selection(play));
        if (section == RP_SECTION_SHAPE && shapes > 1) choose_shape(editor, shapes);
        if (section >= 0 || section == RP_SECTION_JOINT) show_name(editor, play->world, object, schema->name);
        Shown shown = {play->world, section == RP_SECTION_WORLD ? rp_world_object() : object, section, editor->shape};
        RpPropertyChange change =
            rp_ui_properties(editor->view->ui, (RpPropertySheet){schema, record, &play->world->pool, is_settable,
                                                                 &shown, play->world, formula_of});
        if (change.property) send_change(editor, section, &change);
    }
    free(record);
}

/* "box1", "Wood box", "Ragdoll" or "3 selected". */
static RpLabel name_selection(const RpWorld *world, const RpSelection *selection, const RpPartIds *parts) {
    int bodies = 0;
    for (int i = 0; i < selection->bodies.count; i++)
        bodies += rp_part_owning(world, selection->bodies.items[i]).kind == RP_NO_PART;
    int count = bodies + selection->joints.count + parts->count;
    RpLabel label;
    snprintf(label.text, sizeof label.text, "%d selected", count);
    if (count != 1) return label;
    if (parts->count) return rp_label_of(rp_part_kind(parts->items[0].kind)->schema.name);
    if (!bodies) return rp_label_of(rp_joint_names[rp_joint(world->physics, selection->joints.items[0])->type]);
    const char *name = rp_world_name(world, selection->bodies.items[0]);
    if (name && strlen(name) < sizeof label.text) {
        memcpy(label.text, name, strlen(name) + 1);
        return label;
    }
    if (count_shapes(world, selection) != 1) return rp_label_of("body");
    const RpShapeSpec *spec =
        &rp_shape(world->physics, rp_body(world->physics, selection->bodies.items[0])->first_shape)->spec;
    snprintf(label.text, sizeof label.text, "%s%s%s", spec->material ? rp_material_names[spec->material] : "",
             spec->material ? " " : "", type_name(RP_SECTION_SHAPE, spec->type));
    return rp_label_of(label.text);
}

static void show_header(RpEditor *editor, const RpPlay *play, const RpPartIds *parts) {
    static const int actions[] = {RP_DO_DELETE, RP_DO_FREEZE, RP_DO_MIRROR, RP_DO_DUPLICATE, RP_DO_COPY};
    const RpSelection *selection = rp_selection(play);
    RpDrawList *list = editor->view->list;
    RpRect header = rp_ui_header(editor->view->ui, TILE, 6);
    for (int i = 0; i < RP_COUNT(actions); i++) {
        bool freezes = actions[i] == RP_DO_FREEZE;
        bool enabled = actions[i] == RP_DO_DELETE || selection->bodies.count || (selection->parts.count && !freezes);
        rp_editor_tile(editor, play, rp_cut_right(&header, TILE, 1),
                       (RpActionTile){actions[i], .selected = freezes && rp_is_frozen(play->world, selection),
                                      .disabled = !enabled});
    }
    RpLabel title = name_selection(play->world, selection, parts);
    RpTextStyle style = {RP_TEXT_SMALL + 1, RP_INK, .weight = RP_BOLD};
    style.size = rp_text_size_within(list, style, title.text, header.width - 4);
    style.max_width = header.width;
    rp_draw_text(list, (RpVec){header.x + 2, rp_rect_center(header).y}, style, title.text);
}

void rp_editor_inspector(RpEditor *editor, const RpPlay *play, RpRect room) {
    const RpSelection *selection = rp_selection(play);
    float left = 2 * RP_EDGE + RP_PALETTE_WIDTH;
    if (editor->shows_script)
        rp_editor_script_panel(
            editor, play->world,
            (RpRect){left, room.y, rp_min(room.x - RP_EDGE - left, SCRIPT_WIDTH), room.height - SCRIPT_FOOTROOM});
    if (!rp_editor_inspects(editor, play)) {
        editor->has_clicked = false;
        return;
    }
    if (editor->shape >= count_shapes(play->world, selection)) editor->shape = RP_NONE;
    RpPartIds parts = {0};
    rp_selection_parts(selection, play->world, &parts);
    RpObject body = rp_body_object(selection->bodies.count ? selection->bodies.items[0] : (RpBodyId){0});
    rp_ui_begin_panel(editor->view->ui, (RpPanelSpec){"inspector", room, RP_PANEL_PAPER, .padding = 10});
    if (rp_selection_is_empty(selection)) {
        rp_editor_formula_rows(editor, play->world);
        show_section(editor, play, body, RP_SECTION_WORLD, true);
    } else {
        show_header(editor, play, &parts);
    }
    bool is_shown[RP_PART_KINDS] = {0};
    for (int i = 0; i < parts.count; i++) {
        RpPartId part = parts.items[i];
        if (!is_shown[part.kind]) show_section(editor, play, rp_part_object(part), part.kind, true);
        is_shown[part.kind] = true;
    }
    show_section(editor, play, rp_joint_object(rp_selection_joint(selection, play->world, 0)), RP_SECTION_JOINT, true);
    if (!rp_kind_owning(play->world, body.body)->trace) {
        show_section(editor, play, body, RP_SECTION_BODY, !parts.count);
        show_section(editor, play, body, RP_SECTION_SHAPE, !parts.count);
    }
    RpRect panel = rp_ui_end_panel(editor->view->ui);
    if (editor->has_clicked) editor->view->new_panel = panel;
    editor->has_clicked = false;
    rp_array_free(&parts);
}
