// What the backward passes share: their shape checks, and the way back through a table.
#pragma once

#include <iterator>
#include <string_view>
#include <vector>

#include "attention/detail/shape.hpp"

namespace attention::detail {

/// Fails unless a gradient has the shape of the thing whose slopes it holds.
template <typename X, typename Y>
void require_gradient_of(std::string_view name, const X& x, const Y& gradient) {
  require_equal(rows_of(name, x), rows_of("its gradient", gradient));
  require_equal(columns_of(name, x), columns_of("its gradient", gradient));
}

/// Fails unless two lists of heads or of blocks are equally long.
template <typename X, typename Y>
void require_as_many(std::string_view unit, const std::vector<X>& model,
                     const std::vector<Y>& other) {
  require_equal({"the model", std::ssize(model), 1, unit, std::ssize(model)},
                {"its pass or gradient", std::ssize(other), 1, unit, std::ssize(other)});
}

/// Adds each token's slopes to the row that it was looked up in. A word used twice gets both.
template <typename T>
void lookup_backward(const MatrixOf<T>& table, const std::vector<Index>& ids,
                     const MatrixOf<T>& d_embedded, MatrixOf<T>& gradient) {
  require_gradient_of("the table of embeddings", table, gradient);
  for (Index i = 0; i < d_embedded.rows(); ++i) gradient.row(ids[i]) += d_embedded.row(i);
}

}  // namespace attention::detail
