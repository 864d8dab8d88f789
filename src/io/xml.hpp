#pragma once

#include <QVariant>
#include <QXmlStreamWriter>

namespace skn {

/// Writes an XML document in memory. Any text is safe in it: characters that XML cannot hold become spaces.
class XmlWriter {
public:
    using Attributes = std::initializer_list<std::pair<const char*, QVariant>>;

    XmlWriter();

    void open(const char* name, Attributes attributes = {});
    void close() { writer_.writeEndElement(); }
    void empty(const char* name, Attributes attributes);
    void text(const QString& text);
    /// Closes what is still open.
    QByteArray finish() &&;

private:
    QByteArray bytes_;
    QXmlStreamWriter writer_{&bytes_};
};

} // namespace skn
