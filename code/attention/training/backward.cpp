#include "attention/training/backward.hpp"

#include <cmath>
#include <numbers>

#include "attention/detail/gradients.hpp"
#include "attention/detail/tuned.hpp"

namespace attention {

using namespace detail;

namespace {

template <typename T>
void require_fit(const MatrixOf<T>& x, const LinearOf<T>& layer, const MatrixOf<T>& d_y,
                 const LinearOf<T>& gradient) {
  detail::require_fit(columns_of("the input", x), layer);
  require_equal(rows_of("the input", x), rows_of("d_y", d_y));
  require_equal(columns_of("the weights", layer.weights), columns_of("d_y", d_y));
  require_gradient_of("the matrix of weights", layer.weights, gradient.weights);
  require_gradient_of("the bias", layer.bias, gradient.bias);
}

template <typename T>
void require_fit(const MatrixOf<T>& queries, const MatrixOf<T>& keys, const MatrixOf<T>& values,
                 const MatrixOf<T>& weights, const MatrixOf<T>& d_output) {
  require_equal(columns_of("queries", queries), columns_of("keys", keys));
  require_equal(rows_of("keys", keys), rows_of("values", values));
  require_equal(rows_of("queries", queries), rows_of("the weights", weights));
  require_equal(rows_of("keys", keys), columns_of("the weights", weights));
  require_equal(rows_of("queries", queries), rows_of("d_output", d_output));
  require_equal(columns_of("values", values), columns_of("d_output", d_output));
}

template <typename T>
void require_fit(const MatrixOf<T>& x, const LayerNormOf<T>& norm, const MatrixOf<T>& d_y,
                 const LayerNormOf<T>& gradient) {
  require_at_least(1, "the width", x.cols());
  require_gradient_of("the input", x, d_y);
  require_equal(columns_of("the input", x), columns_of("the gain", norm.gain));
  require_gradient_of("the gain", norm.gain, gradient.gain);
  require_gradient_of("the gain", norm.gain, gradient.bias);
}

// The product rule on x/2 (1 + tanh u), where the slope of tanh is 1 - tanh².
template <typename T>
MatrixOf<T> gelu_backward(const MatrixOf<T>& x, const MatrixOf<T>& d_y) {
  require_gradient_of("the input", x, d_y);
  const T steepness = T(std::sqrt(2 / std::numbers::pi));
  const T cubic = T(0.044715);
  const MatrixOf<T> tanh_u = (steepness * (x.array() + cubic * x.array().cube())).tanh();
  const MatrixOf<T> du_dx = steepness * (1 + 3 * cubic * x.array().square());
  return d_y.array() / 2 *
         (1 + tanh_u.array() + x.array() * (1 - tanh_u.array().square()) * du_dx.array());
}

}  // namespace

template <typename T>
MatrixOf<T> project_backward(const MatrixOf<T>& x, const LinearOf<T>& layer, const MatrixOf<T>& d_y,
                             LinearOf<T>& gradient) {
  require_fit(x, layer, d_y, gradient);
  if (layer.bias.size() > 0) {
    for (Index i = 0; i < d_y.rows(); ++i) gradient.bias += d_y.row(i);
  }
  if constexpr (has_kernels<T>) {
    if (is_large(layer.weights)) {
      gradient.weights += tuned_project(MatrixOf<T>(x.transpose()), LinearOf<T>(d_y));
      return project_transposed(d_y, layer.weights);
    }
  }
  gradient.weights.noalias() += x.transpose() * d_y;
  return d_y * layer.weights.transpose();
}

template <typename T>
MatrixOf<T> softmax_backward(const MatrixOf<T>& weights, const MatrixOf<T>& d_weights) {
  require_gradient_of("the matrix of weights", weights, d_weights);
  MatrixOf<T> d_scores(weights.rows(), weights.cols());
  for (Index i = 0; i < weights.rows(); ++i) {
    // A key gains weight only at the others' expense, so what counts is how it compares with them.
    const T average = weights.row(i).dot(d_weights.row(i));
    d_scores.row(i) = weights.row(i).array() * (d_weights.row(i).array() - average);
  }
  return d_scores;
}

template <typename T>
AttendSlopesOf<T> attend_backward(const MatrixOf<T>& queries, const MatrixOf<T>& keys,
                                  const MatrixOf<T>& values, const MatrixOf<T>& weights,
                                  const MatrixOf<T>& d_output) {
  require_fit(queries, keys, values, weights, d_output);
  const T factor = T(1 / std::sqrt(keys.cols()));
  const MatrixOf<T> d_weights = d_output * values.transpose();
  const MatrixOf<T> d_scores = softmax_backward(weights, d_weights);
  return {.d_queries = d_scores * keys * factor,
          .d_keys = d_scores.transpose() * queries * factor,
          .d_values = weights.transpose() * d_output};
}

template <typename T>
CrossSlopesOf<T> cross_attention_backward(const MatrixOf<T>& x, const MatrixOf<T>& source,
                                          const MultiHeadOf<T>& layer,
                                          const MultiHeadAttentionOf<T>& pass,
                                          const MatrixOf<T>& d_output, MultiHeadOf<T>& gradient) {
  require_as_many("heads", layer.heads, pass.heads);
  require_as_many("heads", layer.heads, gradient.heads);
  const MatrixOf<T> d_joined =
      project_backward(pass.joined, layer.output, d_output, gradient.output);

  CrossSlopesOf<T> slopes{.d_x = MatrixOf<T>::Zero(x.rows(), x.cols()),
                          .d_source = MatrixOf<T>::Zero(source.rows(), source.cols())};
  Index column = 0;
  for (std::size_t h = 0; h < layer.heads.size(); ++h) {
    const HeadOf<T>& head = layer.heads[h];
    const Index d_v = pass.heads[h].output.cols();
    require_at_least(column + d_v, "the width of the joined heads", d_joined.cols());

    // The forward pass didn't keep the queries, keys and values, so make them again.
    const AttendSlopesOf<T> inner = attend_backward<T>(
        project(x, head.query), project(source, head.key), project(source, head.value),
        pass.heads[h].weights, d_joined.middleCols(column, d_v));
    column += d_v;

    HeadOf<T>& d_head = gradient.heads[h];
    slopes.d_x += project_backward(x, head.query, inner.d_queries, d_head.query);
    slopes.d_source += project_backward(source, head.key, inner.d_keys, d_head.key);
    slopes.d_source += project_backward(source, head.value, inner.d_values, d_head.value);
  }
  return slopes;
}

template <typename T>
MatrixOf<T> layer_norm_backward(const MatrixOf<T>& x, const LayerNormOf<T>& norm,
                                const MatrixOf<T>& d_y, LayerNormOf<T>& gradient) {
  require_fit(x, norm, d_y, gradient);
  const T d = T(x.cols());
  MatrixOf<T> d_x(x.rows(), x.cols());
  RowOf<T> standard;
  RowOf<T> g;
  for (Index i = 0; i < x.rows(); ++i) {
    standard = x.row(i).array() - x.row(i).mean();
    const T spread = std::sqrt(standard.squaredNorm() / d + T(norm.epsilon));
    standard /= spread;
    gradient.gain += d_y.row(i).cwiseProduct(standard);
    gradient.bias += d_y.row(i);

    // Shifting or stretching the whole row changes nothing, so take those two directions out.
    g = d_y.row(i).cwiseProduct(norm.gain);
    d_x.row(i) = (g.array() - g.mean() - standard.array() * (g.dot(standard) / d)) / spread;
  }
  return d_x;
}

template <typename T>
MatrixOf<T> relu_backward(const MatrixOf<T>& x, const MatrixOf<T>& d_y) {
  require_gradient_of("the input", x, d_y);
  return (x.array() > 0).template cast<T>() * d_y.array();
}

template <typename T>
MatrixOf<T> feed_forward_backward(const MatrixOf<T>& x, const FeedForwardOf<T>& layer,
                                  const FeedForwardPassOf<T>& pass, const MatrixOf<T>& d_output,
                                  FeedForwardOf<T>& gradient) {
  const MatrixOf<T> d_hidden =
      project_backward(pass.hidden, layer.output, d_output, gradient.output);
  const MatrixOf<T> d_widened = layer.activation == Activation::relu
                                    ? relu_backward(pass.widened, d_hidden)
                                    : gelu_backward(pass.widened, d_hidden);
  return project_backward(x, layer.hidden, d_widened, gradient.hidden);
}

/// \cond
#define INSTANTIATE(T)                                                                           \
  template MatrixOf<T> project_backward<T>(const MatrixOf<T>&, const LinearOf<T>&,               \
                                           const MatrixOf<T>&, LinearOf<T>&);                    \
  template MatrixOf<T> softmax_backward<T>(const MatrixOf<T>&, const MatrixOf<T>&);              \
  template AttendSlopesOf<T> attend_backward<T>(const MatrixOf<T>&, const MatrixOf<T>&,          \
                                                const MatrixOf<T>&, const MatrixOf<T>&,          \
                                                const MatrixOf<T>&);                             \
  template CrossSlopesOf<T> cross_attention_backward<T>(                                         \
      const MatrixOf<T>&, const MatrixOf<T>&, const MultiHeadOf<T>&,                             \
      const MultiHeadAttentionOf<T>&, const MatrixOf<T>&, MultiHeadOf<T>&);                      \
  template MatrixOf<T> layer_norm_backward<T>(const MatrixOf<T>&, const LayerNormOf<T>&,         \
                                              const MatrixOf<T>&, LayerNormOf<T>&);              \
  template MatrixOf<T> relu_backward<T>(const MatrixOf<T>&, const MatrixOf<T>&);                 \
  template MatrixOf<T> feed_forward_backward<T>(const MatrixOf<T>&, const FeedForwardOf<T>&,     \
                                                const FeedForwardPassOf<T>&, const MatrixOf<T>&, \
                                                FeedForwardOf<T>&);
INSTANTIATE(float)
INSTANTIATE(double)
/// \endcond

}  // namespace attention
