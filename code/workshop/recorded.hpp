// What `run`, `check` and `accept` do for a recorded chapter (see press/record/committed.hpp).
// Such a chapter's program runs only if `full` asks for that, or its record is of no use.
#pragma once

#include <string>

#include "workshop/workshop.hpp"

namespace workshop {

/// Prints a chapter's committed record as its run would. False if it has no current one.
bool replay(const press::Chapter& chapter);

/// Runs the recorded chapters, all or the one named, and rewrites their records.
void record_afresh(const Workshop& workshop, const std::string& chapter, bool full);

/// Runs them, and reports where they differ from their records. Returns the exit status.
int compare_afresh(const Workshop& workshop, const std::string& chapter);

}  // namespace workshop
