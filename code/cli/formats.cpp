#include "cli/formats.hpp"

#include <fmt/format.h>

#include "cli/destination.hpp"
#include "press/site/tree.hpp"
#include "press/site/zip.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace cli {
namespace {

namespace fs = std::filesystem;

/// Has one of the theme's exports turn a site into `result`.
void convert(const press::Book& book, const char* script, const fs::path& site,
             const fs::path& result) {
  const support::Outcome outcome = support::run(
      {.words = {"node", book.theme() / "exports" / script, site, book.contents(), result}});
  if (!outcome.succeeded()) throw support::Error(std::string(support::trim(outcome.output)));
}

/// Decks go where there is nothing yet, or over earlier decks, so that they replace no one's work.
fs::path slides_folder(const press::Book& book, const fs::path& out) {
  fs::path folder = out.empty() ? book.build / "slides" : outside_site(book, out);
  const bool is_free =
      !fs::exists(folder) || (fs::is_directory(folder) && support::entries(folder).empty());
  if (out.empty() || is_free || fs::exists(folder / "assets/deck.js")) return folder;
  throw support::Error(
      fmt::format("{}: something other than slides is there", support::display(folder)),
      "give --out a new or empty folder, or a name that ends in .zip");
}

void copy_over(const fs::path& from, const fs::path& to) {
  for (const fs::path& file : support::files_below(from)) {
    support::write_if_changed(to / file, support::read_bytes(from / file));
  }
}

}  // namespace

int export_slides(const Workshop& workshop, const fs::path& out) {
  const press::Book& book = workshop.book();
  const bool is_zip = out.extension() == ".zip";
  const fs::path place = is_zip ? file_for(book, out, "slides.zip") : slides_folder(book, out);

  // The pages are woven and gathered as for a site, but never published.
  std::vector<fs::path> pages;
  std::vector<press::Branch> parts = {{book.theme() / "assets", "assets"}};
  for (const press::Chapter& chapter : book.chapters) {
    pages.push_back(chapter.work / "site" / chapter.url());
    parts.push_back({chapter.work / "site"});
  }
  workshop.borrow(pages, press::Edition::instructors, [&] {
    const fs::path site = book.build / "exports/instructors";
    const fs::path decks = book.build / "exports/decks";
    press::merge_trees(site, parts);
    convert(book, "slides.mjs", site, decks);
    if (is_zip) {
      support::write_if_changed(place, press::zip(press::read_tree(decks), "slides"));
    } else if (out.empty()) {
      press::merge_trees(place, {{decks}});
    } else {
      copy_over(decks, place);
    }
  });
  fmt::print("{}\n", support::display(is_zip ? place : place / "index.html"));
  return 0;
}

int export_pdf(const Workshop& workshop, const fs::path& out) {
  const press::Book& book = workshop.book();
  const fs::path file = file_for(book, out, "book.pdf");
  workshop.borrow({"site"}, press::Edition::readers, [&] {
    const fs::path printed = book.build / "exports/book.pdf";
    fs::create_directories(printed.parent_path());
    fmt::print(stderr, "Printing the book\n");
    convert(book, "pdf.mjs", book.site(), printed);
    support::write_if_changed(file, support::read_bytes(printed));
  });
  fmt::print("{}\n", support::display(file));
  return 0;
}

}  // namespace cli
