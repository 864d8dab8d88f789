#pragma once

#include "levels/revision.hpp"

#include <QByteArray>

namespace skn {

/// Text as XML holds it, in an element or an attribute. With `asciiOnly`, any encoding can hold the result.
QString xmlEscaped(const QString& text, bool asciiOnly);

/// A comment, and the indentation for the line after it; nothing if there is no text.
QString xmlComment(const QString& text, const QString& indent, bool asciiOnly);

/// A `Level` element, after comments that hold its remarks and notes. Its own line starts with `indent`.
QString slcLevel(const LevelRevision& level, const QString& inherited, const QString& indent, bool asciiOnly);

/// A whole SLC file in UTF-8. It holds no moves.
QByteArray writeSlc(const Collection& collection);

} // namespace skn
