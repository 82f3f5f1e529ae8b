// Requires that a program ended as it should, and shows what it printed if it didn't.
#pragma once

#include <string>

#include "support/catch.hpp"
#include "support/process.hpp"

namespace test {

/// What a program that must succeed printed.
inline std::string succeeds(const support::Outcome& outcome) {
  INFO(outcome.output);
  REQUIRE(outcome.succeeded());
  return outcome.output;
}

/// What a program that must refuse its input printed.
inline std::string fails(const support::Outcome& outcome) {
  INFO(outcome.output);
  REQUIRE(outcome.code == 1);
  return outcome.output;
}

}  // namespace test
