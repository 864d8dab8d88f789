#include "app/editor/editor_commands.hpp"

#include "app/editor/editor_clipboard.hpp"
#include "app/editor/editor_window.hpp"
#include "app/editor/kept_moves.hpp"
#include "app/editor/level_making.hpp"
#include "app/language.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/file_choice.hpp"
#include "app/widgets/key_help.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/reading_help.hpp"
#include "formats/catalog.hpp"
#include "game/level_figures.hpp"
#include "levels/level_files.hpp"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>

#include <algorithm>

namespace skn {
namespace {

class EditorMenus {
public:
    explicit EditorMenus(EditorWindow& window) : window_(window) {}

    void addFile();
    void addEdit();
    void addDraw();
    void addLevel();
    void addTest();
    void addView();

private:
    using Run = std::function<void(EditorWindow&)>;

    void open(const QString& title) { menu_ = window_.menuBar()->addMenu(title); }
    /// `keys` are separated by "; ".
    QAction* add(const char* name, const QString& text, const QString& keys, const Run& run) {
        return addCommand(menu_, name, text,
                          keys.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(keys),
                          [&window = window_, run] {
                              // No command may land in the middle of a stroke.
                              window.tools().release();
                              run(window);
                          });
    }
    /// One that works on the sketch, and so brings it back into view.
    QAction* addEditing(const char* name, const QString& text, const QString& keys, const Run& run) {
        return add(name, text, keys, [run](EditorWindow& window) {
            window.trial().stop();
            run(window);
        });
    }

