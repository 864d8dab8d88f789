#pragma once

#include "io/result.hpp"
#include "render/cell_rules.hpp"

#include <sknkit/board.hpp>

/// What the public classes hide. Only the headers in include/ are promised to users, so the layers can change
/// freely.
namespace sknkit {

struct Board::Data {
    QString title;
    skn::Board board;
    skn::Pose pose;
    bool pushed = false;
    std::string fault; ///< Why the board could not be read, if so.
};

inline Diagnostic published(const skn::Diagnostic& diagnostic) {
    return {diagnostic.severity == skn::Severity::Error,
            QString::fromUtf8(skn::nameOf(diagnostic.code)),
            diagnostic.place.file,
            diagnostic.place.line,
            diagnostic.message,
            diagnostic.toString()};
}

} // namespace sknkit
