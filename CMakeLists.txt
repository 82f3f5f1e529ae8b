cmake_minimum_required(VERSION 3.25)
project(AttentionBook VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "A literate C++ textbook on attention and transformers")

option(BOOK_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

include(cmake/targets.cmake)

add_subdirectory(code/support)
add_subdirectory(code/kernels)
add_subdirectory(code/attention)
add_subdirectory(code/models)
add_subdirectory(figures)
add_subdirectory(code/cell)
add_subdirectory(code/live)
add_subdirectory(code/press)
add_subdirectory(code/workshop)
add_subdirectory(code/tutor)
add_subdirectory(code/gpt2)
add_subdirectory(code/cli)

include(cmake/kit.cmake)
include(cmake/live.cmake)
include(cmake/package.cmake)
include(book.cmake)

if(PROJECT_IS_TOP_LEVEL)
  enable_testing()
  add_book()
endif()
if(BOOK_TESTS AND EXISTS "${PROJECT_SOURCE_DIR}/tests")  # An exported edition has none.
  add_subdirectory(tests)
endif()
