// The tuned float path against the plain one in double. Sizes fall on both sides of every panel's,
// tile's and block's edge.
#include "kernels/kernels.hpp"

#include <array>
#include <cmath>
#include <future>
#include <stdexcept>
#include <string>
#include <vector>

#include "attention/attention.hpp"
#include "attention/detail/tuned.hpp"
#include "common/matrices.hpp"
#include "support/catch.hpp"
#include "support/settings.hpp"

using namespace attention;
using Floats = MatrixOf<float>;

namespace {

Floats floats(Sampler& sampler, Index rows, Index columns, double spread = 1) {
  return sampler.normal_matrix(rows, columns, spread).cast<float>();
}

Matrix exact(const Floats& x) { return x.cast<double>(); }

double error(const Floats& actual, const Matrix& expected) {
  return test::distance(exact(actual), expected);
}

Matrix plain(const Floats& q, const Floats& k, const Floats& v, Index offset) {
  const Mask mask = Mask::causal_with_offset(q.rows(), k.rows(), offset);
  return attend(exact(q), exact(k), exact(v), mask).output;
}

}  // namespace

TEST_CASE("the instruction set in use is the one that was asked for, or else a known one") {
  const std::string wanted = support::setting("ATTENTION_INSTRUCTIONS");
  const std::string used(kernels::instruction_set());
  CHECK((used == "baseline" || used == "avx2" || used == "avx512"));
  if (!wanted.empty()) CHECK(used == wanted);
}

TEST_CASE("products agree with the plain ones") {
  Sampler sampler(1);
  const std::vector<std::array<Index, 3>> shapes{
      {1, 1, 1},    {1, 37, 19},  {1, 771, 203}, {2, 5, 64}, {5, 385, 65}, {13, 800, 129},
      {515, 9, 70}, {64, 64, 15}, {0, 4, 4},     {3, 0, 4},  {1, 0, 4},    {1, 4, 0}};
  for (const auto& [n, d_in, d_out] : shapes) {
    INFO(n << " by " << d_in << " by " << d_out);
    const Floats x = floats(sampler, n, d_in);
    const Floats w = floats(sampler, d_in, d_out, 0.1);
    const Floats b = floats(sampler, 1, d_out);
    const Matrix bare = project(exact(x), Linear{exact(w)});
    CHECK(error(detail::tuned_project(x, {w}), bare) < 1e-4);
    CHECK(error(detail::tuned_project(x, {w, b}), project(exact(x), Linear{exact(w), exact(b)})) <
          1e-4);
    CHECK(error(detail::tuned_project_transposed(x, w.transpose()), bare) < 1e-4);
  }
}

TEST_CASE("project gives large float layers to the kernels") {
  Sampler sampler(2);
  const Floats x = floats(sampler, 7, 500);
  const Floats w = floats(sampler, 500, 500);
  CHECK(project(x, LinearOf<float>{w}) == detail::tuned_project(x, {w}));
  CHECK(project_transposed(x, w) == detail::tuned_project_transposed(x, w));
  CHECK(error(project_transposed(x, w), project_transposed(exact(x), exact(w))) < 1e-3);
  CHECK_THROWS_AS(project_transposed(x, w.leftCols(499)), std::invalid_argument);
}

TEST_CASE("tuned attention agrees with the plain one") {
  struct Shape {
    Index n, m, d_k, d_v, offset;
  };
  Sampler sampler(3);
  for (const auto [n, m, d_k, d_v, offset] :
       {Shape{1, 1, 1, 1, 0}, Shape{1, 301, 64, 64, 300}, Shape{3, 40, 5, 21, 37},
        Shape{65, 65, 7, 3, 0}, Shape{203, 203, 64, 35, 0}, Shape{77, 250, 18, 64, 173},
        Shape{20, 120, 8, 8, 0}, Shape{70, 30, 8, 8, 5}, Shape{20, 0, 4, 4, 0},
        Shape{1, 0, 4, 4, 0}, Shape{0, 5, 4, 4, 5}, Shape{20, 100, 4, 4, 5000}}) {
    INFO(n << " queries, " << m << " keys, offset " << offset);
    const Floats q = floats(sampler, n, d_k);
    const Floats k = floats(sampler, m, d_k);
    const Floats v = floats(sampler, m, d_v);
    CHECK(error(fast_attend({q}, {k}, {v}, offset).at(0), plain(q, k, v, offset)) < 1e-5);
  }
}

