#include "app/editor/editor_window.hpp"
#include "app/language.hpp"
#include "app/playing.hpp"
#include "app/pseudo_language.hpp"
#include "app/studio/studio_window.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/plain_text.hpp"
#include "formats/catalog.hpp"
#include "formats/registry.hpp"
#include "formats/skin_files.hpp"
#include "levels/level_files.hpp"

#include <QApplication>
#include <QInputDialog>
#include <QMenuBar>
#include <QPushButton>

namespace skn::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Its own texts have no letters, so that all letters on the screen are the program's.
const QByteArray wordlessLevels = "1\n\n#######\n#     #\n#@$ . #\n#     #\n#######\nAuthor: 42\n\n"
                                  "2\n\n######\n#@$$.#\n######\n";

/// Names that are the same in every language.
QStringList properNames() {
    QStringList names{"SknKit", "SOK", "SLC", "UTF", "16LE", "16BE", "CP", "KOI", "DOS", "GB", "BIG"};
    names << bundledCollections() << "The SknKit authors"
          << "<p style='white-space:pre-wrap'>";
    for (const QString& name : bundledCollections())
        names << capitalised(name);
    for (const Language& language : languages())
        names << language.name;
    for (const SkinFormat* format : skinFormats())
        names << format->name;
    names << QStringList{"Common Skin Format", "JSoko", "Tiled"};
    Diagnostics ignored;
    for (const CatalogEntry& entry : skinCatalog()) {
        const Description skin = must(loadDrawableSkin(entry.path, {}, ignored)).skin.description;
        names << entry.name << skin.title << skin.credit();
    }
    return names;
}

/// Goes through a window in the pseudo-language, and gathers what is wrong.
class PseudoLanguageTour : public InFolder {
protected:
    void open(QWidget& window) {
        window.resize(laptopWidth, 720);
        showAndActivate(window);
        inspect(window);
    }

    void inspect(const QWidget& window) {
        // Each level of nested layouts takes a round.
        for (int round = 0; round < 4; ++round)
            QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        untranslated << untranslatedIn(window, data);
        cutOff << cutOffIn(window);
    }

    void dismissDialog() {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            ++dialogs;
            inspect(*dialog);
            dialog->reject();
        }
    }

    void tryCommand(QWidget& window, QAction& command) {
        QTimer whileModal;
        QObject::connect(&whileModal, &QTimer::timeout, [this] { dismissDialog(); });
        whileModal.start();
        command.trigger();
        dismissDialog();
        inspect(window);
    }

    void tryCommands(QWidget& window, const QStringList& names) {
        for (const QString& name : names)
            tryCommand(window, *window.findChild<QAction*>(name));
    }

    /// Also those that are added later, so that their dialogs and messages cannot be forgotten.
    void tryEveryCommand(QWidget& window, QStringList except = {}) {
        except << QStringList{"", "quit", "fullScreen"};
        for (const QMenu* menu : window.findChildren<QMenu*>())
            for (QAction* command : menu->actions())
                if (!except.contains(command->objectName()))
                    tryCommand(window, *command);
    }

    void expectNothingWrong(int leastDialogs) {
        untranslated.removeDuplicates();
        cutOff.removeDuplicates();
        EXPECT_TRUE(untranslated.isEmpty()) << untranslated.join('\n').toStdString();
        EXPECT_TRUE(cutOff.isEmpty()) << cutOff.join('\n').toStdString();
        EXPECT_GE(dialogs, leastDialogs);
    }

    PseudoLanguage pseudo;
    OpenedLinks links;
    QStringList data = properNames();
    QStringList untranslated;
    QStringList cutOff;
    int dialogs = 0;
};

TEST_F(PseudoLanguageTour, FindsATextThatIsMissedOrCutOff) {
    QWidget window;
    auto* row = new QHBoxLayout(&window);
    row->addWidget(plainLabel(i18n("Level: {}", "forgotten")));
    row->addWidget(new QPushButton(i18n("Save")));
    EXPECT_THAT(untranslatedIn(window, {"forgotten"}), IsEmpty());
    EXPECT_THAT(untranslatedIn(window, {}), ElementsAre(HasText("forgotten")));
    window.show();
    EXPECT_THAT(cutOffIn(window), IsEmpty());
    window.findChild<QPushButton*>()->setFixedWidth(30);
    EXPECT_THAT(cutOffIn(window), ElementsAre(HasText(i18n("Save"))));
    window.setMinimumWidth(laptopWidth + 1);
    EXPECT_THAT(cutOffIn(window), testing::Contains(HasText("1367 px wide")));
}

