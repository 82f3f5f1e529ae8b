// A reference on disk: its fields in order, each a number or a counted string. Every edit to a
// chapter's prose loads it twice, and as JSON that would take longer than the rest of weaving. Only
// the program that wrote it ever reads it.

#include <sstream>
#include <type_traits>

#include "press/api/api.hpp"
#include "support/files.hpp"

namespace press::api {
namespace {

// Each type's fields are listed once, for writing (where it is const) and for reading. A structured
// binding stops compiling when a field is added.
template <typename Archive, typename T>
void each_field(Archive& archive, T& value) {
  using Type = std::remove_const_t<T>;
  const auto all = [&](auto&... fields) { (archive(fields), ...); };
  if constexpr (std::is_same_v<Type, Prose>) {
    auto& [kind, text, parts] = value;
    all(kind, text, parts);
  } else if constexpr (std::is_same_v<Type, Excerpt>) {
    auto& [code, file, line] = value;
    all(code, file, line);
  } else if constexpr (std::is_same_v<Type, Symbol>) {
    auto& [kind, scope, name, is_member, url, types, declaration, definition, brief, more] = value;
    all(kind, scope, name, is_member, url, types, declaration, definition, brief, more);
  } else if constexpr (std::is_same_v<Type, Header>) {
    auto& [file, include, url, brief, details, symbols] = value;
    all(file, include, url, brief, details, symbols);
  } else if constexpr (std::is_same_v<Type, Namespace>) {
    auto& [name, words] = value;
    all(name, words);
  } else {
    auto& [has_pages, headers, namespaces] = value;
    all(has_pages, headers, namespaces);
  }
}

struct Writer {
  std::string bytes;

  void operator()(const std::string& text) {
    (*this)(text.size());
    bytes += text;
  }

  template <typename T>
  void operator()(const std::vector<T>& items) {
    (*this)(items.size());
    for (const T& item : items) (*this)(item);
  }

  template <typename T>
  void operator()(const T& value) {
    if constexpr (std::is_scalar_v<T>) {
      bytes += std::to_string(static_cast<std::size_t>(value)) + ' ';
    } else {
      each_field(*this, value);
    }
  }
};

struct Reader {
  std::istringstream stream;

  std::size_t number() {
    std::size_t value = 0;
    stream >> value;
    stream.ignore();
    return value;
  }

  void operator()(std::string& text) {
    text.resize(number());
    stream.read(text.data(), std::ssize(text));
  }

  template <typename T>
  void operator()(std::vector<T>& items) {
    items.resize(number());
    for (T& item : items) (*this)(item);
  }

  template <typename T>
  void operator()(T& value) {
    if constexpr (std::is_scalar_v<T>) {
      value = static_cast<T>(number());
    } else {
      each_field(*this, value);
    }
  }
};

}  // namespace

void save(const Reference& reference, const std::filesystem::path& file) {
  Writer write;
  write(reference);
  support::write_if_changed(file, write.bytes);
}

Reference load(const std::filesystem::path& file) {
  Reader read{std::istringstream(support::read_bytes(file))};
  Reference reference;
  read(reference);
  if (!read.stream) {
    throw support::Error({file}, "this file is damaged", "remove it and build again");
  }
  return reference;
}

}  // namespace press::api
