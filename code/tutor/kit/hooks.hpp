// What an answer may call in the checker. Eigen needs one of these, so this header can't use it.
#pragma once

#include <string_view>

namespace tutor::kit {

/// Stands where the learner has yet to write something. The check stops, and names the line.
[[noreturn]] void todo(int line = __builtin_LINE());

/// In wrong.cpp: whether this is the run in which to make a mistake. `words` are part of the
/// message that the mistake must earn.
bool wrong(std::string_view words);

namespace detail {

/// Stops the check at a failed assertion of Eigen's, and says in plain words what it means.
[[noreturn]] void eigen_refused(std::string_view condition);

}  // namespace detail

}  // namespace tutor::kit