TEST_F(PseudoLanguageTour, ThePlayer) {
    PlayerWindow window;
    window.openFile(write("1.sok", wordlessLevels));
    window.resume();
    open(window);
    window.view().setAnimated(false);
    typeMoves("rr");
    inspect(window);
    tryCommands(window, {"lines", "replay", "leaveReplay", "restart"});
    typeMoves("urrdl");
    tryCommands(window, {"saveSnapshot", "hint"});
    ASSERT_TRUE(eventually([&] { return !window.solverHelp().isBusy(); }));
    inspect(window);
    tryCommands(window, {"lines", "levels", "skins", "levels", "skins"});
    // Those two make levels, whose titles and notes are the file's content.
    tryEveryCommand(window, {"newLevel", "daily", "systemColours", "lightColours", "darkColours"});
    window.showHome();
    ASSERT_TRUE(eventually([&] { return !window.library().isReading(); }));
    inspect(window);
    window.showBoard();
    window.session().goTo(1);
    window.openFile(write("2.sok", "1"));
    inspect(window);
    expectNothingWrong(13);
}

TEST_F(PseudoLanguageTour, TheEditor) {
    // The titles that new levels get are the file's content.
    data << QStringList{"Level 3", "Level 4", "Pasted level", "(copy)", "Solution 2/2"};
    EditorWindow window;
    window.openLastSkin();
    must(window.files().open(write("1.sok", wordlessLevels), {}));
    open(window);
    ASSERT_TRUE(eventually([&] { return !window.verdict().solution().empty(); }));
    tryCommands(window, {"keep", "try", "try", "next", "try", "previous"});
    tryEveryCommand(window, {"skin"});
    window.findChild<QTabWidget*>("details")->setCurrentIndex(1);
    inspect(window);
    expectNothingWrong(6);
}

TEST_F(PseudoLanguageTour, TheStudio) {
    for (const Slot slot : allSlots)
        data << keyOf(slot);
    // A template's title and credit are the file's content.
    data << "My Skin"
         << "Your name";
    // So are the titles and notes of the levels that it publishes.
    const Collection starter = levelsAt("starter");
    data << starter.notes.trimmed();
    for (const Level& level : starter.levels)
        data << level.title << level.notes.trimmed();
    // Two more keys of a pick, and the one extension of more than four letters.
    data << "Walls"
         << "Walk"
         << "*.aseprite";
    StudioWindow window;
    open(window);
    window.files().startEmpty();
    inspect(window);
    window.files().takeDropped({write("1.png", encodePng(flatImage(qRgb(200, 40, 40), {256, 192})))});
    inspect(window);
    window.document().history().setClean();
    window.files().startFromTemplate(Template::Simple);
    // Unsaved, so that the commands which start another skin only ask.
    window.document().history().resetClean();
    tryEveryCommand(window);
    expectNothingWrong(18);
}

/// Each key that opens a menu or chooses an entry, if its menu has it twice.
QStringList clashesIn(const QWidget& menu) {
    QStringList clashes;
    QMap<QKeySequence, QString> taken;
    for (const QAction* action : menu.actions()) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && taken.contains(key))
            clashes << taken[key] + " and " + action->text();
        taken[key] = action->text();
        if (action->menu() != nullptr)
            clashes << clashesIn(*action->menu());
    }
    return clashes;
}

class Languages : public Playing {
protected:
    QAction* choice(const QString& code) {
        auto* menu = window->findChild<QMenu*>("languages");
        Q_EMIT menu->aboutToShow();
        const QList<QAction*> actions = menu->actions();
        return *std::ranges::find(actions, QVariant(code), &QAction::data);
    }
};

TEST_F(Languages, NoMenuHasAKeyTwice) {
    for (const Language& language : languages()) {
        const InLanguage chosen(language.code);
        EXPECT_THAT(clashesIn(*PlayerWindow().menuBar()), IsEmpty());
        EXPECT_THAT(clashesIn(*EditorWindow().menuBar()), IsEmpty());
        EXPECT_THAT(clashesIn(*StudioWindow().menuBar()), IsEmpty());
    }
}

TEST_F(Languages, NothingIsCutOffAsAWindowOpens) {
    for (const Language& language : languages()) {
        const InLanguage chosen(language.code);
        PlayerWindow player;
        player.resume();
        choose(player, "lines");
        EditorWindow editor;
        editor.openLastSkin();
        StudioWindow studio;
        studio.files().startFromTemplate(Template::Simple);
        for (QWidget* each : std::initializer_list<QWidget*>{&player, &editor, &studio}) {
            for (const QSize size : {QSize(each == &player ? 1000 : 1280, 720), QSize(800, 500)}) {
                each->resize(size);
                showAndActivate(*each);
                for (int round = 0; round < 4; ++round)
                    QApplication::processEvents();
                const QStringList cut = cutOffIn(*each);
                EXPECT_TRUE(cut.isEmpty()) << cut.join('\n').toStdString();
                EXPECT_EQ(each->size(), size)
                    << each->metaObject()->className() << ' ' << language.code.toStdString();
            }
        }
    }
}

