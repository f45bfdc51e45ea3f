#pragma once

#include <stdbool.h>

/* Call first. Standard output and error then reach the terminal that started the program, unless they are redirected.
 * False if standard error goes nowhere, as on Windows after a double click. */
bool rp_console_attach(void);
