#include "attention/projection.hpp"

#include "attention/detail/shape.hpp"
#include "attention/detail/tuned.hpp"

namespace attention {

using namespace detail;

template <typename T>
MatrixOf<T> project(const MatrixOf<T>& x, const LinearOf<T>& layer) {
  require_fit(columns_of("the input", x), layer);
  if constexpr (has_kernels<T>) {
    if (is_large(layer.weights)) return tuned_project(x, layer);
  }

  MatrixOf<T> y = x * layer.weights;
  if (layer.bias.size() > 0) y.rowwise() += layer.bias;
  return y;
}

template <typename T>
MatrixOf<T> project_transposed(const MatrixOf<T>& x, const MatrixOf<T>& table) {
  require_equal(columns_of("the input", x), columns_of("the table", table));
  if constexpr (has_kernels<T>) {
    if (is_large(table)) return tuned_project_transposed(x, table);
  }
  return x * table.transpose();
}

/// \cond
#define INSTANTIATE(T)                                                     \
  template MatrixOf<T> project<T>(const MatrixOf<T>&, const LinearOf<T>&); \
  template MatrixOf<T> project_transposed<T>(const MatrixOf<T>&, const MatrixOf<T>&);
INSTANTIATE(float)
INSTANTIATE(double)
/// \endcond

}  // namespace attention
