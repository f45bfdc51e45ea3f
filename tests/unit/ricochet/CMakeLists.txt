rumpus_tests(rumpus_app)
