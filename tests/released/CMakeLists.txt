book_test(released
  SOURCES names_test.cpp stored_test.cpp
  LIBRARIES AttentionBook::press AttentionBook::gpt2 nlohmann_json::nlohmann_json)
target_compile_definitions(released_tests PRIVATE BOOK_REFERENCE="${kit}/reference.dat")
add_dependencies(released_tests book_kit book-chapter-test book_exercises)
