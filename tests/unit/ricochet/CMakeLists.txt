rumpus_tests(rumpus_game)
