#include "attention/fast.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "attention/detail/cache_fit.hpp"
#include "attention/detail/shape.hpp"
#include "attention/detail/tuned.hpp"
#include "attention/error.hpp"
#include "attention/grouped.hpp"
#include "attention/heads.hpp"
#include "attention/tiled.hpp"

namespace attention {

using namespace detail;

namespace {

using Floats = MatrixOf<float>;

/// Work that is gathered first and done together, so that the cores can share it out.
/// What is added must outlive run().
class Batch {
 public:
#ifdef ATTENTION_KERNELS
  void add_projection(Floats& y, const Floats& x, const LinearOf<float>& layer) {
    products_.push_back(product_into(y, x, layer));
  }

  template <typename X>
  void add_head(Floats& z, const Floats& q, const X& k, const X& v, Index offset) {
    z.resize(q.rows(), v.cols());
    heads_.push_back({as_rows(q), as_rows(k), as_rows(v), offset, numbers_of(z)});
  }

  void run() {
    kernels::multiply(std::exchange(products_, {}));
    kernels::attend(std::exchange(heads_, {}));
  }

 private:
  std::vector<kernels::Product> products_;
  std::vector<kernels::Head> heads_;
#else
  void add_projection(Floats& y, const Floats& x, const LinearOf<float>& layer) {
    y = project(x, layer);
  }

  void add_head(Floats& z, const Floats& q, const Floats& k, const Floats& v, Index offset) {
    z = attend_tiled(q, k, v, {.offset = offset});
  }

  void run() {}
#endif
};

}  // namespace

std::vector<MatrixOf<float>> fast_attend(const std::vector<MatrixOf<float>>& queries,
                                         const std::vector<MatrixOf<float>>& keys,
                                         const std::vector<MatrixOf<float>>& values, Index offset) {
  if (keys.size() != values.size()) fail("each group needs both keys and values; give one of each");
  require_at_least(0, "the offset", offset);

  Batch batch;
  std::vector<Floats> outputs(queries.size());
  for (Index h = 0; h < std::ssize(queries); ++h) {
    const Index group = group_of(h, std::ssize(queries), std::ssize(keys));
    const Floats& k = keys[group];
    require_at_least(1, "d_k", k.cols());
    require_equal(columns_of("queries", queries[h]), columns_of("keys", k));
    require_equal(rows_of("keys", k), rows_of("values", values[group]));
    batch.add_head(outputs[h], queries[h], k, values[group], std::min(offset, k.rows()));
  }
  batch.run();
  return outputs;
}

MatrixOf<float> fast_self_attention(const MatrixOf<float>& x, const MultiHeadOf<float>& layer,
                                    std::vector<CacheOf<float>>& caches) {
  require_fit(x, layer, caches);
  const std::size_t count = caches.size();
  std::vector<Floats> queries(count), keys(count), values(count), outputs(count);

  Batch batch;
  for (std::size_t h = 0; h < count; ++h) {
    batch.add_projection(queries[h], x, layer.heads[h].query);
    batch.add_projection(keys[h], x, layer.heads[h].key);
    batch.add_projection(values[h], x, layer.heads[h].value);
  }
  batch.run();

  for (std::size_t h = 0; h < count; ++h) {
    const Index offset = caches[h].tokens();
    caches[h].append(keys[h], values[h]);
    batch.add_head(outputs[h], queries[h], caches[h].keys(), caches[h].values(), offset);
  }
  batch.run();
  return project(join_heads(outputs), layer.output);
}

}  // namespace attention
