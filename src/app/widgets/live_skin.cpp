#include "app/widgets/live_skin.hpp"

#include "formats/catalog.hpp"
#include "formats/skin_files.hpp"
#include "io/files.hpp"

namespace skn {

namespace {

bool hasEnd(const LoadedSkin& loaded) {
    return loaded.document && loaded.document->text().section(sections::end) != nullptr;
}

} // namespace

LiveSkin::LiveSkin() {
    connect(&watcher_, &FileWatcher::changed, this, &LiveSkin::reload);
}

Status LiveSkin::open(const Source& source, Diagnostics& diagnostics) {
    SKN_TRY(path, locateSkin(source.path));
    Settings settings;
    const ReadOptions options = settings.withSheetChoice(path, source.options);
    SKN_TRY(loaded, loadDrawableSkin(absolutePath(path), options, diagnostics));
    if (source.options.isSheet)
        settings.setSheetChoice(path, true);
    options_ = options;
    take(std::move(loaded));
    return {};
}

void LiveSkin::take(LoadedSkin loaded) {
    loaded_ = std::move(loaded);
    watcher_.watch(loaded_.files());
    Q_EMIT changed();
}

Result<LoadedSkin> LiveSkin::reread() {
    Diagnostics diagnostics;
    SKN_TRY(fresh, loadSkinWithFaults(loaded_.path, options_, diagnostics));
    // The broken file may name an image that is yet to come.
    watcher_.watch(fresh.files());
    if (const std::optional<Diagnostic> error = diagnostics.firstError())
        return Failure(*error);
    // A file that is cut short may still be a valid skin, only with less in it.
    if (hasEnd(loaded_) && !hasEnd(fresh))
        return fail(Code::FileCutShort, {fresh.path},
                    i18n("the file has lost its [END], so it may be half written"));
    for (const Diagnostic& warning : diagnostics.all())
        if (warning.code == Code::BadBackground && !loaded_.skin.background.isNull())
            return Failure(warning);
    return std::move(fresh);
}

void LiveSkin::reload() {
    if (Result<LoadedSkin> fresh = reread())
        take(std::move(*fresh));
    else
        Q_EMIT reloadFailed(fresh.error());
}

} // namespace skn
