#include "figures/detail/grid_text.hpp"

#include <fmt/format.h>

#include "figures/detail/writing.hpp"

namespace figures::detail {

std::string full_text(const Grid& grid, int decimals) {
  const MatrixOptions& options = grid.options;
  std::vector<Labels> table{headed("", options.columns)};
  for (Index i = 0; i < grid.numbers.rows(); ++i) {
    Labels& line = table.emplace_back(1, options.rows.empty() ? "" : options.rows[i]);
    for (Index j = 0; j < grid.numbers.cols(); ++j) {
      const std::string number = plain(grid.numbers(i, j), decimals);
      line.push_back(grid.is_masked(i, j) ? '(' + number + ')' : number);
    }
  }
  return line_if_any(options.title) + aligned(table);
}

std::string summarised_text(const Grid& grid, int decimals) {
  const std::vector<double> shown = grid.unmasked();
  const Labels rows = or_counted(grid.options.rows, grid.numbers.rows());
  const Index width = grid.numbers.cols();
  std::vector<Labels> table{headed("", summary_header)};
  for (Index i = 0; i < std::ssize(rows); ++i) {
    const std::span<const double> row = std::span(shown).subspan(i * width, width);
    table.push_back(headed(rows[i], summary(row, decimals)));
  }
  return line_if_any(grid.options.title) + aligned(table);
}

std::string describe(std::string_view kind, const Grid& grid) {
  const MatrixOptions& options = grid.options;
  const Index rows = grid.numbers.rows();
  const Index columns = grid.numbers.cols();
  std::string alt = opening(fmt::format("{}, {} by {}", kind, rows, columns), options.title);
  if (!options.rows.empty()) alt += fmt::format("Rows: {}. ", listed(options.rows));
  if (!options.columns.empty()) alt += fmt::format("Columns: {}. ", listed(options.columns));
  if (const Index hatched = grid.count_hidden()) alt += fmt::format("Masked cells: {}. ", hatched);
  const Index top = largest(grid.unmasked());
  if (top < 0) return alt + "It shows no finite number.";
  if (rows * columns <= 12) {
    Labels entries;
    for (const double number : grid.numbers.all()) {
      entries.push_back(typeset(number, options.decimals));
    }
    return alt + fmt::format("Row by row: {}.", listed(entries));
  }
  return alt + fmt::format("The largest number is {}, in row {} and column {}.",
                           typeset(grid.numbers.all()[top], options.decimals),
                           or_counted(options.rows, rows)[top / columns],
                           or_counted(options.columns, columns)[top % columns]);
}

}  // namespace figures::detail
