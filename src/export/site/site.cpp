#include "export/site/site.hpp"

#include "export/gallery/site_folder.hpp"
#include "export/site/site_page.hpp"
#include "export/site/site_scripts.hpp"
#include "formats/atlas/atlas_format.hpp"
#include "formats/skin_files.hpp"
#include "io/files.hpp"
#include "io/message.hpp"

#include <QCryptographicHash>
#include <QDir>

#include <algorithm>

namespace skn {
namespace {

constexpr const char* solverResource = ":/sknkit/web/solver.js";

QString editionOf(const FileSet& files) {
    QCryptographicHash digest(QCryptographicHash::Sha1);
    for (const FileContent& file : files)
        digest.addData(file.bytes);
    return digest.result().toHex().left(10);
}

/// Makes all of a site's files in memory.
class SiteMaker {
public:
    explicit SiteMaker(const QString& folder) : folder_(folder) {}

    Status addSkin(const Skin& skin, Diagnostics& warnings) {
        const QString name = qformat("skins/{}/atlas.json", skins_.size() + 1);
        SKN_TRY(atlas, skinFiles(skin, atlasFormat(), folder_.filePath(name), warnings));
        // A skin that is named twice is offered once.
        const QString query = queryOf(atlas);
        if (std::ranges::any_of(skins_,
                                [&](const SiteSkin& other) { return other.atlasPath.endsWith(query); }))
            return {};
        skins_.push_back({name + query, skin.description});
        for (const FileContent& file : atlas)
            add(QFileInfo(name).path() + '/' + QFileInfo(file.path).fileName(), file.bytes, query);
        // Only a page that is opened as a file needs it, so it is no part of the offline copy.
        files_.push_back(
            {folder_.filePath(name.chopped(2)), atlasScript(atlas.back().bytes)}); // .json to .js
        return {};
    }

    Result<FileSet> finish(const Collection& collection, bool withHints) {
        SKN_TRY(style, readFile(":/sknkit/web/sknkit.css"));
        SKN_TRY(player, readFile(":/sknkit/web/sknkit.js"));
        SKN_TRY(offline, readFile(":/sknkit/web/offline.js"));
        SKN_TRY(icon, readFile(":/sknkit/data/icon/sknkit.png"));
        QString solverPath;
        if (withHints && sitesCanHaveHints()) {
            SKN_TRY(solver, readFile(solverResource));
            solverPath = addVersioned("solver.js", solver);
        }
        add("icon.png", icon);
        add("manifest.json", siteManifest(collection));
        SitePaths paths{.style = addVersioned("sknkit.css", style),
                        .data = addVersioned("site-data.js", siteDataScript(collection, skins_)),
                        .script = addVersioned("sknkit.js", playerScript(player, solverPath))};
        paths.edition = editionOf(files_);
        SKN_TRY(page, sitePage(collection, skins_, paths));
        files_.push_back({folder_.filePath("offline.js"), offlineScript(offline, paths.edition, addresses_)});
        files_.push_back({folder_.filePath("index.html"), page});
        return files_;
    }

private:
    /// A file keeps its name, which other pages may use. In the site its address changes with its content, so
    /// that no cache gives a visitor an old one.
    static QString queryOf(const FileSet& files) { return "?v=" + editionOf(files); }

    QString add(const QString& name, const QByteArray& bytes, const QString& query = {}) {
        files_.push_back({folder_.filePath(name), bytes});
        addresses_ << name + query;
        return addresses_.back();
    }

    QString addVersioned(const QString& name, const QByteArray& bytes) {
        return add(name, bytes, queryOf({{name, bytes}}));
    }

    QDir folder_;
    FileSet files_;
    QStringList addresses_;
    std::vector<SiteSkin> skins_;
};

} // namespace

bool sitesCanHaveHints() {
    return QFile::exists(solverResource);
}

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
        Result<FileSet> files = maker.finish(collection, options.withHints);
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
