// The C++ in a document that runs: its cells and its inline values.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "press/markdown/document.hpp"

namespace press {

/// Fills in the document's snippets, and gives their ids to the blocks and spans that hold them.
void collect_snippets(Document& document);

/// The snippet with this id, or null.
const Snippet* find_snippet(const Document& document, std::string_view id);

/// A line of a snippet, counted from 1.
std::string line_of_code(const Snippet& snippet, int line);

/// Where a line of a snippet stands in the Markdown.
support::Place place_of(const Document& document, const Snippet& snippet, int line = 1);

/// TeX with each \cpp{expression} replaced by what `value` gives for the expression.
std::string expand_values(std::string_view tex, const support::Place& place,
                          const std::function<std::string(std::string_view)>& value);

}  // namespace press
