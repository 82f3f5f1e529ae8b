// expected.txt: the outputs and inline values that an author has read and accepted.
//
//     format 1
//
//     cell: show(weights);
//     | 0.881 0.119
//
//     value: weights(0, 0)
//     | 0.881
//
// Only the lines that start with "|" are compared. A heading is there for whoever reads the diff.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "press/chapter.hpp"
#include "press/markdown/document.hpp"
#include "press/record/record.hpp"

namespace press {

struct Entry {
  std::string heading;
  std::vector<std::string> lines;
  support::Place place;  ///< In the Markdown if it comes from a run, else in expected.txt.
};

/// The outputs of a run that are to be compared: all but those that vary.
std::vector<Entry> entries_of(const Document& document, const Record& record);

std::string format_expected(const std::vector<Entry>& entries);
std::vector<Entry> parse_expected(std::string_view text, const std::filesystem::path& file);

/// A message for each entry that moved, with its place, the old value and the new.
std::vector<std::string> differences(const std::vector<Entry>& accepted,
                                     const std::vector<Entry>& now);

struct Comparison {
  std::size_t outputs = 0;
  std::vector<std::string> differences;
};

/// Compares a chapter's last run with its expected.txt. A missing file is a difference, except for
/// a front page that has no outputs.
Comparison check_chapter(const Chapter& chapter);

/// Rewrites expected.txt from the last run, and returns what that changed.
Comparison accept_chapter(const Chapter& chapter);

}  // namespace press
