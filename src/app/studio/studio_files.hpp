#pragma once

#include "app/document/document_files.hpp"
#include "app/settings.hpp"
#include "app/studio/art_intake.hpp"
#include "app/studio/paint_link.hpp"
#include "authoring/templates.hpp"

namespace skn {

/// The studio's dealings with files.
class StudioFiles : public DocumentFiles {
public:
    StudioFiles(QWidget& window, StudioDocument& document, ArtTabs& tabs, MessageBar& messages);

    void startEmpty();
    void startFromTemplate(Template kind);
    void openChosen();
    /// A skin in any format, or any art as the start of a new one. Unsaved work on it that a crash left
    /// comes back instead.
    Status open(const QString& pathOrName, const ReadOptions& options = {});

    /// One skin is opened. Art is added to the skin that is open, or starts one.
    void takeDropped(const QStringList& paths);
    void addChosenArt();
    void addChosenFolder();

    void exportWallTemplate();
    void importWallTemplate();

    void exportAs(const SkinFormat& format, const QString& extension);
    void exportZip();

    void editInPaintProgram();
    void choosePaintProgram();

private:
    enum class Arrival { Opened, Dropped };

    QString askForPath() override;
    Status start(const Skin& skin, const QString& path, Diagnostics& diagnostics);
    Status take(const QString& pathOrName, const ReadOptions& options, Arrival arrival);
    Status openSkin(const LoadedSkin& loaded, const ReadOptions& options, const Diagnostics& ofReading);
    Status takeArt(const QString& path, const QString& encoding, Arrival arrival);
    Status addArt(ArtSource art, const QString& path, const QString& encoding, Arrival arrival,
                  Diagnostics& diagnostics);
    using Exporter = std::function<Result<FileSet>(const QString& path, Diagnostics&)>;
    void exportWith(const Exporter& exporter, const QString& fileName);
    Status exportTo(const QString& path, const Exporter& exporter);

    StudioDocument& document_;
    ArtIntake intake_;
    PaintLink paintLink_{document_};
    Settings settings_;
};

} // namespace skn
