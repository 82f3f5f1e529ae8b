#include "workshop/serve/serve.hpp"

#include <fmt/format.h>

#include <map>
#include <thread>

#include "workshop/prefix.hpp"
#include "workshop/serve/server.hpp"
#include "workshop/workshop.hpp"

namespace workshop {
namespace {

namespace fs = std::filesystem;
using Stamps = std::map<fs::path, fs::file_time_type>;

/// When each file that an author may save was last written. Polling works on every system, and
/// only says when to ask Ninja, which decides what is out of date.
Stamps stamps(const fs::path& source) {
  Stamps found;
  for (const char* const folder : {"chapters", "code", "figures", "toys"}) {
    std::error_code gone;  // Editors rename and remove files as they save.
    fs::recursive_directory_iterator walk(source / folder, gone);
    for (; walk != fs::end(walk); walk.increment(gone)) {
      if (walk->path().filename().native().starts_with('.')) continue;
      found[*walk] = walk->is_directory(gone) ? fs::file_time_type() : walk->last_write_time(gone);
    }
  }
  return found;
}

/// What went wrong, or nothing.
std::string build(const fs::path& folder, const fs::path& prefix, press::Edition edition) {
  try {
    Workshop(folder, prefix).make({"site"}, edition);
    return "";
  } catch (const std::exception& error) {
    return error.what();
  }
}

}  // namespace

void serve(const fs::path& folder, const fs::path& prefix, std::optional<int> port,
           press::Edition edition) {
  constexpr std::chrono::milliseconds pause(100);
  const press::Book book = open_book(folder, prefix);
  Server server(book, port);
  fmt::print("{}\n", server.url());
  std::fflush(stdout);
  while (true) {
    const Stamps built = stamps(book.source);
    const std::string error = build(folder, prefix, edition);
    server.announce(error);
    fmt::print(stderr, "{}\n",
               error.empty() ? "Built. Watching for changes; Ctrl-C stops." : error);
    while (stamps(book.source) == built) std::this_thread::sleep_for(pause);
  }
}

}  // namespace workshop
