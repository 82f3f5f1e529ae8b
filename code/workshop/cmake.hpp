// Calling CMake and Ninja for a project that uses the kit: a course, or a book's exercises.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "support/process.hpp"

namespace workshop {

struct Project {
  std::filesystem::path source;  ///< Holds its CMakeLists.txt.
  std::filesystem::path build;
  std::filesystem::path prefix;      ///< Where it finds the package AttentionBook.
  std::vector<std::string> options;  ///< Any more, such as "-DNAME=value".
};

/// The compiler that made the libraries, and so should compile what links them. Empty if this
/// machine lacks it.
std::string libraries_compiler();

/// Configures a project, after calling `on_start`, unless that has been done in just this way.
/// A failure is an Error that says what CMake said.
void configure_once(const Project& project, const std::function<void()>& on_start);

/// The command that makes targets, or files of the build by their absolute paths. Its lines of
/// progress start with `status`.
support::Command ninja(const std::filesystem::path& build,
                       const std::vector<std::filesystem::path>& goals, const std::string& status);

}  // namespace workshop
