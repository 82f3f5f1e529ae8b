#include "figures/detail/axes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "figures/detail/writing.hpp"

namespace figures::detail {
namespace {

/// Keeps a number that is round but for its last bits from counting as beyond a tick.
constexpr double slack = 1e-9;

int exponent_of(double number) {
  return static_cast<int>(std::clamp(std::floor(std::log10(number) + slack), -323.0, 308.0));
}

/// "0.25" or "20,000", with digits down to the power of ten that `precision` names.
std::string in_full(double value, int precision) {
  const double size = std::abs(value);
  const std::string digits = precision < 0 ? plain(size, -precision) : in_thousands(plain(size, 0));
  return value < 0 ? "−" + digits : digits;
}

/// "10⁻⁶" or "2.5×10⁹".
std::string as_power(double value) {
  if (value == 0) return "0";
  const int exponent = exponent_of(std::abs(value));
  const std::string factor = fmt::format("{:.8g}×", std::abs(value) / std::pow(10, exponent));
  return (value < 0 ? "−" : "") + (factor == "1×" ? "" : factor) + power_of_ten(exponent);
}

bool is_short_in_full(int exponent) { return exponent >= -4 && exponent <= 5; }

}  // namespace

double Axis::fraction(double number) const {
  const auto place = [this](double value) { return is_log ? std::log10(value) : value; };
  return (place(number) - place(range.low)) / (place(range.high) - place(range.low));
}

double round_step(double step) {
  const double power = std::pow(10, exponent_of(step));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= step * (1 - slack)) return factor * power;
  }
  return 10 * power;
}

Range with_room(Range range) {
  if (!std::isfinite(range.high - range.low) || range.low > range.high) return {0, 1};
  const double size = std::max(std::abs(range.low), std::abs(range.high));
  if (size < 1e-300) return {0, 1};
  if (range.high - range.low > size * slack) return range;
  return {range.low - size / 2, range.high + size / 2};
}

Range rounded_out(Range range, double step) {
  return {std::floor(range.low / step + slack) * step, std::ceil(range.high / step - slack) * step};
}

Range rounded_out_in_ratio(Range range) {
  // The round numbers are each other's reciprocals, so rounding 1 / x up rounds x down.
  const Range wider{1 / round_step(1 / range.low), round_step(range.high)};
  return wider.low > 0 && std::isfinite(wider.high) ? wider : range;
}

Axis linear_axis(Range range, double step) {
  Axis axis{.range = range};
  const int precision = exponent_of(step);
  for (double n = std::ceil(range.low / step - slack); n <= range.high / step + slack; ++n) {
    const double value = n * step;
    axis.ticks.push_back(
        {value, is_short_in_full(precision) ? in_full(value, precision) : as_power(value)});
  }
  return axis;
}

Axis log_axis(Range range) {
  const int first = exponent_of(range.low);
  const int last = exponent_of(range.high);
  const double decades = std::log10(range.high) - std::log10(range.low);
  const int stride = static_cast<int>(round_step(std::max(1.0, decades / 7)));
  const bool is_short = is_short_in_full(first) && is_short_in_full(last);
  Axis axis{.range = range, .is_log = true};
  for (int exponent = first; exponent <= last; ++exponent) {
    for (const double factor : {1, 2, 5}) {
      const double value = factor * std::pow(10, exponent);
      const bool has_room = exponent % stride == 0 && (factor == 1 || decades < 2.5);
      const bool is_within = range.low * (1 - slack) <= value && value <= range.high * (1 + slack);
      if (!has_room || !is_within) continue;
      axis.ticks.push_back({value, is_short ? in_full(value, exponent) : as_power(value)});
    }
  }
  // Over so narrow a range a logarithm is nearly straight, and evenly spaced ticks serve.
  if (axis.ticks.size() < 2) {
    axis.ticks = linear_axis(range, round_step((range.high - range.low) / 5)).ticks;
  }
  return axis;
}

Point Frame::at(double x_value, double y_value) const {
  return {box.left + x.fraction(x_value) * box.width,
          box.bottom() - y.fraction(y_value) * box.height};
}

void draw_frame(Svg& svg, const Frame& frame, std::string_view x_title, std::string_view y_title) {
  const Box box = frame.box;
  svg.cover(box);
  for (const Tick& tick : frame.x.ticks) {
    const double x = frame.at(tick.value, frame.y.range.low).x;
    svg.line({x, box.top}, {x, box.bottom()}, tick.value == 0 ? "fig-axis" : "fig-grid");
    svg.text({x, box.bottom() + 14}, tick.label, {"fig-x-tick", Anchor::middle, small_size});
  }
  for (const Tick& tick : frame.y.ticks) {
    const double y = frame.at(frame.x.range.low, tick.value).y;
    svg.line({box.left, y}, {box.right(), y}, tick.value == 0 ? "fig-axis" : "fig-grid");
    svg.text({box.left - 8, y}, tick.label, {"fig-y-tick", Anchor::end, small_size});
  }
  svg.text({box.centre().x, box.bottom() + 35}, x_title, {"fig-note", Anchor::middle});
  svg.text({svg.bounds().left - 14, box.centre().y}, y_title,
           {"fig-note", Anchor::middle, label_size, 90});
}

}  // namespace figures::detail
