#include "formats/registry.hpp"

#include "formats/atlas/atlas_format.hpp"
#include "formats/boxman/boxman_format.hpp"
#include "formats/common/common_format.hpp"
#include "formats/jsoko/jsoko_format.hpp"
#include "formats/skn/skn_format.hpp"
#include "formats/sokobanpp/sokobanpp_format.hpp"
#include "formats/tiled/tiled_format.hpp"

namespace skn {

std::span<const SkinFormat* const> skinFormats() {
    static const std::array formats{
        &sknFormat(),       &boxManFormat(), &commonFormat(), &jsokoFormat(),
        &sokobanppFormat(), &tiledFormat(),  &atlasFormat(),
    };
    return formats;
}

std::vector<const SkinFormat*> writableFormats() {
    std::vector<const SkinFormat*> writable;
    std::ranges::copy_if(skinFormats(), std::back_inserter(writable),
                         [](const SkinFormat* format) { return format->write != nullptr; });
    return writable;
}

QStringList readableExtensions() {
    QStringList extensions;
    for (const SkinFormat* format : skinFormats())
        if (format->read != nullptr)
            extensions << format->extensions;
    extensions.removeDuplicates();
    return extensions << "zip";
}

const SkinFormat* formatNamed(const QString& name) {
    for (const SkinFormat* format : skinFormats())
        if (name == format->name)
            return format;
    return nullptr;
}

const SkinFormat* formatWrittenAs(const QString& extension) {
    for (const SkinFormat* format : writableFormats())
        if (format->writtenExtensions().contains(extension))
            return format;
    return nullptr;
}

} // namespace skn
