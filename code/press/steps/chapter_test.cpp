// The Catch2 test of a chapter. book.cmake gives CTest one run of it for each, and names the
// chapter in the environment.
#include <iostream>

#include "press/book.hpp"
#include "press/record/expected.hpp"
#include "support/catch.hpp"
#include "support/settings.hpp"

using support::setting;

TEST_CASE("the chapter's outputs are those of its expected.txt") {
  const press::Book book =
      press::open_book(setting("BOOK_SOURCE"), setting("BOOK_BUILD"), setting("BOOK_KIT"));
  const press::Comparison found = press::check_chapter(book.chapter(setting("BOOK_CHAPTER")));
  // Catch2 would wrap a long path, and an editor could then not open it.
  for (const std::string& difference : found.differences) std::cerr << difference << '\n';
  CHECK(found.differences.empty());
}
