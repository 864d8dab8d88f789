#pragma once

#include <QByteArray>
#include <QString>

namespace skn {

/// An argument or a file's name as text. On Unix these are bytes, which need not be UTF-8, and Qt would lose
/// those that are not. Here each becomes a character of a private range.
QString fromNativeBytes(QByteArrayView bytes);
/// The way back.
QByteArray toNativeBytes(const QString& text);
/// Whether the text holds such bytes, so that Qt's file classes cannot take it for a path.
bool hasRawBytes(const QString& text);

} // namespace skn
