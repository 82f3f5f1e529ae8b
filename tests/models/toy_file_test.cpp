// Toy files as people save and mistype them. Each is the manual's example with one thing changed.

#include <string>
#include <vector>

#include "common/manual.hpp"
#include "common/scratch.hpp"
#include "models/models.hpp"
#include "support/catch.hpp"
#include "support/text.hpp"

using namespace models;

namespace {

using Words = std::vector<std::string>;

std::string from_manual(const std::string& language) {
  return test::first_fence("toy-files.md", language);
}

Toy edited(const std::string& from, const std::string& to) {
  std::string json = from_manual("json");
  return parse_toy(json.replace(json.find(from), from.size(), to), "clock.json");
}

struct Mistake {
  std::string from;
  std::string to;
  std::string message;
};

}  // namespace

TEST_CASE("the manual's example loads, predicts, and fails as the manual says") {
  const Toy toy = parse_toy(from_manual("json"));
  CHECK(toy.sentences.at("clock") == "Tick tock tick");
  CHECK(toy.candidates.at("clock") == Words{"tock"});
  CHECK(toy.axes.e == Words{"is tick", "is tock"});
  CHECK(toy.short_axes.e == Words{"i", "o"});
  CHECK(toy.notes == "Each word predicts the other.");
  CHECK(predict(toy, "Tick, tock, tick").best(1).front().word == "tock");
  CHECK(predict(toy, "Tick, tock").best(1).front().word == "tick");
  CHECK_THROWS_WITH(edited("[1]],", "[1, 2]],"), from_manual("text"));
}

TEST_CASE("optional keys may be left out, and unknown ones are ignored") {
  const std::string json = from_manual("json");
  const Toy toy =
      parse_toy(json.substr(0, json.find("\"sentences\"")) + R"("mine": [{"a": null}]})");
  CHECK(toy.sentences.empty());
  CHECK(toy.candidates.empty());
  CHECK(toy.notes.empty());
  CHECK(toy.axes.e == Words{"e1", "e2"});
  CHECK(toy.short_axes.qk == Words{"qk1"});
}

TEST_CASE("embeddings follow the order of vocab, whatever their own order and case") {
  const Toy toy = edited(R"(["tick", "tock"])", R"(["TOCK", "tick"])");
  CHECK(toy.predictor.token_embeddings(0, 0) == 0);
  CHECK(toy.predictor.token_embeddings(0, 1) == 1);
}

TEST_CASE("a mistake in a toy is reported at its line, with what was expected") {
  const std::vector<Mistake> mistakes{
      {"[0, 1, 1]", "[0, 1]",
       "14: W_hidden row 2 has length 2, not 3; expected the shape (d_model, d_hidden) = (2, 3)"},
      {"[[1], [0]]", "[[1]]", "11: W_K has length 1, not 2; expected the shape (d_model, d_k)"},
      {"[[1], [0]]", "[1, 0]", "11: W_K row 1 is 1; expected the shape"},
      {"-0.1", "\"-0.1\"", "13: W_O row 1, entry 2 is the text \"-0.1\"; expected the shape"},
      {"-0.1", "null", "13: W_O row 1, entry 2 is null"},
      {"-0.1", "1e999", "13: this is not valid JSON (number overflow"},
      {"-0.1", "NaN", "13: this is not valid JSON"},
      {"[0, 0, 0]", "[0, 0]", "15: b_hidden has length 2, not 3; expected a list of 3 numbers"},
      {"\"W_V\"", "\"W_v\"",
       "1: the key 'W_V' is missing; expected it, with the shape (d_model, d_v)"},
      {"\"W_V\"", "\"W_K\"", "12: 'W_K' is listed twice"},
      {"\"tock\"]", "\"Tick\"]", "3: 'Tick' is listed twice, as vocab entry 1 and vocab entry 2"},
      {"\"tock\"]", "\"to ck\"]", "3: vocab entry 2 is the text \"to ck\"; expected one word"},
      {"\"tock\"]", "7]", "3: vocab entry 2 is 7"},
      {R"(["tick", "tock"])", "[]", "3: vocab is empty"},
      {"\"tock\"]", R"("tock", "tuck"])", "4: tok_emb has no row for 'tuck'"},
      {"[0, 1]", "[0]", "6: tok_emb row 'tock' has length 1, not 2; expected a row of 2 numbers"},
      {"\"tock\":", "\"tick\":", "6: 'tick' is listed twice in tok_emb"},
      {"\"tock\":", "\"TICK\":", "6: tok_emb row 'TICK' is listed twice"},
      {"\"tock\":", "\"tocks\":",
       "6: tok_emb has 'tocks', which is not in vocab; did you mean 'tock'?"},
      {"\"d_k\": 1", "\"d_k\": -1", "2: d_k is -1; expected a whole number from 1"},
      {"\"d_k\": 1", "\"d_k\": 0", "2: d_k is 0"},
      {"\"d_k\": 1", "\"d_k\": 1.5", "2: d_k is 1.5"},
      {"\"d_k\": 1", "\"d_k\": true", "2: d_k is true"},
      {"\"d_k\": 1", "\"d_k\": 99999999999999999999\n", "2: d_k is 99999999999999999999"},
      {"\"d_k\": 1", "\"d_k\": 1000000", "9: W_Q row 1 has length 1, not 1000000"},
      {"\"Tick\"", "\"Tack\"", "18: sentences.clock has 'Tack', which is not in vocab"},
      {R"({"clock": ["tock"]})", "[]", "19: candidates is a list of 0; expected an object"},
      {R"(["i", "o"])", R"(["i"])", "20: axes.short.e has length 1, not 2"},
      {"[-1]],", "[-1]]", "13: this is not valid JSON (unexpected string literal"},
      {"other.\"\n}", "other.\"", "21: this is not valid JSON (unexpected end of input"},
      {"-0.1", std::string(100'000, '['), "13: brackets are nested more than 64 deep"},
  };
  for (const Mistake& mistake : mistakes) {
    CHECK_THROWS_WITH(edited(mistake.from, mistake.to),
                      ContainsSubstring("clock.json:" + mistake.message));
  }
  CHECK_THROWS_WITH(parse_toy(""), ContainsSubstring("toy:1: this is not valid JSON"));
  CHECK_THROWS_WITH(parse_toy("[]"), ContainsSubstring("toy:1: the toy is a list of 0"));
}

TEST_CASE("a byte-order mark and CRLF change neither a toy nor its line numbers") {
  const test::Scratch folder;
  const std::string clean = from_manual("json");
  const std::string windows = "\xEF\xBB\xBF" + support::replace_all(clean + "\n", "\n", "\r\n");
  CHECK(predict(load_toy(folder.write("My Course (2027)/é.json", windows)), "tick")
            .probability("tock") == predict(parse_toy(clean), "tick").probability("tock"));
  CHECK_THROWS_WITH(load_toy(folder.write("bad.json", support::replace_all(windows, "-0.1", "[]"))),
                    ContainsSubstring("bad.json:13: W_O row 1"));
}

TEST_CASE("a toy in another encoding, or in no file, is an error that says so") {
  const test::Scratch folder;
  CHECK_THROWS_WITH(load_toy(folder.write("wide.json", std::string("\xFF\xFE{\0}\0", 6))),
                    ContainsSubstring("UTF-16"));
  CHECK_THROWS_WITH(load_toy(folder.write("old.json", "{\"notes\": \"caf\xE9\"}")),
                    ContainsSubstring("Windows-1252"));
  CHECK_THROWS_WITH(load_toy(folder.path() / "absent.json"), ContainsSubstring("absent.json"));
}
