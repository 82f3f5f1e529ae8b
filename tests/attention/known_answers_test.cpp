// The library against answers that came from elsewhere: worked examples, PyTorch, published cases.

#include <vector>

#include "attend_case.hpp"
#include "attention/attention.hpp"
#include "common/cases.hpp"
#include "common/matrices.hpp"
#include "support/catch.hpp"

using namespace attention;
using test::distance;
using test::four_decimals;
using test::Json;
using test::matrix;
using test::tolerance;

namespace {

template <typename T>
MatrixOf<T> read(const Json& given, const std::string& key) {
  return matrix(given.at(key)).cast<T>();
}

template <typename T>
double error(const MatrixOf<T>& actual, const Json& expected) {
  return distance(actual.template cast<double>(), matrix(expected));
}

/// W_x and b_x, if there is one, cut into a layer for each head.
template <typename T>
std::vector<LinearOf<T>> layers(const Json& given, const std::string& x, Index heads) {
  const std::vector<MatrixOf<T>> weights = split_heads(read<T>(given, "W_" + x), heads);
  std::vector<LinearOf<T>> result(weights.begin(), weights.end());
  if (given.contains("b_" + x)) {
    const std::vector<MatrixOf<T>> biases = split_heads(read<T>(given, "b_" + x), heads);
    for (Index h = 0; h < heads; ++h) result[h].bias = biases[h];
  }
  return result;
}

template <typename T>
MultiHeadOf<T> multi_head(const Json& given, Index heads) {
  const std::vector<LinearOf<T>> q = layers<T>(given, "Q", heads);
  const std::vector<LinearOf<T>> k = layers<T>(given, "K", heads);
  const std::vector<LinearOf<T>> v = layers<T>(given, "V", heads);
  MultiHeadOf<T> layer{.output = layers<T>(given, "O", 1).front()};
  for (Index h = 0; h < heads; ++h) layer.heads.push_back({q[h], k[h], v[h]});
  return layer;
}

Attention attend_through(const Json& head, const Matrix& x, const Mask& mask = Mask::none()) {
  return attend(x * matrix(head.at("W_Q")), x * matrix(head.at("W_K")), x * matrix(head.at("W_V")),
                mask);
}

/// One batch item of an ONNX tensor, as a matrix for each head, after those of any cache.
std::vector<Matrix> onnx_heads(const Json& inputs, const char* key, const char* cache,
                               const char* count, std::size_t item) {
  const Json& tensor = inputs.at(key).at(item);
  const Json& attributes = inputs.at("attributes");
  if (attributes.contains(count)) {
    return split_heads(matrix(tensor), attributes.at(count).get<Index>());
  }

  std::vector<Matrix> heads;
  for (const Json& head : tensor) {
    Json rows = inputs.contains(cache) ? inputs.at(cache).at(item).at(heads.size()) : Json::array();
    rows.insert(rows.end(), head.begin(), head.end());
    heads.push_back(matrix(rows));
  }
  return heads;
}

Matrix onnx_attend(const Json& inputs, const Matrix& q, const Matrix& k, const Matrix& v) {
  const Json& attributes = inputs.at("attributes");
  Mask mask = Mask::none();
  if (attributes.contains("is_causal")) {
    const Index cached = inputs.contains("past_key") ? std::ssize(inputs["past_key"][0][0]) : 0;
    mask = Mask::causal_with_offset(q.rows(), k.rows(), cached);
  }
  if (inputs.contains("attn_mask")) {
    const Json& given = inputs["attn_mask"];
    if (given[0][0].is_number()) return softmax_rows(attend(q, k, v).scores + matrix(given)) * v;
    mask = mask & Mask::from(matrix(given).array() > 0);
  }
  return attend(q, k, v, mask, test::scale_of(attributes)).output;
}

}  // namespace

