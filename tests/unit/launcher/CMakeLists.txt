rumpus_tests(rumpus_scenes)
