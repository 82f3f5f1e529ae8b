#include <fmt/format.h>

#include <algorithm>

#include "figures/detail/grid.hpp"
#include "figures/detail/grid_drawing.hpp"
#include "figures/detail/grid_text.hpp"
#include "figures/detail/writing.hpp"
#include "figures/matrices.hpp"

namespace figures {
namespace {

using namespace detail;

void draw_brackets(Svg& svg, Box around) {
  svg.cover(around);
  svg.path(fmt::format("M{0} {1}h-6V{3}h6M{2} {1}h6V{3}h-6", px(around.left + 6), px(around.top),
                       px(around.right() - 6), px(around.bottom())),
           "fig-bracket");
}

}  // namespace

Figure labelled(const Numbers& numbers, const MatrixOptions& options) {
  constexpr double most_for_labels = 400;  // Wider than this, the columns' labels slant instead.
  const double for_numbers = widest_number(numbers, options.decimals, label_size) + 16;
  const double for_labels = widest(options.columns, label_size) + 8;
  const bool labels_fit = for_labels * static_cast<double>(numbers.cols()) <= most_for_labels;
  const Grid grid =
      grid_of(numbers, options, {std::max(for_numbers, labels_fit ? for_labels : 0), 26});

  Svg svg;
  draw_hatching(svg, grid);
  draw_cells(svg, grid, label_size,
             [&](Index i, Index j) { return typeset(numbers(i, j), options.decimals); });
  const Box whole = grid.whole();
  draw_brackets(svg, {-5, -2, whole.width + 10, whole.height + 4});
  draw_highlights(svg, grid);
  draw_labels(svg, grid, options.rows, options.columns, 13);
  const std::string alt = describe("Matrix", grid);
  return {Figure::Format::svg, svg.finish(options.title, alt, "fig-labelled " + tone(options.role)),
          full_text(grid, options.decimals), alt};
}

}  // namespace figures
