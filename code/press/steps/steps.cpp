#include "press/steps/steps.hpp"

#include <algorithm>

#include "press/api/api.hpp"
#include "press/record/committed.hpp"
#include "press/record/recorder.hpp"
#include "press/site/frame.hpp"
#include "press/site/programs.hpp"
#include "press/site/search.hpp"
#include "press/site/tree.hpp"
#include "press/site/zip.hpp"
#include "press/tangle/diagnostics.hpp"
#include "press/tangle/program.hpp"
#include "press/weave/weave.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace press::steps {
namespace {

namespace fs = std::filesystem;

/// One pass over some pages. `make` returns them, and may add other files that they need.
template <typename Make>
void make_pages(const Book& book, const fs::path& work, Pass pass, Make make) {
  const Templates templates(book.theme() / "templates");
  const Contents contents = load_contents(book.contents());
  Fragments fragments = pass == Pass::gather ? Fragments() : Fragments(work);
  Files files;
  const std::vector<Page> pages = make(templates, contents, fragments, files);
  if (pass == Pass::gather) return fragments.save_requests(work);
  for (const Page& page : pages) files[page.url] = frame(page, contents, templates).markup() + '\n';
  files["search/" + work.filename().string() + ".js"] = search_script(pages);
  write_tree(work / "site", files);
}

bool has_cells(const Document& document) {
  return std::ranges::any_of(document.snippets, [](const Snippet& snippet) {
    return snippet.is_cell() && !snippet.for_instructors;
  });
}

}  // namespace

void tangle(const Chapter& chapter) {
  const Document document = read_document(chapter);
  const Outline outline = number_parts(chapter, document).outline;
  support::write_if_changed(chapter.work / "program.cpp", press::tangle(document));
  support::write_if_changed(readers_program(chapter),
                            has_cells(document) ? tangle_for_reading(document) : "");
  save(Contents{outline}, chapter.outline());

  std::vector<std::string_view> cells;
  for (const Snippet& snippet : document.snippets) {
    if (snippet.is_cell()) cells.push_back(snippet.code);
  }
  Fragments::request_cells(chapter.work, cells);
}

void compile(const Chapter& chapter, const std::vector<std::string>& command) {
  const support::Outcome outcome =
      support::run({.words = command, .environment = {{"LC_ALL", "C"}}});
  if (outcome.succeeded()) return;
  throw support::Error(explain_compile_error(read_document(chapter), outcome.output));
}

void run(const Book& book, const Chapter& chapter) {
  const Document document = read_document(chapter);
  save(recorded_because(document) ? load_committed(chapter, document)
                                  : record_run(book, chapter, document),
       chapter.record());
}

void symbols(const Book& book, const Chapter& chapter) {
  const std::vector<fs::path> headers = chapter.headers();
  api::save(headers.empty() ? api::Reference()
                            : api::extract(headers, book.source, chapter.work / "doxygen", false),
            chapter.symbols());
}

void contents(const Book& book) {
  Contents all;
  for (const Chapter& chapter : book.chapters)
    all.push_back(load_contents(chapter.outline()).at(0));
  save(all, book.contents());
}

void page(const Book& book, const Chapter& chapter, Pass pass) {
  make_pages(book, chapter.work, pass,
             [&](const Templates& templates, const Contents& contents, Fragments& fragments,
                 Files& files) -> std::vector<Page> {
               const Document document = read_document(chapter);
               Page woven = weave({.book = book,
                                   .chapter = chapter,
                                   .document = document,
                                   .record = load_record(chapter.record()),
                                   .contents = contents,
                                   .library = api::load(book.reference()),
                                   .local = api::load(chapter.symbols()),
                                   .templates = templates,
                                   .fragments = fragments,
                                   .files = files});
               const std::string program = support::read_bytes(readers_program(chapter));
               if (!program.empty()) {
                 files["downloads/" + chapter.name + ".cpp"] = program;
                 woven.tally += templates(
                     "download", {{"name", chapter.name}, {"target", run_target(chapter)}});
               }
               return {woven};
             });
}

void api_pages(const Book& book, Pass pass) {
  make_pages(book, book.api_work(), pass,
             [&](const Templates& templates, const Contents&, Fragments& fragments, Files&) {
               return api::weave(api::load(book.reference()), fragments, templates);
             });
}

void programs(const Book& book) {
  write_tree(programs_work(book) / "site",
             {{"downloads/programs.zip", zip(programs_project(book), "programs")}});
}

void publish(const Book& book) {
  std::vector<Branch> parts = {{book.theme() / "assets", "assets"},
                               {book.api_work() / "site"},
                               {programs_work(book) / "site"}};
  for (const Chapter& chapter : book.chapters) parts.push_back({chapter.work / "site"});
  merge_trees(book.site(), parts);
}

}  // namespace press::steps
