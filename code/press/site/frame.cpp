#include "press/site/frame.hpp"

#include <algorithm>

#include "press/api/reference.hpp"

namespace press {
namespace {

bool is_in_reference(const Page& page) { return page.url.starts_with("api/"); }

std::string root_from(const Page& page) { return is_in_reference(page) ? "../" : ""; }

Html contents_for(const Page& page, const Contents& contents, const Templates& templates) {
  Html entries;
  const auto add = [&](const std::string& url, const std::string& number, const Html& title) {
    entries += templates("contents-entry", {{"url", root_from(page) + url},
                                            {"current", url == page.url ? "page" : "false"},
                                            {"number", number},
                                            {"title", title}});
  };
  for (const Outline& entry : contents) {
    add(entry.url, entry.number, entry.number.empty() ? "Front page" : entry.title);
  }
  add(api::index_url, "", "API reference");
  return entries;
}

Html outline_of(const Page& page, const Templates& templates) {
  Html entries;
  for (const Passage& passage : page.passages) {
    if (passage.level != 2 && passage.level != 3) continue;
    entries += templates("outline-entry",
                         {{"level", std::to_string(passage.level)},
                          {"id", passage.id},
                          {"number", passage.number},
                          {"title", passage.markup.empty() ? passage.title : passage.markup}});
  }
  return entries;
}

/// The names of the files in search/, between spaces.
std::string searchable_parts(const Contents& contents) {
  std::string names;
  for (const Outline& entry : contents) names += entry.url.substr(0, entry.url.rfind('.')) + ' ';
  return names + "api";
}

}  // namespace

Html frame(const Page& page, const Contents& contents, const Templates& templates) {
  const auto here = std::ranges::find(contents, page.url, &Outline::url);
  const auto turn = [&](const char* direction, std::ptrdiff_t step) {
    const std::ptrdiff_t at = here - contents.begin() + step;
    if (here == contents.end() || at < 0 || at >= std::ssize(contents)) return Html();
    return templates(direction, {{"url", contents[at].url}, {"title", contents[at].title}});
  };
  const std::string& book = contents.front().title;
  const bool is_front = here == contents.begin();
  const char* const kind = is_in_reference(page) ? "api" : is_front ? "front" : "chapter";
  return templates("page", {{"title", is_front ? book : page.title + " · " + book},
                            {"root", root_from(page)},
                            {"kind", kind},
                            {"parts", searchable_parts(contents)},
                            {"book", book},
                            {"contents", contents_for(page, contents, templates)},
                            {"outline", outline_of(page, templates)},
                            {"body", page.body},
                            {"checked", page.tally},
                            {"previous", turn("previous", -1)},
                            {"next", turn("next", 1)}});
}

}  // namespace press
