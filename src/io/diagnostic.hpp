#pragma once

#include "io/code.hpp"

#include "io/translation.hpp"

#include <array>
#include <optional>
#include <vector>

namespace skn {

enum class Severity {
    Advice,  ///< A warning that changes no result, so only `check` and the studio show it.
    Warning, ///< The result may not be what the file's author meant.
    Error,
};

/// What a diagnostic is about.
struct Place {
    QString file;
    int line = 0; ///< From 1; 0 for the file as a whole.
    QString key;  ///< The skin key concerned, if any.
    std::optional<int> tile;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    Code code{};
    Place place;
    QString message;
    /// If something is too large: the widest tile at which it would not be.
    std::optional<int> fittingTileWidth;

    const char* severityName() const { return severity == Severity::Error ? "error" : "warning"; }
    /// `file:line: error: message`, safe on a terminal.
    QString toString() const;
};

/// Collects what a reader finds, up to a limit.
class Diagnostics {
public:
    void add(Diagnostic diagnostic);
    void error(Code code, Place place, QString message);
    void warn(Code code, Place place, QString message);
    void advise(Code code, Place place, QString message);

    /// Whether a further one would only be counted, so that its message need not be worked out.
    bool isFull(Severity severity) const;
    std::optional<Diagnostic> firstError() const;
    /// In the order they came, ending with a count of those past the limit.
    std::vector<Diagnostic> all() const;

private:
    std::vector<Diagnostic> kept_;
    std::array<qint64, 3> counts_{};
};

} // namespace skn
