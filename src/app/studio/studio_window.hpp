#pragma once

#include "app/studio/element_list.hpp"
#include "app/studio/frame_row.hpp"
#include "app/studio/live_board.hpp"
#include "app/studio/problem_list.hpp"
#include "app/studio/properties_form.hpp"
#include "app/studio/strip_view.hpp"
#include "app/studio/studio_commands.hpp"
#include "app/studio/studio_files.hpp"

#include <QMainWindow>

namespace skn {

/// The studio. It lays out the panels and lets them point at each other; every edit goes through
/// StudioDocument.
class StudioWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Shows the ways to begin until a skin is opened.
    StudioWindow();
    ~StudioWindow() override;
    Q_DISABLE_COPY_MOVE(StudioWindow)

    StudioDocument& document() { return document_; }
    StudioFiles& files() { return files_; }
    MessageBar& messages() { return *messages_; }
    StripView& strip() { return *strip_; }
    ArtTabs& art() { return *art_; }
    PlacementBar& placement() { return *placement_; }
    FrameRow& frames() { return *frames_; }
    ElementList& elements() { return *elements_; }
    LiveBoard& board() { return board_; }
    ProblemList& problems() { return *problems_; }

Q_SIGNALS:
    void playWanted(const QString& skinPath);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeWorkbench(const StudioCommands& commands);
    void connectPanels();
    void connectPicking();
    void placeOnBoard(Slot slot, const Result<Hand>& hand);
    void takeDropped(const QStringList& paths);
    void goTo(const Place& place);

    StudioDocument document_;
    MessageBar* messages_;
    StripView* strip_;
    ArtTabs* art_;
    StudioFiles files_;
    PlacementBar* placement_;
    FrameRow* frames_;
    ElementList* elements_;
    LiveBoard board_;
    PropertiesForm* properties_;
    ProblemList* problems_;
};

} // namespace skn
