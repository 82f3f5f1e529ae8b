// From a model's name to its folder, and from the folder to a Gpt2.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "models/detail/hub.hpp"
#include "models/detail/json.hpp"
#include "models/detail/mapped_file.hpp"
#include "models/detail/safetensors.hpp"
#include "models/gpt2.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace models {
namespace {

namespace fs = std::filesystem;
using namespace attention;
using namespace models::detail;
using support::Error;

constexpr std::string_view use_gpt2 = "use the files of one GPT-2, as `book model fetch` gets them";

struct Sizes {
  Index layers;
  Index heads;
  Index d_model;
  Index d_hidden;
  Index context;
  Index vocabulary;
  double epsilon;
};

/// Refuses the settings under which the same weights would mean something else.
void require_gpt2(const Json& config) {
  const std::map<std::string_view, std::string_view> usual = {
      {"model_type", "gpt2"},          {"activation_function", "gelu_new"},
      {"scale_attn_weights", "true"},  {"scale_attn_by_inverse_layer_idx", "false"},
      {"tie_word_embeddings", "true"}, {"add_cross_attention", "false"}};
  for (const auto& [key, value] : usual) {
    const Json* const found = config.find(key);
    if (found == nullptr || found->text == value) continue;
    found->refuse(fmt::format("'{}' is {}, where GPT-2 has {}", key, found->description(), value),
                  use_gpt2);
  }
}

Sizes read_sizes(const fs::path& file) {
  const std::string name = support::display(file);
  const Json config = parse_json(support::read_text(file), name);
  require_gpt2(config);
  const auto size = [&config](std::string_view key) {
    constexpr Index largest = 1 << 24;
    const Json& found = config.at(key, use_gpt2);
    const Index value = found.count(key, use_gpt2);
    if (value < 1 || value > largest) found.refuse(fmt::format("'{}' is {}", key, value), use_gpt2);
    return value;
  };
  const Json* const inner = config.find("n_inner");
  const Json* const epsilon = config.find("layer_norm_epsilon");
  const Sizes sizes{
      .layers = size("n_layer"),
      .heads = size("n_head"),
      .d_model = size("n_embd"),
      .d_hidden = inner == nullptr || inner->text == "null" ? 4 * size("n_embd") : size("n_inner"),
      .context = size("n_positions"),
      .vocabulary = size("vocab_size"),
      .epsilon = epsilon == nullptr ? LayerNorm{}.epsilon : epsilon->number};
  if (sizes.epsilon <= 0) epsilon->refuse("'layer_norm_epsilon' is not a number above 0", use_gpt2);
  if (sizes.d_model % sizes.heads != 0) config.refuse("'n_head' doesn't divide 'n_embd'", use_gpt2);
  return sizes;
}

Tokenizer read_tokenizer(const fs::path& folder) {
  const fs::path file = folder / "tokenizer.json";
  if (exists(file) || !exists(folder / "vocab.json")) {
    return Tokenizer::parse(support::read_text(file), support::display(file));
  }
  return parse_vocab_and_merges(support::read_text(folder / "vocab.json"),
                                support::read_text(folder / "merges.txt"),
                                support::display(folder));
}

/// Copies tensors out of the file into the library's layers. It takes a few rows at a time and
/// gives their pages back, so the weights are never in memory twice.
class Weights {
 public:
  Weights(const fs::path& path, const Sizes& sizes)
      : path_(path),
        sizes_(sizes),
        file_(path),
        tensors_(parse_safetensors(file_.bytes(), support::display(path))) {
    if (find(fmt::format("h.{}.ln_1.weight", sizes.layers)) != nullptr) {
      refuse(fmt::format("it has more than the {} layers of config.json", sizes.layers));
    }
  }

  [[nodiscard]] MatrixOf<float> matrix(const std::string& name, Index rows, Index columns) const {
    constexpr Index step = 256;
    const Tensor& from = tensor(name, {rows, columns});
    MatrixOf<float> all(rows, columns);
    for (Index first = 0; first < rows; first += step) {
      const Index count = std::min(step, rows - first);
      all.middleRows(first, count) = copy(from, first, count);
    }
    return all;
  }

  [[nodiscard]] LayerNormOf<float> norm(const std::string& name) const {
    return {.gain = row(name + ".weight", sizes_.d_model),
            .bias = row(name + ".bias", sizes_.d_model),
            .epsilon = sizes_.epsilon};
  }

