#include "live/live.hpp"

using namespace attention;
using namespace figures;

void live::play(Panel& panel) {
  panel.suggest("Turn the temperature down until one word takes everything.");
  const double tau = panel.slider("tau", "temperature", 1, {.range = {0.1, 5}, .step = 0.1});

  const Matrix weights = softmax_rows(Row{{2, 1, 0}}, tau);
  panel.show(bar_chart(weights, {.labels = {"sister", "city", "soup"}, .range = {0, 1}}));
  panel.report("weights", weights);
}
