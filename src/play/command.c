#include "play/command.h"

#include "base/memory.h"

#include <string.h>

static void *copy_of(const void *bytes, size_t size) { return memcpy(rp_allocate(1, size), bytes, size); }

void rp_commands_add(RpCommands *commands, RpCommand command) {
    if (command.text) command.text = copy_of(command.text, strlen(command.text) + 1);
    RpPoint *points = command.point_count ? copy_of(command.points, command.point_count * sizeof *points) : NULL;
    command.points = points;
    rp_array_push(commands, command);
}

void rp_commands_cut(RpCommands *commands, int count) {
    while (commands->count > count) {
        const RpCommand *last = &commands->items[--commands->count];
        free((void *)last->text);
        free((void *)last->points);
    }
}

void rp_commands_free(RpCommands *commands) {
    rp_commands_cut(commands, 0);
    rp_array_free(commands);
}
