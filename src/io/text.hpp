#pragma once

#include "io/result.hpp"

#include <QByteArray>

namespace skn {

/// A text file's content as UTF-8, whatever it was saved as.
/// `encoding` is an iconv name. If empty, a BOM decides, else UTF-8 if the bytes are valid, else Latin-1
/// with the punctuation of Windows.
Result<QByteArray> decodeText(const QByteArray& bytes, const QString& encoding, const QString& file);

/// How a text is saved.
struct TextEncoding {
    QByteArray name = "ISO-8859-1";
    bool bom = false;
    bool namedByUser = false;

    /// The encoding in which decodeText(bytes, encoding) gave `text`. Plain ASCII counts as UTF-8.
    static TextEncoding of(const QByteArray& bytes, const QString& encoding, const QByteArray& text);
};

/// `text` in the preferred encoding if it reads back the same, and otherwise as UTF-8 with a BOM.
QByteArray encodeText(const QByteArray& text, const TextEncoding& preferred = {});

/// Other than tabs and line ends.
bool hasControlCharacters(const QString& text);
/// In a title or a name they are the sign of text that was read in the wrong code page. Says whether it
/// warned.
bool warnOfControlCharacters(const QString& name, const Place& place, Diagnostics& diagnostics);

/// The text with each line break or other control character turned into a space.
QString singleLine(QString text);

} // namespace skn
