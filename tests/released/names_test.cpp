// names.txt is the public surface of the libraries. Lines may be added to it, and never removed.
#include <fmt/format.h>

#include <set>

#include "common/scratch.hpp"
#include "press/api/api.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace {

using Names = std::set<std::string>;

Names names_in_the_reference() {
  Names names;
  for (const press::api::Header& header : press::api::load(BOOK_REFERENCE).headers) {
    for (const press::api::Symbol& symbol : header.symbols) {
      names.insert(fmt::format("{} {}::{}", header.include, symbol.scope, symbol.name));
    }
  }
  return names;
}

Names promised_names() {
  const std::vector<std::string> lines =
      support::lines(support::read_text(test::checkout() / "tests/released/names.txt"));
  return {lines.begin(), lines.end()};
}

}  // namespace

TEST_CASE("no public name goes away") {
  const Names present = names_in_the_reference();
  for (const std::string& name : promised_names()) {
    INFO("courses may use this, so put it back:\n" << name);
    CHECK(present.contains(name));
  }
}

TEST_CASE("no name becomes public by accident") {
  const Names promised = promised_names();
  for (const std::string& name : names_in_the_reference()) {
    INFO("move it to `detail`, or add to names.txt:\n" << name);
    CHECK(promised.contains(name));
  }
}
