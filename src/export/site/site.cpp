#include "export/site/site.hpp"

#include "export/gallery/site_folder.hpp"
#include "export/site/site_page.hpp"
#include "export/site/site_scripts.hpp"
#include "formats/atlas/atlas_format.hpp"
#include "formats/skin_files.hpp"
#include "io/files.hpp"
#include "io/message.hpp"

#include <QDir>

#include <algorithm>

namespace skn {
namespace {

/// Makes all of a site's files in memory.
class SiteMaker {
public:
    explicit SiteMaker(const QString& folder) : folder_(folder) {}

    Status addSkin(const Skin& skin, Diagnostics& warnings) {
        const QString name = qformat("skins/{}/atlas.json", skins_.size() + 1);
        SKN_TRY(atlas, skinFiles(skin, atlasFormat(), folder_.filePath(name), warnings));
        // A skin that is named twice is offered once.
        const auto isSame = [&](const FileSet& other) {
            return std::ranges::equal(atlas, other, {}, &FileContent::bytes, &FileContent::bytes);
        };
        if (std::ranges::any_of(atlases_, isSame))
            return {};
        atlases_.push_back(atlas);
        skins_.push_back({name, skin.description});
        return {};
    }

    Result<FileSet> finish(const Collection& collection) const {
        SKN_TRY(style, readFile(":/sknkit/web/sknkit.css"));
        SKN_TRY(script, readFile(":/sknkit/web/sknkit.js"));
        SKN_TRY(page, sitePage(collection, skins_));
        FileSet files{{folder_.filePath("sknkit.css"), style},
                      {folder_.filePath("sknkit.js"), script},
                      {folder_.filePath("site-data.js"), siteDataScript(collection, skins_)}};
        for (const FileSet& atlas : atlases_) {
            files.insert(files.end(), atlas.begin(), atlas.end());
            files.push_back({atlas.back().path.chopped(2), atlasScript(atlas.back().bytes)}); // .json to .js
        }
        files.push_back({folder_.filePath("index.html"), page});
        return files;
    }

private:
    QDir folder_;
    std::vector<FileSet> atlases_;
    std::vector<SiteSkin> skins_;
};

} // namespace

std::vector<Diagnostic> writeSite(const Collection& collection, std::span<const Skin> skins,
                                  const SiteOptions& options, Diagnostics& warnings,
                                  const std::stop_token& stop, const Progress& progress) {
    qsizetype done = 0;
    const auto step = [&]() -> Status {
        if (progress)
            progress(++done, std::ssize(skins) + 1);
        if (stop.stop_requested())
            return fail(Code::Cancelled, {options.folder}, i18n("the site was not written"));
        return {};
    };
    const auto make = [&]() -> Result<FileSet> {
        SiteMaker maker(options.folder);
        for (const Skin& skin : skins)
            SKN_CHECK(maker.addSkin(skin, warnings).and_then(step));
        Result<FileSet> files = maker.finish(collection);
        SKN_CHECK(step());
        return files;
    };
    const Result<FileSet> files = make();
    if (!files)
        return {files.error()};

    const SiteFolder folder(options.folder, options.inputs, options.force);
    if (std::vector<Diagnostic> refusals = refusalsOf(*files, folder.claim()); !refusals.empty())
        return refusals;
    QStringList paths;
    std::ranges::transform(*files, std::back_inserter(paths), &FileContent::path);
    if (const Status written =
            writeFiles(*files, folder.claim()).and_then([&] { return folder.finish(paths); });
        !written)
        return {written.error()};
    return {};
}

} // namespace skn
