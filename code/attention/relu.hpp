/// \file
/// The bend between two linear layers, without which they would amount to one.
#pragma once

#include "attention/detail/expression.hpp"
#include "attention/matrix.hpp"

namespace attention {

/// Keeps the positive numbers and turns the rest to 0.
///
/// \f[ \operatorname{ReLU}(x) = \max(x, 0) \f]
///
/// Shapes: x (n, d); result (n, d).
template <typename T>
MatrixOf<T> relu(const MatrixOf<T>& x);

/// \cond
ATTENTION_ACCEPT_EXPRESSIONS(relu)
/// \endcond

}  // namespace attention
