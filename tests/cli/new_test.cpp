#include "common/course.hpp"
#include "common/outcome.hpp"
#include "support/catch.hpp"

TEST_CASE("a new book, chapter and exercise build and pass at once, and overwrite nothing") {
  const test::Course course;
  test::succeeds(test::book({"new", "book", course.path()}));
  test::succeeds(course.run({"new", "chapter", "sparse"}));
  test::succeeds(course.run({"new", "exercise", "2", "thin"}));
  test::succeeds(course.run({"test"}));
  CHECK_THAT(course.read("build/html/sparse.html"),
             ContainsSubstring("Chapter 2") && ContainsSubstring("Thin"));

  const std::string chapter = course.read("chapters/02-sparse/chapter.md");
  CHECK(test::book({"new", "book", course.path()}).code == 1);
  CHECK(course.run({"new", "chapter", "sparse"}).code == 1);
  CHECK(course.run({"new", "chapter", "../up"}).code == 1);
  CHECK(course.run({"new", "chapter", "--extend", "casual-mask"}).code == 1);
  CHECK(course.run({"new", "exercise", "sparse", "first-blend"}).code == 1);
  CHECK(course.read("chapters/02-sparse/chapter.md") == chapter);

  CHECK(course.run({"new", "chapter", "--extend", "causal-mask"}).succeeded());
  CHECK_THAT(course.run({"check", "3"}).output, ContainsSubstring("outputs as expected"));
}
