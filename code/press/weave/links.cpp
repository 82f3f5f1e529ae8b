#include "press/weave/links.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "press/weave/absent.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace press {
namespace {

namespace fs = std::filesystem;
using support::Error;

std::string percent_decoded(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = 0;
    const std::string_view digits = text.substr(i + 1, 2);
    const char* const end = digits.data() + digits.size();
    const bool is_escape = text[i] == '%' && digits.size() == 2 &&
                           std::from_chars(digits.data(), end, byte, 16).ptr == end;
    plain += is_escape ? static_cast<char>(byte) : text[i];
    if (is_escape) i += digits.size();
  }
  return plain;
}

/// Whether a link starts with a scheme. Any but the web's and mail's is an Error.
bool leaves_the_book(std::string_view link, const support::Place& place) {
  const std::size_t stop = link.find_first_of(":/#?");
  if (stop == std::string_view::npos || link[stop] != ':') return false;
  const std::string scheme = support::ascii_lower(link.substr(0, stop));
  if (scheme == "https" || scheme == "http" || scheme == "mailto") return true;
  throw Error(place, fmt::format("a link can't start with '{}:'", scheme),
              "use https:, mailto: or a path within the book");
}

std::string with_anchor(const std::string& url, const std::string& anchor,
                        const std::vector<std::string>& anchors, const support::Place& place) {
  if (anchor.empty()) return url;
  if (std::ranges::count(anchors, anchor) == 0) {
    throw Error(place, fmt::format("{} has no anchor '#{}'", url, anchor),
                support::did_you_mean(anchor, anchors));
  }
  return url + '#' + anchor;
}

/// The reference's pages, each with its anchors.
std::map<std::string, std::vector<std::string>> api_pages(const api::Reference& library) {
  std::map<std::string, std::vector<std::string>> pages{{api::index_url, {}}};
  for (const api::Header& header : library.headers) {
    std::vector<std::string>& anchors = pages[header.url];
    for (const api::Symbol& symbol : header.symbols) anchors.push_back(symbol.anchor());
  }
  return pages;
}

struct Publishable {
  fs::path file;
  std::string url;
};

/// The files that a page may publish, by their paths from the chapter's folder.
/// The build watches just these folders.
std::map<fs::path, Publishable> publishable_files(const Loom& loom) {
  const fs::path up = loom.book.source.lexically_relative(loom.chapter.folder());
  std::map<fs::path, Publishable> files;
  const fs::path home = fs::path("files") / loom.chapter.name;
  for (const auto& [path, file] : loom.chapter.inputs()) files[path] = {file, home / path};
  for (const fs::path& root : {loom.book.kit, loom.book.source}) {
    for (const fs::path shared : {"figures", "toys"}) {
      for (const fs::path& path : support::files_below(root / shared)) {
        files[up / shared / path] = {root / shared / path, home / shared / path};
      }
    }
  }
  return files;
}

}  // namespace

std::string resolve_link(const Loom& loom, std::string_view written, const support::Place& place) {
  if (leaves_the_book(written, place)) return std::string(written);
  const std::size_t hash = std::min(written.find('#'), written.size());
  const std::string path = percent_decoded(written.substr(0, hash));
  const std::string anchor = percent_decoded(written.substr(std::min(hash + 1, written.size())));
  const fs::path home = loom.chapter.folder();
  const fs::path file = path.empty() ? loom.chapter.source : (home / path).lexically_normal();

  // The book's own text can't know what a course has renumbered, replaced or left out.
  const bool is_borrowed = place.file.native().starts_with(loom.book.kit.native());
  const std::string in_kit = is_borrowed ? kit_chapter_at(loom.book, path) : "";

  std::vector<std::string> valid;
  for (std::size_t i = 0; i < loom.contents.size(); ++i) {
    const Chapter& chapter = loom.book.chapters.at(i);
    if (chapter.name == in_kit && std::ranges::count(loom.contents[i].anchors, anchor) == 0) {
      return chapter.url();
    }
    if (chapter.name == in_kit || path == chapter.url() || file == chapter.source ||
        file / "" == chapter.folder() / "") {
      return with_anchor(chapter.url(), anchor, loom.contents[i].anchors, place);
    }
    valid.push_back(chapter.url());
    valid.push_back(chapter.source.lexically_relative(home).string());
  }
  for (const auto& [url, anchors] : api_pages(loom.library)) {
    if (path == url || path + "index.html" == url) return with_anchor(url, anchor, anchors, place);
    valid.push_back(url);
  }
  for (const auto& [name, found] : publishable_files(loom)) {
    if (file == (home / name).lexically_normal()) {
      loom.files[found.url] = support::read_bytes(found.file);
      return found.url;
    }
    valid.push_back(name);
  }
  if (!in_kit.empty()) {
    warn_of_absence(loom, place, path);
    return "";
  }
  throw Error(place, fmt::format("'{}' is not a page or file of this book", path),
              fs::exists(file) ? "move it into the chapter's folder, figures/ or toys/"
                               : support::did_you_mean(path, valid));
}

Html reference_to(const Loom& loom, const std::string& label, const support::Place& place) {
  std::vector<std::string> known;
  for (const Outline& page : loom.contents) {
    for (const auto& [name, target] : page.labels) {
      if (name == label) {
        return loom.templates("reference",
                              {{"url", page.url + '#' + target.id}, {"text", target.name}});
      }
      known.push_back(name);
    }
  }
  if (const std::string words = name_of_absent(loom.book, label); !words.empty()) {
    warn_of_absence(loom, place, label);
    return words;
  }
  throw Error(place, fmt::format("nothing has the label '{}'", label),
              support::did_you_mean(label, known, fmt::format("write {{#{}}} on it", label)));
}

const Target& own_target(const Loom& loom, const std::string& label, const support::Place& place) {
  const auto page = std::ranges::find_if(
      loom.contents, [&label](const Outline& outline) { return outline.labels.contains(label); });
  if (page == loom.contents.end()) {
    throw Error(place, "this changed while the book was being built", "build again");
  }
  if (page->url != loom.chapter.url()) {
    throw Error(place, fmt::format("“{}” has the label '{}' too", page->title, label),
                "rename one of the two");
  }
  return page->labels.at(label);
}

}  // namespace press
