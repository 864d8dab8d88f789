#pragma once

#include "levels/splice.hpp"

#include <optional>

namespace skn {

/// Where an element stands in the text of an XML file. Qt's reader does not tell that.
struct XmlElement {
    std::string_view name; ///< Without a prefix.
    Span whole;
    Span startTag;
    Span content;
    std::vector<XmlElement> children;

    bool isSelfClosing() const { return whole == startTag; }
    /// The children of that name, in any letter case.
    std::vector<const XmlElement*> all(std::string_view childName) const;
    /// The value of an attribute, without its quotes.
    std::optional<Span> attribute(std::string_view text, std::string_view attributeName) const;
    /// Where a further attribute would go.
    std::size_t endOfAttributes() const { return startTag.end - (isSelfClosing() ? 2 : 1); }
};

/// The root of a text that is known to be well formed. Elements deeper than a level's rows are left out.
XmlElement rootElementOf(std::string_view text);

} // namespace skn
