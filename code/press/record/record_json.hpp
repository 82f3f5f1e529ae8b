// A record as JSON. Committed records are kept in this form, so a field may be added only if
// reading does without it.
#pragma once

#include "press/json.hpp"
#include "press/record/record.hpp"

namespace press {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Output, format, text, markup, alt, line, varies)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Results, outputs, claims)

}  // namespace press
