#pragma once

#include "app/settings.hpp"
#include "app/widgets/worker.hpp"
#include "game/library/library_index.hpp"

#include <QTimer>

namespace skn {

/// The player's library, which follows its files while it is looked at. It reads nothing until it is needed.
class LiveLibrary : public QObject {
    Q_OBJECT

public:
    explicit LiveLibrary(Settings& settings);

    /// Being looked at gives it the shelves that were last seen at once, and the true ones soon.
    void setWatched(bool watched);
    const std::vector<Shelf>& shelves() const { return shelves_; }
    /// Whether files may be missing from shelves(), because they have yet to be read.
    bool isReading() const { return isReading_; }

    void add(const Source& source);
    void remove(const LibrarySource& source);

Q_SIGNALS:
    void changed();
    void failed(const skn::Diagnostic& cause);

private:
    void adoptEarlierFiles();
    std::vector<LibrarySource> sources();
    void look();
    void afterChange(const Status& status);

    Settings& settings_;
    std::optional<LibraryIndex> index_;
    std::vector<Shelf> shelves_;
    bool isWatched_ = false;
    bool isReading_ = false;
    bool hasFailed_ = false;
    QTimer timer_;
    Worker worker_;
};

/// Where releases before the library kept each paste as a file, and where a pasted picture's skin is kept.
QString pastedFolder();

} // namespace skn
