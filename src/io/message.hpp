#pragma once

#include <QSize>
#include <QString>
#include <fmt/format.h>

#include <fmt/ranges.h>
#include <string_view>

template <>
struct fmt::formatter<QString> : formatter<std::string_view> {
    auto format(const QString& text, format_context& context) const {
        return formatter<std::string_view>::format(text.toStdString(), context);
    }
};

template <>
struct fmt::formatter<QSize> : formatter<std::string_view> {
    static auto format(QSize size, format_context& context) {
        return fmt::format_to(context.out(), "{}x{}", size.width(), size.height());
    }
};

namespace skn {

/// fmt::format into a QString. Unlike chained QString::arg calls, it never expands a user's text.
template <class... Args>
QString qformat(fmt::format_string<Args...> pattern, Args&&... args) {
    return QString::fromStdString(fmt::format(pattern, std::forward<Args>(args)...));
}

/// "1 tile", "2 tiles", for output that is always English. Elsewhere see i18np().
QString counted(qint64 count, const QString& noun);

/// A user's text for a message: in quotes, and cut short if it is long.
QString quoted(const QString& text);

/// The text with control characters spelled out as \xNN, so that it is safe on a terminal.
QString printable(const QString& text);

} // namespace skn
