rumpus_tests(rumpus_audio)
