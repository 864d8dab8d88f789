#pragma once

#include "app/editor/editor_files.hpp"
#include "app/editor/level_list.hpp"
#include "app/editor/live_verdict.hpp"
#include "app/editor/sketch_tools.hpp"
#include "app/editor/sketch_view.hpp"
#include "app/editor/trial.hpp"
#include "app/widgets/live_skin.hpp"
#include "app/widgets/picture_scanner.hpp"

#include <QMainWindow>

namespace skn {

/// The level editor: the collection on the left, the board in the middle, the verdict on the right.
class EditorWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It needs a skin before it is shown.
    EditorWindow();
    ~EditorWindow() override;
    Q_DISABLE_COPY_MOVE(EditorWindow)

    Status openSkin(const Source& source);
    /// The same, but a refusal is shown in the window.
    void chooseSkin(const Source& source);
    /// The one that was last played in, or else the default.
    void openLastSkin();

    EditorDocument& document() { return document_; }
    EditorFiles& files() { return files_; }
    SketchTools& tools() { return tools_; }
    SketchView& view() { return *view_; }
    Trial& trial() { return *trial_; }
    LiveVerdict& verdict() { return verdict_; }
    LevelRater& rater() { return rater_; }
    PictureScanner& scanner() { return scanner_; }
    MessageBar& messages() { return *messages_; }
    const LiveSkin& skin() const { return skin_; }

    /// Dead squares and unused floor, as far as their commands are checked.
    void showMarks();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QAction* command(const char* name) const { return findChild<QAction*>(name); }
    QLayout* buttonRow(std::initializer_list<std::pair<const char*, QString>> commands) const;
    QWidget* levelColumn();
    QWidget* boardColumn();
    QWidget* verdictColumn();
    void connectParts();
    void showTools();
    void showBrushes();

    EditorDocument document_;
    SketchTools tools_{document_};
    LiveVerdict verdict_;
    LevelRater rater_{document_};
    LiveSkin skin_;
    LevelList list_{document_, rater_};
    MessageBar* messages_;
    SketchView* view_;
    Trial* trial_;
    QLabel* hint_;
    QLabel* size_;
    PictureScanner scanner_{*messages_};
    EditorFiles files_;
};

} // namespace skn
