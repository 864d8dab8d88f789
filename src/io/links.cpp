#include "io/links.hpp"

namespace skn {

std::optional<QUrl> safeLink(const QString& text) {
    const QString link = text.trimmed();
    const QUrl url(link.startsWith("www.", Qt::CaseInsensitive) ? "https://" + link : link, QUrl::StrictMode);
    const bool web = (url.scheme() == "http" || url.scheme() == "https") && !url.host().isEmpty();
    // Some mail programs attach any local file that a link's query names.
    const bool mail = url.scheme() == "mailto" && !url.path().isEmpty();
    if (!url.isValid() || !(web || mail))
        return std::nullopt;
    return mail ? url.adjusted(QUrl::RemoveQuery) : url;
}

} // namespace skn
