rumpus_tests(rumpus_ui)
