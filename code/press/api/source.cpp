#include "press/api/source.hpp"

#include <algorithm>
#include <utility>

#include "support/text.hpp"

namespace press::api::detail {
namespace {

int nesting(const Token& token) {
  if (token.is_one_of({"(", "[", "{"})) return 1;
  if (token.is_one_of({")", "]", "}"})) return -1;
  return 0;
}

/// The first token from `first` on that is outside all brackets and ends the search.
template <typename Predicate>
std::size_t find_outside_brackets(const std::vector<Token>& tokens, std::size_t first,
                                  Predicate is_end) {
  int depth = 0;
  for (std::size_t i = first; i + 1 < tokens.size(); ++i) {
    const int outer_depth = std::min(depth, depth + nesting(tokens[i]));
    if (outer_depth <= 0 && is_end(i)) return i;
    depth += nesting(tokens[i]);
  }
  return tokens.size() - 1;
}

}  // namespace

std::size_t start_of_parameters(std::string_view text, std::size_t from) {
  constexpr std::string_view call = "operator()";
  if (const std::size_t at = text.find(call, from); at != std::string_view::npos) {
    from = at + call.size();
  }
  return std::min(text.find('(', from), text.size());
}

ParameterList split_parameters(std::string_view text) {
  ParameterList list;
  int depth = 0;
  int angles = 0;
  std::size_t begin = 1;
  for (const Token& token : tokenize(text)) {
    depth += nesting(token);
    if (token.text == "<") ++angles;
    if (token.text == ">") --angles;
    if (depth > 0 && (token.text != "," || depth > 1 || angles > 0)) continue;
    const std::string_view parameter = support::trim(text.substr(begin, token.offset - begin));
    if (!parameter.empty()) list.parameters.emplace_back(parameter);
    begin = token.end();
    if (depth == 0) break;
  }
  list.rest = text.substr(std::min(begin, text.size()));
  return list;
}

Source::Source(std::string file, std::string text)
    : file_(std::move(file)), text_(std::move(text)), tokens_(tokenize(text_)) {
  tokens_.push_back({.offset = text_.size()});  // Every search can end here.
}

Excerpt Source::statement(int line, std::string_view name) const {
  const std::size_t first = first_token(line, name);
  const std::size_t last = find_outside_brackets(tokens_, first, [&](std::size_t i) {
    if (tokens_[i].text != "}") return tokens_[i].text == ";";
    // A brace may only close an initialiser.
    return !tokens_[i + 1].is_one_of({";", ",", "{", "&", "|"});
  });
  return quote(tokens_[first].offset, tokens_[last].end());
}

Excerpt Source::head(int line, std::string_view name, Symbol::Kind kind) const {
  const bool is_function = kind == Symbol::Kind::function;
  const bool has_body = is_function || kind == Symbol::Kind::type;
  const std::size_t first = first_token(line, name);
  const std::size_t stop = find_outside_brackets(tokens_, first, [&](std::size_t i) {
    const std::string& text = tokens_[i].text;
    return text == ";" || (has_body && text == "{") || (is_function && text == ":");
  });
  return quote(tokens_[first].offset, tokens_[stop > first ? stop - 1 : first].end());
}

Excerpt Source::directive(int line) const {
  const std::size_t begin = start_of_line(line);
  return quote(begin, begin + directive_length(std::string_view(text_).substr(begin)));
}

std::size_t Source::start_of_line(int line) const {
  std::size_t at = 0;
  for (int number = 1; number < line && at < text_.size(); ++number) {
    at = std::min(text_.find('\n', at), text_.size() - 1) + 1;
  }
  return at;
}

std::size_t Source::first_token(int line, std::string_view name) const {
  const auto begin = std::ranges::lower_bound(tokens_, start_of_line(line), {}, &Token::offset);
  const auto end = std::ranges::lower_bound(tokens_, start_of_line(line + 1), {}, &Token::offset);
  auto token = std::ranges::find(begin, end, name, &Token::text);
  if (token == end) token = begin;
  while (token != tokens_.begin() && !std::prev(token)->is_one_of({";", "{", "}", ":"})) --token;
  return token - tokens_.begin();
}

Excerpt Source::quote(std::size_t begin, std::size_t end) const {
  const std::string_view before = std::string_view(text_).substr(0, begin);
  const std::string indent(begin - (before.rfind('\n') + 1), ' ');
  const std::string_view code = support::trim(std::string_view(text_).substr(begin, end - begin));
  return {.code = support::replace_all(code, "\n" + indent, "\n"),
          .file = file_,
          .line = 1 + static_cast<int>(std::ranges::count(before, '\n'))};
}

}  // namespace press::api::detail
