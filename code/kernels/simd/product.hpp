// Matrix products, with the weights left as they were loaded.
#pragma once

#include "kernels/routines.hpp"
#include "kernels/simd/panel.hpp"

namespace kernels::simd {

inline constexpr Index block_depth = 384;

/// Copies a few weights at a time into panels, which every row of the block then reads from cache.
inline void multiply_block(const Product& product, Range rows, Range columns) {
  const Strided stored = strided(product.weights);
  const Strided weights = product.transposed ? stored.transposed() : stored;
  const Strided x = strided(product.x).from(rows.first, 0);
  const Index panels = (columns.count + panel_width - 1) / panel_width;
  const auto left = [&](Index p) { return columns.first + p * panel_width; };
  const auto width = [&](Index p) {
    return std::min(panel_width, columns.count - p * panel_width);
  };

  float* const room = scratch((block_depth + rows.count) * panels * panel_width);
  const auto packed = [&](Index p) { return room + p * (block_depth + rows.count) * panel_width; };
  const auto sums = [&](Index p) { return packed(p) + block_depth * panel_width; };

  const Strided bias{product.bias.data(), 0, 1};  // The same row, again and again.
  for (Index p = 0; p < panels; ++p) {
    if (product.bias.empty()) {
      std::fill_n(sums(p), rows.count * panel_width, 0.0F);
    } else {
      pack(bias.from(0, left(p)), rows.count, width(p), sums(p));
    }
  }

  for (Index k = 0; k < product.x.columns; k += block_depth) {
    const Index depth = std::min(block_depth, product.x.columns - k);
    for (Index p = 0; p < panels; ++p) pack(weights.from(k, left(p)), depth, width(p), packed(p));
    for (Index i = 0; i < rows.count; i += patch_rows) {
      for (Index p = 0; p < panels; ++p) {
        multiply_panel<Mode::add>(x.from(i, k), std::min(patch_rows, rows.count - i), depth,
                                  packed(p), sums(p) + i * panel_width);
      }
    }
  }

  for (Index i = 0; i < rows.count; ++i) {
    float* const y = product.y.data() + (rows.first + i) * product.width();
    for (Index p = 0; p < panels; ++p) {
      std::copy_n(sums(p) + i * panel_width, width(p), y + left(p));
    }
  }
}

/// Reading several rows side by side keeps more requests to memory under way.
inline constexpr Index streams = 8;

template <Index rows>
void add_blend(const float* x, const float* weights, Index columns, float* y) {
  Index j = 0;
  for (; j + lanes <= columns; j += lanes) {
    Vector sum = load(y + j);
#pragma GCC unroll 8
    for (Index i = 0; i < rows; ++i) sum += x[i] * load(weights + i * columns + j);
    store(y + j, sum);
  }
  for (; j < columns; ++j) {
    for (Index i = 0; i < rows; ++i) y[j] += x[i] * weights[i * columns + j];
  }
}

inline void blend_rows(const float* x, const Rows& weights, float* y) {
  const auto& [numbers, rows, columns] = weights;
  std::fill_n(y, columns, 0.0F);
  Index i = 0;
  for (; i + streams <= rows; i += streams) {
    add_blend<streams>(x + i, numbers.data() + i * columns, columns, y);
  }
  for (; i < rows; ++i) add_blend<1>(x + i, numbers.data() + i * columns, columns, y);
}

template <Index rows>
void dots(const float* x, const float* weights, Index columns, float* y) {
  Vector sums[rows] = {};
  Index j = 0;
  for (; j + lanes <= columns; j += lanes) {
#pragma GCC unroll 8
    for (Index i = 0; i < rows; ++i) sums[i] += load(x + j) * load(weights + i * columns + j);
  }
#pragma GCC unroll 8
  for (Index i = 0; i < rows; ++i) y[i] = sum_of_lanes(sums[i]);
  for (; j < columns; ++j) {
    for (Index i = 0; i < rows; ++i) y[i] += x[j] * weights[i * columns + j];
  }
}

inline void dot_rows(const float* x, const Rows& weights, float* y) {
  const auto& [numbers, rows, columns] = weights;
  Index i = 0;
  for (; i + streams <= rows; i += streams) {
    dots<streams>(x, numbers.data() + i * columns, columns, y + i);
  }
  for (; i < rows; ++i) dots<1>(x, numbers.data() + i * columns, columns, y + i);
}

}  // namespace kernels::simd