TEST_CASE("scores of 112 and 96 with d_k = 64 give weights of 0.8808 and 0.1192") {
  const Matrix keys = Matrix{{112}, {96}} * Row::Ones(64) / 64;
  const Attention it = attend(Row::Ones(64), keys, Matrix::Identity(2, 2));
  CHECK(distance(it.scores, Matrix{{14, 12}}) < 1e-12);
  CHECK(distance(it.weights, Matrix{{0.8808, 0.1192}}) < four_decimals);
  CHECK(distance(it.weights, softmax_rows(Matrix{{112, 96}} / 8)) < 1e-12);
}

TEST_CASE("the memory-slot example has the right softmax, not the one that circulates") {
  const Matrix w{{0.1, 0, 0.2, 0.3}, {-0.2, 0.5, -0.1, 0.4}, {0.3, 0.2, 0, 0.1}};
  const Matrix slots{{0.5, 0.1, 0, 0.3}, {0.2, 0.4, 0.1, 0}, {0.3, 0.3, 0.3, 0.3}};
  const Matrix scores =
      project(Row{{0.2, 0.4, 0.6, 0.8}}, Linear{w.transpose(), Row{{0.1, 0, -0.2}}});
  const Matrix alpha = softmax_rows(scores);
  CHECK(distance(scores, Matrix{{0.48, 0.42, 0.02}}) < 1e-12);
  CHECK(distance(alpha, Matrix{{0.3886, 0.3660, 0.2453}}) < four_decimals);
  CHECK(distance(alpha * slots, Matrix{{0.3411, 0.2589, 0.1102, 0.1902}}) < four_decimals);
}

TEMPLATE_TEST_CASE("softmax agrees with PyTorch", "", double, float) {
  const Json cases = test::reference("softmax");
  for (const auto& [name, given] : cases.items()) {
    INFO(name);
    const double temperature = given.at("temperature");
    CHECK(error(softmax_rows(read<TestType>(given, "scores"), temperature), given.at("weights")) <
          tolerance<TestType>);
  }
}

TEMPLATE_TEST_CASE("splitting, attending and joining agree with PyTorch", "", double, float) {
  using Heads = std::vector<MatrixOf<TestType>>;
  const Json cases = test::reference("attend");
  for (const auto& [name, given] : cases.items()) {
    INFO(name);
    const Index heads = given.at("heads");
    const Heads q = split_heads(read<TestType>(given, "Q"), heads);
    const Heads k = split_heads(read<TestType>(given, "K"), heads);
    const Heads v = split_heads(read<TestType>(given, "V"), heads);
    Heads z;
    for (Index h = 0; h < heads; ++h) {
      z.push_back(attend(q[h], k[h], v[h], test::mask_of(given), test::scale_of(given)).output);
    }
    CHECK(error(join_heads(z), given.at("output")) < tolerance<TestType>);
  }
}

TEMPLATE_TEST_CASE("multi-head attention agrees with PyTorch", "", double, float) {
  const Json cases = test::reference("multi_head");
  for (const auto& [name, given] : cases.items()) {
    INFO(name);
    const MatrixOf<TestType> x = read<TestType>(given, "X");
    const MultiHeadOf<TestType> layer = multi_head<TestType>(given, given.at("heads"));
    const MultiHeadAttentionOf<TestType> result =
        given.contains("source") ? cross_attention(x, read<TestType>(given, "source"), layer)
                                 : self_attention(x, layer, Mask::causal(x.rows()));
    CHECK(error(result.output, given.at("output")) < tolerance<TestType>);
    CHECK(parameter_count(layer) == given.at("parameters").get<Index>());
    for (std::size_t h = 0; const Json& weights : given.value("weights", Json::array())) {
      CHECK(error(result.heads.at(h++).weights, weights) < tolerance<TestType>);
    }
  }
}

