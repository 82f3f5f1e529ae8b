#include "models/generation.hpp"

#include <algorithm>
#include <limits>

#include "attention/fast.hpp"
#include "attention/sampler.hpp"

namespace models {

using namespace attention;

namespace {

/// What to add to the logits so that no token that is ruled out can be drawn.
Row rule_out_breaks(const Tokenizer& tokenizer, bool one_paragraph) {
  Row bias = Row::Zero(tokenizer.size());
  for (Index token = 0; one_paragraph && token < tokenizer.size(); ++token) {
    if (token == tokenizer.end_of_text() ||
        tokenizer.bytes(token).find_first_of("\r\n") != std::string::npos) {
      bias(token) = -std::numeric_limits<double>::infinity();
    }
  }
  return bias;
}

Tokens last(const Tokens& text, Index count) {
  return {text.end() - std::clamp<Index>(count, 0, std::ssize(text)), text.end()};
}

}  // namespace

CachedGpt2::CachedGpt2(const Gpt2& model) : model_(&model) {
  for (const auto& block : model.blocks) caches_.emplace_back(block.self.heads.size());
}

Row CachedGpt2::logits_after(const Tokens& text) {
  detail::require_readable(*model_, std::ssize(text));
  // The last token is read even if it is known, since the logits come from its row.
  read_.erase(std::mismatch(read_.begin(), read_.end(), text.begin(), text.end() - 1).first,
              read_.end());
  for (std::vector<CacheOf<float>>& layer : caches_) {
    for (CacheOf<float>& cache : layer) cache.truncate(std::ssize(read_));
  }

  // A block keeps several copies of its tokens, so a long text goes through in parts.
  constexpr std::size_t most_at_once = 256;
  MatrixOf<float> x;
  while (read_.size() < text.size()) {
    const auto next = text.begin() + std::ssize(read_);
    x = read({next, next + Index(std::min(most_at_once, text.size() - read_.size()))});
  }
  return score_next(*model_, x);
}

MatrixOf<float> CachedGpt2::read(const Tokens& more) {
  MatrixOf<float> x = embed(*model_, more, std::ssize(read_));
  for (std::size_t layer = 0; layer < caches_.size(); ++layer) {
    const auto with_caches = [&](const MatrixOf<float>& tokens, const MultiHeadOf<float>& heads) {
      MultiHeadAttentionOf<float> result;
      result.output = fast_self_attention(tokens, heads, caches_[layer]);
      return result;
    };
    x = encoder_block_with<float>(x, model_->blocks[layer], with_caches).output;
  }
  read_.insert(read_.end(), more.begin(), more.end());
  return x;
}

Tokens generate(CachedGpt2& reader, const Tokens& prompt, const Writing& writing,
                const TextWatcher& watch) {
  detail::require_readable(reader.model(), std::ssize(prompt));
  const Tokenizer& tokenizer = reader.model().tokenizer;
  const Index room = std::min(writing.tokens, reader.model().context() - std::ssize(prompt));
  const Row bias = rule_out_breaks(tokenizer, writing.one_paragraph);
  const std::string given = tokenizer.decode(prompt);

  Sampler sampler(writing.seed);
  Tokens text = prompt;
  std::string written;
  for (Index i = 0; i < room; ++i) {
    Row logits = reader.logits_after(text) + bias;
    logits = steer(logits, writing.steering, tokenizer, given, written);
    const Row chances = next_token_chances(logits, writing.sampling, last(text, writing.memory));
    const Index token = sampler.draw(chances);
    if (token == tokenizer.end_of_text()) break;

    text.push_back(token);
    written += tokenizer.bytes(token);
    if (watch && !watch(written)) break;
  }
  return last(text, std::ssize(text) - std::ssize(prompt));
}

std::string generate(const Gpt2& model, std::string_view prompt, const Writing& writing) {
  CachedGpt2 reader(model);
  return model.tokenizer.decode(generate(reader, model.tokenizer.encode(prompt), writing));
}

}  // namespace models
