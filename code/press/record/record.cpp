#include "press/record/record.hpp"

#include "press/json.hpp"
#include "press/record/record_json.hpp"

namespace press {

const Results& Record::of(const std::string& id) const {
  static const Results nothing;
  const auto found = snippets.find(id);
  return found == snippets.end() ? nothing : found->second;
}

void save(const Record& record, const std::filesystem::path& file) {
  write_json(file, record.snippets);
}

Record load_record(const std::filesystem::path& file) {
  return {read_json(file).get<std::map<std::string, Results>>()};
}

}  // namespace press
