#include <limits>

#include "common/scratch.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

using namespace std::literals;
using namespace support;

TEST_CASE("a number never prints as negative zero") {
  CHECK(fixed(-0.0) == "0.000");
  CHECK(fixed(-1e-17) == "0.000");
  CHECK(fixed(-0.4, 0) == "0");
  CHECK(fixed(-0.0006) == "-0.001");
  CHECK(fixed(-std::numeric_limits<double>::infinity()) == "-inf");
  CHECK(fixed(-std::numeric_limits<double>::quiet_NaN()) == "nan");
}

TEST_CASE("escaped text can't open a tag or close an attribute") {
  CHECK(escape(R"(<a b="c">&)") == "&lt;a b=&quot;c&quot;&gt;&amp;");
}

TEST_CASE("text is trimmed, and cut into words") {
  CHECK(trim(" \ta b\r\n") == "a b");
  CHECK(trim(" \n").empty());
  CHECK(trim_end(" a \n\n", "\n") == " a ");
  CHECK(words(" a\n\tbc  d") == std::vector<std::string>{"a", "bc", "d"});
  CHECK(words("[a, b]", "[], ") == std::vector<std::string>{"a", "b"});
  CHECK(words("  ").empty());
}

TEST_CASE("an unknown name gets the nearest valid one") {
  CHECK(did_you_mean("hdie", {"top", "hide", "varies"}) == "did you mean 'hide'?");
  CHECK(did_you_mean("x", {}, "add one") == "add one");
}

TEST_CASE("text reads the same however an editor saved it") {
  const test::Scratch folder;
  CHECK(read_text(folder.write("a", "\xEF\xBB\xBF"s + "é\r\nb\r\n")) == "é\nb\n");
  CHECK_THROWS_WITH(read_text(folder.write("b", "\xFF\xFEx\0"s)), ContainsSubstring("UTF-16"));
  CHECK_THROWS_WITH(read_text(folder.write("c", "one\ncaf\xE9\n")),
                    ContainsSubstring("c:2:") && ContainsSubstring("Windows-1252"));
  CHECK_THROWS_WITH(read_text(folder.path() / "none"), ContainsSubstring("can't read"));
}

TEST_CASE("writing the same bytes keeps the time stamp") {
  const test::Scratch folder;
  const auto file = folder.write("a", "one");
  const auto yesterday = last_write_time(file) - 24h;
  last_write_time(file, yesterday);
  write_if_changed(file, "one");
  CHECK((last_write_time(file) == yesterday));
  write_if_changed(file, "two");
  CHECK(read_bytes(file) == "two");
}

TEST_CASE("a program's end is told apart") {
  const auto shell = [](const char* script, const Limits& limits = {}) {
    return run({.words = {"sh", "-c", script}}, limits);
  };
  const Outcome failed = shell("echo out; echo err >&2; exit 3");
  CHECK(failed.code == 3);
  CHECK(failed.output == "out\nerr\n");
  CHECK(shell("kill -TERM $$").end == Outcome::End::signalled);
  CHECK(shell("exec sleep 60", {.time = 50ms}).end == Outcome::End::out_of_time);
  CHECK(shell("exec sleep 60 >&- 2>&-", {.time = 50ms}).end == Outcome::End::out_of_time);
  CHECK(shell("exec yes", {.output_bytes = 1000}).end == Outcome::End::too_much_output);
  CHECK_THROWS_WITH(run({.words = {"no-such-program"}}), ContainsSubstring("no-such-program"));
}

TEST_CASE("a huge text is refused before it is read") {
  const test::Scratch folder;
  folder.write("huge.json", "");
  std::filesystem::resize_file(folder.path() / "huge.json", 65 << 20);
  CHECK_THROWS_WITH(read_text(folder.path() / "huge.json"),
                    ContainsSubstring("huge.json:1: this text is larger than 64 MB"));
}
