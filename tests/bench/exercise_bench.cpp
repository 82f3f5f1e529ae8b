// From save to verdict under `exercise watch`, against the bare compile of the same file.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "common/course.hpp"
#include "measure.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace {

namespace fs = std::filesystem;
using bench::Clock;
using bench::median;
using bench::seconds_since;

constexpr std::size_t rounds = 9;

/// Runs the very command that Ninja does, with nothing round it.
double time_bare_compile(const fs::path& build, const std::string& name) {
  const support::Outcome listed = support::run(
      {.words = {"ninja", "-t", "commands", "parts/" + name + "/attempt.so"}, .folder = build});
  const std::vector<std::string> commands = support::lines(listed.output);
  const auto compile = std::ranges::find_if(commands, [](const std::string& command) {
    return command.find("attempt.cpp.o -c") != std::string::npos;
  });
  REQUIRE(compile != commands.end());
  const Clock::time_point start = Clock::now();
  REQUIRE(support::run({.words = {"sh", "-c", *compile}, .folder = build}).succeeded());
  return seconds_since(start);
}

}  // namespace

TEST_CASE("save to verdict") {
  const auto [name, right, wrong] = GENERATE(table<std::string, std::string, std::string>({
      {"residual", "e + z * w_o", "z * w_o"},
      {"predictor", "e + project(z", "project(z"},
  }));
  const test::Course course;
  const fs::path chapter = "chapters/04-toy-predictor";
  const fs::path exercise = chapter / "exercises" / name;
  fs::create_directories(course.path() / exercise);
  fs::copy(test::checkout() / chapter / "chapter.md", course.path() / chapter);
  fs::copy(test::checkout() / exercise, course.path() / exercise);
  const std::string file = "work/" + name + ".cpp";
  const std::string solution = course.read(exercise / "solution.cpp");
  const std::string mistaken = support::replace_all(solution, right, wrong);
  course.write(file, mistaken);

  // Each diagnosis ends a round. The two timings take turns, so that other load falls on both.
  std::vector<double> verdicts;
  std::vector<double> compiles;
  Clock::time_point saved;
  const auto editor = [&, &name = name](std::string_view line) {
    if (!line.starts_with("See Section")) return false;
    if (!compiles.empty()) verdicts.push_back(seconds_since(saved));
    if (verdicts.size() == rounds) return course.write(file, solution), true;
    compiles.push_back(time_bare_compile(course.path() / "build/exercises", name));
    saved = Clock::now();
    course.write(file, fmt::format("{}// {}\n", mistaken, compiles.size()));
    return true;
  };
  REQUIRE(course.run({"exercise", "watch"}, {.time = std::chrono::minutes(3)}, editor).succeeded());
  fmt::print("{:10} save to verdict {:.2f} s, bare compile {:.2f} s, ratio {:.2f}\n", name,
             median(verdicts), median(compiles), median(verdicts) / median(compiles));
}
