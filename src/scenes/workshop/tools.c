#include "scenes/workshop/tools.h"

#include <stdio.h>

#define FIGURE(name) (RP_TOOL_FIGURE + RP_FIGURE_##name)
#define JOIN(name) (RP_TOOL_JOIN + RP_##name)

const RpAction rp_workshop_actions[RP_WORKSHOP_ACTIONS] = {
    [RP_TOOL_HAND] = {"hand", "V", .about = "Hand"},
    [RP_TOOL_SELECT] = {"select", "M", .about = "Select, move"},
    [RP_TOOL_KNIFE] = {"knife", "K", .about = "Knife"},
    [RP_TOOL_EXPLODE] = {"explode", "X", .about = "Explode"},
    [RP_TOOL_IGNITE] = {"ignite", "J", .about = "Ignite"},
    [RP_TOOL_ERASE] = {"erase", "E", .about = "Erase"},
    [FIGURE(BOX)] = {"box", "B", .about = "Box"},
    [FIGURE(CIRCLE)] = {"circle", "C", .about = "Circle"},
    [FIGURE(CAPSULE)] = {"capsule", "U", .about = "Capsule"},
    [FIGURE(POLYGON)] = {"polygon", "Y", .about = "Polygon"},
    [FIGURE(FREEHAND)] = {"freehand", "F", .about = "Freehand"},
    [FIGURE(GROUND)] = {"ground", "G", .about = "Ground"},
    [FIGURE(ROPE)] = {"loose_rope", "L", .about = "Loose rope"},
    [FIGURE(WHEEL)] = {"wheel", "O", .about = "Wheel"},
    [FIGURE(POSITIVE)] = {"positive", "Q", .about = "Plus charge"},
    [FIGURE(NEGATIVE)] = {"negative", "N", .about = "Minus charge"},
    [JOIN(HINGE)] = {"hinge", "1", .about = "Hinge"},
    [JOIN(WELD)] = {"weld", "2", .about = "Weld"},
    [JOIN(SLIDER)] = {"slider", "3", .about = "Slider"},
    [JOIN(SPRING)] = {"spring", "4", .about = "Spring"},
    [JOIN(ROD)] = {"rod", "5", .about = "Rod"},
    [JOIN(ROPE)] = {"rope", "6", .about = "Rope"},
    [JOIN(GEAR)] = {"gear", "7", .about = "Gears"},
    [JOIN(PULLEY)] = {"pulley", "8", .about = "Pulley"},
    [JOIN(JOIN_MOTOR)] = {"motor", "9", .about = "Motor"},
    [RP_TOOL_PART] = {"part", "T", .about = "Next part"},
    [RP_DO_UNDO] = {"undo", "Ctrl+Z", .about = "Undo"},
    [RP_DO_REDO] = {"redo", "Ctrl+Y or Ctrl+Shift+Z", .about = "Redo"},
    [RP_DO_DELETE] = {"delete", "Delete or Backspace", .about = "Delete"},
    [RP_DO_DUPLICATE] = {"duplicate", "Ctrl+D", .about = "Duplicate"},
    [RP_DO_MIRROR] = {"mirror", "Ctrl+M", .about = "Mirror"},
    [RP_DO_FREEZE] = {"freeze", "Ctrl+F", .about = "Freeze, thaw"},
    [RP_DO_SELECT_ALL] = {"select_all", "Ctrl+A", .about = "Select all"},
    [RP_DO_COPY] = {"copy", "Ctrl+C", .about = "Copy"},
    [RP_DO_CUT] = {"cut", "Ctrl+X", .about = "Cut"},
    [RP_DO_PASTE] = {"paste", "Ctrl+V", .about = "Paste"},
    [RP_DO_SNAP] = {"snap", "Ctrl+G", .about = "Snap to a grid"},
    [RP_DO_WORLD] = {"world", "Ctrl+E", .about = "Edit the world"},
    [RP_DO_OPEN] = {"open", "Ctrl+O", .about = "Open"},
    [RP_DO_SAVE] = {"save", "Ctrl+S", .about = "Save"},
    [RP_DO_FINISH] = {"finish", "Enter", .about = "Close a polygon"},
    [RP_HOLD_SPARE_1] = {"spare_1", "F7", .about = "Spare key 1"},
    [RP_HOLD_SPARE_2] = {"spare_2", "F8", .about = "Spare key 2"},
};

