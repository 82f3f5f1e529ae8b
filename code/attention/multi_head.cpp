#include "attention/multi_head.hpp"

#include <utility>

#include "attention/heads.hpp"

namespace attention {

template <typename T>
MultiHeadAttentionOf<T> cross_attention(const MatrixOf<T>& x, const MatrixOf<T>& source,
                                        const MultiHeadOf<T>& layer, const Mask& mask) {
  std::vector<AttentionOf<T>> heads;
  std::vector<MatrixOf<T>> outputs;
  for (const HeadOf<T>& head : layer.heads) {
    const MatrixOf<T> queries = project(x, head.query);
    const MatrixOf<T> keys = project(source, head.key);
    const MatrixOf<T> values = project(source, head.value);
    heads.push_back(attend(queries, keys, values, mask));
    outputs.push_back(heads.back().output);
  }
  const MatrixOf<T> joined = join_heads(outputs);
  return {.heads = std::move(heads), .joined = joined, .output = project(joined, layer.output)};
}

template <typename T>
MultiHeadAttentionOf<T> self_attention(const MatrixOf<T>& x, const MultiHeadOf<T>& layer,
                                       const Mask& mask) {
  return cross_attention(x, x, layer, mask);
}

template <typename T>
Index parameter_count(const MultiHeadOf<T>& layer) {
  const auto size = [](const LinearOf<T>& part) { return part.weights.size() + part.bias.size(); };
  Index count = size(layer.output);
  for (const HeadOf<T>& head : layer.heads) {
    count += size(head.query) + size(head.key) + size(head.value);
  }
  return count;
}

/// \cond
#define INSTANTIATE(T)                                                                          \
  template MultiHeadAttentionOf<T> cross_attention<T>(const MatrixOf<T>&, const MatrixOf<T>&,   \
                                                      const MultiHeadOf<T>&, const Mask&);      \
  template MultiHeadAttentionOf<T> self_attention<T>(const MatrixOf<T>&, const MultiHeadOf<T>&, \
                                                     const Mask&);                              \
  template Index parameter_count<T>(const MultiHeadOf<T>&);
INSTANTIATE(float)
INSTANTIATE(double)
/// \endcond

}  // namespace attention
