#include "app/studio/studio_commands.hpp"

#include "app/studio/studio_dialogs.hpp"
#include "app/studio/studio_window.hpp"
#include "app/studio/tile_drops.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/key_help.hpp"
#include "app/widgets/site_publisher.hpp"
#include "authoring/edits.hpp"
#include "authoring/placing.hpp"
#include "authoring/sample_board.hpp"
#include "formats/skin_files.hpp"
#include "formats/skn/skn_format.hpp"
#include "io/images.hpp"
#include "io/limits.hpp"
#include "levels/level_files.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenuBar>

namespace skn {
namespace {

constexpr std::array<KeyHelp, 13> studioGestures{{
    {"Add art", "Drop a sheet, atlas, folder, zip or screenshot on the window"},
    {"Give an element a sprite", "Click the sprite, then the element or its cell; or drag it there"},
    {"Give a pose frames", "Select several with Ctrl or Shift, then click the pose"},
    {"Reorder or remove frames", "Drag them in their row; Delete"},
    {"Give an element a tile", "Drag the tile, or an image file, onto it"},
    {"The same without a mouse", "Pick the tile, then the element, then Enter"},
    {"Try the next tile for an element", "Left or Right in the elements"},
    {"Let an element fall back", "Delete in the elements"},
    {"Replace a tile", "Drop an image on its middle"},
    {"Reorder tiles", "Drag one onto another"},
    {"Find a cell's element", "Click it on the board"},
    {"Place the wall top", "Drag it on the board"},
    {"Play the board", "Arrows, W A S D or the mouse; the wheel undoes"},
}};

void loadLevelInto(StudioWindow& window) {
    window.files().succeeded(askForLevel(window, "Load a level").map([&](const std::optional<Board>& board) {
        if (board)
            window.board().load(*board);
    }));
}

/// The skin as it is now, saved or not, with the bundled levels to try it on.
void publishSkin(StudioWindow& window, SitePublisher& publisher) {
    const StudioDocument& document = window.document();
    Diagnostics ignored;
    if (document.hasErrors())
        window.messages().warn("Mend the errors under Problems first.");
    else
        window.files().succeeded(
            loadLevels(bundledCollectionPath("starter"), {}, ignored).map([&](const Collection& levels) {
                publisher.publish(levels, document.skin(), {document.file().path()});
            }));
}

/// Turns what the artist is looking at: the sprites in hand, the strip's selection, or else the element.
void turnSelection(StudioWindow& window, Turn turn) {
    if (window.art().holdsSprites()) {
        window.art().page()->turnHand(turn);
        return;
    }
    const std::optional<Slot> slot = window.elements().currentSlot();
    const bool isElement = slot && (window.art().page() != nullptr || window.elements().hasFocus());
    window.document().apply(turn == Turn::Flip ? "Mirror" : "Turn", [&](SknFile& file) {
        return isElement ? turnElement(file, *slot, turn)
                         : turnTiles(file, window.strip().selectedTiles(), turn);
    });
}

void moveSelection(StudioWindow& window, int by) {
    if (window.frames().hasFocus())
        window.frames().moveCurrentTo(window.frames().currentRow() + by);
    else
        window.strip().moveCurrentTo(window.strip().currentRow() + by);
}

class StudioMenus {
public:
    explicit StudioMenus(StudioWindow& window)
        : window_(window), document_(window.document()), files_(window.files()), strip_(window.strip()) {}

