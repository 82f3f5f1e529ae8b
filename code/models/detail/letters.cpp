#include "models/detail/letters.hpp"

#include <utf8proc.h>

namespace models::detail {
namespace {

using Kind = Letter::Kind;

Kind kind_of(int code) {
  constexpr int next_line = 0x85;
  if ((code >= '\t' && code <= '\r') || code == next_line) return Kind::space;
  switch (utf8proc_category_string(code)[0]) {
    case 'L':
      return Kind::alphabetic;
    case 'N':
      return Kind::numeric;
    case 'Z':
      return Kind::space;
    default:
      return Kind::other;
  }
}

std::size_t first_word_length(std::string_view text) {
  for (const std::string_view ending : {"'s", "'t", "'re", "'ve", "'m", "'ll", "'d"}) {
    if (text.starts_with(ending)) return ending.size();
  }
  // A word is a run of one kind of letter, and one space before it belongs to it.
  std::size_t end = text.size() > 1 && text.front() == ' ' ? 1 : 0;
  const Kind kind = first_letter(text.substr(end)).kind;
  std::size_t last = 0;
  while (end < text.size()) {
    const Letter letter = first_letter(text.substr(end));
    // So a run of spaces leaves its last one for the word that follows.
    if (letter.kind != kind) return kind == Kind::space && last > 0 ? last : end;
    last = end;
    end += letter.length;
  }
  return end;
}

}  // namespace

Letter first_letter(std::string_view text) {
  utf8proc_int32_t code = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &code);
  if (length <= 0) return {-1, 1, Kind::other};
  return {code, static_cast<std::size_t>(length), kind_of(code)};
}

bool starts_with_letter(std::string_view text) {
  return !text.empty() && first_letter(text).kind == Kind::alphabetic;
}

std::vector<std::string_view> split_into_words(std::string_view text) {
  std::vector<std::string_view> words;
  while (!text.empty()) {
    words.push_back(text.substr(0, first_word_length(text)));
    text.remove_prefix(words.back().size());
  }
  return words;
}

std::string legible(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto [code, length, kind] = first_letter(text);
    const bool is_safe = code == '\n' || code == '\t' ||
                         (code >= 0 && utf8proc_category(code) != UTF8PROC_CATEGORY_CC);
    result += is_safe ? text.substr(0, length) : "\uFFFD";
    text.remove_prefix(length);
  }
  return result;
}

}  // namespace models::detail
