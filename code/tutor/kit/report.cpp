#include "tutor/kit/report.hpp"

#include <dlfcn.h>
#include <execinfo.h>
#include <fcntl.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <charconv>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "support/settings.hpp"
#include "tutor/kit/hooks.hpp"
#include "tutor/kit/protocol.hpp"

namespace tutor::kit {
namespace {

// A signal handler has no other way to reach these.
int report_file = -1;
std::string_view answer_module;

void put(std::string_view bytes) {
  if (write(report_file, bytes.data(), bytes.size()) < 0) _exit(EXIT_FAILURE);
}

std::string_view meaning_of(int signal) {
  if (signal == SIGPROF) {
    return "your code was still running when time ran out; does every loop end?";
  }
  if (signal == SIGFPE) return "your code divided a whole number by zero; check the divisor";
  if (signal == SIGABRT) return "your code was aborted; look for a failed assert or a bad index";
  return "your code crashed; look for an index out of range, or a function that calls itself "
         "without end";
}

std::string_view meaning_of(std::string_view condition) {
  const auto says = [condition](std::string_view words) {
    return condition.find(words) != std::string_view::npos;
  };
  if (says("invalid matrix product")) {
    return "these matrices can't be multiplied; the left one needs as many columns as the right "
           "one has rows";
  }
  if (says("comma initializer")) return "the numbers after << don't fill the matrix; count them";
  if (says("empty matrix")) return "this matrix is empty; give it a size first";
  if (says(">= 0") || says(">=0")) {
    return "an index or a size is out of range; rows and columns count from 0";
  }
  return "the shapes of these matrices don't fit; print their rows() and cols()";
}

}  // namespace

void on_signal(int signal) {
  report_frames();
  report({protocol::stopped, meaning_of(signal)});
  _exit(EXIT_FAILURE);
}

void open_report(const char* file, const char* answer, int seconds) {
  report_file = open(file, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  answer_module = answer;
  report_frames();  // The first backtrace loads a library, which a signal handler must not do.
  std::atexit(report_frames);

  // The handler needs a stack of its own when the trouble is that the stack is full.
  static std::array<char, 1 << 17> spare;
  stack_t stack{};
  stack.ss_sp = spare.data();
  stack.ss_size = spare.size();
  sigaltstack(&stack, nullptr);
  struct sigaction action {};
  action.sa_handler = on_signal;
  action.sa_flags = SA_ONSTACK;
  for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE, SIGABRT, SIGPROF}) {
    sigaction(signal, &action, nullptr);
  }
  itimerval timer{};
  timer.it_value.tv_sec = seconds;
  setitimer(ITIMER_PROF, &timer, nullptr);
}

void report(std::initializer_list<std::string_view> fields) {
  for (const std::string_view field : fields) {
    put(field);
    put({&protocol::between_fields, 1});
  }
  put({&protocol::after_event, 1});
}

void report_frames() {
  std::array<void*, 64> frames{};
  const int count = backtrace(frames.data(), frames.size());
  for (int i = 0; i < count; ++i) {
    Dl_info module{};
    if (dladdr(frames[i], &module) == 0 || module.dli_fname != answer_module) continue;
    // A frame holds the address after its call, which may belong to the next line.
    const std::uintptr_t offset = reinterpret_cast<std::uintptr_t>(frames[i]) -
                                  reinterpret_cast<std::uintptr_t>(module.dli_fbase) - 1;
    std::array<char, 16> digits{};
    const char* const end = std::to_chars(digits.begin(), digits.end(), offset, 16).ptr;
    report({protocol::frame, std::string_view(digits.data(), end - digits.data())});
  }
}

void fail_case(std::initializer_list<std::string_view> fields) {
  report(fields);
  throw std::runtime_error("this case has failed");
}

void todo(int line) { fail_case({protocol::todo, std::to_string(line)}); }

bool wrong(std::string_view words) {
  const std::string chosen = support::setting(protocol::wrong_variable);
  if (!chosen.empty()) return words == chosen;
  report({protocol::offered, words});
  return false;
}

void detail::eigen_refused(std::string_view condition) {
  report_frames();
  fail_case({protocol::stopped, meaning_of(condition)});
}

}  // namespace tutor::kit
