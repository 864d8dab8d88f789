#pragma once

#include <QUrl>

#include <optional>

namespace skn {

/// A link from a stranger's file, if it is safe to open: http, https or mailto. "www.example.com" counts as
/// https.
std::optional<QUrl> safeLink(const QString& text);

} // namespace skn
