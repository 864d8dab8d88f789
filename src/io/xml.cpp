#include "io/xml.hpp"

#include <algorithm>

namespace skn {
namespace {

QString xmlSafe(QString text) {
    const auto isForbidden = [](QChar character) {
        return (character < u' ' && character != u'\n') || character.unicode() >= 0xFFFE;
    };
    std::replace_if(text.begin(), text.end(), isForbidden, u' ');
    return text;
}

} // namespace

XmlWriter::XmlWriter() {
    writer_.setAutoFormatting(true);
    writer_.setAutoFormattingIndent(1);
    writer_.writeStartDocument();
}

void XmlWriter::open(const char* name, Attributes attributes) {
    writer_.writeStartElement(name);
    for (const auto& [attribute, value] : attributes)
        writer_.writeAttribute(attribute, xmlSafe(value.toString()));
}

void XmlWriter::empty(const char* name, Attributes attributes) {
    open(name, attributes);
    close();
}

void XmlWriter::text(const QString& text) {
    writer_.writeCharacters(xmlSafe(text));
}

QByteArray XmlWriter::finish() && {
    writer_.writeEndDocument();
    return bytes_;
}

} // namespace skn
