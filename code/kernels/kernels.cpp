// Cuts each job into pieces for the threads. Every sum is taken in an order that depends on the
// shapes alone, so the number of threads never changes a result.
#include "kernels/kernels.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "kernels/routines.hpp"
#include "kernels/settings.hpp"
#include "kernels/threads.hpp"

namespace kernels {
namespace {

// Enough numbers that reading them outweighs handing them to another thread.
constexpr Index worth_a_thread = Index{1} << 16;

std::vector<Range> cut(Index total, Index size) {
  std::vector<Range> ranges;
  for (Index first = 0; first < total; first += size) {
    ranges.push_back({first, std::min(size, total - first)});
  }
  return ranges;
}

void multiply_many_rows(std::span<const Product> products, const Routines& simd) {
  struct Block {
    const Product* product;
    Range rows;
    Range columns;
  };
  // Taller blocks share the cost of fetching the weights; shorter ones keep more cores busy.
  const Index height = thread_count() <= 2 ? block_rows : block_rows / 4;

  std::vector<Block> blocks;
  for (const Product& product : products) {
    for (const Range rows : cut(product.x.rows, height)) {
      for (const Range columns : cut(product.width(), block_columns)) {
        blocks.push_back({&product, rows, columns});
      }
    }
  }
  in_parallel(blocks.size(), [&](std::size_t i) {
    simd.multiply_block(*blocks[i].product, blocks[i].rows, blocks[i].columns);
  });
}

/// Whole rows of a product's weights, which lie together in memory, and what they contribute.
struct Slice {
  const Product* product;
  Range rows;
  std::vector<float> part;
};

void compute(Slice& slice, const Routines& simd) {
  const Product& product = *slice.product;
  const auto [first, count] = slice.rows;
  const Index columns = product.weights.columns;
  const Rows weights{product.weights.numbers.subspan(first * columns, count * columns), count,
                     columns};
  if (product.transposed) {
    simd.dot_rows(product.x.numbers.data(), weights, slice.part.data());
  } else {
    simd.blend_rows(product.x.numbers.data() + first, weights, slice.part.data());
  }
}

/// With one row, each weight is used once, and the speed is that of reading memory in order.
void multiply_one_row(std::span<const Product> products, const Routines& simd) {
  std::vector<Slice> slices;
  for (const Product& product : products) {
    // A slice of transposed weights gives part of y, and any other a whole y that must be added up.
    const Index most = product.transposed ? 64 : 8;
    const Index count =
        std::clamp<Index>(std::ssize(product.weights.numbers) / worth_a_thread, 1, most);
    for (const Range rows : cut(product.weights.rows, (product.weights.rows + count - 1) / count)) {
      const Index length = product.transposed ? rows.count : product.width();
      slices.push_back({&product, rows, std::vector<float>(length)});
    }
    std::fill(product.y.begin(), product.y.end(), 0.0F);
    std::copy(product.bias.begin(), product.bias.end(), product.y.begin());
  }
  in_parallel(slices.size(), [&](std::size_t i) { compute(slices[i], simd); });

  for (const auto& [product, rows, part] : slices) {
    float* y = product->y.data() + (product->transposed ? rows.first : 0);
    std::transform(part.begin(), part.end(), y, y, std::plus{});
  }
}

}  // namespace

void multiply(std::span<const Product> products) {
  const auto has_one_row = [](const Product& product) { return product.x.rows == 1; };
  if (std::all_of(products.begin(), products.end(), has_one_row)) {
    multiply_one_row(products, routines());
  } else {
    multiply_many_rows(products, routines());
  }
}

void attend(std::span<const Head> heads) {
  struct Band {
    const Head* head;
    Range queries;
  };
  // Head by head, so that the cores share keys. Short bands go last, so that they finish together.
  std::vector<Band> bands;
  for (const Head& head : heads) {
    const std::vector<Range> ranges = cut(head.queries.rows, tile_queries);
    for (auto range = ranges.rbegin(); range != ranges.rend(); ++range) {
      bands.push_back({&head, *range});
    }
  }
  const Routines& simd = routines();
  in_parallel(bands.size(), [&](std::size_t i) { simd.attend(*bands[i].head, bands[i].queries); });
}

}  // namespace kernels
