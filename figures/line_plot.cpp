#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "attention/error.hpp"
#include "figures/charts.hpp"
#include "figures/detail/axes.hpp"
#include "figures/detail/data.hpp"
#include "figures/detail/svg.hpp"
#include "figures/detail/writing.hpp"

namespace figures {
namespace {

using namespace detail;

constexpr Box plot_box{0, 0, 300, 220};
constexpr std::size_t most_marked = 16;    ///< A line of more points has a marker only at its end.
constexpr std::size_t most_printed = 256;  ///< A line of more points is summarised in the text.

constexpr std::array dashes{"", "7 5", "0.5 4.5", "10 4 0.5 4", "3 4", "14 5"};

/// Paths from a marker's centre: circle, square, triangle, diamond and inverted triangle.
constexpr std::array markers{"m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "m-3.5-3.5h7v7h-7z",
                             "m0-5 4.8 8.4h-9.6z", "m0-5 5 5-5 5-5-5z", "m0 5 4.8-8.4h-9.6z"};

/// The line with an x for every y.
PlotLine completed(PlotLine line) {
  check_list(line.x, "a line's .x");
  check_list(line.y, "a line's .y");
  if (line.x.all().empty()) {
    std::vector<double> counted(line.y.all().size());
    std::iota(counted.begin(), counted.end(), 0.0);
    line.x = counted;
  }
  if (line.x.all().size() == line.y.all().size()) return line;
  attention::fail(fmt::format("the line '{}' has {} x and {} y; give one x for each y", line.label,
                              line.x.all().size(), line.y.all().size()));
}

bool can_show(double number, bool is_log) {
  return std::isfinite(number) && (!is_log || number > 0);
}

/// The x axis ends where the data does, next to the labels. The y axis runs on to a tick.
Axis axis_for(std::vector<double> numbers, Range asked, bool is_log, bool ends_at_ticks) {
  numbers.insert(numbers.end(), {asked.low, asked.high});
  std::erase_if(numbers, [is_log](double number) { return !can_show(number, is_log); });
  const Range range = with_room(covering({}, numbers));
  if (is_log && range.low <= 0) return log_axis({1, 10});
  if (is_log) return log_axis(ends_at_ticks ? rounded_out_in_ratio(range) : range);
  const double step = round_step((range.high - range.low) / 6);
  return linear_axis(ends_at_ticks ? rounded_out(range, step) : range, step);
}

Frame frame_for(const std::vector<PlotLine>& lines, const LinePlotOptions& options) {
  std::vector<double> xs;
  std::vector<double> ys;
  for (const PlotLine& line : lines) {
    xs.insert(xs.end(), line.x.all().begin(), line.x.all().end());
    ys.insert(ys.end(), line.y.all().begin(), line.y.all().end());
  }
  for (const ReferenceLine& reference : options.references) ys.push_back(reference.value);
  return {plot_box, axis_for(xs, options.x_range, options.log_x, false),
          axis_for(ys, options.y_range, options.log_y, true)};
}

/// A label in the right margin, and the point that it speaks for.
struct EndLabel {
  std::string words;
  std::string classes;
  Point end;
};

/// Heights as near to the sorted `wanted` as they can be while `gap` apart and no lower than
/// `lowest`. Labels that collide join into a block, which centres itself on what its members want.
std::vector<double> spread(const std::vector<double>& wanted, double gap, double lowest) {
  struct Block {
    double top;
    double count;
  };
  std::vector<Block> blocks;
  for (const double height : wanted) {
    Block block{std::min(height, lowest), 1};
    while (!blocks.empty() && blocks.back().top + blocks.back().count * gap > block.top) {
      const Block above = blocks.back();
      blocks.pop_back();
      const double count = above.count + block.count;
      block = {std::lerp(above.top, block.top - above.count * gap, block.count / count), count};
      block.top = std::min(block.top, lowest - (count - 1) * gap);
    }
    blocks.push_back(block);
  }
  std::vector<double> heights;
  for (const Block& block : blocks) {
    for (int k = 0; k < block.count; ++k) heights.push_back(block.top + k * gap);
  }
  return heights;
}

void draw_end_labels(Svg& svg, std::vector<EndLabel> labels) {
  std::erase_if(labels, [](const EndLabel& label) { return label.words.empty(); });
  std::ranges::stable_sort(labels, {}, [](const EndLabel& label) { return label.end.y; });
  std::vector<double> wanted;
  for (const EndLabel& label : labels) wanted.push_back(label.end.y);
  const std::vector<double> heights = spread(wanted, label_size + 2, plot_box.bottom());
  for (std::size_t k = 0; k < labels.size(); ++k) {
    const auto& [words, classes, end] = labels[k];
    svg.line({end.x + 6, end.y}, {plot_box.right() + 14, heights[k]}, "fig-leader " + classes);
    svg.text({plot_box.right() + 17, heights[k]}, words, {"fig-name " + classes});
  }
}

/// Draws the line, and returns its label, which is empty if none of the line could be drawn.
EndLabel draw_line(Svg& svg, const Frame& frame, const PlotLine& line, std::size_t series) {
  const std::vector<double>& xs = line.x.all();
  const std::vector<double>& ys = line.y.all();
  const auto is_shown = [&](std::size_t k) {
    return k < ys.size() && can_show(xs[k], frame.x.is_log) && can_show(ys[k], frame.y.is_log);
  };
  EndLabel label{.classes = tone(line.role, series)};
  std::string steps;
  std::string marks;
  for (std::size_t k = 0; k < ys.size(); ++k) {
    if (!is_shown(k)) continue;
    label.words = line.label;
    label.end = frame.at(xs[k], ys[k]);
    steps += (k > 0 && is_shown(k - 1) ? 'L' : 'M') + px(label.end);
    if (ys.size() <= most_marked || !is_shown(k + 1)) {
      marks += 'M' + px(label.end) + markers[series % markers.size()];
    }
  }
  svg.open(label.classes);
  svg.path(steps, "fig-line", attribute("stroke-dasharray", dashes[series % dashes.size()]));
  svg.path(marks, "fig-marker");
  svg.close();
  return label;
}

/// On a log axis small numbers matter as much as large ones, so they keep their digits.
std::string written(double number, bool is_log, int decimals) {
  const bool is_small = is_log && number > 0 && number < 0.1;
  return is_small ? fmt::format("{:.{}e}", settled(number), decimals) : plain(number, decimals);
}

std::string summarised(const PlotLine& line, const LinePlotOptions& options) {
  const auto row = [&](const std::string& name, std::vector<double> numbers, bool is_log) {
    for (double& number : numbers) number = is_log ? std::log10(number) : number;
    return headed(is_log ? "log10 " + name : name, summary(numbers, options.decimals));
  };
  return aligned({headed(line.label, summary_header), row("x", line.x.all(), options.log_x),
                  row("y", line.y.all(), options.log_y)});
}

/// Whole numbers, such as counts of steps, need no decimals.
int decimals_for(const Numbers& numbers, int decimals) {
  const auto is_whole = [](double number) { return settled(number) == std::round(number); };
  return std::ranges::all_of(numbers.all(), is_whole) ? 0 : decimals;
}

/// Lines that share their x, side by side.
std::string tabulated(std::span<const PlotLine> lines, const LinePlotOptions& options) {
  const Numbers& xs = lines.front().x;
  const int x_decimals = decimals_for(xs, options.decimals);
  std::vector<Labels> table{{options.x_title.empty() ? "x" : options.x_title}};
  for (const double x : xs.all()) table.push_back({written(x, options.log_x, x_decimals)});
  for (const PlotLine& line : lines) {
    table.front().push_back(line.label);
    for (std::size_t k = 1; k < table.size(); ++k) {
      table[k].push_back(written(line.y.all()[k - 1], options.log_y, options.decimals));
    }
  }
  return aligned(table);
}

std::string text_of(const std::vector<PlotLine>& lines, const LinePlotOptions& options) {
  std::string text = line_if_any(options.title);
  for (auto first = lines.begin(), last = first; first != lines.end(); first = last) {
    ++last;
    if (first->y.all().size() > most_printed) {
      text += summarised(*first, options);
      continue;
    }
    while (last != lines.end() && last->x.all() == first->x.all()) ++last;
    text += tabulated({first, last}, options);
  }
  for (const auto& [value, label] : options.references) {
    text += aligned({{"-- " + label, written(value, options.log_y, options.decimals)}});
  }
  return text;
}

std::string describe(const std::vector<PlotLine>& lines, const LinePlotOptions& options) {
  Labels courses;
  for (const PlotLine& line : lines) {
    if (line.y.all().empty()) continue;
    const auto point = [&](std::size_t k) {
      return written(line.y.all()[k], options.log_y, options.decimals) + " at " +
             written(line.x.all()[k], options.log_x, decimals_for(line.x, options.decimals));
    };
    courses.push_back(fmt::format("{} goes from {} to {}", line.label.empty() ? "one" : line.label,
                                  point(0), point(line.y.all().size() - 1)));
  }
  const std::string kind =
      fmt::format("Line plot of {} against {}", options.y_title.empty() ? "y" : options.y_title,
                  options.x_title.empty() ? "x" : options.x_title);
  return fmt::format("{}Lines: {}.", opening(kind, options.title), listed(courses, "; "));
}

}  // namespace

Figure line_plot(const std::vector<PlotLine>& lines, const LinePlotOptions& options) {
  std::vector<PlotLine> complete;
  for (const PlotLine& line : lines) complete.push_back(completed(line));
  const Frame frame = frame_for(complete, options);

  Svg svg;
  svg.cover(plot_box.grown(5));
  draw_frame(svg, frame, options.x_title, options.y_title);
  std::vector<EndLabel> labels;
  for (const auto& [value, label] : options.references) {
    if (!can_show(value, options.log_y)) continue;
    const Point end = frame.at(frame.x.range.high, value);
    svg.line({plot_box.left, end.y}, end, "fig-reference");
    labels.push_back({label, "fig-quiet", end});
  }
  for (std::size_t series = 0; series < complete.size(); ++series) {
    labels.push_back(draw_line(svg, frame, complete[series], series));
  }
  draw_end_labels(svg, labels);
  const std::string alt = describe(complete, options);
  return {Figure::Format::svg, svg.finish(options.title, alt, "fig-line-plot"),
          text_of(complete, options), alt};
}

}  // namespace figures
