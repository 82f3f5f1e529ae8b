#include "attention/attend.hpp"

#include <cmath>

#include "attention/detail/shape.hpp"
#include "attention/softmax.hpp"

namespace attention {

using namespace detail;

template <typename T>
AttentionOf<T> attend(const MatrixOf<T>& queries, const MatrixOf<T>& keys,
                      const MatrixOf<T>& values, const Mask& mask, std::optional<double> scale) {
  const Index d_k = keys.cols();
  require_at_least(1, "d_k", d_k);
  require_equal(columns_of("queries", queries), columns_of("keys", keys));
  require_equal(rows_of("keys", keys), rows_of("values", values));

  const T factor = T(scale.value_or(1 / std::sqrt(d_k)));
  const MatrixOf<T> scores = queries * keys.transpose() * factor;
  const MatrixOf<T> weights = softmax_rows(mask.apply(scores));
  return {.scores = scores, .weights = weights, .output = weights * values};
}

/// \cond
#define INSTANTIATE(T)                                                                          \
  template AttentionOf<T> attend<T>(const MatrixOf<T>&, const MatrixOf<T>&, const MatrixOf<T>&, \
                                    const Mask&, std::optional<double>);
INSTANTIATE(float)
INSTANTIATE(double)
/// \endcond

}  // namespace attention
