/* For watching or replacing a function of the game without changing the game. */
#pragma once

/* Begins the definition of what other files reach when they call `name`, which is itself then `real_name`. The
 * folder's CMakeLists.txt must list it. */
#define STAND_IN(Type, name, ...)                                                                                      \
    Type real_##name(__VA_ARGS__) __asm__("__real_" #name);     /* NOLINT(bugprone-macro-parentheses): a type */       \
    Type stand_in_##name(__VA_ARGS__) __asm__("__wrap_" #name); /* NOLINT(bugprone-macro-parentheses) */               \
    Type stand_in_##name(__VA_ARGS__)
