rumpus_tests(rumpus_base)
