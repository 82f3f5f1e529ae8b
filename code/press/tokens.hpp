// Just enough reading of C++ to tell code from comments and literals.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace press {

/// A word, a number, a literal, "::", "->", "==" or one other mark.
struct Token {
  std::string text;
  std::size_t offset = 0;

  /// Whether it is a name or a keyword.
  [[nodiscard]] bool is_word() const;
  [[nodiscard]] bool is_number() const;
  [[nodiscard]] bool is_one_of(std::initializer_list<std::string_view> choices) const;
  [[nodiscard]] std::size_t end() const { return offset + text.size(); }
};

/// The tokens of C++ source, without its comments and preprocessor lines.
std::vector<Token> tokenize(std::string_view code);

/// The length of the preprocessor line that the code starts with, and of those that continue it.
std::size_t directive_length(std::string_view code);

}  // namespace press
