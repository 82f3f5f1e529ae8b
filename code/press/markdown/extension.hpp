// extend.md: what a course adds to a chapter of this book (see Chapter::base).
#pragma once

#include "press/chapter.hpp"
#include "press/markdown/document.hpp"

namespace press {

/// The base's text, with each addition after the section that its {{#after}} names, or else at the
/// end. Every line remembers which file it came from.
Document read_extended(const Chapter& chapter);

}  // namespace press
