rumpus_tests(rumpus_sound)
