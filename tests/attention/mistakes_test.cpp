// Tests of the tests. Here attention is a recipe whose steps can be swapped. As the library has it,
// it passes every PyTorch case; with any one step done as learners often do it, it must fail some.

#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include "attend_case.hpp"
#include "attention/attention.hpp"
#include "common/cases.hpp"
#include "common/matrices.hpp"
#include "support/catch.hpp"

using namespace attention;
using test::Json;
using test::matrix;

namespace {

using Heads = std::vector<Matrix>;

struct Recipe {
  std::function<Heads(const Matrix&, Index)> split = split_heads<double>;
  std::function<double(double, double)> divisor = [](double d_k, double /*heads*/) {
    return std::sqrt(d_k);
  };
  std::function<Mask(const Json&)> mask = test::mask_of;
  std::function<Matrix(const Matrix&, const Mask&)> weigh = [](const Matrix& s, const Mask& m) {
    return softmax_rows(m.apply(s));
  };
  std::function<Matrix(const Heads&)> join = join_heads<double>;
};

Matrix follow(const Recipe& recipe, const Json& given) {
  const Index heads = given.at("heads");
  const Heads q = recipe.split(matrix(given.at("Q")), heads);
  const Heads k = recipe.split(matrix(given.at("K")), heads);
  const Heads v = recipe.split(matrix(given.at("V")), heads);
  const double scale = given.value("scale", 1 / recipe.divisor(double(k[0].cols()), double(heads)));
  Heads outputs;
  for (Index h = 0; h < heads; ++h) {
    outputs.emplace_back(recipe.weigh(q[h] * k[h].transpose() * scale, recipe.mask(given)) * v[h]);
  }
  return recipe.join(outputs);
}

bool passes(const Recipe& recipe, const std::string& name) {
  const Json given = test::reference("attend").at(name);
  return test::distance(follow(recipe, given), matrix(given.at("output"))) <
         test::tolerance<double>;
}

/// A recipe whose causal mask follows another rule.
Recipe with_causal_rule(bool (*rule)(Index query, Index key, Index offset)) {
  return {.mask = [rule](const Json& given) {
    const Index offset = given.at("offset");
    return Mask::where(std::ssize(given.at("Q")), std::ssize(given.at("K")),
                       [=](Index query, Index key) { return rule(query, key, offset); });
  }};
}

/// The softmax formula, word for word.
Matrix naive_softmax(const Matrix& scores) {
  const Matrix shares = scores.unaryExpr([](double score) { return std::exp(score); });
  return shares.array().colwise() / shares.array().rowwise().sum();
}

}  // namespace

TEST_CASE("the recipe with no mistake passes every case") {
  const Json cases = test::reference("attend");
  for (const auto& [name, given] : cases.items()) {
    INFO(name);
    CHECK(passes({}, name));
  }
}

TEST_CASE("the cases reject scaling by the root of d_model, of the heads, or not at all") {
  CHECK_FALSE(
      passes({.divisor = [](double d_k, double h) { return std::sqrt(d_k * h); }}, "no mask"));
  CHECK_FALSE(passes({.divisor = [](double, double h) { return std::sqrt(h); }}, "no mask"));
  CHECK_FALSE(passes({.divisor = [](double, double) { return 1.0; }}, "no mask"));
}

TEST_CASE("the cases reject a softmax down the columns") {
  const Recipe mistake{.weigh = [](const Matrix& scores, const Mask& mask) -> Matrix {
    return softmax_rows(mask.apply(scores).transpose()).transpose();
  }};
  CHECK_FALSE(passes(mistake, "no mask"));
}

TEST_CASE("the cases reject a softmax that doesn't subtract the maximum") {
  const Recipe mistake{.weigh = [](const Matrix& scores, const Mask& mask) {
    return naive_softmax(mask.apply(scores));
  }};
  CHECK(passes(mistake, "causal"));
  CHECK_FALSE(passes(mistake, "huge scores"));
}

TEST_CASE("the cases reject a mask that is inverted, hides the diagonal or ignores the offset") {
  const Recipe inverted = with_causal_rule([](Index i, Index j, Index n) { return j > i + n; });
  const Recipe no_diagonal = with_causal_rule([](Index i, Index j, Index n) { return j < i + n; });
  const Recipe no_offset = with_causal_rule([](Index i, Index j, Index) { return j <= i; });
  CHECK_FALSE(passes(inverted, "causal"));
  CHECK_FALSE(passes(no_diagonal, "causal"));
  CHECK(passes(no_offset, "causal"));
  CHECK_FALSE(passes(no_offset, "causal after a cache"));
}

TEST_CASE("the cases reject a mask applied after the softmax") {
  const Recipe mistake{.weigh = [](const Matrix& scores, const Mask& mask) {
    return relu(mask.apply(softmax_rows(scores)));
  }};
  CHECK(passes(mistake, "no mask"));
  CHECK_FALSE(passes(mistake, "causal"));
}

TEST_CASE("the cases reject a finite stand-in for minus infinity") {
  const double stand_in = GENERATE(-1e4, -1e9, -1e300);
  const Recipe mistake{.weigh = [stand_in](const Matrix& scores, const Mask& mask) {
    const Matrix masked = mask.apply(scores);
    return softmax_rows(masked.array().isInf().select(stand_in, masked.array()));
  }};
  CHECK(passes(mistake, "causal"));
  CHECK_FALSE(passes(mistake, "a row with every key masked"));
  if (stand_in >= -1e9) CHECK_FALSE(passes(mistake, "hugely negative scores"));
}

TEST_CASE("the cases reject NaN from a row with every key masked") {
  const Recipe mistake{.weigh = [](const Matrix& scores, const Mask& mask) {
    const Matrix masked = mask.apply(scores);
    return naive_softmax(masked.colwise() - masked.rowwise().maxCoeff());
  }};
  CHECK(passes(mistake, "huge scores"));
  CHECK_FALSE(passes(mistake, "a row with every key masked"));
}

TEST_CASE("the cases reject heads split or joined by a reshape with no transpose") {
  const Recipe bad_split{.split = [](const Matrix& x, Index count) {
    Heads heads;
    for (const Matrix& run : split_heads(x.reshaped<Eigen::RowMajor>(1, x.size()), count)) {
      heads.emplace_back(run.reshaped<Eigen::RowMajor>(x.rows(), x.cols() / count));
    }
    return heads;
  }};
  const Recipe bad_join{.join = [](const Heads& heads) -> Matrix {
    Heads runs;
    for (const Matrix& head : heads) {
      runs.emplace_back(head.reshaped<Eigen::RowMajor>(1, head.size()));
    }
    return join_heads(runs).reshaped<Eigen::RowMajor>(heads[0].rows(), Eigen::AutoSize);
  }};
  CHECK_FALSE(passes(bad_split, "no mask"));
  CHECK_FALSE(passes(bad_join, "no mask"));
}