  [[nodiscard]] EncoderBlockOf<float> block(const std::string& name) const {
    const Index d = sizes_.d_model;
    return {.self = {.heads = heads(linear(name + ".attn.c_attn", d, 3 * d)),
                     .output = linear(name + ".attn.c_proj", d, d)},
            .self_norm = norm(name + ".ln_1"),
            .feed = {.hidden = linear(name + ".mlp.c_fc", d, sizes_.d_hidden),
                     .output = linear(name + ".mlp.c_proj", sizes_.d_hidden, d),
                     .activation = Activation::gelu},
            .feed_norm = norm(name + ".ln_2"),
            .order = NormOrder::pre};
  }

 private:
  [[noreturn]] void refuse(std::string_view problem) const {
    throw Error({path_}, problem, use_gpt2);
  }

  [[nodiscard]] const Tensor* find(const std::string& name) const {
    auto found = tensors_.find(name);
    if (found == tensors_.end()) found = tensors_.find("transformer." + name);
    return found == tensors_.end() ? nullptr : &found->second;
  }

  [[nodiscard]] const Tensor& tensor(const std::string& name,
                                     const std::vector<Index>& shape) const {
    const Tensor* const found = find(name);
    if (found == nullptr) refuse(fmt::format("it has no tensor '{}'", name));
    if (found->shape != shape) {
      refuse(fmt::format("'{}' has the shape {}, where config.json calls for {}", name,
                         found->shape, shape));
    }
    if (!holds_floats(*found)) {
      refuse(fmt::format("'{}' is {}, and not F32, F16 or BF16", name, found->type));
    }
    return *found;
  }

  [[nodiscard]] MatrixOf<float> copy(const Tensor& from, Index first, Index count) const {
    MatrixOf<float> rows = read_rows(from, first, count);
    file_.release();
    if (!std::isfinite(rows.sum())) refuse("some of its weights are not numbers");
    return rows;
  }

  [[nodiscard]] RowOf<float> row(const std::string& name, Index size) const {
    return copy(tensor(name, {size}), 0, 1);
  }

  [[nodiscard]] LinearOf<float> linear(const std::string& name, Index d_in, Index d_out) const {
    return {matrix(name + ".weight", d_in, d_out), row(name + ".bias", d_out)};
  }

  /// The file has one wide layer: every head's W_Q side by side, then every W_K, then every W_V.
  [[nodiscard]] std::vector<HeadOf<float>> heads(const LinearOf<float>& wide) const {
    const Index d_k = sizes_.d_model / sizes_.heads;
    const auto part = [&wide, d_k](Index i) {
      return LinearOf<float>(wide.weights.middleCols(i * d_k, d_k),
                             wide.bias.segment(i * d_k, d_k));
    };
    std::vector<HeadOf<float>> all;
    for (Index i = 0; i < sizes_.heads; ++i) {
      all.push_back({part(i), part(sizes_.heads + i), part(2 * sizes_.heads + i)});
    }
    return all;
  }

  fs::path path_;
  Sizes sizes_;
  MappedFile file_;
  std::map<std::string, Tensor> tensors_;
};

}  // namespace

fs::path find_model(std::string_view name) {
  const Release* const release = find_release(name);
  if (release == nullptr) {
    if (fs::is_directory(name)) return name;
    throw Error(fmt::format("'{}' is neither a folder nor a model that the book knows", name),
                "give gpt2, distilgpt2, or the folder that holds model.safetensors");
  }
  if (const std::optional<fs::path> folder = find_copy(*release)) return *folder;
  if (fs::exists(fs::path(name) / "config.json")) return name;
  throw Error(fmt::format("the model {} is not on this machine", release->repository),
              fmt::format("run `book model fetch {}`, which downloads {} MB", release->name,
                          release->files.back().size / 1'000'000));
}

Gpt2 load_gpt2(const fs::path& folder) {
  for (const char* const name : {"config.json", "model.safetensors"}) {
    if (!exists(folder / name)) throw Error({folder / name}, "this file is missing", use_gpt2);
  }
  const Sizes sizes = read_sizes(folder / "config.json");
  const Weights weights(folder / "model.safetensors", sizes);
  Gpt2 model{.tokenizer = read_tokenizer(folder),
             .embeddings = weights.matrix("wte.weight", sizes.vocabulary, sizes.d_model),
             .positions = weights.matrix("wpe.weight", sizes.context, sizes.d_model),
             .final_norm = weights.norm("ln_f")};
  if (model.tokenizer.size() != sizes.vocabulary) {
    throw Error({folder / "config.json"},
                fmt::format("'vocab_size' is {}, but the tokenizer has {} tokens", sizes.vocabulary,
                            model.tokenizer.size()),
                use_gpt2);
  }
  for (Index i = 0; i < sizes.layers; ++i) {
    model.blocks.push_back(weights.block(fmt::format("h.{}", i)));
  }
  return model;
}

}  // namespace models
