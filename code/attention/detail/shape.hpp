// Shape checks for the library's own use. Unlike Eigen's assertions, they stay in optimised builds.
#pragma once

#include <string_view>

#include "attention/matrix.hpp"
#include "attention/projection.hpp"

namespace attention::detail {

/// One side of a matrix, with all that a message needs to say about it.
struct Side {
  std::string_view matrix;
  Index rows;
  Index columns;
  std::string_view unit;
  Index length;
};

template <typename X>
Side rows_of(std::string_view name, const X& x) {
  return {name, x.rows(), x.cols(), "rows", x.rows()};
}

template <typename X>
Side columns_of(std::string_view name, const X& x) {
  return {name, x.rows(), x.cols(), "columns", x.cols()};
}

/// Fails, naming both shapes, unless the two sides are equally long.
void require_equal(const Side& a, const Side& b);

/// Fails unless `least <= value`.
void require_at_least(Index least, std::string_view name, Index value);

/// Fails unless `0 <= index < count`.
void require_below(Index count, std::string_view name, Index index);

/// Fails unless the layer can take an input of this width.
template <typename T>
void require_fit(const Side& input, const LinearOf<T>& layer) {
  require_equal(input, rows_of("the weights", layer.weights));
  if (layer.bias.size() > 0) {
    require_equal(columns_of("the bias", layer.bias), columns_of("the weights", layer.weights));
  }
}

/// The tokens plus an update, which must have their shape.
template <typename T>
MatrixOf<T> add(const MatrixOf<T>& tokens, const MatrixOf<T>& update) {
  require_equal(rows_of("the tokens", tokens), rows_of("their update", update));
  require_equal(columns_of("the tokens", tokens), columns_of("their update", update));
  return tokens + update;
}

}  // namespace attention::detail
