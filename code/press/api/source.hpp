// Quoting C++: where a declaration starts and ends, and what its parameters are.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "press/api/reference.hpp"
#include "press/tokens.hpp"

namespace press::api::detail {

/// Where the parameter list starts, or the text's end if it has none. The "()" of `operator()` is
/// part of a name.
std::size_t start_of_parameters(std::string_view text, std::size_t from = 0);

/// The parameters in the "(const Matrix& x, int n = 1)" that the text starts with, and what
/// follows.
struct ParameterList {
  std::vector<std::string> parameters;
  std::string rest;
};
ParameterList split_parameters(std::string_view text);

/// A file to quote from. Doxygen gives the line of a name, and that is rarely all of its statement.
class Source {
 public:
  Source(std::string file, std::string text);

  /// The statement that names `name` on a line, from its `template` to its end.
  [[nodiscard]] Excerpt statement(int line, std::string_view name) const;

  /// The same statement without its semicolon, and without the body if a function's or a type's.
  [[nodiscard]] Excerpt head(int line, std::string_view name, Symbol::Kind kind) const;

  /// A preprocessor line, with the lines that continue it.
  [[nodiscard]] Excerpt directive(int line) const;

 private:
  [[nodiscard]] std::size_t start_of_line(int line) const;
  [[nodiscard]] std::size_t first_token(int line, std::string_view name) const;
  [[nodiscard]] Excerpt quote(std::size_t begin, std::size_t end) const;

  std::string file_;
  std::string text_;
  std::vector<Token> tokens_;
};

}  // namespace press::api::detail
