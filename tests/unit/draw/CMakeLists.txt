rumpus_tests(rumpus_draw)
