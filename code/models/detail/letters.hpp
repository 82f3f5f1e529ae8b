// UTF-8 text, letter by letter. Any bytes will do: one that is not UTF-8 is a letter by itself.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace models::detail {

struct Letter {
  enum class Kind { alphabetic, numeric, space, other };

  int code;  ///< Its code point, or -1 for a stray byte.
  std::size_t length;
  Kind kind;
};

/// The letter that starts a text, which must not be empty.
Letter first_letter(std::string_view text);

/// Whether a text starts with a letter of any alphabet.
bool starts_with_letter(std::string_view text);

/// The pieces across whose ends GPT-2 never merges. They are the matches of its pattern:
///
///     's|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+
std::vector<std::string_view> split_into_words(std::string_view text);

/// The text as valid UTF-8 that is safe to print: U+FFFD takes the place of each stray byte, and of
/// each control character but newline and tab.
std::string legible(std::string_view text);

}  // namespace models::detail
