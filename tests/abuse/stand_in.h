/* For watching or replacing a function of the game without changing the game. */
#pragma once

/* Begins the definition of what other files reach when they call `name`, which is itself then `real_name`. The
 * folder's CMakeLists.txt must list it. */
#define STAND_IN(Type, name, ...)                                                                                      \
    __typeof__(name) real_##name __asm__("__real_" #name), stand_in_##name __asm__("__wrap_" #name);                   \
    Type stand_in_##name(__VA_ARGS__)
