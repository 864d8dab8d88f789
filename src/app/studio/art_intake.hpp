#pragma once

#include "app/studio/art_tabs.hpp"
#include "app/widgets/message_bar.hpp"

namespace skn {

/// Takes sources of art into the studio: each gets a tab, and its everyday names go to their elements.
class ArtIntake {
public:
    ArtIntake(StudioDocument& document, ArtTabs& tabs, MessageBar& messages)
        : document_(document), tabs_(tabs), messages_(messages) {}

    /// Reads a source. Its sprites are there to be copied, so this asks about pictures outside its folder.
    Result<ArtSource> load(const QString& path, const QString& encoding, Diagnostics& diagnostics);
    /// Starts a skin if none is open, or if `asNewSkin`. `diagnostics` holds what reading the source found.
    Status add(ArtSource source, bool asNewSkin, const QString& encoding, Diagnostics& diagnostics);
    /// Sheets, atlases, folders and zips are a source each, and all other pictures one together.
    Status addFiles(const QStringList& paths);

private:
    /// A small picture is one sprite, unless `isToldSheet` says otherwise.
    Status addAs(ArtSource source, bool isToldSheet, bool asNewSkin, const QString& encoding,
                 Diagnostics& diagnostics);
    bool cutLikeSkin(ArtSource& source) const;
    Status startSkinFor(const ArtSource& source, const Skin& named, const QString& encoding);

    StudioDocument& document_;
    ArtTabs& tabs_;
    MessageBar& messages_;
};

} // namespace skn
