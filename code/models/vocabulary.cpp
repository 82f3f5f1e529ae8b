#include "models/vocabulary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <span>

#include "attention/error.hpp"
#include "support/text.hpp"

namespace models {
namespace {

using attention::Index;
using Marks = std::span<const std::string_view>;

constexpr auto spaces = std::to_array<std::string_view>(
    {"\t", "\n", "\r", "\v", "\f", "\u00A0", "\u2009", "\u200B", "\u202F", "\u3000", "\uFEFF"});

// These end a word wherever they stand.
constexpr auto punctuation = std::to_array<std::string_view>(
    {".", ",", ";", ":", "!", "?", "\"", "(", ")",  "[",  "]",  "“",  "”",
     "„", "«", "»", "…", "–", "—", "¿",  "¡", "。", "、", "，", "！", "？"});

// These belong to a word when they are inside it, as in "didn't" and "well-known".
constexpr auto joiners = std::to_array<std::string_view>({"'", "‘", "’", "`", "-"});

/// The pieces of a text that lie between spaces or any of the marks.
std::vector<std::string> split_at(Marks marks, std::string text) {
  for (const std::string_view mark : marks) text = support::replace_all(text, mark, " ");
  std::vector<std::string> pieces = support::split(text, ' ');
  std::erase(pieces, "");
  return pieces;
}

/// The word with none of the marks at either end.
std::string_view strip(Marks marks, std::string_view word) {
  for (std::string_view before; before != word;) {
    before = word;
    for (const std::string_view mark : marks) {
      if (word.starts_with(mark)) word.remove_prefix(mark.size());
      if (word.ends_with(mark)) word.remove_suffix(mark.size());
    }
  }
  return word;
}

/// The spelling under which a word is looked up.
std::string folded(std::string_view word) {
  return support::replace_all(support::ascii_lower(word), "’", "'");
}

/// The words with commas between them, cut short where there are too many to read.
std::string listed(std::span<const std::string> words) {
  const std::size_t shown = std::min<std::size_t>(words.size(), 50);
  const std::string list = fmt::format("{}", fmt::join(words.first(shown), ", "));
  return shown == words.size() ? list : fmt::format("{} and {} more", list, words.size() - shown);
}

}  // namespace

bool Vocabulary::add(const std::string& word) {
  const bool is_new = ids_.try_emplace(folded(word), std::ssize(words_)).second;
  if (is_new) words_.push_back(word);
  return is_new;
}

std::optional<Index> Vocabulary::find(std::string_view word) const {
  const auto found = ids_.find(folded(word));
  if (found == ids_.end()) return std::nullopt;
  return found->second;
}

Index Vocabulary::id(std::string_view word) const {
  if (const std::optional<Index> found = find(word)) return *found;
  attention::fail(fmt::format("'{}' is not in the vocabulary; {} The words allowed are: {}", word,
                              support::did_you_mean(folded(word), words_, "add it."),
                              listed(words_)));
}

std::vector<Index> Vocabulary::ids(const std::vector<std::string>& tokens) const {
  std::vector<Index> result;
  for (const std::string& token : tokens) result.push_back(id(token));
  return result;
}

std::vector<std::string> Vocabulary::tokenize(std::string_view text) const {
  std::vector<std::string> tokens;
  for (const std::string& piece : split_at(spaces, std::string(text))) {
    if (find(piece)) {
      tokens.push_back(piece);
      continue;
    }
    for (const std::string& part : split_at(punctuation, piece)) {
      const std::string_view word = find(part) ? std::string_view(part) : strip(joiners, part);
      if (!word.empty()) tokens.emplace_back(word);
    }
  }
  return tokens;
}

}  // namespace models
