#include "tutor/classroom/reports.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "support/text.hpp"

namespace tutor::classroom {
namespace {

using nlohmann::ordered_json;

bool is_ascii(unsigned char byte) { return byte < 0x80; }

int total(const std::vector<Mark>& marks) {
  int points = 0;
  for (const Mark& mark : marks) points += mark.points();
  return points;
}

/// Whether a spreadsheet might read it as =1+1, 007, TRUE or March 3.
bool looks_like_value(std::string_view text) {
  constexpr std::array months = {"jan", "feb", "mar", "apr", "may", "jun",
                                 "jul", "aug", "sep", "oct", "nov", "dec"};
  const std::string lower = support::ascii_lower(text);
  if (lower.empty() || !is_ascii(lower.front())) return false;
  if (lower.front() < 'a' || lower.front() > 'z' || lower == "true" || lower == "false") {
    return true;
  }
  return std::ranges::count(months, lower.substr(0, 3)) > 0 &&
         lower.find_first_of("0123456789") != std::string::npos;
}

ordered_json test_of(std::string name, const Finding& finding, const char* visibility) {
  return {{"name", std::move(name)},
          {"status", finding.passed ? "passed" : "failed"},
          {"output", finding.words},
          {"visibility", visibility}};
}

}  // namespace

std::string score(const std::vector<Mark>& marks) {
  int most = 0;
  for (const Mark& mark : marks) most += mark.task->points;
  return fmt::format("{} of {}", total(marks), most);
}

std::string text_field(std::string text) {
  if (looks_like_value(text)) text.insert(0, "'");
  // Some spreadsheets also split at a semicolon or a tab.
  if (text.find_first_of("\",;\t\r\n") == std::string::npos) return text;
  return '"' + support::replace_all(text, "\"", "\"\"") + '"';
}

std::string table(const std::vector<Student>& students) {
  std::string csv = "student";
  for (const Mark& mark : students.at(0).marks) csv += ',' + text_field(mark.task->name());
  csv += ",total\n";
  for (const auto& [name, marks] : students) {
    csv += text_field(name);
    for (const Mark& mark : marks) csv += fmt::format(",{}", mark.points());
    csv += fmt::format(",{}\n", total(marks));
  }
  constexpr const char* byte_order_mark = "\xEF\xBB\xBF";  // It tells Excel that this is UTF-8.
  return std::ranges::all_of(csv, is_ascii) ? csv : byte_order_mark + csv;
}

std::string feedback(const Student& student) {
  std::string text = fmt::format("{}: {}\n", student.name, score(student.marks));
  for (const Mark& mark : student.marks) {
    text += fmt::format("\n== {} ({}): {}\n\n{}", mark.task->title, mark.task->name(),
                        score({mark}), mark.open.words);
    if (mark.open.passed) text += mark.hidden.words;
  }
  return text;
}

// The points go with the last test that decides them, so that they tell no more than it does.
std::string gradescope_results(const std::vector<Mark>& marks) {
  ordered_json tests = ordered_json::array();
  for (const Mark& mark : marks) {
    const Task& task = *mark.task;
    const std::string name = fmt::format("{} ({}.cpp)", task.title, task.name());
    tests.push_back(test_of(name, mark.open, "visible"));
    if (has_hidden_checks(task)) {
      tests.push_back(test_of(name + ": hidden checks", mark.hidden, "after_published"));
    }
    tests.back()["score"] = mark.points();
    tests.back()["max_score"] = task.points;
  }
  const ordered_json results = {{"score", total(marks)}, {"tests", tests}};
  // An answer may print any bytes at all.
  return results.dump(2, ' ', false, ordered_json::error_handler_t::replace) + '\n';
}

}  // namespace tutor::classroom
