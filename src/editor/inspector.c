/* The panel of the selection's properties, or the world's. */
#include "base/memory.h"
#include "editor/arrange.h"
#include "editor/formula_panels.h"
#include "editor/panels.h"
#include "formulas/formulas.h"
#include "ui/number_editing.h"
#include "world/records.h"

#include <stdio.h>
#include <string.h>

#define MAX_COMPARED_SHAPES 256 /* of one body */
#define MOST_COMPARED 1000      /* objects of one section, in a frame */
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
    rp_ui_row_tip(editor->view->ui, rp_ui_next_row(editor->view->ui, 24),
                  "Of the body's shapes, the one that the rows below set");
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
    if (!strcmp(property->name, "break_force")) property->label = "Strength";
    if (!strcmp(property->name, "stiffness") && !strcmp(property->unit, "N/m") &&
        rp_joint_kind(joint->def.type)->is_axle)
        property->help = "With this its pin is a spring, as in a wheel's suspension. Empty is rigid";
    /* A file may give a joint's place in two ways, of which a record of a living one has one. */
    return property->count != 2 || is_limits || !isnan(rp_property_get(property, joint, 0));
}

/* What a sheet shows. */
typedef struct Shown {
    const RpWorld *world;
    RpObject object;
    RpSection section;
    int shape;
    int count; /* of the things that it stands for */
} Shown;

static const char *formula_of(const RpProperty *group, const RpProperty *property, int index, const void *context) {
    const Shown *shown = context;
    RpField field = rp_field(shown->object, &(RpPropertyPath){shown->section, group, property, shown->shape, index});
    const RpFormula *formula = rp_formula_of(shown->world, &field);
    return formula ? rp_world_text(shown->world, formula->text) : NULL;
}

static bool is_settable(RpProperty *property, const void *record, const void *context) {
    RpSection section = ((const Shown *)context)->section;
    if (((const Shown *)context)->count > 1 && !strcmp(property->name, "name")) return false;
    if (section >= 0) return !rp_only_places(rp_section_schema(section), property, record);
    if (property->flags & RP_VARIANT || !strcmp(property->name, "asleep")) return false;
    return section != RP_SECTION_JOINT || adapt_to_joint(property, record);
}

