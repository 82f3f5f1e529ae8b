#include "press/book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <map>
#include <utility>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace press {
namespace {

namespace fs = std::filesystem;
using support::Error;

constexpr std::size_t most_digits = 6;
constexpr const char* extend_md = "extend.md";

bool is_number(std::string_view text) {
  return !text.empty() && text.size() <= most_digits &&
         text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// 0 for an appendix's letter.
int to_int(const std::string& number) { return std::atoi(number.c_str()); }

/// Letters of any script, digits, "-" and "_": what is safe in a URL and in a build file.
bool is_plain(std::string_view name) {
  return !name.empty() && std::ranges::all_of(name, [](unsigned char c) {
    return c >= 0x80 || std::isalnum(c) != 0 || c == '-' || c == '_';
  });
}

void require_valid_name(const Chapter& chapter) {
  const std::string& number = chapter.number;
  const bool is_letter = number.size() == 1 && number[0] >= 'A' && number[0] <= 'Z';
  if (!(is_number(number) || is_letter) || !is_plain(chapter.name)) {
    throw Error(
        {chapter.source},
        fmt::format("'{}' can't be a chapter's folder", chapter.folder().filename().string()),
        "name it with a number, then letters, digits and dashes, as in 03-causal-mask");
  }
  const std::string lower = support::ascii_lower(chapter.name);
  if (lower == "index" || lower == "api") {
    throw Error({chapter.source}, fmt::format("the site keeps the name '{}' for itself", lower),
                "rename the folder");
  }
}

void require_source(const Chapter& chapter, const Book& book) {
  const fs::path& source = chapter.source;
  if (!fs::is_regular_file(source)) {
    throw Error({source}, "this file is missing", "write it, or move its folder out of chapters/");
  }
  if (source.filename() != extend_md) return;
  if (fs::exists(chapter.folder() / "chapter.md")) {
    throw Error({source}, "there is a chapter.md here too",
                "keep chapter.md for a chapter of your own, or this to add to the book's");
  }
  if (!chapter.base.empty()) return;
  std::vector<std::string> names;
  for (const Chapter& offered : kit_chapters(book)) names.push_back(offered.name);
  throw Error({source}, fmt::format("the book has no chapter '{}' to extend", chapter.name),
              support::did_you_mean(chapter.name, names, "write chapter.md in place of this file"));
}

Chapter named_after(const fs::path& folder) {
  const std::string full_name = folder.filename().string();
  const std::size_t dash = full_name.find('-');
  return {.name = dash == std::string::npos ? "" : full_name.substr(dash + 1),
          .number = full_name.substr(0, dash),
          .source = folder / "chapter.md"};
}

void require_distinct_names(const std::vector<Chapter>& chapters) {
  std::map<std::string, fs::path> seen;  // In lower case, as macOS compares file names.
  for (const Chapter& chapter : chapters) {
    const auto [first, is_new] = seen.emplace(support::ascii_lower(chapter.name), chapter.folder());
    if (is_new) continue;
    throw Error(
        {chapter.source},
        fmt::format("{} is also called '{}'", support::display(first->second), chapter.name),
        "rename one of the two folders");
  }
}

/// A chapter has its folder's number, or the next free one if an earlier chapter has that.
void put_in_order(std::vector<Chapter>& chapters) {
  std::ranges::stable_sort(chapters, {}, [](const Chapter& chapter) {
    return std::pair(chapter.is_appendix(), to_int(chapter.number));
  });
  int last = -1;
  for (Chapter& chapter : chapters) {
    if (chapter.is_appendix()) break;
    last = std::max(last + 1, to_int(chapter.number));
    chapter.number = std::to_string(last);
  }
}

}  // namespace

Chapter chapter_in(const fs::path& folder, const Book& book) {
  Chapter chapter = named_after(folder);
  chapter.work = book.build / "book" / chapter.name;
  if (!fs::exists(folder / extend_md)) return chapter;
  chapter.source = folder / extend_md;
  for (const Chapter& offered : kit_chapters(book)) {
    if (offered.name == chapter.name) chapter.base = offered.folder();
  }
  return chapter;
}

std::vector<Chapter> kit_chapters(const Book& book) {
  std::vector<Chapter> chapters;
  for (const fs::path& entry : support::entries(book.kit / "chapters")) {
    if (fs::exists(entry / "chapter.md")) chapters.push_back(named_after(entry));
  }
  return chapters;
}

std::map<std::string, fs::path> Book::shared_files(std::string_view folder,
                                                   std::string_view extension) const {
  std::map<std::string, fs::path> files;
  for (const fs::path& home : {kit, source}) {
    for (const fs::path& file : support::entries(home / folder)) {
      if (file.extension() == extension) files[file.stem()] = file;
    }
  }
  return files;
}

std::string Book::toy_folders() const {
  return support::join({source / "toys", kit / "toys"}, "\n");
}

const Chapter& Book::chapter(std::string_view wanted) const {
  std::string number(wanted);
  if (is_number(number)) number = std::to_string(to_int(number));
  // A shell completes a folder's name with its path and a final slash.
  const fs::path folder = (fs::path(wanted) / "").parent_path().filename();
  const auto named = std::ranges::find(chapters, wanted, &Chapter::name);
  if (named != chapters.end()) return *named;
  std::vector<std::string> names;
  for (const Chapter& chapter : chapters) {
    if (chapter.is_front_page()) continue;
    if (chapter.number == number || chapter.folder().filename() == folder) return chapter;
    names.push_back(chapter.name);
  }
  throw Error(fmt::format("there is no chapter '{}'", wanted),
              is_number(wanted) ? "the chapters are " + support::join(names, ", ")
                                : support::did_you_mean(wanted, names, "add one in chapters/"));
}

Book open_book(const fs::path& source, const fs::path& build, const fs::path& kit) {
  const fs::path folder = source / "chapters";
  if (!fs::is_directory(folder)) {
    throw Error(fmt::format("{} is not a book: it has no chapters folder", source.string()),
                "write chapters/01-first/chapter.md there, or name a book with -C");
  }
  Book book{.source = source, .build = build, .kit = kit};
  std::vector<Chapter>& chapters = book.chapters;
  for (const fs::path& entry : support::entries(folder)) {
    if (!fs::is_directory(entry)) continue;
    chapters.push_back(chapter_in(entry, book));
    require_valid_name(chapters.back());
    require_source(chapters.back(), book);
  }
  require_distinct_names(chapters);
  put_in_order(chapters);
  chapters.insert(chapters.begin(),
                  {.name = "index", .source = folder / "index.md", .work = build / "book/index"});
  if (fs::exists(book.edition_file()) && !fs::is_empty(book.edition_file())) {
    for (Chapter& chapter : chapters) chapter.edition = Edition::instructors;
  }
  return book;
}

}  // namespace press
