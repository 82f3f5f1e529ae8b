/// \file
/// The way back through each layer, from the slopes of its output to those of its inputs.
///
/// A name such as `d_x` means \f$\partial L / \partial X\f$: a matrix of the shape of `x`, which
/// says how fast the loss grows with each of its entries. A layer's own slopes are *added* to
/// `gradient`, a second layer of the same shape that starts out as zeros_like() the first.
#pragma once

#include "attention/attend.hpp"
#include "attention/detail/expression.hpp"
#include "attention/feed_forward.hpp"
#include "attention/layer_norm.hpp"
#include "attention/matrix.hpp"
#include "attention/multi_head.hpp"
#include "attention/projection.hpp"

namespace attention {

/// The way back through project(). Returns `d_x`.
///
/// \f[ dW \mathrel{+}= X^\top dY \qquad db \mathrel{+}= \textstyle\sum_i dY_i \qquad
///     dX = dY \, W^\top \f]
template <typename T>
MatrixOf<T> project_backward(const MatrixOf<T>& x, const LinearOf<T>& layer, const MatrixOf<T>& d_y,
                             LinearOf<T>& gradient);

/// The way back through softmax_rows() at a temperature of 1. Returns `d_scores`.
///
/// \f[ dS_{ij} = A_{ij} \Big(dA_{ij} - \sum_k A_{ik} \, dA_{ik}\Big) \f]
template <typename T>
MatrixOf<T> softmax_backward(const MatrixOf<T>& weights, const MatrixOf<T>& d_weights);

/// The slopes of the three inputs of attend().
template <typename T>
struct AttendSlopesOf {
  MatrixOf<T> d_queries;  ///< (n, d_k)
  MatrixOf<T> d_keys;     ///< (m, d_k)
  MatrixOf<T> d_values;   ///< (m, d_v)
};

/// AttendSlopesOf in `double`.
using AttendSlopes = AttendSlopesOf<double>;

/// The way back through attend(), given the weights that it found. It assumes the usual scale,
/// and needs no mask: a hidden key has a weight of 0, and so gets a slope of 0.
///
/// \f[ dV = A^\top dZ \qquad dA = dZ \, V^\top \qquad
///     dQ = \frac{dS \, K}{\sqrt{d_k}} \qquad dK = \frac{dS^\top Q}{\sqrt{d_k}} \f]
template <typename T>
AttendSlopesOf<T> attend_backward(const MatrixOf<T>& queries, const MatrixOf<T>& keys,
                                  const MatrixOf<T>& values, const MatrixOf<T>& weights,
                                  const MatrixOf<T>& d_output);

/// The slopes of the two sequences of cross_attention(). For self_attention(), add them.
template <typename T>
struct CrossSlopesOf {
  MatrixOf<T> d_x;       ///< By way of the queries. (n, d_model)
  MatrixOf<T> d_source;  ///< By way of the keys and the values. (m, d_source)
};

/// The way back through cross_attention(), given what it returned.
template <typename T>
CrossSlopesOf<T> cross_attention_backward(const MatrixOf<T>& x, const MatrixOf<T>& source,
                                          const MultiHeadOf<T>& layer,
                                          const MultiHeadAttentionOf<T>& pass,
                                          const MatrixOf<T>& d_output, MultiHeadOf<T>& gradient);

/// The way back through layer_norm(). Returns `d_x`. With \f$\hat{x}\f$ for the standardised row
/// and \f$g = dy \odot \gamma\f$:
///
/// \f[ dx = \frac{g - \operatorname{mean}(g) - \hat{x} \operatorname{mean}(g \odot \hat{x})}
///               {\sqrt{\sigma^2 + \epsilon}} \f]
template <typename T>
MatrixOf<T> layer_norm_backward(const MatrixOf<T>& x, const LayerNormOf<T>& norm,
                                const MatrixOf<T>& d_y, LayerNormOf<T>& gradient);

/// The way back through relu(): a unit that was silent passes nothing. Returns `d_x`.
template <typename T>
MatrixOf<T> relu_backward(const MatrixOf<T>& x, const MatrixOf<T>& d_y);

/// The way back through feed_forward(), given what it returned. Returns `d_x`.
template <typename T>
MatrixOf<T> feed_forward_backward(const MatrixOf<T>& x, const FeedForwardOf<T>& layer,
                                  const FeedForwardPassOf<T>& pass, const MatrixOf<T>& d_output,
                                  FeedForwardOf<T>& gradient);

/// \cond
ATTENTION_ACCEPT_EXPRESSIONS(softmax_backward)
ATTENTION_ACCEPT_EXPRESSIONS(attend_backward)
ATTENTION_ACCEPT_EXPRESSIONS(relu_backward)
/// \endcond

}  // namespace attention