static const struct {
    const char *how, *hint;
} hints[RP_TOOL_PART] = {
    [RP_TOOL_HAND] = {"Drag", "Throw things, or click one to edit it"},
    [RP_TOOL_SELECT] = {"Drag", "Box things in, then move, turn or scale them"},
    [RP_TOOL_KNIFE] = {"Drag", "Slice through bodies, cords and limbs"},
    [RP_TOOL_EXPLODE] = {"Click", "Set off a blast; drag to size it"},
    [RP_TOOL_IGNITE] = {"Click", "Set wood, straw, ropes or barrels alight"},
    [RP_TOOL_ERASE] = {"Click", "Rub out a body, joint or part"},
    [FIGURE(BOX)] = {"Drag", "Draw a box from corner to corner"},
    [FIGURE(CIRCLE)] = {"Drag", "Draw a circle from its centre"},
    [FIGURE(CAPSULE)] = {"Drag", "Draw a bar from end to end"},
    [FIGURE(POLYGON)] = {"Click", "Each corner, then the first again"},
    [FIGURE(FREEHAND)] = {"Drag", "Draw round any shape"},
    [FIGURE(GROUND)] = {"Drag", "Draw hills and ramps that stay put"},
    [FIGURE(ROPE)] = {"Drag", "Draw a rope; its ends tie to what is there"},
    [FIGURE(WHEEL)] = {"Click", "Put a driven wheel on a body; drag to size it"},
    [FIGURE(POSITIVE)] = {"Click", "Place a positive charge; drag to throw it"},
    [FIGURE(NEGATIVE)] = {"Click", "Place a negative charge; drag to throw it"},
    [JOIN(HINGE)] = {"Click", "Pin a body to what is behind it"},
    [JOIN(WELD)] = {"Click", "Fix a body to what is behind it"},
    [JOIN(SLIDER)] = {"Drag", "From a body, along the rail that it will run on"},
    [JOIN(SPRING)] = {"Drag", "A spring, from a body to anywhere"},
    [JOIN(ROD)] = {"Drag", "A stiff rod, from a body to anywhere"},
    [JOIN(ROPE)] = {"Drag", "A weightless rope, from a body to anywhere"},
    [JOIN(GEAR)] = {"Drag", "From one wheel to another, to mesh them"},
    [JOIN(PULLEY)] = {"Drag", "From one body to another, to hang both"},
    [JOIN(JOIN_MOTOR)] = {"Click", "A hinge that turns; on a car, by the arrows"},
};

void rp_title_of(const char *name, char *title, size_t size) {
    snprintf(title, size, "%s", name);
    for (char *letter = title; *letter; letter++)
        if (*letter == '_') *letter = ' ';
    if (*title >= 'a' && *title <= 'z') *title = (char)(*title - 'a' + 'A');
}

char rp_part_letter(RpPartKindId kind) {
    uint32_t taken = 0;
    char letter = 0;
    for (RpPartKindId each = 0; each <= kind; each++) {
        char choices[80];
        snprintf(choices, sizeof choices, "%.40sabcdefghijklmnopqrstuvwxyz", rp_part_kind(each)->schema.name);
        const char *free_one = choices;
        while (*free_one && (*free_one < 'a' || *free_one > 'z' || taken >> (*free_one - 'a') & 1)) free_one++;
        if (!*free_one) return 0;
        taken |= 1u << (*free_one - 'a');
        letter = (char)(*free_one - 'a' + 'A');
    }
    return letter;
}

RpToolText rp_tool_text(int tool) {
    RpToolText text = {.how = "Click"};
    if (tool < RP_TOOL_PART) {
        text = (RpToolText){.how = hints[tool].how, .hint = hints[tool].hint};
        snprintf(text.title, sizeof text.title, "%s", rp_workshop_actions[tool].about);
        return text;
    }
    const RpPartKind *kind = rp_part_kind(tool - RP_TOOL_PART);
    char letter = rp_part_letter(tool - RP_TOOL_PART);
    rp_title_of(kind->schema.name, text.title, sizeof text.title);
    text.key = rp_chord_name((RpChord){letter, RP_SHIFT});
    text.hint = kind->about ? kind->about : "Place it; drag to aim it";
    return text;
}
