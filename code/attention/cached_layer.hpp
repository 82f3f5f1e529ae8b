/// \file
/// A multi-head layer that goes on from where it stopped.
#pragma once

#include <vector>

#include "attention/cache.hpp"
#include "attention/matrix.hpp"
#include "attention/multi_head.hpp"

namespace attention {

/// Causal self_attention() for new tokens, which follow those in the caches and are added to them.
///
/// Shapes: x (n, d_model), one cache for each head; output (n, d_model).
template <typename T>
MultiHeadAttentionOf<T> cached_self_attention(const MatrixOf<T>& x, const MultiHeadOf<T>& layer,
                                              std::vector<CacheOf<T>>& caches);

}  // namespace attention
