rumpus_layer(physics rumpus_base)
rumpus_avx2_sources(direct/avx2.c lanes/avx2.c)