TEST_F(Languages, TheSystemsFirstLanguageThatWeHaveIsTaken) {
    EXPECT_EQ(languageFor({"de-AT"}), "de");
    EXPECT_EQ(languageFor({"en", "de"}), "en");
    EXPECT_EQ(languageFor({"tlh", "is-IS", "de-CH", "en"}), "de");
    EXPECT_EQ(languageFor({"zh"}), "zh_CN");
    EXPECT_EQ(languageFor({"zh-SG"}), "zh_CN");
    EXPECT_EQ(languageFor({"zh-TW", "zh-Hant-TW", "zh-Hant", "zh"}), "en");
    EXPECT_EQ(languageFor({"zh-TW", "zh-CN"}), "zh_CN");
    EXPECT_EQ(languageFor({"C"}), "en");
    EXPECT_EQ(languageFor({}), "en");
}

TEST_F(Languages, TheMenuStoresTheChoiceAndSaysWhenItApplies) {
    start();
    EXPECT_TRUE(choice("")->isChecked());
    EXPECT_EQ(choice("en")->text(), "English");
    EXPECT_THAT(choice("de")->text(), HasText("Deutsch (von einem KI-Modell"));
    EXPECT_THAT(choice("zh_CN")->text(), HasText("简体中文（由 AI 模型"));
    choice("de")->trigger();
    EXPECT_THAT(window->messages().text(), HasText("beim nächsten Start"));
    EXPECT_THAT(read(Settings::defaultPath()), HasText("language=de"));
    start();
    EXPECT_TRUE(choice("de")->isChecked());
    choice("")->trigger();
    EXPECT_EQ(Settings().language(), "");
}

TEST_F(Languages, PluralsAndQtsOwnTextsFollow) {
    const Level level{.board = boardOf("######|#@$$.#|######")};
    {
        const InLanguage german("de");
        EXPECT_EQ(whyUnplayable(level), "es hat 2 Kisten und 1 Zielfeld");
        EXPECT_EQ(Key{Qt::CTRL | Qt::Key_Z}.label(), "Strg+Z");
        EXPECT_EQ(Key{Qt::CTRL | Qt::Key_Z}.stored(), "Ctrl+Z");
    }
    const InLanguage chinese("zh_CN");
    EXPECT_EQ(whyUnplayable(level), "有 2 个箱子和 1 个目标点");
    EXPECT_EQ(commandLabel(QAction(i18n("&Open..."))), "打开");
}

TEST_F(Languages, WhatIsStoredIsEnglishAndShownTranslated) {
    {
        const InLanguage german("de");
        Settings().setKeysOf("restart", QStringList("Ctrl+Home"));
        play(wordlessLevels);
        typeMoves("urrr");
        answering({[](QDialog& dialog) {
                      EXPECT_EQ(dynamic_cast<QInputDialog&>(dialog).textValue(), "Zug 4");
                      dialog.accept();
                  }},
                  [&] { choose(*window, "saveSnapshot"); });
        press(Qt::CTRL | Qt::Key_Home);
        EXPECT_EQ(played(), "");
        choose(*window, "lines");
        EXPECT_THAT(window->findChild<Table*>("Lines")->topLevelItem(0)->text(0),
                    HasText("Zug 4\nSpielstand"));
        EXPECT_EQ(shownLineName("Branch after move 7"), "Variante nach Zug 7");
        EXPECT_EQ(shownLineName("Branch after move 07"), "Branch after move 07");
        window.reset();
    }
    play(wordlessLevels);
    ASSERT_EQ(session().allLines().size(), 1);
    EXPECT_EQ(session().allLines().front().line.moves.name, "Move 4");
}

TEST_F(Languages, ATerminalGetsEnglish) {
    Settings().setLanguage("de");
    write("empty.sok", "nothing");
    for (const char* command : {"check", "play", "edit"}) {
        const Outcome outcome =
            shell(qformat("LANGUAGE=de QT_QPA_PLATFORM=offscreen \"$0\" {} empty.sok 2>&1", command));
        EXPECT_THAT(outcome.out, HasText("empty.sok: error: no level found")) << command;
    }
}

TEST_F(Languages, AnUnreadLevelKeepsItsFaultInEnglishForFiles) {
    const InLanguage german("de");
    const Level level =
        levelsAt(write("1.slc", "<SokobanLevels><LevelCollection><Level/></LevelCollection></SokobanLevels>"))
            .levels.at(0);
    EXPECT_THAT(level.problems(), ElementsAre("the level on line 1 has no rows"));
    EXPECT_EQ(whyUnplayable(level), "das Level in Zeile 1 hat keine Reihen");
}

} // namespace
} // namespace skn::test
