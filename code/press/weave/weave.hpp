// A chapter's Markdown and the record of its run, as one page.
#pragma once

#include "press/page.hpp"
#include "press/weave/loom.hpp"

namespace press {

/// Uses up the document's tree, which is turned into HTML where it stands.
Page weave(const Loom& loom);

/// The same for Markdown that is set into a page, and has no headings, labels or cells of its own.
Html weave_passage(const Loom& loom);

}  // namespace press
