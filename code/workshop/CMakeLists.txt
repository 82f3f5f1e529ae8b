book_library(workshop INTERNAL
  chapters.cpp cmake.cpp delivery.cpp destination.cpp exports.cpp prefix.cpp progress.cpp
  recorded.cpp serve/serve.cpp serve/server.cpp starters.cpp workshop.cpp)
target_link_libraries(book_workshop PUBLIC AttentionBook::press)
target_compile_options(book_workshop PRIVATE -O0)  # It only waits for other programs.
set_source_files_properties(cmake.cpp PROPERTIES
  COMPILE_DEFINITIONS "BOOK_COMPILER=\"${CMAKE_CXX_COMPILER}\"")

# Debian describes its cpp-httplib to pkg-config alone, with flags that change the classes' layout.
find_package(httplib QUIET GLOBAL)
if(httplib_FOUND)
  target_link_libraries(book_workshop PRIVATE httplib::httplib)
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
  target_link_libraries(book_workshop PRIVATE PkgConfig::httplib)
endif()