    EditorWindow& window_;
    QMenu* menu_ = nullptr;
};

void stepThroughHistory(EditorWindow& window, int steps) {
    Playfield& field = window.trial().field();
    QUndoStack& history = window.document().history();
    if (window.trial().isActive())
        field.seek(steps < 0 ? field.game().beforeLastGesture() : field.game().afterNextGesture());
    else
        history.setIndex(history.index() + steps);
}

void pasteAndReport(EditorWindow& window, const QString& legend) {
    if (window.scanner().scanIfPicture(QGuiApplication::clipboard()->mimeData()))
        return;
    Diagnostics diagnostics;
    const Status pasted = pasteIntoEditor(window.document(), window.tools(), legend, diagnostics);
    window.messages().showUntilDismissed(diagnostics);
    if (!pasted)
        showRefusal(window.messages(), pasted.error(), {.path = i18n("Clipboard"), .legend = legend},
                    [&window](const Source& amended) { pasteAndReport(window, amended.legend); });
}

void reshape(EditorWindow& window, const QString& what, const std::optional<Sketch>& result,
             const QString& ifNothing) {
    if (!result || *result == window.document().sketch())
        window.messages().showBriefly(ifNothing);
    else
        window.document().setSketch(what, *result);
}

void toggleTrial(EditorWindow& window) {
    const Level& level = window.document().level();
    if (window.trial().isActive())
        window.trial().stop();
    else if (const QString why = whyUnplayable(level); !why.isEmpty())
        window.messages().showUntilDismissed(i18n("The level cannot be played yet: {}.", why));
    else
        window.trial().play(level.board);
}

// The author's own, if one is on the screen, since the solver cannot do every level.
void keepSolution(EditorWindow& window) {
    const Game& tried = window.trial().field().game();
    const Moves moves =
        window.trial().isActive() && tried.isWon() ? tried.history() : window.verdict().solution();
    if (moves.empty()) {
        window.messages().showUntilDismissed(
            i18n("There is no solution to keep yet. Try the level and solve it, or wait for the solver."));
        return;
    }
    const SavedMoves solution = SavedMoves::solution(moves);
    std::vector<SavedMoves> saves = window.document().level().saves;
    if (std::ranges::find(saves, solution.lurd, &SavedMoves::lurd) == saves.end()) {
        saves.push_back(solution);
        window.document().setSaves(i18n("Keep the solution"), std::move(saves));
    }
    window.messages().showBriefly(
        i18n("Solution {}/{} is kept with the level.", solution.score.moves, solution.score.pushes));
}

void removeBrokenMoves(EditorWindow& window) {
    const Level& level = window.document().level();
    std::vector<SavedMoves> saves = level.saves;
    const auto removed =
        std::erase_if(saves, [&](const SavedMoves& save) { return isBroken(save, level.board); });
    if (removed > 0)
        window.document().setSaves(i18n("Remove broken solutions"), std::move(saves));
    window.messages().showBriefly(
        i18np("Removed %n broken solution.", "Removed %n broken solutions.", static_cast<qint64>(removed)));
}

using RankOfFacts = int (*)(const BoardFacts&);

void sortByFacts(EditorWindow& window, RankOfFacts rank) {
    window.rater().catchUp();
    std::vector<int> ranks;
    for (const LevelTrace& trace : window.document().draft().traces)
        ranks.push_back(rank(trace.facts));
    const bool hasMoved = window.document().sortLevels(ranks);
    if (const int unrated = window.rater().unratedLevels(); unrated > 0)
        window.messages().showUntilDismissed(i18np("%n level is not rated yet. Sort again in a while.",
                                                   "%n levels are not rated yet. Sort again in a while.",
                                                   unrated));
    else if (!hasMoved)
        window.messages().showBriefly(i18n("The levels are in that order already."));
}

void EditorMenus::addFile() {
    open(i18n("&File"));
    add("new", i18n("&New collection"), "Ctrl+N", [](EditorWindow& window) {
        if (window.files().mayLeave())
            window.document().startNew();
    });
    add("open", i18n("&Open..."), "Ctrl+O", [](EditorWindow& window) { window.files().openChosen(); });
    add("save", i18n("&Save"), "Ctrl+S", [](EditorWindow& window) { window.files().save(); });
    add("saveAs", i18n("Save &as SOK or SLC..."), "Ctrl+Shift+S",
        [](EditorWindow& window) { window.files().saveAs(); });
    QAction* store = add("storeDifficulties", i18n("Store each level's &difficulty when saving"), {},
                         [](EditorWindow& window) {
                             Settings().setStoresDifficulties(
                                 window.findChild<QAction*>("storeDifficulties")->isChecked());
                         });
    store->setCheckable(true);
    store->setChecked(Settings().storesDifficulties());
    add("publish", i18n("&Publish as a playable site..."), {},
        [](EditorWindow& window) { window.files().publish(window.skin().loaded()); });
    menu_->addSeparator();
    add("quit", i18n("&Quit"), "Ctrl+Q", &QWidget::close);
}

void EditorMenus::addEdit() {
    open(i18n("&Edit"));
    add("undo", i18n("&Undo"), "Ctrl+Z", [](EditorWindow& window) { stepThroughHistory(window, -1); });
    add("redo", i18n("&Redo"), "Ctrl+Y; Ctrl+Shift+Z",
        [](EditorWindow& window) { stepThroughHistory(window, 1); });
    menu_->addSeparator();
    addEditing("cut", i18n("Cu&t"), "Ctrl+X", [](EditorWindow& window) {
        if (const Area selection = window.tools().selection(); !selection.isEmpty()) {
            copyFromEditor(window.document(), selection);
            window.tools().erase();
        }
    });
    add("copy", i18n("&Copy the selection, or the level as text"), "Ctrl+C",
        [](EditorWindow& window) { copyFromEditor(window.document(), window.tools().selection()); });
    addEditing("paste", i18n("&Paste squares, or levels as text or a picture"), "Ctrl+V",
               [](EditorWindow& window) { pasteAndReport(window, {}); });
    addEditing("delete", i18n("&Delete"), "Del; Backspace",
               [](EditorWindow& window) { window.tools().erase(); });
    addEditing("selectAll", i18n("Select &all"), "Ctrl+A",
               [](EditorWindow& window) { window.tools().select(window.document().sketch().bounds()); });
    menu_->addSeparator();
    addEditing("turn", i18n("Tur&n right"), "Ctrl+R", [](EditorWindow& window) {
        window.tools().orient({1, false});
    });
    addEditing("mirror", i18n("&Mirror left to right"), "Ctrl+M", [](EditorWindow& window) {
        window.tools().orient({0, true});
    });
    addEditing("flip", i18n("Mirror top to &bottom"), "Ctrl+Shift+M", [](EditorWindow& window) {
        window.tools().orient({2, true});
    });
}

void EditorMenus::addDraw() {
    open(i18n("&Draw"));
    const auto addChoices = [this](const auto& entries, auto choose) {
        auto* group = new QActionGroup(menu_);
        for (int index = 0; const PaletteEntry& entry : entries)
            group
                ->addAction(addEditing(entry.name, translated(entry.text), entry.key,
                                       [choose, chosen = index++](EditorWindow& window) {
                                           choose(window.tools(), chosen);
                                           window.view().setFocus();
                                       }))
                ->setCheckable(true);
        menu_->addSeparator();
    };
    addChoices(brushEntries,
               [](SketchTools& tools, int index) { tools.setBrush(static_cast<Brush>(index)); });
    addChoices(toolEntries, [](SketchTools& tools, int index) { tools.setTool(static_cast<Tool>(index)); });
    addEditing("enclose", i18n("&Enclose with walls"), "Ctrl+E", [](EditorWindow& window) {
        reshape(window, i18n("Enclose"), enclosed(window.document().sketch()),
                i18n("There is no gap to close."));
    });
    addEditing("trim", i18n("&Trim walls that touch no floor"), "Ctrl+T", [](EditorWindow& window) {
        reshape(window, i18n("Trim"), trimmed(window.document().sketch()), i18n("There is no wall to trim."));
    });
    addEditing("solved", i18n("Put the &boxes on the goals, to pull them back"), "Ctrl+B",
               [](EditorWindow& window) {
                   const std::optional<Sketch> solved = solvedPosition(window.document().sketch());
                   reshape(window, i18n("Put the boxes on the goals"), solved,
                           solved ? i18n("Every goal has its box.") : i18n("There is no floor for the man."));
                   window.tools().setTool(Tool::Pull);
               });
}

void EditorMenus::addLevel() {
    open(i18n("&Levels"));
    add("addLevel", i18n("&Add a level"), "Ctrl+Shift+N",
        [](EditorWindow& window) { window.document().addRoom(); });
    add("copyLevel", i18n("Make a &copy of the level"), "Ctrl+D",
        [](EditorWindow& window) { window.document().copyLevel(); });
    add("removeLevel", i18n("&Remove the level"), "Ctrl+Del",
        [](EditorWindow& window) { window.document().removeLevel(); });
    menu_->addSeparator();
    const auto going = [](int by) {
        return [by](EditorWindow& window) { window.document().goTo(window.document().index() + by); };
    };
    const auto moving = [](int by) {
        return [by](EditorWindow& window) {
            window.document().moveLevel(window.document().index(), window.document().index() + by);
        };
    };
    add("previous", i18n("&Previous level"), "PgUp", going(-1));
    add("next", i18n("&Next level"), "PgDown", going(1));
    add("moveUp", i18n("Move the level &up"), "Ctrl+PgUp", moving(-1));
    add("moveDown", i18n("Move the level &down"), "Ctrl+PgDown", moving(1));
    QMenu* sorting = menu_->addMenu(i18n("&Sort the levels"));
    sorting->menuAction()->setObjectName("sort");
    menu_->addSeparator();
    addEditing("harder", i18n("Make &harder..."), "Ctrl+H", offerHarderLevels);
    addEditing("generate", i18n("&Generate levels..."), "Ctrl+G", offerNewLevels);
    menu_ = sorting;
    const auto sortingBy = [](RankOfFacts rank) {
        return [rank](EditorWindow& window) { sortByFacts(window, rank); };
    };
    add("sortByDifficulty", i18n("By &difficulty"), {},
        sortingBy([](const BoardFacts& facts) { return rankOf(facts.rating ? *facts.rating : Rating()); }));
    add("sortByPushes", i18n("By &pushes"), {}, sortingBy([](const BoardFacts& facts) {
            return facts.verdict.moves.empty() ? std::numeric_limits<int>::max()
                                               : scoreOf(facts.verdict.moves).pushes;
        }));
    add("sortByVerdict", i18n("By &verdict"), {}, sortingBy([](const BoardFacts& facts) {
            // By Verdict::Result: the solved levels, the unknown, the unsolvable and the unplayable.
            return std::array{0, 2, 1, 3}[static_cast<std::size_t>(facts.verdict.result)];
        }));
}

void EditorMenus::addTest() {
    open(i18n("&Test"));
    add("try", i18n("&Try the level, or return"), "T; F5", toggleTrial);
    add("watch", i18n("&Watch the solution"), "F6", [](EditorWindow& window) {
        window.trial().watch(window.document().level().board, window.verdict().solution());
    });
    add("keep", i18n("&Keep the solution with the level"), "Ctrl+K", keepSolution);
    add("removeBroken", i18n("&Remove broken solutions"), {}, removeBrokenMoves);
    menu_->addSeparator();
    add("dead", i18n("Show &dead squares"), "F7", &EditorWindow::showMarks)->setCheckable(true);
    add("unused", i18n("Show floor that the solution never &uses"), "F8", &EditorWindow::showMarks)
        ->setCheckable(true);
}

void EditorMenus::addView() {
    open(i18n("&View"));
    add("zoomIn", i18n("Zoom &in"),
        "Ctrl++; Ctrl+=", [](EditorWindow& window) { window.view().zoomBy(1.25); });
    add("zoomOut", i18n("Zoom &out"), "Ctrl+-", [](EditorWindow& window) { window.view().zoomBy(0.8); });
    add("fit", i18n("&Fit"), "Ctrl+0", [](EditorWindow& window) { window.view().fit(); });
    menu_ = menu_->addMenu(i18n("&Skin"));
    for (const CatalogEntry& entry : skinCatalog())
        add("skin", literalCaption(entry.name), {}, [path = entry.path](EditorWindow& window) {
            window.chooseSkin(Settings().recall(Settings::List::Skins, path));
        });
    add("openSkin", i18n("From a &file..."), {}, [](EditorWindow& window) {
        if (const QString path = askForFile(window, FileKind::Skins, i18n("Open a skin"), skinFileFilter());
            !path.isEmpty())
            window.chooseSkin(Settings().recall(Settings::List::Skins, path));
    });
    addLanguageMenu(window_, window_.messages());
    open(i18n("&Help"));
    add("keys", i18n("&Keys"), "F1", [](EditorWindow& window) {
        const std::array<KeyHelp, 6> gestures{
            {{i18n("Use the tool"), i18n("Left button, or Space")},
             {i18n("Erase"), i18n("Right button")},
             {i18n("Move the cursor"), i18n("Arrows")},
             {i18n("Drag"), i18n("Shift and arrows, or Space at each end")},
             {i18n("Give up a drag or a selection"), i18n("Esc")},
             {i18n("Zoom, and move the view"), i18n("Wheel, and middle button")}}};
        showKeyHelp(window, gestures);
    });
}

} // namespace

void addEditorCommands(EditorWindow& window) {
    EditorMenus menus(window);
    menus.addFile();
    menus.addEdit();
    menus.addDraw();
    menus.addLevel();
    menus.addTest();
    menus.addView();
}

} // namespace skn
