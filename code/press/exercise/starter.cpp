#include "press/exercise/starter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace press {
namespace {

using support::Error;

constexpr std::string_view begin_marker = "// BEGIN SOLUTION";
constexpr std::string_view end_marker = "// END SOLUTION";
constexpr std::string_view starter_marker = "// STARTER:";

std::string letters_of(std::string_view text) {
  std::string letters = support::ascii_lower(text);
  std::erase_if(letters, [](unsigned char c) { return std::isalpha(c) == 0; });
  return letters;
}

/// Refuses a line that is no marker, but was surely meant as one.
void require_no_near_marker(std::string_view line, const support::Place& place) {
  constexpr std::size_t most_slips = 2;
  const std::size_t comment = std::min(line.find("//"), line.find("/*"));
  const std::string words = letters_of(comment == std::string::npos ? "" : line.substr(comment));
  for (const std::string_view marker : {begin_marker, end_marker}) {
    const bool is_misspelt = support::edit_distance(words, letters_of(marker)) <= most_slips;
    if (!is_misspelt && line.find(marker.substr(3)) == std::string::npos) continue;
    throw Error(place, "this is nearly a solution marker",
                fmt::format("write exactly '{}', on a line of its own", marker));
  }
  if (words.starts_with("starter") && line.find(':') != std::string::npos) {
    throw Error(place, "this is nearly a line for the starter",
                fmt::format("start it with '{}', between the solution markers", starter_marker));
  }
}

std::string indent_of(const std::string& line) { return line.substr(0, line.find('/')); }

/// What stands in a gap for which the author wrote nothing. A call can't stand at file scope.
std::string placeholder(const std::string& indent) {
  return indent +
         (indent.empty() ? "// Your code goes here.\n" : "todo();  // Your code goes here.\n");
}

}  // namespace

Versions split_solution(std::string_view text, const std::filesystem::path& file) {
  Versions versions;
  support::Place place{file, 0};
  int opened = 0;  // The line of the marker that opened the present gap.
  int gaps = 0;
  std::string filling;
  for (const std::string& line : support::lines(text)) {
    ++place.line;
    std::string_view bare = support::trim(line);
    if (bare == begin_marker) {
      if (opened != 0) {
        throw Error(place, fmt::format("the solution begun on line {} is still open", opened),
                    fmt::format("close it first with '{}'", end_marker));
      }
      opened = place.line;
      ++gaps;
      filling.clear();
    } else if (bare == end_marker) {
      if (opened == 0) {
        throw Error(place, "this ends a solution that was never begun",
                    fmt::format("put '{}' above it", begin_marker));
      }
      opened = 0;
      versions.starter += filling.empty() ? placeholder(indent_of(line)) : filling;
    } else if (opened != 0 && bare.starts_with(starter_marker)) {
      bare.remove_prefix(std::min(bare.size(), starter_marker.size() + 1));
      filling += (bare.empty() ? "" : indent_of(line)).append(bare) + '\n';
    } else {
      require_no_near_marker(bare, place);
      versions.solution += line + '\n';
      if (opened == 0) versions.starter += line + '\n';
    }
  }
  if (opened != 0) {
    throw Error({file, opened}, "this solution is never closed",
                fmt::format("end it with '{}'", end_marker));
  }
  if (gaps == 0) {
    throw Error({file}, "nothing here is marked as the solution",
                fmt::format("put '{}' and '{}' round it", begin_marker, end_marker));
  }
  return versions;
}

std::string read_starter(const std::filesystem::path& folder) {
  const std::filesystem::path solution = folder / "solution.cpp";
  if (!exists(solution) && exists(folder / "starter.cpp")) {
    return support::read_text(folder / "starter.cpp");
  }
  return split_solution(support::read_text(solution), solution).starter;
}

}  // namespace press
