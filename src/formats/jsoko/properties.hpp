#pragma once

#include <QString>

#include <map>

namespace skn {

struct Property {
    QString value;
    int line = 0;
};

/// A Java properties file, by key in lower case. As in Java, the last of two equal keys wins.
using Properties = std::map<QString, Property>;

Properties parseProperties(const QByteArray& utf8);

/// One line of such a file, in characters that Latin-1 holds.
QString propertyLine(const QString& key, const QString& value);

} // namespace skn
