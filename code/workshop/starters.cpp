#include "workshop/starters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "press/exercise/exercise.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace workshop {
namespace {

namespace fs = std::filesystem;
using support::Error;
using support::replace_all;

fs::path starters_in(const fs::path& kit) { return kit / "code/workshop/starters"; }

void require_plain(const std::string& name) {
  if (press::is_exercise_name(name)) return;
  throw Error(fmt::format("'{}' is not a plain name", name),
              "use a to z, digits and dashes, as in sparse-attention");
}

void require_unused(const fs::path& folder) {
  if (!fs::exists(folder) || (fs::is_directory(folder) && support::entries(folder).empty())) return;
  throw Error(fmt::format("{} exists already", support::display(folder)), "choose another name");
}

/// Copies a starter, with @name@ and @title@ filled in.
void fill_in(const fs::path& starter, const fs::path& file, const std::string& name) {
  std::string title = replace_all(name, "-", " ");
  title[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(title[0])));
  const std::string text = replace_all(support::read_text(starter), "@name@", name);
  if (!fs::exists(file)) support::write_if_changed(file, replace_all(text, "@title@", title));
}

void fill_in_folder(const fs::path& starter, const fs::path& folder, const std::string& name) {
  require_unused(folder);
  for (const fs::path& file : support::files_below(starter)) {
    fill_in(starter / file, folder / file, name);
  }
}

/// Puts the directive after the chapter's last one, or else in a new section at its end.
void show_exercise(const fs::path& file, const std::string& name) {
  support::read_text(file);  // Refuses an encoding that adding to it would damage.
  std::string text = support::read_bytes(file);
  const std::string newline = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
  if (!text.ends_with('\n')) text += newline;
  const std::size_t last = text.rfind("\n{{#exercise ");
  const bool is_first = last == std::string::npos;
  const std::string lines =
      fmt::format("{}\n{{{{#exercise {}}}}}\n", is_first ? "\n## Exercises\n" : "", name);
  text.insert(is_first ? text.size() : text.find('\n', last + 1) + 1,
              replace_all(lines, "\n", newline));
  support::write_if_changed(file, text);
}

int report(const fs::path& made, std::string_view advice) {
  fmt::print("{}\n", support::display(made));
  fmt::print(stderr, "{}\n", advice);
  return 0;
}

}  // namespace

int new_book(const fs::path& folder, const fs::path& kit) {
  const fs::path book = fs::weakly_canonical(fs::absolute(folder));
  const fs::path chapter = book / "chapters/01-first-steps";
  const fs::path starters = starters_in(kit);
  require_unused(book);
  fill_in(starters / "book/index.md", book / "chapters/index.md", "my-course");
  fill_in(starters / "book/gitignore", book / ".gitignore", "my-course");
  fill_in_folder(kit / chapter_starter, chapter, "first-steps");
  fill_in_folder(kit / exercise_starter, chapter / "exercises/first-blend", "first-blend");
  show_exercise(chapter / "chapter.md", "first-blend");
  return report(book, fmt::format("To see it: book -C '{}' serve", folder.string()));
}

int new_chapter(const press::Book& book, const std::string& name, bool extend) {
  int next = 1;
  for (const press::Chapter& chapter : book.chapters) {
    if (!chapter.is_front_page() && !chapter.is_appendix()) next = std::stoi(chapter.number) + 1;
  }
  const std::size_t digits = name.find_first_not_of("0123456789");
  const bool is_numbered = digits > 0 && digits != std::string::npos && name[digits] == '-';
  const std::string bare = is_numbered ? name.substr(digits + 1) : name;
  const fs::path folder =
      book.source / "chapters" / (is_numbered ? name : fmt::format("{:02}-{}", next, name));

  require_plain(bare);
  if (bare == "api" || std::ranges::count(book.chapters, bare, &press::Chapter::name) > 0) {
    throw Error(fmt::format("the name '{}' is taken", bare), "choose another");
  }
  if (!extend) {
    fill_in_folder(book.kit / chapter_starter, folder, bare);
    return report(folder / "chapter.md",
                  "Edit it, and `book accept` its outputs when they are right.");
  }
  std::vector<std::string> offered;
  for (const press::Chapter& chapter : press::kit_chapters(book)) offered.push_back(chapter.name);
  if (std::ranges::count(offered, bare) == 0) {
    throw Error(fmt::format("the book has no chapter '{}' to extend", bare),
                support::did_you_mean(bare, offered));
  }
  require_unused(folder);
  fill_in(starters_in(book.kit) / "extend.md", folder / "extend.md", bare);
  return report(folder / "extend.md",
                "The book's chapter is now in your course. Additions go there.");
}

int new_exercise(const press::Book& book, const std::string& chapter, const std::string& name) {
  const press::Chapter& home = book.chapter(chapter);
  require_plain(name);
  if (home.is_front_page()) throw Error("the front page can't have exercises", "name a chapter");
  for (const press::Chapter& other : book.chapters) {
    for (const fs::path& folder : press::exercise_folders(other)) {
      if (folder.filename() == name) require_unused(folder);
    }
  }
  const fs::path folder = home.folder() / "exercises" / name;
  show_exercise(home.source, name);
  fill_in_folder(book.kit / exercise_starter, folder, name);
  return report(folder,
                fmt::format("Edit its files, and test it with `book exercise prove {}`.", name));
}

}  // namespace workshop
