// A chapter's cells and inline values, as one C++ program.
#pragma once

#include <string>

#include "press/markdown/document.hpp"

namespace press {

/// The program that the build runs. Each cell opens a scope within the one before, so that it sees
/// earlier names and may declare them again. Its #line directives name snippets ("cell-3"), not
/// lines of the Markdown, so it stays the same when prose moves.
std::string tangle(const Document& document);

/// The same program for a reader to keep: under the chapter's headings, and without the
/// bookkeeping.
std::string tangle_for_reading(const Document& document);

}  // namespace press
