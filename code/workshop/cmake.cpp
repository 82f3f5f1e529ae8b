#include "workshop/cmake.hpp"

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/settings.hpp"
#include "support/text.hpp"

namespace workshop {

namespace fs = std::filesystem;

std::string libraries_compiler() { return fs::exists(BOOK_COMPILER) ? BOOK_COMPILER : ""; }

void configure_once(const Project& project, const std::function<void()>& on_start) {
  const fs::path package = project.prefix / "lib/cmake/AttentionBook";
  std::vector<std::string> words = {"cmake", "--fresh", "-GNinja"};
  words.insert(words.end(), {"-S", project.source, "-B", project.build});
  words.insert(words.end(), project.options.begin(), project.options.end());
  words.push_back("-DAttentionBook_DIR=" + package.string());
  if (const std::string compiler = libraries_compiler(); !compiler.empty()) {
    words.push_back("-DCMAKE_CXX_COMPILER=" + compiler);
  }

  // The command names both the book and the kit, so it differs when either has been moved.
  const fs::path done = project.build / "configured.txt";
  const std::string command = support::join(words, "\n");
  if (fs::exists(done) && support::read_bytes(done) == command) return;
  on_start();
  const support::Outcome outcome = support::run({.words = words});
  if (!outcome.succeeded()) throw support::Error(outcome.output);
  support::write_if_changed(done, command);
}

support::Command ninja(const fs::path& build, const std::vector<fs::path>& goals,
                       const std::string& status) {
  std::vector<std::string> words = {"ninja"};
  if (const std::string jobs = support::setting("CMAKE_BUILD_PARALLEL_LEVEL"); !jobs.empty()) {
    words.push_back("-j" + jobs);
  }
  for (const fs::path& goal : goals) {
    words.push_back(goal.is_absolute() ? goal.lexically_relative(build) : goal);
  }
  return {.words = words, .folder = build, .environment = {{"NINJA_STATUS", status}}};
}

}  // namespace workshop
