#include "attention/layer_norm.hpp"

#include <cmath>

#include "attention/detail/shape.hpp"

namespace attention {

using namespace detail;

template <typename T>
LayerNormOf<T> make_layer_norm(Index d) {
  require_at_least(1, "the width", d);
  return {.gain = RowOf<T>::Ones(d), .bias = RowOf<T>::Zero(d)};
}

template <typename T>
MatrixOf<T> layer_norm(const MatrixOf<T>& x, const LayerNormOf<T>& norm) {
  require_at_least(1, "the width", x.cols());
  require_equal(columns_of("the input", x), columns_of("the gain", norm.gain));
  require_equal(columns_of("the input", x), columns_of("the bias", norm.bias));

  MatrixOf<T> y(x.rows(), x.cols());
  for (Index i = 0; i < x.rows(); ++i) {
    const RowOf<T> centred = x.row(i).array() - x.row(i).mean();
    const T variance = centred.squaredNorm() / T(x.cols());
    const T spread = std::sqrt(variance + T(norm.epsilon));
    y.row(i) = (centred / spread).cwiseProduct(norm.gain) + norm.bias;
  }
  return y;
}

/// \cond
#define INSTANTIATE(T)                               \
  template LayerNormOf<T> make_layer_norm<T>(Index); \
  template MatrixOf<T> layer_norm<T>(const MatrixOf<T>&, const LayerNormOf<T>&);
INSTANTIATE(float)
INSTANTIATE(double)
/// \endcond

}  // namespace attention
