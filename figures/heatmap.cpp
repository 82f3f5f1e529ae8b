#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "figures/detail/grid.hpp"
#include "figures/detail/grid_drawing.hpp"
#include "figures/detail/grid_text.hpp"
#include "figures/detail/writing.hpp"
#include "figures/matrices.hpp"

namespace figures {
namespace {

using namespace detail;

/// Beyond this many cells, a heatmap shares its elements among cells and summarises its text.
constexpr Index many_cells = 1024;

/// Draws all cells of one shade as one path, in a tenth of the bytes that draw_cells() would take.
void draw_merged_cells(Svg& svg, const Grid& grid) {
  constexpr double shades = 32;
  std::map<double, std::string> paths;
  for (Index i = 0; i < grid.numbers.rows(); ++i) {
    const auto shade = [&](Index j) { return std::round(shades * grid.depth(i, j)) / shades; };
    for_each_run(grid.numbers.cols(), shade, [&](Index j, Index count) {
      if (shade(j) != 0) paths[shade(j)] += fmt::format("M{0} {1}h{2}v1H{0}", j, i, count);
    });
  }
  svg.open("fig-merged", attribute("transform", fmt::format("scale({})", px(grid.cell))));
  for (const auto& [depth, steps] : paths) svg.path(steps, shade_class(depth), opacity(depth));
  svg.close();
}

void draw_legend(Svg& svg, const Grid& grid, bool has_hatching) {
  constexpr int steps = 24;
  constexpr double step_width = 4;
  const Range range = grid.range;
  const std::string low = typeset(range.low, range.low == 0 ? 0 : grid.options.decimals);
  const std::string high = typeset(range.high, range.high == 0 ? 0 : grid.options.decimals);
  const Box strip{text_width(low, small_size) + 6, grid.whole().bottom() + 14, steps * step_width,
                  10};
  const double y = strip.centre().y;
  svg.open("fig-merged");
  for (int k = 0; k < steps; ++k) {
    const double depth = grid.depth(std::lerp(range.low, range.high, k / (steps - 1.0)));
    svg.rect({strip.left + k * step_width, strip.top, step_width, strip.height}, shade_class(depth),
             opacity(depth));
  }
  svg.close();
  svg.rect(strip, "fig-grid");
  svg.text({0, y}, low, {.classes = "fig-note", .size = small_size});
  svg.text({strip.right() + 6, y}, high, {.classes = "fig-note", .size = small_size});
  if (!has_hatching) return;
  const Box swatch{strip.right() + text_width(high, small_size) + 20, y - 6, 12, 12};
  svg.rect(swatch, "fig-grid");
  svg.path(hatching(swatch), "fig-hatch");
  svg.text({swatch.right() + 5, y}, "masked", {.classes = "fig-note", .size = small_size});
}

/// The side of a heatmap's squares: `wanted` or more if the whole then fits a page. If not, the
/// numbers have to go, and the whole may as well fit a phone.
double square_side(const Numbers& numbers, double wanted) {
  constexpr double phone = 340;
  constexpr double page = 512;
  const auto count = static_cast<double>(std::max({numbers.rows(), numbers.cols(), Index{1}}));
  if (wanted * count <= page) return std::max(wanted, std::min(std::floor(phone / count), 44.0));
  const double finest = std::clamp(std::floor(page / count), 1.0, 6.0);
  return std::max(finest, std::floor(phone / count));
}

}  // namespace

Figure heatmap(const Numbers& numbers, const MatrixOptions& options) {
  const double for_numbers = widest_number(numbers, options.decimals, small_size) + 6;
  const double side = square_side(numbers, for_numbers);
  const Grid grid = grid_of(numbers, options, {side, side});
  const bool is_large = std::ssize(numbers.all()) > many_cells;
  const bool has_digits = !is_large && side >= for_numbers;

  Svg svg;
  draw_hatching(svg, grid);
  if (is_large) {
    draw_merged_cells(svg, grid);
  } else {
    draw_cells(svg, grid, std::min(small_size, side), [&](Index i, Index j) -> std::string {
      if (grid.is_hidden(i, j)) return "";
      if (has_digits) return typeset(numbers(i, j), options.decimals);
      return std::isnan(numbers(i, j)) ? "?" : "";
    });
  }
  svg.rect(grid.whole(), "fig-grid");
  draw_highlights(svg, grid);
  draw_labels(svg, grid, or_counted(options.rows, numbers.rows()),
              or_counted(options.columns, numbers.cols()), 8);
  draw_legend(svg, grid, grid.count_hidden() > 0);
  const std::string alt = describe("Heatmap", grid);
  const std::string classes =
      fmt::format("fig-heatmap {}{}", tone(options.role), has_digits ? " fig-digits" : "");
  // The shading shows finer differences than a cell has room to print.
  const int decimals = std::max(options.decimals, 3);
  return {Figure::Format::svg, svg.finish(options.title, alt, classes),
          is_large ? summarised_text(grid, decimals) : full_text(grid, decimals), alt};
}

}  // namespace figures