static void send_change(RpEditor *editor, const Shown *shown, const RpPropertyChange *change) {
    RpSection section = shown->section;
    const RpJointDef *joint = rp_joint(shown->world->physics, shown->object.joint);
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
    rp_editor_send(editor, (RpCommand){RP_COMMAND_DO, RP_EDIT_SET, .point = {joint ? joint->type + 1 : 0, 0},
                                       .value = words ? 0 : change->value, .text = path.items});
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

/* Mixed values. */

typedef RP_ARRAY(RpObject) Objects;

/* Numbers that are shown alike count as the same, as do the speeds of two bodies at rest. */
static bool differs(const RpProperty *property, const void *a, const void *b, int index) {
    size_t size = property->count == RP_ANY_LENGTH ? sizeof(RpBlob) : property->size;
    if (!memcmp(rp_property_at(property, a, index), rp_property_at(property, b, index), size)) return false;
    if (property->count == RP_ANY_LENGTH ||
        (property->type != RP_PROPERTY_FLOAT && property->type != RP_PROPERTY_DOUBLE))
        return true;
    return !rp_numbers_look_alike(property, rp_property_get(property, a, index), rp_property_get(property, b, index));
}

static void mark_differences(const RpSchema *schema, RpProperties properties, const void *first, const void *other,
                             uint8_t *marks) {
    for (const RpProperty *property = properties.items; property < properties.items + properties.count; property++) {
        if (property->flags & RP_PROGRESS || !rp_property_applies(schema, property, other)) continue;
        mark_differences(schema, property->members, first, other, marks);
        for (int i = 0; property->type <= RP_PROPERTY_TEXT && i < rp_max_int(property->count, 1); i++) {
            uint8_t *mark = &marks[property->offset + (size_t)i * property->size];
            *mark = *mark || differs(property, first, other, i);
        }
    }
}

static RpComparison *comparison_for(RpEditor *editor, const Shown *shown) {
    for (int i = 0; i < editor->comparisons.count; i++) {
        RpComparison *known = &editor->comparisons.items[i];
        if (known->section == shown->section && !memcmp(&known->first, &shown->object, sizeof known->first))
            return known;
    }
    rp_array_push(&editor->comparisons, (RpComparison){shown->section, shown->object, 0,
                                                       rp_allocate(rp_section_schema(shown->section)->size, 1)});
    return &editor->comparisons.items[editor->comparisons.count - 1];
}

/* As a sheet's `differs`. */
static const uint8_t *find_differences(RpEditor *editor, const Shown *shown, const Objects *objects,
                                       const void *first) {
    const RpSchema *schema = rp_section_schema(shown->section);
    RpComparison *comparison = comparison_for(editor, shown);
    bool is_each_shape = shown->section == RP_SECTION_SHAPE && shown->shape == RP_NONE;
    for (int i = 0; i < rp_min_int(objects->count, MOST_COMPARED); i++) {
        RpObject object = objects->items[comparison->next = (comparison->next + 1) % objects->count];
        for (int shape = 0; !shape || (is_each_shape && shape < MAX_COMPARED_SHAPES); shape++) {
            void *other = rp_world_record(shown->world, object, shown->section, is_each_shape ? shape : shown->shape);
            if (!other) break;
            mark_differences(schema, schema->properties, first, other, comparison->marks);
            free(other);
        }
    }
    return comparison->marks;
}

/* A small selection is compared afresh in each frame, and a large one after each edit. */
static void renew_comparisons(RpEditor *editor, const RpSelection *selection) {
    const int counts[] = {selection->bodies.count, selection->joints.count, selection->parts.count, editor->shape,
                          editor->view->edits};
    uint64_t key = rp_hash_bytes(0, counts, sizeof counts);
    if (key != editor->compared || counts[0] + counts[1] + counts[2] <= MOST_COMPARED)
        rp_editor_forget_comparisons(editor);
    editor->compared = key;
}

static void show_section(RpEditor *editor, const RpPlay *play, const Objects *objects, RpSection section,
                         bool starts_open) {
    void *record = objects->count ? rp_world_record(play->world, objects->items[0], section, editor->shape) : NULL;
    if (!record) return;
    RpObject object = objects->items[0];
    const RpSchema *schema = rp_section_schema(section);
    const RpProperty *first = &schema->properties.items[0];
    bool has_type = section < 0 && first->flags & RP_VARIANT && (section != RP_SECTION_SHAPE || objects->count == 1);
    RpLabel title = rp_label_of(has_type ? type_name(section, (int)rp_property_get(first, record, 0)) : schema->name);
    if (rp_ui_section(editor->view->ui, title.text, starts_open, false)) {
        int shapes = count_shapes(play->world, rp_selection(play));
        if (section == RP_SECTION_SHAPE && shapes > 1) choose_shape(editor, shapes);
        bool has_name = section >= 0 || (section == RP_SECTION_JOINT && rp_selection(play)->joints.count <= 1);
        if (has_name && objects->count == 1) show_name(editor, play->world, object, schema->name);
        Shown shown = {play->world, object, section, editor->shape, objects->count};
        const uint8_t *marks = find_differences(editor, &shown, objects, record);
        RpPropertyChange change =
            rp_ui_properties(editor->view->ui, (RpPropertySheet){schema, record, &play->world->pool, is_settable,
                                                                 &shown, play->world, formula_of, marks});
        if (change.property) send_change(editor, &shown, &change);
    }
    free(record);
}

/* A section for each kind of part and each type of joint, and then the bodies and their shapes. */
static void show_sections(RpEditor *editor, const RpPlay *play, const RpPartIds *parts) {
    const RpSelection *selection = rp_selection(play);
    const RpWorld *world = play->world;
    Objects objects = {0};
    for (RpPartKindId kind = 0; kind < RP_PART_KINDS; kind++) {
        objects.count = 0;
        for (int i = 0; i < parts->count; i++)
            if (parts->items[i].kind == kind) rp_array_push(&objects, rp_part_object(parts->items[i]));
        show_section(editor, play, &objects, kind, true);
    }
    for (RpJointType type = 0; type < RP_JOINT_TYPES; type++) {
        objects.count = 0;
        RpJointId id;
        for (int i = 0; (id = rp_selection_joint(selection, world, i)).serial; i++)
            if (rp_joint(world->physics, id)->type == type) rp_array_push(&objects, rp_joint_object(id));
        show_section(editor, play, &objects, RP_SECTION_JOINT, !selection->joints.count || !selection->bodies.count);
    }
    objects.count = 0;
    for (int i = 0; i < selection->bodies.count; i++)
        if (!rp_kind_owning(world, selection->bodies.items[i])->trace)
            rp_array_push(&objects, rp_body_object(selection->bodies.items[i]));
    show_section(editor, play, &objects, RP_SECTION_BODY, !parts->count);
    show_section(editor, play, &objects, RP_SECTION_SHAPE, !parts->count);
    rp_array_free(&objects);
}

RpLabel rp_selection_title(const RpWorld *world, const RpSelection *selection, const RpPartIds *parts) {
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
    RpLabel title = rp_selection_title(play->world, selection, parts);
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
    renew_comparisons(editor, selection);
    RpPartIds parts = {0};
    rp_selection_parts(selection, play->world, &parts);
    rp_ui_begin_panel(editor->view->ui, (RpPanelSpec){"inspector", room, RP_PANEL_PAPER, .padding = 10});
    if (rp_selection_is_empty(selection)) {
        rp_editor_formula_rows(editor, play->world);
        show_section(editor, play, &(Objects){(RpObject[]){rp_world_object()}, 1, 1}, RP_SECTION_WORLD, true);
    } else {
        show_header(editor, play, &parts);
        show_sections(editor, play, &parts);
    }
    RpRect panel = rp_ui_end_panel(editor->view->ui);
    if (editor->has_clicked) editor->view->new_panel = panel;
    editor->has_clicked = false;
    rp_array_free(&parts);
}