    StudioCommands build() && {
        QMenuBar* bar = window_.menuBar();
        QMenu* file = bar->addMenu("&File");
        addStarts(file);
        const qsizetype startCount = file->actions().size();
        addSaving(file);
        QList<QAction*> needSkin = file->actions().sliced(startCount);
        addCommand(file, "quit", "&Quit", {Qt::CTRL | Qt::Key_Q}, [&window = window_] { window.close(); });
        for (const auto& [title, fill] : {std::pair("&Edit", &StudioMenus::addEditing),
                                          {"&Tiles", &StudioMenus::addTileTools},
                                          {"&Make", &StudioMenus::addHelpers},
                                          {"&Board", &StudioMenus::addBoardTools}}) {
            QMenu* menu = bar->addMenu(title);
            (this->*fill)(menu);
            needSkin << menu->menuAction();
        }
        addCommand(bar->addMenu("&Help"), "help", "&Keys", {Qt::Key_F1},
                   [&window = window_] { showKeyHelp(window, studioGestures); });
        for (QAction* action : needSkin) {
            action->setEnabled(false);
            QObject::connect(&document_, &StudioDocument::replaced, action,
                             [action] { action->setEnabled(true); });
        }
        return commands_;
    }

private:
    void addStarts(QMenu* menu) {
        const auto add = [&](const char* name, const char* text, const char* tip,
                             const QList<QKeySequence>& keys, const std::function<void()>& run) {
            commands_.starts << addCommand(menu, name, text, keys, run);
            commands_.starts.back()->setStatusTip(tip);
        };
        const auto from = [&files = files_](Template kind) {
            return [&files, kind] { files.startFromTemplate(kind); };
        };
        add("addArt", "Add a&rt...", "A sheet, atlas, zip, screenshot or loose pictures. Or drop them here",
            {Qt::CTRL | Qt::Key_I}, [&files = files_] { files.addChosenArt(); });
        add("newFromFolder", "Add a &folder of art...",
            "Files named like floor.png go straight to their element", {},
            [&files = files_] { files.addChosenFolder(); });
        add("newSimple", "&New simple skin", "Seven tiles to paint over", {Qt::CTRL | Qt::Key_N},
            from(Template::Simple));
        add("newConnected", "New skin with &joining walls", "Adds sixteen walls and a wall top", {},
            from(Template::Connected));
        add("newFull", "New skin with every &pose", "Adds walking, pushing and the markers", {},
            from(Template::Full));
        add("newEmpty", "New e&mpty skin", "Drop or paste every tile yourself", {},
            [&files = files_] { files.startEmpty(); });
        add("open", "&Open a skin...", "A .skn, or a skin of another Sokoban program", {Qt::CTRL | Qt::Key_O},
            [&files = files_] { files.openChosen(); });
        menu->addSeparator();
    }

