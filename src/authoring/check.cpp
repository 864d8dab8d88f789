#include "authoring/check.hpp"

#include "formats/skin_files.hpp"
#include "formats/skn/key_index.hpp"
#include "formats/skn/skn_format.hpp"
#include "skin/art_checks.hpp"

#include <algorithm>

namespace skn {
namespace {

int lineOfFinding(const SknFile& file, const KeyIndex& index, const Place& place) {
    if (const std::optional<Slot> slot = slotOfKey(place.key.toStdString()))
        return index.placeOf(sknKeyOf(*slot)).line;
    return file.placeOf(place.key == keys::backgroundFile.name ? ImageRole::Background : ImageRole::Strip)
        .line;
}

} // namespace

std::vector<Diagnostic> checkSkin(const QString& pathOrName, const ReadOptions& options) {
    Diagnostics diagnostics;
    const Result<LoadedSkin> loaded = loadSkinWithFaults(pathOrName, options, diagnostics);
    if (!loaded) {
        diagnostics.add(loaded.error());
        return diagnostics.all();
    }
    return withArtFindings(diagnostics, checkArt(loaded->skin), loaded->path,
                           loaded->document ? &*loaded->document : nullptr);
}

std::vector<Diagnostic> withArtFindings(Diagnostics ofReading, std::vector<Diagnostic> ofArt,
                                        const QString& path, const SknFile* file) {
    Diagnostics reportedAlready;
    const auto index =
        file == nullptr ? std::nullopt : std::optional(KeyIndex(file->text(), path, reportedAlready));
    for (Diagnostic& finding : ofArt) {
        finding.place.file = path;
        finding.place.line = index ? lineOfFinding(*file, *index, finding.place) : 0;
        ofReading.add(std::move(finding));
    }
    std::vector<Diagnostic> all = ofReading.all();
    std::ranges::stable_sort(all, {}, [](const Diagnostic& each) {
        return each.place.line > 0 ? each.place.line : std::numeric_limits<int>::max();
    });
    return all;
}

} // namespace skn
