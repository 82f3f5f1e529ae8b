// JSON whose values remember their lines, so that a message can point at the one that is wrong.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Newer versions of Doxygen would take a `using detail::Json` to make it public.
/// \cond
namespace models::detail {

struct Json {
  enum class Kind { literal, number, text, list, object };

  Kind kind = Kind::literal;
  std::string_view file;
  int line = 1;
  std::string key;  ///< Its name, if it is a member of an object.
  double number = 0;
  std::string text;         ///< A string's content, or how a number or a literal is spelt.
  std::vector<Json> items;  ///< The entries of a list or the members of an object, in order.

  /// The member with this key, or null.
  [[nodiscard]] const Json* find(std::string_view name) const;

  /// The member with this key. An object without it is refused.
  [[nodiscard]] const Json& at(std::string_view name, std::string_view remedy) const;

  /// This value as a whole number from 0 up. Anything else is refused, under the name `what`.
  [[nodiscard]] std::ptrdiff_t count(std::string_view what, std::string_view remedy) const;

  /// What a message calls this value: "the text "x"", "a list of 3".
  [[nodiscard]] std::string description() const;

  /// Fails with "file:line: problem; remedy".
  [[noreturn]] void refuse(std::string_view problem, std::string_view remedy) const;
};

/// Parses JSON, and refuses a key that appears twice. `file` must outlive the result.
Json parse_json(std::string_view text, std::string_view file);

}  // namespace models::detail
/// \endcond
