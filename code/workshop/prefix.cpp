#include "workshop/prefix.hpp"

#include "support/settings.hpp"
#include "support/text.hpp"

namespace workshop {

namespace fs = std::filesystem;

fs::path find_prefix(const fs::path& program) {
  fs::path found = program;
  if (!program.has_parent_path()) {
    for (const std::string& folder : support::split(support::setting("PATH"), ':')) {
      found = folder / program;
      if (fs::is_regular_file(found)) break;
    }
  }
  return fs::canonical(found).parent_path().parent_path();
}

fs::path kit_in(const fs::path& prefix) { return prefix / "share/attention-book"; }

press::Book open_book(const fs::path& folder, const fs::path& prefix) {
  const fs::path source = fs::weakly_canonical(fs::absolute(folder));
  return press::open_book(source, source / "build", kit_in(prefix));
}

bool is_checkout(const press::Book& book, const fs::path& prefix) {
  return fs::weakly_canonical(book.build) == prefix;
}

}  // namespace workshop
