// The layout of an LSTM's gates, which its forward and backward passes share.
#pragma once

#include <array>

#include "attention/matrix.hpp"

namespace attention::detail {

/// Views of the four quarters of one row: admit, keep, candidate and reveal.
template <typename Gates>
auto gates_in(Gates& gates, Index row) {
  const Index d = gates.cols() / 4;
  const auto quarter = [&](Index i) { return gates.row(row).segment(i * d, d).array(); };
  return std::array{quarter(0), quarter(1), quarter(2), quarter(3)};
}

}  // namespace attention::detail
