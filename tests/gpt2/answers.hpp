// Holds a GPT-2 of any size to the answers of transformers, from tests/reference/gpt2_cases.py.
#pragma once

#include "attention/top_k.hpp"
#include "common/cases.hpp"
#include "common/matrices.hpp"
#include "models/generation.hpp"

namespace test {

inline void check_tokens(const models::Tokenizer& tokenizer, const std::string& text,
                         const models::Tokens& ids) {
  INFO(Json(text).dump(-1, ' ', true));
  CHECK(tokenizer.encode(text) == ids);
  CHECK(tokenizer.decode(ids) == text);
}

inline void check_logits(const attention::Row& logits, const Json& reading) {
  const attention::Index stride = reading["stride"];
  const models::Tokens best = reading["best"];
  const attention::Row spread = logits(Eigen::seq(0, logits.size() - 1, stride));
  CHECK(distance(spread, matrix(reading["logits"])) < 1e-3);
  CHECK(distance(logits(best), matrix(reading["best_logits"])) < 1e-3);
  CHECK(attention::top_k(logits, 1)(0) == best[0]);
}

/// Both ways through the model: the plain one, with its attention weights, and the cached one.
inline void check_reading(const models::Gpt2& model, const Json& reading) {
  const models::Tokens ids = reading["ids"];
  INFO(ids.size() << " tokens");
  std::size_t layer = 0;
  const auto check_last_head = [&](const attention::EncoderBlockPassOf<float>& pass) {
    const attention::Matrix expected = matrix(reading["last_head"].at(layer++));
    const attention::Matrix weights = pass.self.heads.back().weights.cast<double>();
    CHECK(distance(weights.bottomRightCorner(1, expected.cols()), expected) < 1e-4);
  };
  check_logits(models::run_gpt2(model, ids, check_last_head), reading);
  CHECK(layer == reading["last_head"].size());
  check_logits(models::CachedGpt2(model).logits_after(ids), reading);
}

inline void check_answers(const models::Gpt2& model, const Json& answers) {
  for (const Json& reading : answers.at("readings")) check_reading(model, reading);
  models::CachedGpt2 reader(model);
  for (const Json& greedy : answers.at("greedy")) {
    const models::Tokens written = greedy["written"];
    REQUIRE(written.size() == 50);
    CHECK(models::generate(reader, greedy["prompt"].get<models::Tokens>(),
                           {.tokens = 50, .sampling = {.temperature = 0}}) == written);
  }
}

}  // namespace test
