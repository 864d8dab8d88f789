#pragma once

#include "io/diagnostic.hpp"

#include <QString>

#include <map>
#include <optional>

namespace skn {

struct Property {
    QString value;
    int line = 0;
};

/// A Java properties file, by key in lower case. As in Java, the last of two equal keys wins.
using Properties = std::map<QString, Property>;

Properties parseProperties(const QByteArray& utf8);

/// A number of pixels, from `least` to the limit of a tile's side. Any other value is reported.
std::optional<int> pixelsIn(const Property& property, const QString& key, int least, const QString& file,
                            Diagnostics& diagnostics);

/// One line of such a file, in characters that Latin-1 holds.
QString propertyLine(const QString& key, const QString& value);

} // namespace skn
