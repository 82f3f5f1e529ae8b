#include "models/gpt2.hpp"

#include <fmt/format.h>

#include "attention/detail/shape.hpp"
#include "attention/error.hpp"

namespace models {

using namespace attention;

/// \cond
void detail::require_readable(const Gpt2& model, Index tokens) {
  if (tokens == 0) fail("the text is empty; give the model at least one token to read");
  if (tokens > model.context()) {
    fail(fmt::format("the text has {} tokens, more than the model's context holds; give at most {}",
                     tokens, model.context()));
  }
}
/// \endcond

MatrixOf<float> embed(const Gpt2& model, const Tokens& tokens, Index first_place) {
  const Index n = std::ssize(tokens);
  attention::detail::require_at_least(0, "the first place", first_place);
  detail::require_readable(model, first_place + n);
  MatrixOf<float> x = model.positions.middleRows(first_place, n);
  for (Index i = 0; i < n; ++i) {
    attention::detail::require_below(model.embeddings.rows(), "token id", tokens[i]);
    x.row(i) += model.embeddings.row(tokens[i]);
  }
  return x;
}

Row score_next(const Gpt2& model, const MatrixOf<float>& x) {
  attention::detail::require_at_least(1, "the number of tokens", x.rows());
  const MatrixOf<float> last = layer_norm(x.bottomRows(1), model.final_norm);
  const Row logits = project_transposed(last, model.embeddings).cast<double>();
  if (!logits.allFinite()) {
    fail("the model's numbers overflow, so its weights are damaged; download them again");
  }
  return logits;
}

Row run_gpt2(const Gpt2& model, const Tokens& tokens, const BlockWatcher& watch) {
  MatrixOf<float> x = embed(model, tokens);
  const Mask mask = Mask::causal(x.rows());
  for (const EncoderBlockOf<float>& block : model.blocks) {
    const EncoderBlockPassOf<float> pass = encoder_block(x, block, mask);
    if (watch) watch(pass);
    x = pass.output;
  }
  return score_next(model, x);
}

Inspection inspect(const Gpt2& model, std::string_view text) {
  Inspection seen{.tokens = model.tokenizer.encode(text)};
  seen.logits = run_gpt2(model, seen.tokens, [&seen](const EncoderBlockPassOf<float>& pass) {
    std::vector<MatrixOf<float>>& layer = seen.weights.emplace_back();
    for (const AttentionOf<float>& head : pass.self.heads) layer.push_back(head.weights);
  });
  return seen;
}

}  // namespace models
