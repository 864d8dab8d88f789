#pragma once

#include "authoring/templates.hpp"
#include "formats/skin_files.hpp"
#include "render/picture.hpp"
#include "support/files.hpp"

namespace skn::test {

QImage flatImage(QRgb colour, QSize size = {8, 8});
/// A skin of flat tiles in which each of these slots has the colour colourOf() gives it.
Skin flatSkin(const std::vector<Slot>& present, int side = 8);
/// On cells of 10x8, with noise in which a pixel out of place shows: a tall man with frames, a wide box, tall
/// walls, and a floor that overlaps the row below.
Skin largeSkin();
QRgb colourOf(Slot slot);
Slot slotNamed(const char* key);

Skin skinAt(const QString& pathOrName);
SknFile sknFileOf(const Skin& skin, const QString& path = "made.skn");
Skin meaningOf(const SknFile& file);
/// Every real Common Skin Format and JSoko skin among the shared files.
QStringList otherPeoplesSkins();

/// As Format_ARGB32.
QImage drawn(const Stage& stage, const Skin& skin, std::optional<int> tileWidth = std::nullopt);
/// The largest difference in any channel; 256 if the sizes differ.
int largestGap(const QImage& one, const QImage& other);
/// Whether every element is drawn with the same pixels.
testing::AssertionResult sameArt(const Skin& one, const Skin& other);

/// All that `check` finds in a .skn.
std::vector<Diagnostic> checkSknBytes(const QByteArray& bytes);

} // namespace skn::test
