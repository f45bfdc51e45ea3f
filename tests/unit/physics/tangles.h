/* Random tangles of every type of joint, with masses over four decades and sizes over two, and no motors. */
#pragma once

/* Fails if any gains more than 1% of the energy that it starts with. */
void check_tangles(int first_seed, int count);
