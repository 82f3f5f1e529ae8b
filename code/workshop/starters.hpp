// book new: working starting points, copied from starters/. Nothing that exists is overwritten.
// Each returns the exit status.
#pragma once

#include <filesystem>
#include <string>

#include "press/book.hpp"

namespace workshop {

/// The starters of a chapter and of an exercise, by their folders in the kit.
inline constexpr const char* chapter_starter = "code/workshop/starters/chapter";
inline constexpr const char* exercise_starter = "code/workshop/starters/exercise";

int new_book(const std::filesystem::path& folder, const std::filesystem::path& kit);

/// `name` may start with a number, as a folder's does. Otherwise the chapter goes last.
/// With `extend` it is this book's chapter of that name.
int new_chapter(const press::Book& book, const std::string& name, bool extend);

int new_exercise(const press::Book& book, const std::string& chapter, const std::string& name);

}  // namespace workshop
