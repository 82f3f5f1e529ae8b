// Where on the site each part of a reference is.
#pragma once

#include "press/api/reference.hpp"

namespace press::api::detail {

/// Gives each header a page and each symbol an anchor, in place of Doxygen's ids, and points the
/// comments' references at those.
void assign_urls(Reference& reference);

}  // namespace press::api::detail
