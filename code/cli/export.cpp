#include "cli/export.hpp"

#include <fmt/format.h>

#include "cli/destination.hpp"
#include "press/site/zip.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace cli {

namespace fs = std::filesystem;

int export_site(const Workshop& workshop, const fs::path& out) {
  const press::Book& book = workshop.book();
  const fs::path archive = file_for(book, out, "site.zip");
  workshop.make({"site"});
  support::write_if_changed(archive, press::zip(press::read_tree(book.site()), "site"));
  fmt::print("{}\n", support::display(archive));
  return 0;
}

}  // namespace cli
