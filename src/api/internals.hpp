#pragma once

#include "core/play.hpp"
#include "formats/skin_format.hpp"
#include "levels/level.hpp"
#include "render/scene.hpp"

#include <sknkit/renderer.hpp>

/// What the public classes hide. Only the headers in include/ are promised to users, so the layers can change
/// freely.
namespace sknkit {

inline constexpr int mostThreads = 1024;

struct Board::Data {
    skn::Play play;
};

struct Access {
    static const skn::Play& playOf(const Board& board) { return board.data_->play; }
    static Board boardOf(skn::Play play) { return Board({std::move(play)}); }
    static Board boardOf(const skn::Level& level);
    static const skn::Skin& skinOf(const Skin& skin);
    static const skn::TileSet& tilesOf(const Renderer& renderer);
};

/// With the man as his last move leaves him.
inline skn::Stage stageOf(const skn::Play& play, double time = 1) {
    return play.history().empty() ? skn::Stage{play.board()}
                                  : skn::stageDuring(play.board(), play.history().back(), time);
}

inline Diagnostic published(const skn::Diagnostic& diagnostic) {
    return {diagnostic.severity == skn::Severity::Error,
            QString::fromUtf8(skn::nameOf(diagnostic.code)),
            diagnostic.place.file,
            diagnostic.place.line,
            diagnostic.message,
            diagnostic.toString()};
}

inline tl::unexpected<Diagnostic> refusal(skn::Code code, const QString& message) {
    return tl::unexpected(published(skn::fail(code, {}, message).value()));
}

/// Without the advice that only `check` gives.
inline std::vector<Diagnostic> publishedWarnings(const skn::Diagnostics& diagnostics) {
    std::vector<Diagnostic> warnings;
    for (const skn::Diagnostic& warning : diagnostics.all())
        if (warning.severity != skn::Severity::Advice)
            warnings.push_back(published(warning));
    return warnings;
}

} // namespace sknkit
