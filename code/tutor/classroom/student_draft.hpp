// The student edition's site is made from the student edition's chapters, in a build of its own.
// What was taken out can't reach it, and its being made shows that what is left still builds.
#pragma once

#include "press/site/tree.hpp"
#include "tutor/syllabus.hpp"

namespace tutor::classroom {

/// What that build adds to the edition: site/, and each chapter's expected.txt.
press::Files build_student_draft(const Syllabus& syllabus);

}  // namespace tutor::classroom
