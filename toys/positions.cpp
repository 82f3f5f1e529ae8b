// One head reading a sentence that slides down the page, under each way of telling it the order.
#include <cmath>

#include "chapters/08-positions/bite.hpp"
#include "live/live.hpp"

using namespace attention;
using namespace figures;
using namespace live;

namespace {

enum class Scheme { none, sinusoids, rope };

bite::Views views_under(Scheme scheme, const Matrix& x, Index start) {
  if (scheme == Scheme::sinusoids) return bite::views_of(bite::with_sinusoids(x, start));
  if (scheme == Scheme::rope) return bite::with_rope(bite::views_of(x), start);
  return bite::views_of(x);
}

/// Which way the first pair of a word's coordinates points.
Row arrow_of(const Matrix& rows, Index word) { return rows.row(word).head(2).normalized(); }

}  // namespace

void live::play(Panel& panel) {
  panel.suggest(
      "Slide the sentence along. The arrows turn, but do the weights move? Then try the other two "
      "schemes.");
  const auto scheme =
      static_cast<Scheme>(panel.choice("scheme", "Positions", 2, {"none", "sinusoids", "RoPE"}));
  const bool is_news = panel.toggle("news", "The man bites", false);
  const Index start = std::lround(
      panel.slider("start", "words before", 0, {.range = {0, 40}, .step = 1, .play = 2}));

  const Labels words = is_news ? Labels{"man", "bites", "dog"} : Labels{"dog", "bites", "man"};
  const Matrix x = is_news ? bite::man_bites_dog() : bite::dog_bites_man();
  const bite::Views views = views_under(scheme, x, start);
  const Matrix weights = attend(views).weights;
  panel.report("weights", weights);

  panel.use(Area::left);
  panel.show(vector_plot({{.labels = {words[0]}, .at = arrow_of(views.keys, 0), .role = Role::key},
                          {.labels = {words[2]}, .at = arrow_of(views.keys, 2), .role = Role::key},
                          {.labels = {words[1]},
                           .at = arrow_of(views.queries, 1),
                           .role = Role::query,
                           .highlight = true}},
                         {.title = "The verb’s query and the nouns’ keys",
                          .x_range = {-1.5, 1.5},
                          .y_range = {-1.5, 1.5}}));
  panel.use(Area::right);
  panel.show(heatmap(weights, {.title = "Attention weights",
                               .rows = words,
                               .columns = words,
                               .role = Role::weight,
                               .range = {0, 1},
                               .highlight_rows = {1}}));
  panel.say("The verb gives " + written(100 * weights(1, 0), 0) + "% to the biter and " +
            written(100 * weights(1, 2), 0) + "% to the bitten.");
}
