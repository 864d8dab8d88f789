#include "io/diagnostic.hpp"

#include "io/limits.hpp"

#include <algorithm>
#include <numeric>

namespace skn {

QString Diagnostic::toString() const {
    const QString file = place.file.isEmpty() ? "sknkit" : place.file;
    const QString where = place.line > 0 ? qformat("{}:{}", file, place.line) : file;
    return printable(qformat("{}: {}: {}", where, severityName(), message));
}

void Diagnostics::add(Diagnostic diagnostic) {
    if (++counts_[static_cast<std::size_t>(diagnostic.severity)] <= limits::diagnostics)
        kept_.push_back(std::move(diagnostic));
}

void Diagnostics::error(Code code, Place place, QString message) {
    add({Severity::Error, code, std::move(place), std::move(message)});
}

void Diagnostics::warn(Code code, Place place, QString message) {
    add({Severity::Warning, code, std::move(place), std::move(message)});
}

void Diagnostics::advise(Code code, Place place, QString message) {
    add({Severity::Advice, code, std::move(place), std::move(message)});
}

bool Diagnostics::isFull(Severity severity) const {
    return counts_[static_cast<std::size_t>(severity)] >= limits::diagnostics;
}

std::optional<Diagnostic> Diagnostics::firstError() const {
    const auto found = std::ranges::find(kept_, Severity::Error, &Diagnostic::severity);
    return found == kept_.end() ? std::nullopt : std::optional(*found);
}

std::vector<Diagnostic> Diagnostics::all() const {
    std::vector<Diagnostic> all = kept_;
    const qint64 dropped = std::reduce(counts_.begin(), counts_.end()) - std::ssize(kept_);
    // Where only advice was dropped, the count is advice too.
    const Severity severity =
        isFull(Severity::Warning) || isFull(Severity::Error) ? Severity::Warning : Severity::Advice;
    if (dropped > 0)
        all.push_back({severity,
                       Code::TooManyMessages,
                       {kept_.back().place.file},
                       i18np("%n more messages are not shown; the limit is {} of a kind", dropped,
                             limits::diagnostics)});
    return all;
}

} // namespace skn
