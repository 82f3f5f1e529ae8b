find_package(CLI11 REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED GLOBAL)

book_program(attention-book main.cpp predict.cpp)
target_link_libraries(attention-book PRIVATE
  AttentionBook::classroom AttentionBook::figures AttentionBook::models AttentionBook::tutor
  AttentionBook::workshop AttentionBook::gpt2 CLI11::CLI11 nlohmann_json::nlohmann_json)
# Nearly all of it is CLI11, which takes three times as long to optimise as to compile.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
