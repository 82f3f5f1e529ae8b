/// \file
/// From text to words, and from words to numbers.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "attention/matrix.hpp"

namespace models {

/// The words that a model knows, each with its id: the row where its embedding lies.
///
/// Looking a word up ignores the case of A to Z, and whether an apostrophe is curly.
class Vocabulary {
 public:
  /// Gives a word the next id. Returns false, and changes nothing, if it has one already.
  bool add(const std::string& word);

  /// The words, in the order of their ids.
  [[nodiscard]] const std::vector<std::string>& words() const { return words_; }

  /// A word's id, if it has one.
  [[nodiscard]] std::optional<attention::Index> find(std::string_view word) const;

  /// A word's id. An unknown word fails, naming the nearest word and those that are allowed.
  [[nodiscard]] attention::Index id(std::string_view word) const;

  /// The id() of each token.
  [[nodiscard]] std::vector<attention::Index> ids(const std::vector<std::string>& tokens) const;

  /// The words of a text as they were typed, less their punctuation. Whatever stands between spaces
  /// and is in the vocabulary, such as `.` or `e.g.`, is kept whole.
  [[nodiscard]] std::vector<std::string> tokenize(std::string_view text) const;

 private:
  std::vector<std::string> words_;
  std::map<std::string, attention::Index> ids_;
};

}  // namespace models