TEST_CASE("published: one head", "[published]") {
  for (const Json& one : test::published("rasbt_ch03_no_weights")) {
    const Matrix x = matrix(one["inputs"]["X"]);
    const Attention result = attend(x, x, x, Mask::none(), 1.0);
    CHECK(error(result.scores, one["expected"]["scores"]) < 1e-4);
    CHECK(error(result.weights, one["expected"]["weights"]) < 1e-4);
    CHECK(error(result.output, one["expected"]["output"]) < 1e-4);
  }
  for (const char* id : {"rasbt_ch03_v1", "mlmastery_four_words"}) {
    for (const Json& one : test::published(id)) {
      const Attention result = attend_through(one["inputs"], matrix(one["inputs"]["X"]));
      CHECK(error(result.output, one["expected"]["output"]) < one["abs_tolerance"].get<double>());
    }
  }
  for (const Json& one : test::published("rasbt_ch03_v2")) {
    const Matrix x = matrix(one["inputs"]["X"]);
    const Attention open = attend_through(one["inputs"], x);
    const Attention causal = attend_through(one["inputs"], x, Mask::causal(x.rows()));
    CHECK(error(open.weights, one["expected"]["unmasked_weights"]) < 1e-4);
    CHECK(error(open.output, one["expected"]["unmasked_output"]) < 1e-4);
    CHECK(error(causal.weights, one["expected"]["causal_weights"]) < 1e-4);
  }
  for (const Json& one : test::published("gpt2_head0_scores_to_weights")) {
    const Matrix scores = matrix(one["inputs"]["raw_scores"]);
    const Matrix weights = softmax_rows(Mask::causal(scores.rows()).apply(scores / 8));
    CHECK(error(weights, one["expected"]["weights"]) < 1e-5);
  }
}

TEST_CASE("published: several heads", "[published]") {
  for (const Json& one : test::published("rasbt_ch03_two_heads")) {
    const Matrix x = matrix(one["inputs"]["X"]);
    std::vector<Matrix> outputs;
    for (const Json& head : one["inputs"]["heads"]) {
      outputs.push_back(attend_through(head, x, Mask::causal(x.rows())).output);
    }
    CHECK(error(join_heads(outputs), one["expected"]["output"]) < 1e-4);
  }
  for (const Json& one : test::published("rasbt_ch03_multihead_split")) {
    const Matrix x = matrix(one["inputs"]["X"]);
    const MultiHead layer = multi_head<double>(one["inputs"], one["inputs"]["num_heads"]);
    const Matrix output = self_attention(x, layer, Mask::causal(x.rows())).output;
    CHECK(error(output, one["expected"]["output"]) < 1e-4);
  }
  for (const Json& one : test::published("llmviz_nano_gpt_layer0")) {
    const Json& inputs = one["inputs"];
    std::vector<Matrix> outputs;
    for (std::size_t h = 0; h < inputs["Q"].size(); ++h) {
      const Matrix q = matrix(inputs["Q"][h]);
      const Attention head =
          attend(q, matrix(inputs["K"][h]), matrix(inputs["V"][h]), Mask::causal(q.rows()));
      CHECK(error(head.weights, one["expected"]["weights"][h]) < 1e-5);
      outputs.push_back(head.output);
    }
    CHECK(error(join_heads(outputs), one["expected"]["heads_concatenated"]) < 1e-5);
  }
}

TEST_CASE("published: ONNX's Attention", "[published]") {
  for (const Json& one : test::published("onnx_attention")) {
    INFO(one["id"]);
    const Json& inputs = one["inputs"];
    for (std::size_t item = 0; item < inputs["Q"].size(); ++item) {
      const std::vector<Matrix> q = onnx_heads(inputs, "Q", "", "q_num_heads", item);
      const std::vector<Matrix> k = onnx_heads(inputs, "K", "past_key", "kv_num_heads", item);
      const std::vector<Matrix> v = onnx_heads(inputs, "V", "past_value", "kv_num_heads", item);
      const Json expected{{"Y", one["expected"]["Y"]}, {"attributes", inputs["attributes"]}};
      const std::vector<Matrix> y = onnx_heads(expected, "Y", "", "q_num_heads", item);
      for (std::size_t h = 0; h < q.size(); ++h) {
        const std::size_t shared = h * k.size() / q.size();  // Neighbouring heads may share keys.
        CHECK(distance(onnx_attend(inputs, q[h], k[shared], v[shared]), y.at(h)) < 1e-5);
      }
    }
  }
}
