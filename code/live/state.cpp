#include "live/state.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "attention/error.hpp"
#include "support/text.hpp"

namespace live::detail {
namespace {

using attention::fail;

std::string url_decoded(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '%') {
      plain += text[i] == '+' ? ' ' : text[i];
      continue;
    }
    const std::string_view digits = text.substr(i + 1, 2);
    unsigned byte = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr !=
        digits.data() + 2) {
      fail(fmt::format("“{}” has a broken % escape; copy the whole address", text));
    }
    plain += static_cast<char>(byte);
    i += 2;
  }
  return plain;
}

std::string url_encoded(std::string_view text) {
  std::string encoded;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (std::isalnum(byte) != 0 || std::string_view("-_.,").find(letter) != std::string::npos) {
      encoded += letter;
    } else {
      encoded += letter == ' ' ? "+" : fmt::format("%{:02X}", byte);
    }
  }
  return encoded;
}

}  // namespace

State::State(std::string_view query) {
  for (const std::string& entry : support::split(query, '&')) {
    if (entry.empty()) continue;
    const std::size_t equals = entry.find('=');
    if (equals == std::string::npos) fail(fmt::format("“{}” has no value; give it one", entry));
    given_[url_decoded(entry.substr(0, equals))] = url_decoded(entry.substr(equals + 1));
  }
}

std::optional<std::string> State::take(const std::string& name) {
  if (std::ranges::find(names_, name) != names_.end()) {
    fail(fmt::format("two controls are named '{}'; rename one", name));
  }
  names_.push_back(name);
  auto entry = given_.extract(name);
  if (entry.empty()) return std::nullopt;
  return std::move(entry.mapped());
}

void State::keep(std::string_view name, std::string_view value) {
  kept_ += fmt::format("{}{}={}", kept_.empty() ? "" : "&", url_encoded(name), url_encoded(value));
}

void State::require_all_taken() const {
  if (given_.empty()) return;
  const std::string& name = given_.begin()->first;
  fail(fmt::format("this toy has no control '{}'; {}", name, support::did_you_mean(name, names_)));
}

double number_in(std::string_view text, figures::Range range, std::string_view what) {
  const std::string digits = support::replace_all(support::trim(text), "−", "-");
  char* end = nullptr;
  const double number = std::strtod(digits.c_str(), &end);
  const bool is_number = !digits.empty() && end == digits.c_str() + digits.size();
  if (is_number && range.low <= number && number <= range.high) return number;
  fail(fmt::format("{} {}; give a number from {} to {}", what,
                   digits.empty() ? "has no number" : fmt::format("can’t be “{}”", text), range.low,
                   range.high));
}

Pair pair_in(std::string_view text, std::string_view what) {
  constexpr figures::Range any{-1e6, 1e6};
  const std::vector<std::string> parts = support::split(text, ',');
  if (parts.size() != 2) {
    fail(fmt::format("{} can’t be “{}”; give two numbers with a comma between them", what, text));
  }
  return {number_in(parts[0], any, what), number_in(parts[1], any, what)};
}

double snapped(double number, double step) {
  constexpr double finest = 1e9;
  return std::round(std::round(number / step) * step * finest) / finest + 0.0;  // -0 + 0 is 0.
}

}  // namespace live::detail
