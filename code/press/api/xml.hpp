// Reading the XML that Doxygen writes.
#pragma once

#include <filesystem>
#include <pugixml.hpp>
#include <string>
#include <vector>

#include "press/api/reference.hpp"

namespace press::api::detail {

/// The public names, given Doxygen's folder of XML and what it was run on. Doxygen's ids stand
/// where the URLs will (see addresses.hpp).
Reference read_reference(const std::filesystem::path& xml_folder,
                         const std::vector<std::filesystem::path>& inputs,
                         const std::filesystem::path& root);

/// A <briefdescription> or <detaileddescription>. Its references still hold Doxygen's ids.
Prose read_prose(pugi::xml_node description);

/// All the text within an element.
std::string text_of(pugi::xml_node node);

}  // namespace press::api::detail
