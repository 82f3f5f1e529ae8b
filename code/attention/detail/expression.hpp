// Lets callers write softmax_rows(scores / 8).
//
// To Eigen, `scores / 8` is not yet a matrix but a recipe for one, and C++ can't deduce the T of a
// MatrixOf<T> from a recipe. So each function has a hidden twin that reads T off its first argument
// and calls the real function with T spelt out. Every argument then converts in the ordinary way.
#pragma once

#include <concepts>

#include "attention/matrix.hpp"

namespace attention::detail {

template <typename X>
concept Expression = std::floating_point<typename X::Scalar>;

}  // namespace attention::detail

/// \cond
#define ATTENTION_ACCEPT_EXPRESSIONS(function)                   \
  template <detail::Expression X, typename... Rest>              \
  auto function(const X& first, const Rest&... rest)             \
      ->decltype(function<typename X::Scalar>(first, rest...)) { \
    return function<typename X::Scalar>(first, rest...);         \
  }
/// \endcond
