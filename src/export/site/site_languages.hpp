#pragma once

#include "io/result.hpp"

#include <QJsonArray>
#include <QJsonObject>

namespace skn {

/// The finished messages of a Qt Linguist file, as {context: {source: [form, ...]}}.
Result<QJsonObject> linguistContexts(const QByteArray& xml, const QString& file);

} // namespace skn
