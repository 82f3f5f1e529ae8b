#include "common/course.hpp"
#include "common/outcome.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace fs = std::filesystem;

namespace {

std::string succeed(const std::vector<std::string>& words) {
  return test::succeeds(support::run({.words = words}));
}

}  // namespace

TEST_CASE("an installed tool, once moved, builds and tests a course with no help from here") {
  const test::Scratch scratch;
  const fs::path prefix = scratch.path() / "moved here";
  succeed({BOOK_CMAKE, "--install", BOOK_BUILD, "--prefix", scratch.path() / "installed"});
  fs::rename(scratch.path() / "installed", prefix);
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(prefix)) {
    if (entry.is_symlink()) FAIL(entry.path() << " is a link");
  }

  const test::Course course;
  const std::string tool = prefix / "bin/attention-book";
  succeed({tool, "new", "book", course.path()});
  succeed({tool, "-C", course.path(), "new", "chapter", "--extend", "causal-mask"});
  course.write(
      "main.cpp",
      "#include \"attention/attention.hpp\"\n"
      "int main() { return attention::softmax_rows(attention::Matrix{{0}})(0, 0) != 1; }\n");
  course.write("CMakeLists.txt",
               "cmake_minimum_required(VERSION 3.25)\n"
               "project(Course LANGUAGES CXX)\n"
               "find_package(AttentionBook 1.0 REQUIRED)\n"
               "enable_testing()\n"
               "add_book()\n"
               "add_executable(own main.cpp)\n"
               "target_link_libraries(own PRIVATE AttentionBook::attention)\n"
               "add_test(NAME own COMMAND own)\n");

  CHECK_THAT(succeed({tool, "-C", course.path(), "test"}),
             ContainsSubstring("exercise.first-blend") && ContainsSubstring(": own"));
  CHECK_THAT(course.read("build/html/causal-mask.html"), ContainsSubstring("data-toy=\"mask\""));
  CHECK_THAT(course.read("build/build.ninja"), !ContainsSubstring(BOOK_BUILD "/"));
}
