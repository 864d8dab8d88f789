#pragma once

#include "app/settings.hpp"
#include "app/studio/art_intake.hpp"
#include "app/studio/paint_link.hpp"
#include "app/widgets/message_bar.hpp"
#include "authoring/templates.hpp"

namespace skn {

/// The studio's dealings with files, and the questions that keep work from being lost.
class StudioFiles {
public:
    StudioFiles(QWidget& window, StudioDocument& document, ArtTabs& tabs, MessageBar& messages)
        : window_(window), document_(document), messages_(messages), intake_(document, tabs, messages) {}

    /// Offers to save unsaved work, and says whether the skin may now be left.
    bool mayLeave();

    void startEmpty();
    void startFromTemplate(Template kind);
    void openChosen();
    /// A skin in any format, or any art as the start of a new one.
    Status open(const QString& pathOrName, const ReadOptions& options = {});

    /// One skin is opened. Art is added to the skin that is open, or starts one.
    void takeDropped(const QStringList& paths);
    void addChosenArt();
    void addChosenFolder();

    void exportWallTemplate();
    void importWallTemplate();

    bool save();
    bool saveAs();
    void exportAs(const SkinFormat& format);

    void editInPaintProgram();
    void choosePaintProgram();

    /// Shows the error, if there is one.
    bool succeeded(const Status& status);

private:
    Status start(const Skin& skin, const QString& path, Diagnostics& diagnostics);
    Status openSkin(const QString& pathOrName, const ReadOptions& options);
    bool saveTo(const QString& path, const QStringList& conflicts);
    Status exportTo(const QString& path, const SkinFormat& format);
    bool mayOverwrite(const QStringList& paths);

    QWidget& window_;
    StudioDocument& document_;
    MessageBar& messages_;
    ArtIntake intake_;
    PaintLink paintLink_{document_};
    Settings settings_;
};

} // namespace skn
