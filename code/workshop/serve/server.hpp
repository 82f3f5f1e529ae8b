// A book's site over HTTP, for this machine alone, with news of the latest build for its pages.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "press/book.hpp"

namespace workshop {

/// Serves on a thread of its own while it lives.
class Server {
 public:
  /// With no port it takes the first free one from 8000, and with 0 any free one.
  Server(const press::Book& book, std::optional<int> port);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  [[nodiscard]] std::string url() const;

  /// Tells the open pages that a build has ended. They show the error, or reload if it is empty.
  void announce(const std::string& error);

 private:
  class Inner;  // cpp-httplib is slow to compile, so only server.cpp sees it.
  std::unique_ptr<Inner> inner_;
};

}  // namespace workshop
