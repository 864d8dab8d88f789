#pragma once

#include "app/settings.hpp"
#include "app/widgets/file_watcher.hpp"

namespace skn {

/// The skin in play, which follows its files. Once one is open, it is always one that can be drawn.
class LiveSkin : public QObject {
    Q_OBJECT

public:
    LiveSkin();

    /// After an error the skin stays as it was.
    Status open(const Source& source, Diagnostics& diagnostics);
    bool isOpen() const { return !loaded_.path.isEmpty(); }
    const LoadedSkin& loaded() const { return loaded_; }
    const Skin& skin() const { return loaded_.skin; }

Q_SIGNALS:
    void changed();
    void reloadFailed(const skn::Diagnostic& cause);

private:
    void take(LoadedSkin loaded);
    void reload();
    Result<LoadedSkin> reread();

    LoadedSkin loaded_;
    ReadOptions options_;
    FileWatcher watcher_;
};

} // namespace skn
