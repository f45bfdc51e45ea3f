add_test(NAME determinism_same_hash COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/same_hash.sh $<TARGET_FILE:rumpus>)
if(RUMPUS_SANITIZE)
    set_tests_properties(determinism_same_hash PROPERTIES ENVIRONMENT STEPS=10)
endif()

add_test(NAME determinism_forbidden_calls
    COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/forbidden_calls.sh ${CMAKE_NM} $<TARGET_FILE:rumpus_base>
        $<TARGET_FILE:rumpus_physics> $<TARGET_FILE:rumpus_world> $<TARGET_FILE:rumpus_systems>
        $<TARGET_FILE:rumpus_parts> $<TARGET_FILE:rumpus_formats>
        $<TARGET_FILE:rumpus_play> $<TARGET_FILE:rumpus_scenes>)