TEST_CASE("tuned attention survives huge scores, and gives the future no weight at all") {
  Sampler sampler(4);
  for (const Index n : {1, 130}) {
    const Floats q = floats(sampler, n, 8, 30);
    Floats k = floats(sampler, 200, 8, 30);
    Floats v = floats(sampler, 200, 3);
    k.row(n + 59) = 100 * q.row(0);
    v.bottomRows(140 - n).setConstant(1e30F);
    CHECK(error(fast_attend({q}, {k}, {v}, 60).at(0), plain(q, k, v, 60)) < 1e-3);

    v.row(n + 59).setConstant(1e30F);
    CHECK((fast_attend({q}, {k}, {v}, 60).at(0).topRows(n - 1).array().abs() < 10).all());
  }
}

TEST_CASE("tuned heads share keys as the plain ones do") {
  Sampler sampler(5);
  std::vector<Floats> q, k, v;
  for (int h = 0; h < 6; ++h) q.push_back(floats(sampler, 23, 5));
  for (int g = 0; g < 2; ++g) k.push_back(floats(sampler, 30, 5));
  for (int g = 0; g < 2; ++g) v.push_back(floats(sampler, 30, 3));
  const std::vector<Floats> z = fast_attend(q, k, v, 7);
  for (int h = 0; h < 6; ++h) CHECK(error(z.at(h), plain(q[h], k[h / 3], v[h / 3], 7)) < 1e-5);

  CHECK_THROWS_AS(fast_attend(q, k, {v[0]}), std::invalid_argument);
  CHECK_THROWS_AS(fast_attend(q, v, k), std::invalid_argument);
  CHECK_THROWS_AS(fast_attend(q, k, v, -1), std::invalid_argument);
}

TEST_CASE("a layer fed in pieces, by either path, gives what it gives the whole text") {
  Sampler sampler(6);
  const auto linear = [&](Index d_in, Index d_out) {
    return LinearOf<float>{floats(sampler, d_in, d_out, 0.2), floats(sampler, 1, d_out)};
  };
  MultiHeadOf<float> layer{.output = linear(3 * 7, 20)};
  for (int h = 0; h < 3; ++h) layer.heads.push_back({linear(20, 5), linear(20, 5), linear(20, 7)});
  const Floats x = floats(sampler, 110, 20);
  const Matrix whole = exact(self_attention(x, layer, Mask::causal(110)).output);

  std::vector<CacheOf<float>> caches(3);
  for (Index done = 0; const Index n : {70, 1, 4, 1, 34}) {
    const Floats piece = x.middleRows(done, n);
    const Floats y = n == 4 ? cached_self_attention(piece, layer, caches).output
                            : fast_self_attention(piece, layer, caches);
    CHECK(error(y, whole.middleRows(done, n)) < 1e-4);
    done += n;
  }

  layer.heads.back().value = linear(20, 6);
  CHECK_THROWS_AS(fast_self_attention(x, layer, caches), std::invalid_argument);
  CHECK_THROWS_AS(cached_self_attention(x, layer, caches), std::invalid_argument);
  CHECK(caches.front().tokens() == 110);
}

TEST_CASE("callers on several threads get the very same numbers") {
  Sampler sampler(7);
  const Floats x = floats(sampler, 1, 512);
  const LinearOf<float> layer{floats(sampler, 512, 512)};
  const Floats expected = project(x, layer);
  const auto always_agrees = [&] {
    for (int i = 0; i < 200; ++i) {
      if (project(x, layer) != expected) return false;
    }
    return true;
  };
  std::future<bool> other = std::async(std::launch::async, always_agrees);
  CHECK(always_agrees());
  CHECK(other.get());
}
