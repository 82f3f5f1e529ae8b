// Ninja's output, as an author needs it: a line of progress, and of a failure only what it said.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace workshop {

class Progress {
 public:
  /// The value for NINJA_STATUS, which marks the lines that report progress.
  static constexpr const char* status = "\001[%f/%t] ";

  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear_line(); }

  void hear(std::string_view line);

  /// What the failed steps wrote, without their command lines.
  [[nodiscard]] std::string failure() const;

 private:
  enum class Hearing { remarks, command, failure };

  void show(std::string_view step);
  void clear_line() const;

  bool is_terminal_;
  Hearing hearing_ = Hearing::remarks;
  std::chrono::steady_clock::time_point last_shown_ = std::chrono::steady_clock::now();
  std::string failure_;
};

}  // namespace workshop
