// What the reader has changed, as the page's address holds it: "mask=off&q=2,0.5".
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "figures/numbers.hpp"

namespace live::detail {

using Pair = std::array<double, 2>;

/// Values come in as text, each control takes its own, and those worth keeping go out again.
class State {
 public:
  /// Reads a query string. Of two values with one name, the later counts.
  explicit State(std::string_view query);

  /// The value given for a control, if any. Two controls of one name fail.
  std::optional<std::string> take(const std::string& name);

  /// Notes a value that differs from the control's opening one.
  void keep(std::string_view name, std::string_view value);

  /// Fails if a value was given that no control took.
  void require_all_taken() const;

  /// The values kept, as a query string.
  [[nodiscard]] const std::string& kept() const { return kept_; }

 private:
  std::map<std::string, std::string> given_;
  std::vector<std::string> names_;
  std::string kept_;
};

/// The number that a text spells. If it spells none within the range, fails and names `what`.
double number_in(std::string_view text, figures::Range range, std::string_view what);

/// The same for two numbers with a comma between them.
Pair pair_in(std::string_view text, std::string_view what);

/// The nearest multiple of `step`, without the dust that makes 0.30000000000000004 of 0.3.
double snapped(double number, double step);

}  // namespace live::detail
