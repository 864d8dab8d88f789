#pragma once

#include "io/diagnostic.hpp"
#include "skin/skin.hpp"

/// The rules behind checkArt(). Each one passes over elements that the skin lacks.
/// Their thresholds are set so that the real skins which the tests read raise no false alarm.
namespace skn {

class Findings {
public:
    explicit Findings(const Skin& skin) : skin_(skin) {}

    void add(Code code, Slot slot, QString message) {
        addAt(code, {.key = keyOf(skin_.resolve(slot).value_or(slot)), .tile = skin_.resolvedIndex(slot)},
              std::move(message));
    }
    void addForTile(Code code, int tile, QString message) {
        addAt(code, {.key = skin_.keysOfTile(tile).value(0), .tile = tile}, std::move(message));
    }
    void addAt(Code code, Place place, QString message) {
        found_.push_back({Severity::Advice, code, std::move(place), std::move(message)});
    }
    std::vector<Diagnostic> take() && { return std::move(found_); }

private:
    const Skin& skin_;
    std::vector<Diagnostic> found_;
};

void checkSeams(const Skin& skin, Findings& findings);
void checkWallJoins(const Skin& skin, Findings& findings);
void checkWallBlocks(const Skin& skin, Findings& findings);
void checkColourKeys(const Skin& skin, Findings& findings);
void checkUnkeyedMagenta(const Skin& skin, Findings& findings);
void checkPiecesShow(const Skin& skin, Findings& findings);
void checkContrast(const Skin& skin, Findings& findings);

} // namespace skn
