// A position in Markdown that has not been parsed yet, and what lies round it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace press {

/// Moves through a text from left to right. The text must outlive it.
class Cursor {
 public:
  explicit Cursor(std::string_view text);

  /// Moves past this many bytes, or to the end, and returns them.
  std::string_view advance(std::size_t length);

  [[nodiscard]] int line() const { return line_; }
  [[nodiscard]] bool is_in_code_block() const { return lines_[line_ - 1].is_code; }

  /// The byte before this one. At the start it is a newline.
  [[nodiscard]] char previous() const { return at_ == 0 ? '\n' : text_[at_ - 1]; }
  [[nodiscard]] std::string_view line_so_far() const;

  [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }
  /// Without its newline.
  [[nodiscard]] std::string_view rest_of_line() const;
  /// Nothing that opens in a paragraph can close beyond it.
  [[nodiscard]] std::string_view rest_of_paragraph() const;

  /// Text that runs on from this line, less the "> " of the quotations that it stands in.
  [[nodiscard]] std::string unquoted(std::string_view text) const;

 private:
  struct Line {
    std::size_t start = 0;
    std::size_t end = 0;
    std::size_t paragraph_end = 0;
    bool is_code = false;
  };

  void mark_code_blocks();
  void mark_paragraphs();

  std::string_view text_;
  std::vector<Line> lines_;
  std::size_t at_ = 0;
  int line_ = 1;
};

}  // namespace press
