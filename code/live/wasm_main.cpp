// A toy as a WebAssembly module: the other end of the theme's toys.js.
#include <string>
#include <string_view>

#include "attention/error.hpp"
#include "live/frame.hpp"

/// \cond
namespace page {

/// Gives the page a reply.
[[clang::import_module("page"), clang::import_name("reply")]] void reply(const char* text,
                                                                         std::size_t size);

/// Gives the page a message. It abandons this instance, so nothing needs unwinding.
[[noreturn, clang::import_module("page"), clang::import_name("fail")]] void fail(const char* text,
                                                                                 std::size_t size);

std::string request;

/// Makes room for the page to write a state, and then a change.
[[clang::export_name("reserve")]] char* reserve(std::size_t size) {
  request.resize(size);
  return request.data();
}

[[clang::export_name("play")]] void play(std::size_t state_size) {
  const std::string_view both = request;
  const std::string json =
      live::detail::reply(live::play, both.substr(0, state_size), both.substr(state_size));
  reply(json.data(), json.size());
}

}  // namespace page

// WebAssembly's libc++ has no exceptions, so this stands in for attention/error.cpp.
void attention::fail(const std::string& message) { page::fail(message.data(), message.size()); }
/// \endcond
