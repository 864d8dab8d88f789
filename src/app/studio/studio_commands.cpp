#include "app/studio/studio_commands.hpp"

#include "app/language.hpp"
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
#include "io/limits.hpp"
#include "levels/level_files.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenuBar>

namespace skn {
namespace {

std::vector<KeyHelp> studioGestures() {
    return {
        {i18n("Add art"), i18n("Drop a sheet, atlas, folder, zip or screenshot on the window")},
        {i18n("Give an element a sprite"),
         i18n("Click the sprite, then the element or its cell; or drag it there")},
        {i18n("Make all walls, or the whole walk"),
         i18n("Drag over a block of cells, then click Walls or Walk")},
        {i18n("Pick a free rectangle"), i18n("Drag with Shift, or type it under Pick")},
        {i18n("Pick a block without a mouse"), i18n("Ctrl+Shift+arrows in the sheet, or type it under Pick")},
        {i18n("Give a pose frames"), i18n("Select several with Ctrl or Shift, then click the pose")},
        {i18n("Reorder or remove frames"), i18n("Drag them in their row; Delete")},
        {i18n("Give an element a tile"), i18n("Drag the tile, or an image file, onto it")},
        {i18n("The same without a mouse"), i18n("Pick the tile, then the element, then Enter")},
        {i18n("Try the next tile for an element"), i18n("Left or Right in the elements")},
        {i18n("Let an element fall back"), i18n("Delete in the elements")},
        {i18n("Replace a tile"), i18n("Drop an image on its middle")},
        {i18n("Reorder tiles"), i18n("Drag one onto another")},
        {i18n("Find a cell's element"), i18n("Click it on the board")},
        {i18n("Place the wall top"), i18n("Drag it on the board")},
        {i18n("Place a tall sprite's foot"),
         i18n("Drag it on the board; with Shift, only the pose that is shown")},
        {i18n("Play the board"), i18n("Arrows, W A S D or the mouse; the wheel undoes")},
    };
}

void loadLevelInto(StudioWindow& window) {
    window.files().succeeded(
        askForLevel(window, i18n("Load a level")).map([&](const std::optional<Board>& board) {
            if (board)
                window.board().load(*board);
        }));
}

/// The skin as it is now, saved or not, with the bundled levels to try it on.
void publishSkin(StudioWindow& window, SitePublisher& publisher) {
    StudioDocument& document = window.document();
    Diagnostics ignored;
    if (document.hasErrors())
        window.messages().showUntilDismissed(i18n("Mend the errors under Problems first."));
    else if (document.mayCopyImages())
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
    window.document().apply(turn == Turn::Flip ? i18n("Mirror") : i18n("Turn"), [&](SknFile& file) {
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
        QMenu* file = bar->addMenu(i18n("&File"));
        addStarts(file);
        const qsizetype startCount = file->actions().size();
        addSaving(file);
        QList<QAction*> needSkin = file->actions().sliced(startCount);
        addCommand(file, "quit", i18n("&Quit"), {Qt::CTRL | Qt::Key_Q},
                   [&window = window_] { window.close(); });
        for (const auto& [title, fill] : {std::pair(i18n("&Edit"), &StudioMenus::addEditing),
                                          {i18n("&Tiles"), &StudioMenus::addTileTools},
                                          {i18n("&Make"), &StudioMenus::addHelpers},
                                          {i18n("&Board"), &StudioMenus::addBoardTools}}) {
            QMenu* menu = bar->addMenu(title);
            (this->*fill)(menu);
            needSkin << menu->menuAction();
        }
        addLanguageMenu(window_, window_.messages());
        addCommand(bar->addMenu(i18n("&Help")), "help", i18n("&Keys"), {Qt::Key_F1},
                   [&window = window_] { showKeyHelp(window, studioGestures()); });
        for (QAction* action : needSkin) {
            action->setEnabled(false);
            QObject::connect(&document_, &StudioDocument::replaced, action,
                             [action] { action->setEnabled(true); });
        }
        return commands_;
    }

private:
    void addStarts(QMenu* menu) {
        const auto add = [&](const char* name, const QString& text, const QString& tip,
                             const QList<QKeySequence>& keys, const std::function<void()>& run) {
            commands_.starts << addCommand(menu, name, text, keys, run);
            commands_.starts.back()->setStatusTip(tip);
        };
        const auto from = [&files = files_](Template kind) {
            return [&files, kind] { files.startFromTemplate(kind); };
        };
        add("addArt", i18n("Add a&rt..."),
            i18n("A sheet, atlas, zip, screenshot or loose pictures. Or drop them here"),
            {Qt::CTRL | Qt::Key_I}, [&files = files_] { files.addChosenArt(); });
        add("newFromFolder", i18n("Add a &folder of art..."),
            i18n("Files named like floor.png go straight to their element"), {},
            [&files = files_] { files.addChosenFolder(); });
        add("newSimple", i18n("&New simple skin"), i18n("Seven tiles to paint over"), {Qt::CTRL | Qt::Key_N},
            from(Template::Simple));
        add("newConnected", i18n("New skin with &joining walls"), i18n("Adds sixteen walls and a wall top"),
            {}, from(Template::Connected));
        add("newFull", i18n("New skin with every &pose"), i18n("Adds walking, pushing and the markers"), {},
            from(Template::Full));
        add("newEmpty", i18n("New e&mpty skin"), i18n("Drop or paste every tile yourself"), {},
            [&files = files_] { files.startEmpty(); });
        add("open", i18n("&Open a skin..."), i18n("A .skn, or a skin of another Sokoban program"),
            {Qt::CTRL | Qt::Key_O}, [&files = files_] { files.openChosen(); });
        menu->addSeparator();
    }

    void addSaving(QMenu* menu) {
        StudioFiles& files = files_;
        commands_.skinTools << addCommand(menu, "save", i18n("&Save"), {Qt::CTRL | Qt::Key_S},
                                          [&files] { files.save(); });
        addCommand(menu, "saveAs", i18n("Save &as..."), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                   [&files] { files.saveAs(); });
        QMenu* exports = menu->addMenu(i18n("&Export"));
        addExports(exports);
        auto* publisher = new SitePublisher(window_, window_.messages());
        addCommand(menu, "site", i18n("Publish as a &web site..."), {},
                   [publisher, &window = window_] { publishSkin(window, *publisher); });
        commands_.skinTools << addCommand(
            menu, "play", i18n("Save and p&lay"), {Qt::Key_F5}, [&window = window_] {
                if (window.document().hasErrors())
                    window.messages().showUntilDismissed(i18n("Mend the errors under Problems first."));
                else if (window.files().save())
                    Q_EMIT window.playWanted(window.document().file().path());
            });
        menu->addSeparator();
    }

    void addExports(QMenu* menu) {
        StudioFiles& files = files_;
        addCommand(menu, "zip", i18n("A zip to share, with a preview and the credit..."), {},
                   [&files] { files.exportZip(); });
        for (const SkinFormat* format : writableFormats()) {
            for (const QString& extension :
                 format == &sknFormat() ? QStringList() : format->writtenExtensions()) {
                const QString name = extension == format->extension() ? format->name : extension;
                addCommand(menu, qPrintable(name),
                           qformat("{} (.{})...", translated(format->label), extension), {},
                           [&files, format, extension] { files.exportAs(*format, extension); });
            }
        }
    }

    void addEditing(QMenu* menu) {
        QUndoStack& history = document_.history();
        QAction* undo = history.createUndoAction(menu, i18n("&Undo"));
        QAction* redo = history.createRedoAction(menu, i18n("&Redo"));
        // Qt would put the step after the verb, whatever the language.
        QObject::connect(&history, &QUndoStack::undoTextChanged, undo, [undo](const QString& step) {
            undo->setText(step.isEmpty() ? i18n("&Undo") : i18n("&Undo {}", step));
        });
        QObject::connect(&history, &QUndoStack::redoTextChanged, redo, [redo](const QString& step) {
            redo->setText(step.isEmpty() ? i18n("&Redo") : i18n("&Redo {}", step));
        });
        undo->setShortcut(Qt::CTRL | Qt::Key_Z);
        redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
        menu->addActions({undo, redo});
        menu->addSeparator();
        addCommand(menu, "copy", i18n("&Copy the tile"), {Qt::CTRL | Qt::Key_C},
                   withTile([&document = document_](int tile) {
                       QGuiApplication::clipboard()->setMimeData(
                           new SpriteMimeData(handOfTiles(document.skin(), {tile})));
                   }));
        addCommand(menu, "paste", i18n("&Paste as a new tile, or into the element"), {Qt::CTRL | Qt::Key_V},
                   [&window = window_] {
                       if (window.elements().hasFocus())
                           window.elements().assign(clipboardData());
                       else
                           addImages(window.document(), window.strip().count(), imagesOf(clipboardData()));
                   });
        addCommand(menu, "pasteOver", i18n("Paste &over the tile"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V},
                   editTile(i18n("Replace tile"), [](SknFile& file, int tile) {
                       return imagesOf(clipboardData()).and_then([&](const auto& images) {
                           return replaceTile(file, tile, images.front());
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

    std::function<void()> editTile(const QString& name,
                                   const std::function<Status(SknFile&, int)>& edit) const {
        return withTile([&document = document_, name, edit](int tile) {
            document.apply(name, [&](SknFile& file) { return edit(file, tile); });
        });
    }

    QAction* tool(const QString& caption, QAction* action) {
        action->setIconText(caption);
        commands_.tileTools << action;
        return action;
    }

    void addTurns(QMenu* menu) {
        const auto turning = [&window = window_](Turn turn) {
            return [&window, turn] { turnSelection(window, turn); };
        };
        tool(i18n("Mirror"), addCommand(menu, "mirror", i18n("Mirror le&ft and right"),
                                        {Qt::CTRL | Qt::Key_M}, turning(Turn::Flip)));
        tool(i18n("Turn"), addCommand(menu, "turn", i18n("&Turn clockwise"), {Qt::CTRL | Qt::Key_T},
                                      turning(Turn::Clockwise)));
        addCommand(menu, "turnBack", i18n("Turn a&nticlockwise"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T},
                   turning(Turn::Anticlockwise));
    }

    /// These have a button only while the strip is shown.
    QAction* stripTool(const QString& caption, QAction* action) {
        commands_.stripTools << action;
        return tool(caption, action);
    }

    void addTileTools(QMenu* menu) {
        addStripTools(menu);
        addTurns(menu);
        menu->addSeparator();
        ArtTabs& art = window_.art();
        tool("−", addCommand(menu, "zoomOut", i18n("Zoom &out"), {Qt::CTRL | Qt::Key_Minus},
                             [&art] { art.zoomBy(1 / 1.3); }));
        tool("+",
             addCommand(menu, "zoomIn", i18n("Zoom &in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                        [&art] { art.zoomBy(1.3); }));
    }

    void addStripTools(QMenu* menu) {
        StudioDocument& document = document_;
        StripView& strip = strip_;
        stripTool(i18n("Paint"),
                  addCommand(menu, "paint", i18n("&Edit in paint program"), {Qt::CTRL | Qt::Key_E},
                             [&files = files_] { files.editInPaintProgram(); }));
        addCommand(menu, "choosePaint", i18n("&Choose the paint program..."), {},
                   [&files = files_] { files.choosePaintProgram(); });
        menu->addSeparator();
        stripTool(i18n("Add"),
                  addCommand(menu, "addTiles", i18n("&Add tiles..."), {Qt::Key_Insert}, [&document, &strip] {
                      addImages(document, strip.count(),
                                imagesOfFiles(askForImages(strip, i18n("Add tiles"))));
                  }));
        stripTool(
            i18n("Replace"),
            addCommand(menu, "replaceTile", i18n("&Replace the tile..."), {Qt::CTRL | Qt::Key_R},
                       withTile([&document, &strip](int tile) {
                           if (const QStringList paths = askForImages(strip, i18n("Replace the tile"));
                               !paths.isEmpty())
                               document.apply(i18n("Replace tile"), [&](SknFile& file) {
                                   return imagesOfFiles(paths.first(1)).and_then([&](const auto& images) {
                                       return replaceTile(file, tile, images.front());
                                   });
                               });
                       })));
        QAction* remove = stripTool(
            i18n("Remove"),
            addCommand(menu, "removeTile", i18n("Re&move the tiles"), {Qt::Key_Delete}, [&document, &strip] {
                document.apply(i18n("Remove tiles"),
                               [&](SknFile& file) { return removeTilesAt(file, strip.selectedTiles()); });
            }));
        // Elsewhere Delete has other meanings.
        remove->setShortcutContext(Qt::WidgetShortcut);
        strip.addAction(remove);
        addCommand(menu, "removeUnused", i18n("Remove &unused tiles"), {},
                   [&document] { document.apply(i18n("Remove unused tiles"), removeUnusedTiles); });
        addCommand(menu, "moveLeft", i18n("Move the tile &left"), {Qt::CTRL | Qt::Key_Left},
                   [&window = window_] { moveSelection(window, -1); });
        addCommand(menu, "moveRight", i18n("Move the tile ri&ght"), {Qt::CTRL | Qt::Key_Right},
                   [&window = window_] { moveSelection(window, 1); });
        followColourKey(stripTool(
            i18n("Colour key"),
            addCommand(menu, "colourKey", i18n("Colour &key"), {Qt::CTRL | Qt::Key_K},
                       editTile(i18n("Toggle the colour key"), [&document](SknFile& file, int tile) {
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

    void addBlockTools(QMenu* menu) {
        PlacementBar& placement = window_.placement();
        const auto placing = [&placement, &art = window_.art()](BlockUse use) {
            return [&placement, &art, use] { placement.place(use, art.takeSelected()); };
        };
        tool(keyOf(BlockUse::Walls), addCommand(menu, "blockWalls", i18n("Walls from the &block"),
                                                {Qt::CTRL | Qt::Key_1}, placing(BlockUse::Walls)));
        tool(keyOf(BlockUse::Walk), addCommand(menu, "blockWalk", i18n("Walk fro&m the block"),
                                               {Qt::CTRL | Qt::Key_2}, placing(BlockUse::Walk)));
        addCommand(menu, "nextChoice", i18n("Try the &next layout or order of rows"), {Qt::CTRL | Qt::Key_G},
                   [&placement] { placement.chooseNext(); });
        addCommand(menu, "toggleFit", i18n("&Fit the sprite just placed, or let it stand"),
                   {Qt::CTRL | Qt::Key_F}, [&placement] { placement.toggleFit(); });
        menu->addSeparator();
    }

    void addHelpers(QMenu* menu) {
        addBlockTools(menu);
        StudioDocument& document = document_;
        QAction* join = addCommand(menu, "joinWalls", i18n("&Join walls from the selection"),
                                   {Qt::CTRL | Qt::Key_J}, [&document, &art = window_.art()] {
                                       const Result<Hand> hand = art.takeSelected();
                                       document.apply(i18n("Join walls"), [&](SknFile& file) {
                                           return hand.and_then([&](const Hand& walls) {
                                               return joinWallsFrom(file, walls.spritesFor(Slot::Wall));
                                           });
                                       });
                                   });
        tool(i18n("Join walls"), join)
            ->setToolTip(
                i18n("Sixteen walls and a wall top (Ctrl+J). Select one wall, or five in this order:\nalone, "
                     "horizontal, vertical, cross, and the middle of a solid block."));
        addCommand(menu, "exportWalls", i18n("&Export the wall template..."), {},
                   [&files = files_] { files.exportWallTemplate(); });
        addCommand(menu, "importWalls", i18n("&Import the wall template..."), {},
                   [&files = files_] { files.importWallTemplate(); });
        addCommand(menu, "makeWalls", i18n("Sixteen &walls from the four basic ones"), {},
                   [&document] { document.apply(i18n("Make sixteen walls"), makeSixteenWalls); });
        addCommand(menu, "makeDirections", i18n("Four &directions from one man..."), {},
                   [&document, &window = window_] {
                       if (const std::optional<DirectionChoice> choice = askForDirections(window))
                           document.apply(i18n("Make four directions"), [&](SknFile& file) {
                               return makeFourDirections(file, choice->method, choice->drawnFacing);
                           });
                   });
        addCommand(menu, "keyToAlpha", i18n("&Alpha from this tile's colour key"), {},
                   editTile(i18n("Turn the colour key into alpha"), turnKeysIntoAlpha));
        addCommand(menu, "keysToAlpha", i18n("Alpha from a&ll colour keys"), {}, [&document] {
            document.apply(i18n("Turn colour keys into alpha"),
                           [](SknFile& file) { return turnKeysIntoAlpha(file); });
        });
        addCommand(menu, "resize", i18n("Another tile &size..."), {}, [&document, &window = window_] {
            bool chosen = false;
            const int side =
                QInputDialog::getInt(&window, i18n("Resize the skin"), i18n("Tile width in pixels"),
                                     document.skin().tileSize.width(), 1, limits::tileSide, 1, &chosen);
            if (chosen)
                document.apply(i18n("Resize the skin"),
                               [side](SknFile& file) { return resizeTiles(file, side); });
        });
    }

    void addBoardTools(QMenu* menu) {
        LiveBoard& board = window_.board();
        addCommand(menu, "loadLevel", i18n("&Load a level..."), {Qt::CTRL | Qt::Key_L},
                   [&window = window_] { loadLevelInto(window); });
        addCommand(menu, "sampleBoard", i18n("The &sample board"), {Qt::CTRL | Qt::Key_B},
                   [&board] { board.load(sampleBoard()); });
        addCommand(menu, "restart", i18n("&Restart"), {Qt::CTRL | Qt::Key_Home},
                   [&board] { board.field().seek(0); });
        menu->addSeparator();
        for (const auto& [text, key, by] :
             {std::tuple(i18n("Nudge the foot or the wall top up"), Qt::Key_Up, QPoint(0, -1)),
              {i18n("Nudge the foot or the wall top down"), Qt::Key_Down, QPoint(0, 1)},
              {i18n("Nudge the foot or the wall top left"), Qt::Key_Left, QPoint(-1, 0)},
              {i18n("Nudge the foot or the wall top right"), Qt::Key_Right, QPoint(1, 0)}})
            addCommand(menu, "nudge", text, {Qt::ALT | key},
                       [&board, &elements = window_.elements(), step = by] {
                           board.nudge(elements.currentSlot(), step);
                       });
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
