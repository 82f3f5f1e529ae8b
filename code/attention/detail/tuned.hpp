// The library's bridge to code/kernels. A build without them, such as the one for WebAssembly,
// leaves ATTENTION_KERNELS undefined, and every function is its plain self.
#pragma once

#include <array>
#include <concepts>
#include <span>

#include "attention/matrix.hpp"
#include "attention/projection.hpp"
#ifdef ATTENTION_KERNELS
#include "kernels/kernels.hpp"
#endif

namespace attention::detail {

/// Smaller matrices gain little from the kernels, and stay with the plain code.
template <typename X>
bool is_large(const X& matrix) {
  return matrix.size() >= 16384;
}

#ifndef ATTENTION_KERNELS

template <typename T>
inline constexpr bool has_kernels = false;

#else

template <typename T>
inline constexpr bool has_kernels = std::same_as<T, float>;

template <typename X>
auto numbers_of(X& matrix) {
  return std::span(matrix.data(), matrix.size());
}

template <typename X>
kernels::Rows as_rows(const X& matrix) {
  return {numbers_of(matrix), matrix.rows(), matrix.cols()};
}

/// Gives y its shape, and describes the product that will fill it.
inline kernels::Product product_into(MatrixOf<float>& y, const MatrixOf<float>& x,
                                     const LinearOf<float>& layer) {
  y.resize(x.rows(), layer.weights.cols());
  return {.x = as_rows(x),
          .weights = as_rows(layer.weights),
          .bias = numbers_of(layer.bias),
          .y = numbers_of(y)};
}

inline MatrixOf<float> tuned_project(const MatrixOf<float>& x, const LinearOf<float>& layer) {
  MatrixOf<float> y;
  kernels::multiply(std::array{product_into(y, x, layer)});
  return y;
}

inline MatrixOf<float> tuned_project_transposed(const MatrixOf<float>& x,
                                                const MatrixOf<float>& table) {
  MatrixOf<float> y(x.rows(), table.rows());
  kernels::multiply(std::array{kernels::Product{
      .x = as_rows(x), .weights = as_rows(table), .transposed = true, .y = numbers_of(y)}});
  return y;
}

#endif

}  // namespace attention::detail
