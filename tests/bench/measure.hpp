// The time and memory that a benchmark's own process uses.
#pragma once

#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <vector>

namespace bench {

using Clock = std::chrono::steady_clock;

inline double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

template <typename Work>
double seconds_for(Work work) {
  const Clock::time_point start = Clock::now();
  work();
  return seconds_since(start);
}

inline double median(std::vector<double> times) {
  std::ranges::sort(times);
  return times.at(times.size() / 2);
}

inline long peak_bytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  return usage.ru_maxrss;
#else
  return usage.ru_maxrss * 1024;
#endif
}

}  // namespace bench
