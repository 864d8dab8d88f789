#pragma once

#include "skin/skin.hpp"

namespace skn {

/// A user's text as one line of HTML, also safe between an attribute's double quotes.
QString htmlLine(const QString& text);
/// The same with its line breaks kept.
QString htmlLines(const QString& text);
/// The skin's title, credit and link, as a phrase.
QString skinCreditHtml(const Description& skin);

} // namespace skn
