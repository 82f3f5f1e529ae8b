// A toy as a program: `NAME [STATE [CHANGE]]`, where each is like "mask=off". It prints a line of
// JSON: the toy's reply, or {"error"}. With no argument, it plays the opening state.
#include <fmt/format.h>

#include <exception>

#include "live/frame.hpp"

int main(int argc, char** argv) {
  const char* const state = argc > 1 ? argv[1] : "";
  const char* const change = argc > 2 ? argv[2] : "";
  try {
    fmt::print("{}\n", live::detail::reply(live::play, state, change));
  } catch (const std::exception& error) {
    fmt::print("{{\"error\":{}}}\n", live::detail::json_string(error.what()));
  }
}
