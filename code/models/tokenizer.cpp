#include "models/tokenizer.hpp"

#include <fmt/format.h>

#include <functional>
#include <queue>

#include "attention/error.hpp"
#include "models/detail/letters.hpp"

namespace models {

using attention::Index;

Tokens Tokenizer::encode(std::string_view text, Index merges) const {
  Tokens tokens;
  while (true) {
    const std::size_t end = end_of_text_ ? text.find(end_marker) : std::string_view::npos;
    for (const std::string_view word : detail::split_into_words(text.substr(0, end))) {
      encode_word(word, merges, tokens);
    }
    if (end == std::string_view::npos) return tokens;
    tokens.push_back(*end_of_text_);
    text.remove_prefix(end + end_marker.size());
  }
}

// Makes the earliest merge of the list that fits anywhere, leftmost first, until none does. The
// candidates wait in a queue, so that a word of a million letters isn't read a million times.
void Tokenizer::encode_word(std::string_view word, Index merges, Tokens& tokens) const {
  std::map<std::size_t, Index> parts;  // By the byte at which each starts.
  for (const unsigned char byte : word) parts.emplace(parts.size(), token_of_byte_[byte]);

  const auto merge_at = [&](auto left) -> const Merge* {
    if (left == parts.end() || std::next(left) == parts.end()) return nullptr;
    const auto found = merges_.find({left->second, std::next(left)->second});
    return found != merges_.end() && found->second.rank < merges ? &found->second : nullptr;
  };
  using Candidate = std::pair<Index, std::size_t>;  // A merge's rank, and where it fits.
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> queue;
  const auto consider = [&](auto left) {
    if (const Merge* const merge = merge_at(left)) queue.emplace(merge->rank, left->first);
  };

  for (auto part = parts.begin(); part != parts.end(); ++part) consider(part);
  while (!queue.empty()) {
    const auto [rank, start] = queue.top();
    queue.pop();
    const auto left = parts.find(start);
    const Merge* const merge = merge_at(left);
    if (merge == nullptr || merge->rank != rank) continue;  // An earlier merge took one of the two.
    left->second = merge->result;
    parts.erase(std::next(left));
    consider(left);
    if (left != parts.begin()) consider(std::prev(left));
  }
  for (const auto& [start, token] : parts) tokens.push_back(token);
}

std::string Tokenizer::decode(const Tokens& tokens) const {
  std::string text;
  for (const Index token : tokens) text += bytes(token);
  return text;
}

const std::string& Tokenizer::bytes(Index token) const {
  if (token < 0 || token >= size()) {
    attention::fail(fmt::format("there is no token {}; use one from 0 to {}", token, size() - 1));
  }
  return bytes_[token];
}

std::string Tokenizer::label(Index token) const {
  std::string label;
  for (std::string_view rest = bytes(token); !rest.empty();) {
    const std::string_view letter = rest.substr(0, detail::first_letter(rest).length);
    rest.remove_prefix(letter.size());
    if (letter == " ") {
      label += "·";
    } else if (letter == "\n" || letter == "\t") {
      label += letter == "\n" ? "\\n" : "\\t";
    } else if (detail::legible(letter) == letter) {
      label += letter;
    } else {
      for (const unsigned char byte : letter) label += fmt::format("\\x{:02X}", byte);
    }
  }
  return label;
}

std::vector<std::string> Tokenizer::labels(const Tokens& tokens) const {
  std::vector<std::string> all;
  for (const Index token : tokens) all.push_back(label(token));
  return all;
}

}  // namespace models