    void addSaving(QMenu* menu) {
        StudioFiles& files = files_;
        commands_.skinTools << addCommand(menu, "save", "&Save", {Qt::CTRL | Qt::Key_S},
                                          [&files] { files.save(); });
        addCommand(menu, "saveAs", "Save &as...", {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                   [&files] { files.saveAs(); });
        QMenu* exports = menu->addMenu("&Export");
        for (const SkinFormat* format : writableFormats())
            if (format != &sknFormat())
                addCommand(exports, format->name, qformat("{}...", format->label), {},
                           [&files, format] { files.exportAs(*format); });
        auto* publisher = new SitePublisher(window_, window_.messages());
        addCommand(menu, "site", "Publish as a &web site...", {},
                   [publisher, &window = window_] { publishSkin(window, *publisher); });
        commands_.skinTools << addCommand(menu, "play", "Save and p&lay", {Qt::Key_F5}, [&window = window_] {
            if (window.document().hasErrors())
                window.messages().warn("Mend the errors under Problems first.");
            else if (window.files().save())
                Q_EMIT window.playWanted(window.document().file().path());
        });
        menu->addSeparator();
    }

    void addEditing(QMenu* menu) {
        QAction* undo = document_.history().createUndoAction(menu, "&Undo");
        QAction* redo = document_.history().createRedoAction(menu, "&Redo");
        undo->setShortcut(Qt::CTRL | Qt::Key_Z);
        redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
        menu->addActions({undo, redo});
        menu->addSeparator();
        addCommand(menu, "copy", "&Copy the tile", {Qt::CTRL | Qt::Key_C},
                   withTile([&document = document_](int tile) {
                       QGuiApplication::clipboard()->setImage(document.skin().tiles[tile].visible());
                   }));
        addCommand(menu, "paste", "&Paste as a new tile, or into the element", {Qt::CTRL | Qt::Key_V},
                   [&window = window_] {
                       if (window.elements().hasFocus())
                           window.elements().assign(clipboardData());
                       else
                           addImages(window.document(), window.strip().count(), imagesOf(clipboardData()));
                   });
        addCommand(menu, "pasteOver", "Paste &over the tile", {Qt::CTRL | Qt::SHIFT | Qt::Key_V},
                   editTile("Replace tile", [](SknFile& file, int tile) {
                       return imagesOf(clipboardData()).and_then([&](const auto& images) {
                           return replaceTile(file, tile, images.front().image);
                       });
                   }));
    }

    static const QMimeData& clipboardData() {
        static const QMimeData nothing;
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        return data != nullptr ? *data : nothing;
    }

    std::function<void()> withTile(const std::function<void(int)>& run) const {
        return [&strip = strip_, run] {
            if (const std::optional<int> tile = strip.currentTile())
                run(*tile);
        };
    }

    std::function<void()> editTile(const char* name, const std::function<Status(SknFile&, int)>& edit) const {
        return withTile([&document = document_, name, edit](int tile) {
            document.apply(name, [&](SknFile& file) { return edit(file, tile); });
        });
    }

    QAction* tool(const char* caption, QAction* action) {
        action->setIconText(caption);
        commands_.tileTools << action;
        return action;
    }

    void addTurns(QMenu* menu) {
        const auto turning = [&window = window_](Turn turn) {
            return [&window, turn] { turnSelection(window, turn); };
        };
        tool("Mirror", addCommand(menu, "mirror", "Mirror le&ft and right", {Qt::CTRL | Qt::Key_M},
                                  turning(Turn::Flip)));
        tool("Turn",
             addCommand(menu, "turn", "&Turn clockwise", {Qt::CTRL | Qt::Key_T}, turning(Turn::Clockwise)));
        addCommand(menu, "turnBack", "Turn a&nticlockwise", {Qt::CTRL | Qt::SHIFT | Qt::Key_T},
                   turning(Turn::Anticlockwise));
    }

    /// These have a button only while the strip is shown.
    QAction* stripTool(const char* caption, QAction* action) {
        commands_.stripTools << action;
        return tool(caption, action);
    }

    void addTileTools(QMenu* menu) {
        addStripTools(menu);
        addTurns(menu);
        menu->addSeparator();
        ArtTabs& art = window_.art();
        tool("−", addCommand(menu, "zoomOut", "Zoom &out", {Qt::CTRL | Qt::Key_Minus},
                             [&art] { art.zoomBy(1 / 1.3); }));
        tool("+", addCommand(menu, "zoomIn", "Zoom &in", {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                             [&art] { art.zoomBy(1.3); }));
    }

    void addStripTools(QMenu* menu) {
        StudioDocument& document = document_;
        StripView& strip = strip_;
        stripTool("Paint", addCommand(menu, "paint", "&Edit in paint program", {Qt::CTRL | Qt::Key_E},
                                      [&files = files_] { files.editInPaintProgram(); }));
        addCommand(menu, "choosePaint", "&Choose the paint program...", {},
                   [&files = files_] { files.choosePaintProgram(); });
        menu->addSeparator();
        stripTool("Add", addCommand(menu, "addTiles", "&Add tiles...", {Qt::Key_Insert}, [&document, &strip] {
                      addImages(document, strip.count(), imagesOfFiles(askForImages(strip, "Add tiles")));
                  }));
        stripTool("Replace",
                  addCommand(menu, "replaceTile", "&Replace the tile...", {Qt::CTRL | Qt::Key_R},
                             withTile([&document, &strip](int tile) {
                                 if (const QStringList paths = askForImages(strip, "Replace the tile");
                                     !paths.isEmpty())
                                     document.apply("Replace tile", [&](SknFile& file) {
                                         return readImage(paths.front()).and_then([&](const QImage& image) {
                                             return replaceTile(file, tile, image);
                                         });
                                     });
                             })));
        QAction* remove = stripTool(
            "Remove",
            addCommand(menu, "removeTile", "Re&move the tiles", {Qt::Key_Delete}, [&document, &strip] {
                document.apply("Remove tiles",
                               [&](SknFile& file) { return removeTilesAt(file, strip.selectedTiles()); });
            }));
        // Elsewhere Delete has other meanings.
        remove->setShortcutContext(Qt::WidgetShortcut);
        strip.addAction(remove);
        addCommand(menu, "removeUnused", "Remove &unused tiles", {},
                   [&document] { document.apply("Remove unused tiles", removeUnusedTiles); });
        addCommand(menu, "moveLeft", "Move the tile &left", {Qt::CTRL | Qt::Key_Left},
                   [&window = window_] { moveSelection(window, -1); });
        addCommand(menu, "moveRight", "Move the tile ri&ght", {Qt::CTRL | Qt::Key_Right},
                   [&window = window_] { moveSelection(window, 1); });
        followColourKey(stripTool(
            "Colour key", addCommand(menu, "colourKey", "Colour &key", {Qt::CTRL | Qt::Key_K},
                                     editTile("Toggle the colour key", [&document](SknFile& file, int tile) {
                                         return setColourKey(file, tile, !document.skin().tiles[tile].keyed);
                                     }))));
    }

    void followColourKey(QAction* action) {
        action->setCheckable(true);
        const auto show = [action, &document = document_, &strip = strip_] {
            const int tile = strip.currentRow();
            action->setChecked(tile >= 0 && tile < std::ssize(document.skin().tiles) &&
                               document.skin().tiles[tile].keyed);
        };
        QObject::connect(&document_, &StudioDocument::changed, action, show);
        QObject::connect(&strip_, &StripView::currentRowChanged, action, show);
    }

    void addHelpers(QMenu* menu) {
        StudioDocument& document = document_;
        QAction* join = addCommand(menu, "joinWalls", "&Join walls from the selection",
                                   {Qt::CTRL | Qt::Key_J}, [&document, &art = window_.art()] {
                                       const Result<std::vector<QImage>> sprites = art.takeSelected();
                                       document.apply("Join walls", [&](SknFile& file) {
                                           return sprites.and_then(
                                               [&](const auto& walls) { return joinWallsFrom(file, walls); });
                                       });
                                   });
        tool("Join walls", join)
            ->setToolTip("Sixteen walls and a wall top (Ctrl+J). Select one wall, or five in this order:\n"
                         "alone, horizontal, vertical, cross, and the middle of a solid block.");
        addCommand(menu, "exportWalls", "&Export the wall template...", {},
                   [&files = files_] { files.exportWallTemplate(); });
        addCommand(menu, "importWalls", "&Import the wall template...", {},
                   [&files = files_] { files.importWallTemplate(); });
        addCommand(menu, "makeWalls", "Sixteen &walls from the four basic ones", {},
                   [&document] { document.apply("Make sixteen walls", makeSixteenWalls); });
        addCommand(menu, "makeDirections", "Four &directions from one man...", {},
                   [&document, &window = window_] {
                       if (const std::optional<DirectionChoice> choice = askForDirections(window))
                           document.apply("Make four directions", [&](SknFile& file) {
                               return makeFourDirections(file, choice->method, choice->drawnFacing);
                           });
                   });
        addCommand(menu, "keyToAlpha", "&Alpha from this tile's colour key", {},
                   editTile("Turn the colour key into alpha", turnKeysIntoAlpha));
        addCommand(menu, "keysToAlpha", "Alpha from a&ll colour keys", {}, [&document] {
            document.apply("Turn colour keys into alpha",
                           [](SknFile& file) { return turnKeysIntoAlpha(file); });
        });
        addCommand(menu, "resize", "Another tile &size...", {}, [&document, &window = window_] {
            bool chosen = false;
            const int side =
                QInputDialog::getInt(&window, "Resize the skin", "Tile size in pixels",
                                     document.skin().tileSize.width(), 1, limits::tileSide, 1, &chosen);
            if (chosen)
                document.apply("Resize the skin", [side](SknFile& file) { return resizeTiles(file, side); });
        });
    }

    void addBoardTools(QMenu* menu) {
        LiveBoard& board = window_.board();
        addCommand(menu, "loadLevel", "&Load a level...", {Qt::CTRL | Qt::Key_L},
                   [&window = window_] { loadLevelInto(window); });
        addCommand(menu, "sampleBoard", "The &sample board", {Qt::CTRL | Qt::Key_B},
                   [&board] { board.load(sampleBoard()); });
        addCommand(menu, "restart", "&Restart", {Qt::CTRL | Qt::Key_Home},
                   [&board] { board.field().seek(0); });
        menu->addSeparator();
        for (const auto& [side, key, by] : {std::tuple("up", Qt::Key_Up, QPoint(0, -1)),
                                            {"down", Qt::Key_Down, QPoint(0, 1)},
                                            {"left", Qt::Key_Left, QPoint(-1, 0)},
                                            {"right", Qt::Key_Right, QPoint(1, 0)}})
            addCommand(menu, "nudge", qformat("Nudge the wall top {}", side), {Qt::ALT | key},
                       [&board, step = by] { board.nudgeWallTop(step); });
    }

    StudioWindow& window_;
    StudioDocument& document_;
    StudioFiles& files_;
    StripView& strip_;
    StudioCommands commands_;
};

} // namespace

StudioCommands buildStudioMenus(StudioWindow& window) {
    return StudioMenus(window).build();
}

} // namespace skn
