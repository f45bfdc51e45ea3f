rumpus_tests(rumpus_formats)

# The GNU and LLVM linkers can route calls to the allocator through the test, which counts them.
if(NOT APPLE AND NOT WIN32)
    target_compile_definitions(physics_cost PRIVATE COUNTS_ALLOCATIONS)
    target_link_options(physics_cost PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc)
endif()
