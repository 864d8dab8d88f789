#include "export/site/site_languages.hpp"

#include "io/files.hpp"

#include <QDir>
#include <QXmlStreamReader>

namespace skn {
namespace {

/// The text of a <translation>, or its plural forms; nothing unless all of it is there.
QStringList readTranslationForms(QXmlStreamReader& xml, bool isPlural) {
    // Only a translation that is unfinished or no longer used has a type.
    const bool isFinished = !xml.attributes().hasAttribute("type");
    QStringList forms;
    if (isPlural) {
        while (xml.readNextStartElement())
            forms << xml.readElementText();
    } else {
        forms << xml.readElementText();
    }
    return isFinished && !forms.contains(QString()) ? forms : QStringList();
}

void readLinguistMessage(QXmlStreamReader& xml, QJsonObject& messages) {
    const bool isPlural = xml.attributes().value("numerus") == u"yes";
    QString source;
    QStringList forms;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"source")
            source = xml.readElementText();
        else if (xml.name() == u"translation")
            forms = readTranslationForms(xml, isPlural);
        else
            xml.skipCurrentElement();
    }
    if (!forms.isEmpty())
        messages[source] = QJsonArray::fromStringList(forms);
}

void readLinguistContext(QXmlStreamReader& xml, QJsonObject& contexts) {
    QString name;
    QJsonObject messages;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"name")
            name = xml.readElementText();
        else if (xml.name() == u"message")
            readLinguistMessage(xml, messages);
        else
            xml.skipCurrentElement();
    }
    contexts[name] = messages;
}

} // namespace

Result<QJsonObject> linguistContexts(const QByteArray& xml, const QString& file) {
    QXmlStreamReader reader(xml);
    QJsonObject contexts;
    reader.readNextStartElement(); // <TS>
    while (reader.readNextStartElement()) {
        if (reader.name() == u"context")
            readLinguistContext(reader, contexts);
        else
            reader.skipCurrentElement();
    }
    if (reader.hasError())
        return fail(Code::BadXml, {file, static_cast<int>(reader.lineNumber())}, reader.errorString());
    return contexts;
}

} // namespace skn
