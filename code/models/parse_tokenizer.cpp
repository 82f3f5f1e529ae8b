// A tokenizer's files into a Tokenizer.
#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "models/detail/json.hpp"
#include "models/detail/letters.hpp"
#include "models/tokenizer.hpp"
#include "support/text.hpp"

namespace models {
namespace {

using attention::Index;
using detail::Json;

constexpr std::string_view use_the_original = "use the tokenizer that was published with the model";

/// The files spell each byte as a visible letter: itself if it is one, else the next from U+0100.
std::map<int, char> bytes_by_letter() {
  std::map<int, char> bytes;
  int stand_in = 0x100;
  for (int byte = 0; byte < 0x100; ++byte) {
    const bool is_visible = (byte > ' ' && byte <= '~') || (byte > 0xA0 && byte != 0xAD);
    bytes[is_visible ? byte : stand_in++] = static_cast<char>(byte);
  }
  return bytes;
}

std::string bytes_of(const Json& entry) {
  static const std::map<int, char> alphabet = bytes_by_letter();
  std::string bytes;
  for (std::string_view rest = entry.key; !rest.empty();) {
    const detail::Letter letter = detail::first_letter(rest);
    if (!alphabet.contains(letter.code)) break;
    bytes += alphabet.at(letter.code);
    rest.remove_prefix(letter.length);
    if (rest.empty()) return bytes;
  }
  entry.refuse(fmt::format("'{}' is not a token of a byte-level tokenizer", entry.key),
               use_the_original);
}

const Json& member(const Json& object, std::string_view key) {
  return object.at(key, use_the_original);
}

/// Refuses the settings under which the same vocabulary would give other tokens.
void require_gpt2_rules(const Json& root, std::string_view end_marker) {
  const auto require = [](const Json& object, std::string_view key, std::string_view value) {
    const Json* const found = object.find(key);
    if (found == nullptr || found->text == value) return;
    found->refuse(fmt::format("'{}' is {}, where GPT-2 has {}", key, found->description(), value),
                  use_the_original);
  };
  require(root, "normalizer", "null");
  require(member(root, "model"), "type", "BPE");
  require(member(root, "model"), "ignore_merges", "false");
  const Json& splitting = member(root, "pre_tokenizer");
  member(splitting, "type");  // The other settings have defaults, but this one must be there.
  require(splitting, "type", "ByteLevel");
  require(splitting, "add_prefix_space", "false");
  require(splitting, "use_regex", "true");
  if (const Json* const added = root.find("added_tokens")) {
    for (const Json& token : added->items) require(token, "content", end_marker);
  }
}

}  // namespace

/// \cond
class detail::TokenizerReader {
 public:
  explicit TokenizerReader(const Json& vocabulary) {
    made_.bytes_.resize(vocabulary.items.size());
    made_.token_of_byte_.fill(-1);
    for (const Json& entry : vocabulary.items) add_token(entry);
    if (std::ranges::count(made_.token_of_byte_, -1) > 0) {
      vocabulary.refuse("the vocabulary lacks a token for some of the 256 bytes", use_the_original);
    }
  }

  /// A merge is the text "a b", or the list ["a", "b"].
  void add_merge(const Json& merge) {
    std::vector<std::string> pair = support::split(merge.text, ' ');
    if (merge.items.size() == 2) pair = {merge.items[0].text, merge.items[1].text};
    if (pair.size() != 2) merge.refuse("this merge is not a pair of tokens", use_the_original);
    const auto id = [&](const std::string& spelling) {
      const auto found = ids_.find(spelling);
      if (found != ids_.end()) return found->second;
      merge.refuse(fmt::format("this merge needs '{}', which the vocabulary lacks", spelling),
                   use_the_original);
    };
    const std::pair<Index, Index> parts{id(pair[0]), id(pair[1])};
    made_.merges_[parts] = {.rank = rank_++, .result = id(pair[0] + pair[1])};
  }

  /// A list of merges that was cut off would still work, and quietly give other tokens.
  Tokenizer finish(const Json& merges) && {
    const Index longer_tokens = made_.size() - 256 - (made_.end_of_text_ ? 1 : 0);
    if (rank_ < longer_tokens) {
      merges.refuse(fmt::format("{} merges can't make {} tokens, so the list is cut off", rank_,
                                longer_tokens),
                    use_the_original);
    }
    return std::move(made_);
  }

 private:
  void add_token(const Json& entry) {
    const Index id = entry.count(entry.key, use_the_original);
    if (id >= made_.size() || !made_.bytes_[id].empty()) {
      entry.refuse(fmt::format("the id {} is taken, or too high for {} tokens", id, made_.size()),
                   use_the_original);
    }
    const std::string& bytes = made_.bytes_[id] = bytes_of(entry);
    if (bytes.size() == 1) made_.token_of_byte_[static_cast<unsigned char>(bytes[0])] = id;
    if (bytes == Tokenizer::end_marker) made_.end_of_text_ = id;
    ids_[entry.key] = id;
  }

  Tokenizer made_;
  std::unordered_map<std::string, Index> ids_;
  Index rank_ = 0;
};

Tokenizer detail::parse_vocab_and_merges(std::string_view vocab, std::string_view merges,
                                         std::string_view folder) {
  const std::string vocab_file = fmt::format("{}/vocab.json", folder);
  const std::string merges_file = fmt::format("{}/merges.txt", folder);
  TokenizerReader reader(parse_json(vocab, vocab_file));
  Json merge{.file = merges_file, .line = 0};
  for (const std::string& line : support::lines(merges)) {
    ++merge.line;
    merge.text = support::trim(line);
    if (!merge.text.empty() && !line.starts_with("#version")) reader.add_merge(merge);
  }
  return std::move(reader).finish(merge);
}
/// \endcond

Tokenizer Tokenizer::parse(std::string_view json, std::string_view file) {
  const Json root = detail::parse_json(json, file);
  require_gpt2_rules(root, end_marker);
  detail::TokenizerReader reader(member(member(root, "model"), "vocab"));
  const Json& merges = member(member(root, "model"), "merges");
  for (const Json& merge : merges.items) reader.add_merge(merge);
  return std::move(reader).finish(merges);
}

}  // namespace models
