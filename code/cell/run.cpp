#include "cell/run.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <new>
#include <nlohmann/json.hpp>

#include "cell/protocol.hpp"

namespace cell::detail {
namespace {

using nlohmann::json;
using Format = figures::Figure::Format;

bool is_recording() { return std::getenv(protocol::recording_variable) != nullptr; }

/// Sends an event to the press, or else its plain words to the terminal.
void send(const json& event, std::string_view plain = "") {
  std::cout.flush();
  if (is_recording()) {
    fmt::print("{}{}\n", protocol::event_prefix,
               event.dump(-1, ' ', false, json::error_handler_t::replace));
  } else if (!plain.empty()) {
    fmt::print("{}\n", plain);
  }
  std::fflush(stdout);
}

[[noreturn]] void fail(std::string_view problem, std::string_view remedy) {
  send({{"event", "failure"}, {"problem", problem}, {"remedy", remedy}});
  if (!is_recording()) fmt::print(stderr, "a cell {}; {}\n", problem, remedy);
  std::_Exit(EXIT_FAILURE);
}

/// The press gives the program an empty input, so any attempt to read it finds the end.
void require_input_unread() {
  if (is_recording() && (std::feof(stdin) != 0 || std::cin.eof())) {
    fail("read standard input, where nobody is typing", "put the data in a file by the chapter");
  }
}

void report_output(std::string_view format, std::string_view text, std::string_view markup,
                   std::string_view alt, bool varies, Origin origin) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  send({{"event", "output"},
        {"format", format},
        {"text", text},
        {"markup", markup},
        {"alt", alt},
        {"varies", varies},
        {"file", origin.file},
        {"line", origin.line}},
       text);
}

}  // namespace

int run(void (*chapter)()) {
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // So that a crash loses nothing already printed.
  try {
    chapter();
  } catch (const std::bad_alloc&) {
    fail("was stopped at the limit on memory", "look for an endless loop, or use smaller sizes");
  } catch (const std::exception& error) {
    fail(fmt::format("threw: {}", error.what()), "correct the cell, or catch the exception");
  } catch (...) {
    fail("threw something that is not a std::exception", "correct the cell, or catch it");
  }
  return EXIT_SUCCESS;
}

void begin(const char* id) {
  require_input_unread();
  send({{"event", "begin"}, {"id", id}});
}

void finish() {
  require_input_unread();
  send({{"event", "finish"}});
}

void report_text(std::string_view text, bool varies, Origin origin) {
  report_output("text", text, "", "", varies, origin);
}

void report_figure(const figures::Figure& figure, Origin origin) {
  const char* const format = figure.format == Format::svg    ? "svg"
                             : figure.format == Format::html ? "html"
                                                             : "dot";
  report_output(format, figure.text, figure.markup, figure.alt, false, origin);
}

void report_claim(bool holds, std::string_view words, Origin origin) {
  send({{"event", "claim"},
        {"holds", holds},
        {"words", words},
        {"file", origin.file},
        {"line", origin.line}},
       holds ? fmt::format("✓ {}", words) : "");
  if (!holds) fail(fmt::format("made a false claim: \"{}\"", words), "correct the code or claim");
}

void eigen_refused(std::string_view condition) {
  const auto mentions = [condition](std::string_view part) {
    return condition.find(part) != std::string_view::npos;
  };
  const std::string_view test = condition.substr(0, condition.find(" && \""));
  if (mentions("invalid matrix product")) {
    fail("multiplied matrices whose shapes don't fit",
         "give the left one as many columns as the right one has rows");
  }
  fail(fmt::format("used {} (Eigen requires {})",
                   mentions(">= 0") ? "an index out of range" : "shapes that don't fit", test),
       "check rows() and cols()");
}

}  // namespace cell::detail
